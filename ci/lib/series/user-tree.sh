# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The series on a new branch of the user's own checkout. The commits are made aside, with the
# user's hooks and signing, so the checkout changes once or not at all.

# drop_worktrees DIR: ours, be they from a run that was killed.
drop_worktrees() {
	local path
	git -C "$1" worktree list --porcelain | sed -n 's/^worktree //p' | while read -r path; do
		[[ $path != */power-trace/tmp/*/series-worktree ]] || git -C "$1" worktree remove -f -f "$path"
	done
}

has_am_hook() {
	local hooks
	hooks=$(git_path "$1" hooks)
	[[ -x $hooks/applypatch-msg || -x $hooks/pre-applypatch || -x $hooks/post-applypatch ]]
}

# apply_quickly DIR PATCH...: makes their commits on its HEAD from just the files that they touch,
# and prints the last. Prints nothing if one needs more, or if a hook or a signature would.
apply_quickly() {
	local applied ident
	! has_am_hook "$1" && ! is_partial_clone "$1" && [[ $(git -C "$1" config --bool commit.gpgSign) != true ]] || return 0
	applied=$(scratch_dir) ident=$(git -C "$1" var GIT_COMMITTER_IDENT)
	ident=${ident%>*}
	scratch_base "$1" HEAD "$applied" "${@:2}"
	GIT_COMMITTER_NAME=${ident% <*} GIT_COMMITTER_EMAIL=${ident##*<} \
		git_in "$applied" am -q -3 --keep-cr "${@:2}" &>/dev/null || return 0
	graft "$applied" "$1" HEAD
}

# open_worktree DIR WORKTREE: git am checks out each file as it needs it, but a hook may want any.
open_worktree() {
	local there
	git -C "$1" worktree add -q --no-checkout --detach "$2" HEAD
	git -C "$2" -c index.version=4 -c core.splitIndex=false read-tree HEAD
	has_am_hook "$1" || return 0
	git -C "$2" -c checkout.workers=0 checkout-index -a -u
	# Where core.hooksPath is relative, and the hooks are not committed
	there=$(git_path "$2" hooks)
	[[ -e $there ]] || { mkdir -p "${there%/*}" && ln -s "$(git_path "$1" hooks)" "$there"; }
}

# need_room DIR PATCH...: no file that they add is there already, unknown to git.
need_room() {
	local file added
	mapfile -t added < <(first_blobs "${@:2}" | sed -n 's/^new //p')
	for file in "${added[@]}"; do
		[[ ! -e $1/$file && ! -L $1/$file ]] || git -C "$1" ls-files --error-unmatch -- "$file" &>/dev/null ||
			die "the series adds $file, and $1 has a file of that name that is not in git" "Move it away first."
	done
}

# new_record DIR START TIP BASE PATCH...: for those patches, and the commits up to TIP.
new_record() {
	local commits old
	commits=$(scratch_dir) old=$(read_record "$1")
	[[ $3 == "$(commit_of "$1" HEAD)" ]] || format_patches "$1" HEAD "$3" "$commits" >/dev/null
	echo "$2 $4"
	[[ $2 == "$(commit_of "$1" HEAD)" ]] || sed 1d <<<"$old"
	record_rows <(fingerprints "${@:5}") <(fingerprints "$commits"/*) <(basename -a -- "${@:5}")
}

# stop_at_conflict DIR STORE WAS VARIANT...: leaves git am stopped at the first, with the rest to come.
stop_at_conflict() {
	local variant patch patches=()
	for variant in "${@:4}"; do
		patch=$(remade "$1" "$2" "$variant")
		patches+=("${patch:-$(as_given "$variant")}")
	done
	setsid -w git -C "$1" am -q -3 --keep-cr --no-scissors --no-rerere-autoupdate --whitespace=nowarn "${patches[@]}" >&2 || true
	[[ -n $(git -C "$1" ls-files -u) ]] || say "git had no base to merge with. With SERIES_MIRROR set, it is fetched."
	die "patches/${4#*:} does not apply to $1" \
		"To go on, resolve the conflict there, 'git add' the files, and run" \
		"'git am --continue', which also applies the rest." \
		"To give up: git am --abort && git checkout $(printf %q "$3") && git branch -D $(current_branch "$1")"
}

# apply_to_user_tree DIR TOPICS BASE...: the later bases stand in for the first, patch by patch.
apply_to_user_tree() (
	local dir=$1 head start choices patches branch was worktree store count tip record
	undo_switch "$dir"
	need_clean_checkout "$dir"
	git -C "$dir" var GIT_COMMITTER_IDENT >/dev/null 2>&1 ||
		die "git does not know who you are; set user.name and user.email"

	head=$(commit_of "$dir" HEAD) start=$(series_start "$dir")
	start=${start:-$head}
	lines choices variants "$@"
	mapfile -t choices < <(printf '%s\n' "${choices[@]}" | awk -F '[ :/]' 'NR == FNR { there[$1] = 1; next } NF && !($NF in there)' \
		<(echo - && commit_slugs "$dir" "$start" HEAD) -)
	((${#choices[@]})) || die "$dir has these patches already" "To apply them anew, first run: git checkout $start"
	lines patches as_given "${choices[@]%% *}"
	need_room "$dir" "${patches[@]}"

	was=$(current_branch "$dir")
	was=${was:-$head} branch=$(free_branch "$dir" power-trace)
	say "Applying the ${#choices[@]} patches for $3 on the new branch '$branch'. You were on $was."
	[[ -n $2 ]] || dropped_patches "$(series_file "$3")" | sed -E 's/(\S+)/Leaving out \1:/' >&2
	worktree=$(scratch_dir)/series-worktree store=$(scratch_dir)
	drop_worktrees "$dir"
	count=${#choices[@]} tip=$(apply_quickly "$dir" "${patches[@]}")
	if [[ -z $tip ]]; then
		trap 'drop_worktrees "$dir"' EXIT
		open_worktree "$dir" "$worktree"
		count=$(apply_choices "$worktree" "$store" "${choices[@]}")
		tip=$(commit_of "$worktree" HEAD)
	fi
	[[ $count != "${#choices[@]}" || $tip != "$head" ]] || die "$dir has all that these patches do already"
	record=$(new_record "$dir" "$start" "$tip" "$3" "${patches[@]}")

	trap '' INT TERM HUP
	[[ $(free_branch "$dir" power-trace) == "$branch" && $(commit_of "$dir" HEAD) == "$head" ]] ||
		die "$dir has changed meanwhile, so nothing was done; try again"
	switch_branch "$dir" "$branch" "$tip" || die "git could not check out '$branch' in $dir, which is as it was"
	write_record "$dir" "$branch" "$record"
	choices=("${choices[@]:count}")
	((${#choices[@]} == 0)) || stop_at_conflict "$dir" "$store" "$was" "${choices[@]%% *}"
	say "The series is on the new branch '$branch' in:"
	echo "$dir"
)
