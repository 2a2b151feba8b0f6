# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# apply --tree: the series on a new branch of the user's own checkout.

# kernel_version DIR: as MAJOR.MINOR
kernel_version() {
	awk '/^VERSION =/ { v = $3 } /^PATCHLEVEL =/ { print v "." $3; exit }' "$1/Makefile" |
		grep -xE '[0-9]+\.[0-9]+' || die "$1 is not a Linux tree: its Makefile has no version"
}

apply_to_user_tree() {
	local dir branch=power-trace n=1 was version bases=()
	need_packages apply
	[[ -d $1 ]] || die "$1 is not a directory"
	dir=$(git -C "$1" rev-parse --show-toplevel) || true
	was=$(git -C "$1" rev-parse -q --verify HEAD 2>/dev/null) || true
	[[ $dir -ef $1 && -n $was ]] ||
		die "$1 is not the top of a git checkout with a commit" \
			"Run 'git init && git add -f -A && git commit' there, or use quilt."
	[[ -f $dir/Makefile ]] || die "$dir is not a Linux tree: it has no Makefile"
	! busy "$dir" || die "$dir is in the middle of a rebase, am or merge; finish that first"
	[[ -z $(git -C "$dir" status --porcelain --untracked-files=no) ]] ||
		die "$dir has edits that are not committed; commit or stash them first"
	git -C "$dir" var GIT_COMMITTER_IDENT >/dev/null 2>&1 ||
		die "git does not know who you are; set user.name and user.email"

	version=$(kernel_version "$dir")
	# What a backport leaves out, a kernel as new as the main base would miss.
	[[ -v OPT[base] ]] || ! at_least "$version" "$(main_base)" || OPT['base']=$(main_base)
	[[ -v OPT[base] ]] || mapfile -t bases < <(nearest_bases "$version")
	OPT['base']=${OPT[base]:-${bases[0]}}
	select_tree "${OPT[topic]:-}"
	read_prerequisites
	remake "$dir" "$BASE"

	was=$(git -C "$dir" symbolic-ref -q --short HEAD || echo "$was")
	while [[ -n $(git -C "$dir" for-each-ref "refs/heads/$branch") ]]; do
		branch=power-trace-$((++n))
	done
	git -C "$dir" checkout -q -b "$branch"
	say "Applying the ${#PATCHES[@]} patches for $BASE on the new branch '$branch'. You were on $was."
	[[ -n $TOPICS ]] || dropped_patches | sed -E 's/(\S+)/Leaving out \1:/' >&2
	apply_variants "$dir" "$BASE" "${bases[@]}"
	if [[ -n $STUCK ]]; then
		busy "$dir" || die "git am failed in $dir"
		die "$STUCK does not apply to $dir" \
			"To go on, resolve the conflict there, 'git add' the files, and run" \
			"'git am --continue', which also applies the rest." \
			"To give up: git am --abort && git checkout $was && git branch -D $branch"
	fi
	say "The series is on the new branch '$branch' in:"
	echo "$dir"
}
