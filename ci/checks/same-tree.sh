# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Plain git am, and quilt without fuzz, give the tree that apply gives.

want=$(tree_git rev-parse 'synced^{tree}')

scratch_clone "$PRISTINE" "$TMP/am"
plain_git -C "$TMP/am" am -q "${PATCHES[@]}"
[[ $(plain_git -C "$TMP/am" rev-parse 'HEAD^{tree}') == "$want" ]] || die "git am gives another tree"

# quilt needs only the files that the patches change.
mkdir "$TMP/quilt"
cd "$TMP/quilt" || exit
tree_git diff --name-only --no-renames --diff-filter=MD base synced | tar -C "$PRISTINE" -cT - | tar -x
QUILT_PATCHES=$ROOT/patches QUILT_SERIES=$SERIES quilt --quiltrc - push -a -q --fuzz=0
mapfile -t files < <(tree_git diff --name-only --no-renames base synced)
git=(plain_git --git-dir="$TMP/am/.git" --work-tree=. -c core.sparseCheckout=false -c index.sparse=false)
"${git[@]}" read-tree origin/base
"${git[@]}" update-index --add --remove -- "${files[@]}"
[[ $("${git[@]}" write-tree) == "$want" ]] || die "quilt gives another tree"
