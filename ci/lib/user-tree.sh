# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# apply --tree: the series on a new branch of the user's own checkout.

# nearest_base DIR: the base whose version is closest to that kernel's.
nearest_base() {
	local version
	version=$(awk '/^VERSION =/ { v = $3 } /^PATCHLEVEL =/ { print v "." $3; exit }' "$1/Makefile")
	[[ $version =~ ^[0-9]+\.[0-9]+$ ]] || die "$1 is not a Linux tree: its Makefile has no version"
	# A major version lasts for 20 releases or so.
	names "$ROOT/ci/bases" | awk -F. -v version="$version" '
		BEGIN { split(version, v, ".") }
		{ gap = ($1 - v[1]) * 20 + $2 - v[2]; gap *= gap }
		NR == 1 || gap < least { least = gap; best = $0 }
		END { print best }'
}

# A three-way merge needs each file as the patch knew it, and the user's
# history need not hold those versions.
lend_blobs() {
	local blobs
	need_base
	step "Applying the series to Linux $RELEASE, for the three-way merge" apply_in_scratch
	blobs=$(sed -nE 's/^index ([0-9a-f]{40})\.\..*/\1/p' "${PATCHES[@]}" |
		plain_git -C "$TMP/applied" cat-file --batch-check | awk '$2 == "blob" { print $1 }')
	[[ -z $blobs ]] ||
		plain_git -C "$TMP/applied" pack-objects -q --stdout <<<"$blobs" |
		git -C "$1" unpack-objects -q
}

apply_to_user_tree() {
	local dir branch=power-trace n=1 was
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

	[[ -v OPT[base] ]] || OPT['base']=$(nearest_base "$dir")
	select_tree "${OPT[topic]:-}"
	lend_blobs "$dir"

	was=$(git -C "$dir" symbolic-ref -q --short HEAD || echo "$was")
	while [[ -n $(git -C "$dir" for-each-ref "refs/heads/$branch") ]]; do
		branch=power-trace-$((++n))
	done
	git -C "$dir" checkout -q -b "$branch"
	say "Applying the ${#PATCHES[@]} patches for $BASE"
	if ! git -C "$dir" am -q -3 "${PATCHES[@]}" >&2; then
		busy "$dir" || die "git am failed in $dir"
		die "$(stuck_patch "$dir" "${PATCHES[@]}") does not apply to $dir" \
			"To go on, resolve the conflict there, 'git add' the files, and run" \
			"'git am --continue', which also applies the rest." \
			"To give up: git am --abort && git checkout $was && git branch -D $branch"
	fi
	say "The series is on the new branch '$branch' in:"
	echo "$dir"
}
