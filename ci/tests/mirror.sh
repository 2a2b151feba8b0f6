#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The copy of a user's checkout that --tree builds is that checkout, which is not written to.
. "$ROOT/ci/tests/fixture.sh"

mine="$PWD/my linux"
checkout "$mine" 9.2
"$series" apply --tree "$mine" --topic c >/dev/null 2>&1
commit_edit "$mine" one.c 's/^1$/one/' 'of my own'

listing() { find "$mine" -printf '%p %s %T@\n' | sort; }
mirrors() { before=$(listing) && diff -r -x .git "$@" "$mine" "$(call need_mirror "$mine")" && same "$(listing)" "$before"; }

check 'a clean checkout' mirrors
mirror=$(call need_mirror "$mine")
check 'its topics are known' same "$(call topics_in "$mirror")" a,c
check 'and the kernel under them' same "$(git -C "$(call need_unpatched "$mirror")" log --format=%s) $(grep -c ten "${mirror%/*}/unpatched/one.c")" 'mine 0'

echo edit >>"$mine/one.c"
echo staged >"$mine/staged.c" && git -C "$mine" add staged.c
echo new >"$mine/-new file.c"
ln -s one.c "$mine/link.c"
check 'edits, and new files' mirrors
was=$(stat -c %y "$mirror/one.c")
rm "$mine/two.c" "$mine/-new file.c"
check 'files that have gone' mirrors
check 'a file that has not changed again is not touched' same "$(stat -c %y "$mirror/one.c")" "$was"
git -C "$mine" update-index --assume-unchanged Makefile
echo '# hidden' >>"$mine/Makefile"
git -C "$mine" update-index --skip-worktree staged.c
echo hidden >>"$mine/staged.c"
check 'edits that git is told to overlook' mirrors
git -C "$mine" update-index --no-skip-worktree staged.c

echo .config >"$mine/.gitignore"
touch "$mine/.config"
truncate -s 1G "$mine/disk.img"
check 'a tree that was built in' mirrors -x .config -x disk.img
check 'is copied without what that left' test ! -e "$mirror/.config" -a ! -e "$mirror/disk.img"

git -C "$mine" update-index --no-assume-unchanged Makefile
git -C "$mine" reset -q --hard main && git -C "$mine" reflog expire --expire=now --all && git -C "$mine" gc -q --prune=now
check 'after the commits that it had are pruned' mirrors -x .config -x disk.img
check 'without the series, there is no unpatched kernel' refuses 'no unpatched kernel' call need_unpatched "$mirror"

git -C "$mine" config uploadpack.allowFilter true
git clone -q --filter=blob:none -b power-trace "file://$mine" partial
echo edit >>partial/one.c
mine=$PWD/partial
check 'a partial clone, which fetches nothing' mirrors
finish
