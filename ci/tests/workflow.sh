#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# apply, status and export, and that none of them loses work.
. "$ROOT/ci/tests/fixture.sh"

before=$(snapshot)
check 'status is clean before any tree exists' "$series" status
check 'export has nothing to do before apply' refuses 'nothing to export' "$series" export
tree=$(cd / && "$series" apply 2>/dev/null)
check 'apply gives the tree of the patches' same "$(tree_of "$tree")" "$(tree_of author)"
check 'export succeeds' "$series" export
check 'and right after apply, changes no file' same "$(snapshot)" "$before"

mkdir -p config/git
echo '*.c -diff' >config/git/attributes
echo new.c >config/git/ignore
XDG_CONFIG_HOME=$PWD/config "$series" export 2>/dev/null
check "nor with the user's own attributes" same "$(snapshot)" "$before"
touch "$tree/new.c"
check 'status sees a new file that the user ignores' \
	refuses 'not committed' env XDG_CONFIG_HOME="$PWD/config" "$series" status
rm "$tree/new.c"

sed -i 's/^30$/thirty/' "$tree/one.c"
check 'status sees an edit' refuses 'not committed' "$series" status
check 'export refuses an edit' refuses 'not committed' "$series" export
check 'apply keeps an edit' prints 'which are kept' "$series" apply
# shellcheck disable=SC2016
git -C "$tree" commit -q -a -m 'Fourth: $(touch hacked) & "more"'
check 'status sees a commit' refuses 'not exported' "$series" status

cp "$project/patches/c/third.patch" third.patch
sed -i 's/^+many/+lots/' "$project/patches/c/third.patch"
check 'apply stops when both sides changed' refuses 'Nothing was touched' "$series" apply
check 'so does export' refuses 'would undo that' "$series" export
check 'the commit survives' prints Fourth git -C "$tree" log -1
check 'and so does the edited patch' grep -q lots "$project/patches/c/third.patch"
cp third.patch "$project/patches/c"

check 'export writes a new commit' prints 'wrote patches/c/fourth-touch-hacked-more.patch' "$series" export
check 'it joins the last topic' same "$(tail -n 3 "$project/series" | xargs)" \
	'# needs: a c/third.patch c/fourth-touch-hacked-more.patch'
check "git's settings do not leak into it" refuses '' grep -rc Signed-off-by "$project/patches"
check 'status is clean again' "$series" status

GIT_SEQUENCE_EDITOR="sed -i '2s/pick/reword/; 4d'" GIT_EDITOR='sed -i 1s/second/renamed/' \
	git -C "$tree" rebase -q -i base >/dev/null
"$series" export 2>/dev/null
check 'a renamed patch keeps its topic, and a dropped one goes' same \
	"$(xargs <"$project/series") $(cd "$project/patches" && echo */*)" \
	"# topic: a a/first.patch # topic: b # about the second b/renamed.patch # topic: c # needs: a c/third.patch a/first.patch b/renamed.patch c/third.patch"

sed -i 's/^+many/+lots/' "$project/patches/c/third.patch"
touch -d @1 "$tree/one.c"
"$series" apply >/dev/null 2>&1
check 'apply takes in an edited patch' grep -q lots "$tree/two.c"
check 'and leaves the other files as they were' same "$(stat -c %Y "$tree/one.c")" 1

sed -i 's/^---$/&\nv2: a note/' "$project/patches/a/first.patch"
"$series" apply >/dev/null 2>&1
"$series" export 2>/dev/null
check 'export keeps a hand edit that git am drops' grep -q 'v2: a note' "$project/patches/a/first.patch.orig"

echo edit >>"$tree/one.c"
git -C "$tree" stash -q
check 'status sees a stash' refuses 'in a stash' "$series" status
git -C "$tree" stash drop -q

commit_edit "$tree" one.c 's/^1$/one/' 'fixup! first'
check 'export refuses a fixup' refuses autosquash "$series" export
git -C "$tree" commit -q --amend -m first
check 'and two commits with one subject' refuses 'same subject' "$series" export
git -C "$tree" checkout -q --detach synced
check 'status sees a commit that is not checked out' refuses 'not exported' "$series" status
git -C "$tree" checkout -q -B series synced

alone=$("$series" apply --topic B 2>/dev/null)
check 'a topic applies without its neighbour' same "$(git -C "$alone" log --format=%s base.. | xargs)" renamed
alone=$("$series" apply --topic c 2>/dev/null)
check 'and brings what it needs' same "$(git -C "$alone" log --format=%s base.. | xargs)" 'third first'
commit_edit "$alone" one.c 's/^2$/two/' aside
check "export does not pass over work in a topic's tree" refuses 'only the tree of the whole' "$series" export
rm -rf "$alone"

"$series" export --topic b -o 'for rpm' >/dev/null 2>&1
check 'numbered patches come with their lists' same "$(cd 'for rpm' && cat series patches.spec | xargs)" \
	'0001-renamed.patch Patch9001: 0001-renamed.patch'
check 'and apply without fuzz' patch -d linux-9.1.2 -p1 -F0 --dry-run -i "$PWD/for rpm/0001-renamed.patch"
check 'they say where they come from, as Debian wants' same "$(sed -n '1,/^$/p' 'for rpm'/0001-* | grep -E '^(Origin|Forwarded):')" \
	$'Origin: other, power-trace series, patches/b/renamed.patch\nForwarded: no'
printf '# for: a b\r\nCONFIG_AB=y\r\n\r\n# for: c bb\r\nCONFIG_C=y\r\n' >"$project/kconfig-fragments/features.config"
"$series" export --topic b -o some-options >/dev/null 2>&1
"$series" export -o all-options >/dev/null 2>&1
check 'and with the options of their topics' same "$(cat {some,all}-options/features.config | xargs)" 'CONFIG_AB=y CONFIG_AB=y CONFIG_C=y'
check 'a directory that is in use is refused' refuses 'not an empty directory' "$series" export -o 'for rpm'

sed -i '/^diff --git/d; /^index /d; s,^--- a/,--- linux.orig/,; s,^+++ b/,+++ linux/,' "$project/patches/c/third.patch"
check 'a patch as quilt refreshes it applies' prints 'Applying 3' "$series" apply

check 'an unknown topic is named' refuses "unknown topic 'z'" "$series" apply --topic z
check 'an unknown base is named' refuses "unknown base '2.6'" "$series" apply --base 2.6
check 'an unknown machine is named' refuses "unknown machine 'vax'" "$series" boot vax
check 'an unknown option is named' refuses "unknown option '--fast'" "$series" test --fast
check 'a missing value is named' refuses 'needs a value' "$series" apply --tree
sed -i 's/^-120/-999/; /^index/d' "$project/patches/c/third.patch"
check 'a patch that does not apply is named' refuses 'third.patch does not apply' "$series" apply
check 'and the tree is left as it was' grep -q lots "$tree/two.c"
rm "$project/patches/c/third.patch"
check 'a missing patch is named' refuses 'third.patch, which is missing' "$series" apply
finish
