# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# git am on a kernel that is not the patches' own. A VARIANT is "BASE:FILE", a file under
# patches/ and the base that it is for, or "-:PATH" for a patch from elsewhere.

# perf's build wants this file to be exactly what its JSON generates, and each
# release has other JSON. So a conflict in it is resolved by generating it again.
regenerate() {
	local dir=tools/perf/pmu-events json
	[[ $(git -C "$1" diff --name-only --diff-filter=U) == "$dir/empty-pmu-events.c" ]] || return
	json=$(scratch_dir)
	(cd "$1/$dir" && git ls-files -z -d '*.py' arch/{common,test} | git checkout-index -z --stdin &&
		cp -r arch/{common,test} "$json" &&
		python3 -B make_legacy_cache.py >"$json/common/common/legacy-cache.json" &&
		python3 -B jevents.py none none "$json" empty-pmu-events.c && git add empty-pmu-events.c)
}

# am_through GIT DIR ARG...: git am, which stops only where a person is needed.
am_through() {
	"$1" "$2" am -q "${@:3}" && return
	while busy "$2" && regenerate "$2"; do
		say "Generated perf's empty-pmu-events.c again, which resolves that."
		"$1" "$2" am -q --continue && return
	done
	return 1
}

# lend_series DIR PRISTINE SERIES OUT: leaves each patch in OUT, as it is on the base
# itself, and gives DIR the files that a three-way merge of it starts from.
lend_series() {
	local applied patches
	applied=$(scratch_dir)
	lines patches series_patches "$3"
	remake_patches "$2" "$applied" "$4" "${patches[@]}"
	lend_blobs "$applied" "$1" "$4"/*.patch
}

# as_given VARIANT...: prints the path of each.
as_given() {
	local variant files=()
	for variant; do
		[[ $variant == -:* ]] && files+=("${variant#*:}") || files+=("$ROOT/patches/${variant#*:}")
	done
	readable_patches "${files[@]}"
}

# remade DIR STORE VARIANT: prints its path in the directory STORE, ready for a merge in DIR.
# That takes its base, so prints nothing if this machine has no way to that.
remade() {
	local base=${3%%:*} pristine
	[[ $base != - ]] && within_reach "$base" || return 0
	if [[ ! -d $2/$base ]]; then
		pristine=$(need_excerpt "$base")
		step "Applying the series to Linux $(release_of "$pristine"), for a three-way merge" \
			lend_series "$1" "$pristine" "$(series_file "$base")" "$2/$base"
	fi
	echo "$2/$base/${3##*[:/]}"
}

# try_am DIR ARG...: prints "done", or else "conflict" or "no-merge" and how many patches went
# in before that one, of which it leaves no trace.
try_am() {
	local log state changed outcome=no-merge
	log=$(scratch_dir)/log
	# Our patches are as they are, whatever the user has git do to those from a list.
	am_through user_git "$1" --keep-cr --no-scissors --no-rerere-autoupdate --whitespace=nowarn "${@:2}" >"$log" 2>&1 &&
		echo 'done' && return
	state=$(git_dir "$1")/rebase-apply
	mapfile -d '' changed < <(git -C "$1" diff-index -z --cached --name-only HEAD)
	if [[ -n $(git -C "$1" ls-files -u) ]]; then
		outcome=conflict
	elif [[ ! -d $state ]] || ((${#changed[@]})) || git -C "$1" apply --cached --check "$state/patch" 2>/dev/null; then
		sed 's/^/  | /' "$log" >&2
		die "error: '$(sed -n 1p "$state/final-commit" "$state/info" 2>/dev/null)' applies, but git would not commit it" \
			"That takes a hook that fails, or signing. Nothing was changed."
	fi
	echo "$outcome $(($(<"$state/next") - 1))"
	git -C "$1" am --quit
	(cd "$1" && rm -f -- "${changed[@]}" && git reset -q)
}

# try_harder DIR STORE VARIANT: for a patch that git had not the files to merge. Prints as try_am does.
try_harder() {
	local patch outcome
	patch=$(remade "$@")
	if [[ -n $patch ]]; then
		try_am "$1" -3 "$patch"
	else
		outcome=$(try_am "$1" -C1 "$(as_given "$3")")
		[[ $outcome != 'done' ]] || say "${3##*[:/]} went in with less context, for lack of its base to merge with."
		echo "$outcome"
	fi
}

# apply_choices DIR STORE CHOICE...: each choice lists the variants of one patch, and the first
# that fits is taken. Stops at a patch of which none does, and prints how many went in.
apply_choices() {
	local choices=("${@:3}") n=0 patches outcome variant
	while ((n < ${#choices[@]})); do
		patches=("${choices[@]:n}")
		lines patches as_given "${patches[@]%% *}"
		outcome=$(try_am "$1" -3 "${patches[@]}")
		[[ $outcome != 'done' ]] || { n=${#choices[@]} && break; }
		n=$((n + ${outcome#* }))

		for variant in ${choices[n]}; do
			[[ $variant == "${choices[n]%% *}" ]] || outcome=$(try_am "$1" -3 "$(as_given "$variant")")
			[[ $outcome != no-merge* ]] || outcome=$(try_harder "$1" "$2" "$variant")
			[[ $outcome != 'done' ]] || break
		done
		[[ $outcome == 'done' ]] || break
		[[ $variant == "${choices[n]%% *}" ]] || say "Taking patches/${variant#*:}"
		n=$((n + 1))
	done
	echo "$n"
}
