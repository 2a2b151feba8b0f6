# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Applying the patches to their base, in a repository that is thrown away.

# scratch_base DIR: a repository of just those files of the base that PATCHES
# touch, with the tag "base". git am takes ten times as long in the whole kernel.
scratch_base() {
	local files
	mapfile -t files < <(sed -nE 's,^(diff --git|---) [^/ ]+/(\S+).*,\2,p' "${PATCHES[@]}" | sort -u)
	plain_git init -q -b scratch "$1"
	echo "$PRISTINE/.git/objects" >"$1/.git/objects/info/alternates"
	plain_git -C "$PRISTINE" ls-tree HEAD -- Makefile "${files[@]}" | plain_git -C "$1" update-index --index-info
	plain_git -C "$1" commit -q -m base
	plain_git -C "$1" reset -q --hard
	plain_git -C "$1" tag base
}

# stuck_patch DIR: the one of PATCHES at which git am has stopped there.
stuck_patch() {
	local next
	next=$(cat "$(git -C "$1" rev-parse --absolute-git-dir)/rebase-apply/next" 2>/dev/null) ||
		{ echo "a file that is not a patch" && return; }
	echo "${PATCHES[next - 1]#"$ROOT/"}"
}

# apply_in DIR PATCH...: the same patches always give the same commits.
apply_in() {
	plain_git -C "$1" am -q -3 --committer-date-is-author-date "${@:2}" ||
		die "error: $(stuck_patch "$1") does not apply to Linux $RELEASE"
}

# remake_patches: sets REMADE to the commits of $TMP/applied, one for each of PATCHES.
# They are as they are on this base, which is what a three-way merge has to start from.
remake_patches() {
	rm -rf "$TMP/remade"
	git_format "$TMP/applied" -o "$TMP/remade" base
	REMADE=("$TMP"/remade/*)
	((${#REMADE[@]} == ${#PATCHES[@]})) || die "error: Linux $RELEASE already has some of the patches" \
		"'ci/series move $RELEASE', or 'backport', takes them out of the series."
}

# Leaves the selected patches as HEAD of $TMP/applied.
apply_in_scratch() {
	local selected=("${PATCHES[@]}") n
	rm -rf "$TMP/applied"
	select_patches
	scratch_base "$TMP/applied"
	apply_in "$TMP/applied" "${PATCHES[@]}"
	((${#selected[@]} != ${#PATCHES[@]})) || return 0

	remake_patches
	for n in "${!PATCHES[@]}"; do
		[[ " ${selected[*]} " == *" ${PATCHES[n]} "* ]] || unset 'REMADE[n]'
	done
	PATCHES=("${selected[@]}")
	plain_git -C "$TMP/applied" reset -q --hard base
	apply_in "$TMP/applied" "${REMADE[@]}"
}

# lend_blobs FROM TO PATCH...: gives TO those files that FROM has as the patches knew them.
lend_blobs() {
	local blobs
	blobs=$(sed -nE 's/^index ([0-9a-f]{40})\.\..*/\1/p' "${@:3}" |
		plain_git -C "$1" cat-file --batch-check | awk '$2 == "blob" { print $1 }')
	[[ -z $blobs ]] || plain_git -C "$1" pack-objects -q --stdout <<<"$blobs" | git -C "$2" unpack-objects -q
}
