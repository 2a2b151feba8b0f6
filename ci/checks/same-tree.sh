# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# On each base, plain git am and quilt apply the series without fuzz, and give one tree.

same_tree() {
	local files am=$TMP/am-$BASE git
	scratch_base "$am"
	plain_git -C "$am" am -q "${PATCHES[@]}" ||
		die "$(stuck_patch "$am") does not apply to Linux $RELEASE as it is"

	# quilt needs only the files that the patches change.
	mkdir "$TMP/quilt-$BASE"
	cd "$TMP/quilt-$BASE" || exit
	plain_git -C "$am" diff --name-only --no-renames --diff-filter=MD base | tar -C "$PRISTINE" -cT - | tar -x
	QUILT_PATCHES=$ROOT/patches QUILT_SERIES=$SERIES quilt --quiltrc - push -a -q --fuzz=0 >/dev/null
	mapfile -t files < <(plain_git -C "$am" diff --name-only --no-renames base)
	git=(plain_git --git-dir="$am/.git" --work-tree=.)
	"${git[@]}" read-tree base
	"${git[@]}" update-index --add --remove -- "${files[@]}"
	[[ $("${git[@]}" write-tree) == "$("${git[@]}" rev-parse 'HEAD^{tree}')" ]] ||
		die "quilt gives another tree than git am on Linux $RELEASE"
}

for base in $(names "$ROOT/ci/bases"); do
	select_base "$base"
	select_patches
	need_base
	same_tree
done
