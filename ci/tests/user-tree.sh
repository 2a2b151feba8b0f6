#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# apply --tree, on a checkout whose history never held our base.
. "$ROOT/ci/tests/fixture.sh"

mine="$PWD/my linux"
make_kernel "$mine" 9.2
check 'a tree without git is refused' refuses 'not the top of a git checkout' "$series" apply --tree "$mine"

# Within the context of the first patch, so that only a merge can apply it.
sed -i 's/^7$/seven/' "$mine/one.c"
git -C "$mine" init -q
git -C "$mine" add -A
git -C "$mine" commit -q -m 'my work'
work=$(git -C "$mine" rev-parse main)

echo edit >>"$mine/two.c"
check 'a dirty tree is refused' refuses 'not committed' "$series" apply --tree "$mine"
check 'and keeps its edit' grep -q edit "$mine/two.c"
git -C "$mine" checkout -q two.c

git -C "$mine" branch power-trace
check 'the series applies with a three-way merge' prints "branch 'power-trace-2'" "$series" apply --tree 'my linux'
check 'both changes are there' same "$(grep -cE 'seven|ten|thirteen' "$mine/one.c")" 3
check 'the old branches have not moved' same "$(git -C "$mine" rev-parse main power-trace | uniq)" "$work"

git -C "$mine" checkout -q main
commit_edit "$mine" one.c 's/^13$/unlucky/' conflict
check 'a conflict names the patch and the way on' \
	refuses 'patches/b/second.patch does not apply' "$series" apply --tree "$mine"
check 'a second run leaves the conflict alone' refuses 'in the middle of' "$series" apply --tree "$mine"
git -C "$mine" checkout -q --theirs one.c
git -C "$mine" add one.c
check 'the way on works' git -C "$mine" am --continue
check 'and applies the rest' grep -q many "$mine/two.c"
check 'the repository is whole' git -C "$mine" fsck --no-dangling
finish
