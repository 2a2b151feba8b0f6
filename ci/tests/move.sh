#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# move and backport, and what export, check and apply --tree make of a backport.
. "$ROOT/ci/tests/fixture.sh"

entries() { grep -v '^# \(topic\|needs\|The\|after\)\|^$' "$project/patches/series-$1" | xargs; }
moving() { echo cache/power-trace/work/*/linux-moving; }
resolve() { git -C "$(moving)" checkout -q --theirs "$1" && git -C "$(moving)" add "$1"; }
backports() { "$series" check backports same-tree; }

publish 8.4.1 's/^13$/unlucky/'
publish 8.2.7 's/^13$/unlucky/; s/^120$/gone/; 1i early'
publish 9.2.3 's/^120$/other/; s/^101$/&\nnew/'

check 'a version that is none is refused' refuses 'one version of Linux' "$series" move 'x; y'
check 'one that Debian lacks is named' refuses 'does not offer Linux 7.7' "$series" backport 7.7
before=$(snapshot)
check 'a backport stops at a conflict' refuses 'stopped at: second' "$series" backport 8.4
check 'with the project as it was' same "$(snapshot)" "$before"
check 'status sees it' refuses 'not finished' "$series" status
check 'another move has to wait' refuses "'ci/series backport 8.4' is not finished" "$series" move 9.2
git -C "$(moving)" add one.c
check 'conflict markers are refused' refuses 'conflict marker' "$series" backport 8.4
sed -i '/^[<=>]\{7\}\|unlucky/d' "$(moving)/one.c"
git -C "$(moving)" add one.c
echo '# meanwhile' >>"$project/series"
check 'an edit in between is not overwritten' refuses 'has changed since' "$series" backport 8.4
sed -i '$d' "$project/series"
check 'it carries on once that is resolved' prints 'is on Linux 8.4.1' "$series" backport 8.4
check 'only the patches that differ are overridden' same "$(entries 8.4)" '8.4/first.patch 8.4/second.patch c/third.patch'
check 'the new base applies' grep -q thirteen "$("$series" apply --base 8.4 2>/dev/null)/one.c"
check 'and passes the checks' backports

check 'a second backport stops too' refuses 'stopped at: third' "$series" backport 8.2
git -C "$(moving)" am --skip >/dev/null
check 'a patch is not left out unasked' refuses '^  third.patch' "$series" backport 8.2
"$series" backport 8.2 2>/dev/null
check 'it shares overrides, and records a drop' same "$(entries 8.2)" \
	'8.4/first.patch 8.4/second.patch # dropped: third.patch:'
check 'a drop needs a reason' refuses 'lacks third.patch' backports
sed -i 's/third.patch:/& it has none/; s/$/\r/' "$project/patches/series-8.2"
check 'and then passes, even with CRLF' "$series" check backports
"$series" apply --base 8.2 >/dev/null 2>&1 && "$series" export --base 8.2 2>/dev/null
check 'export keeps the reason' prints 'third.patch: it has none$' entries 8.2
echo '# mine' >>"$project/patches/series-8.2"
check "and a user's comment" prints 'kept as series-8.2.orig' "$series" export --base 8.2

tree=$("$series" apply --base 8.4 2>/dev/null)
GIT_SEQUENCE_EDITOR="sed -i '2s/pick/reword/'" GIT_EDITOR="sed -i '2a Reworded.\n'" git -C "$tree" rebase -q -i base >/dev/null
check 'a change to a shared override is pointed out' prints 'in series-8.2 too' "$series" export --base 8.4

"$series" export --base 8.4 --topic b -o numbered >/dev/null 2>&1
check "a backport's topic is numbered to apply alone" patch -d linux-8.4.1 -p1 -F0 --dry-run -i "$PWD"/numbered/0001-*
check 'and says that it is one' grep -x 'Origin: backport, power-trace series, patches/8.4/second.patch' numbered/0001-*

seq 8000 >"$project/patches/8.4/large"
check 'backports that grow too large fail the check' refuses 'the limit is 8000' backports
rm "$project/patches/8.4/large"

sed -i 's/^Assisted-by/A better message.\n\n&/' "$project/patches/b/second.patch"
check 'a stale override fails the check' refuses '8.4/second.patch is stale' backports
tree=$("$series" apply --base 8.4 2>/dev/null)
commit_edit "$tree" two.c 's/^140$/last/' extra
check 'a backport gains no patch of its own without a reason' refuses 'does not have extra.patch' "$series" export --base 8.4
git -C "$tree" reset -q --hard HEAD^
"$series" export --base 8.4 2>/dev/null
check 'export does not make it fresh' refuses 'is stale' backports
sed -i "s/^X-Backport-Of:.*/$(backports 2>&1 | grep -om 1 'X-Backport-Of: [0-9a-f]*')/" "$project/patches/8.4/second.patch"
check 'the line that the check gives does' backports

# user_tree VERSION SED-SCRIPT
user_tree() { checkout "user-$1" "$1" "$2" && "$series" apply --tree "user-$1"; }
check 'apply --tree picks the nearest series' prints 'patches for 8.4' user_tree 8.5 's/^13$/unlucky/'
amend user-8.5 third 'sed -i s/many/lots/ two.c'
check "export --tree makes a backport's change an override" prints '^wrote patches/8.4/third.patch' "$series" export --tree user-8.5
amend user-8.5 third 'sed -i s/lots/many/ two.c'
"$series" export --tree user-8.5 2>/dev/null
"$series" apply --base 8.4 >/dev/null 2>&1 && "$series" export --base 8.4 2>/dev/null
check "and another base's patch where that one conflicts" prints 'Taking patches/b/second.patch' user_tree 8.6 ''
check 'it names what a backport drops' prints 'Leaving out third.patch: it has none' user_tree 8.1 's/^13$/unlucky/'
echo 'third.patch two.c' >"$project/ci/prerequisites"
check 'half a row of prerequisites is named' refuses 'needs a file and a regular' user_tree 8.3 ''
echo 'third.patch two.c absent' >"$project/ci/prerequisites"
check 'a patch whose needs are not met is left out' prints 'Leaving out c/third.patch' user_tree 8.7 ''
check 'a kernel as new as the main base gets no backport' refuses 'second.patch does not apply' user_tree 9.5 's/^13$/unlucky/'

check 'move stops at a conflict' refuses 'stopped at: third' "$series" move 9.2
resolve two.c
check 'and carries on' prints 'is on Linux 9.2.3' "$series" move 9.2
check 'the new release is the main base' prints '^9.2	stable	9.2.3-1	[0-9a-f]{64}$' sed -n 1p "$project/ci/bases"
check 'the patches are refreshed for it' "$series" check refreshed
check 'a backport that this broke fails the check' refuses 'third.patch does not apply to Linux 8.4.1' backports
"$series" backport 8.4 >/dev/null 2>&1
resolve two.c
check 'and is mended by carrying it again' "$series" backport 8.4
check 'with a new override' prints 8.4/third.patch entries 8.4
check 'nothing is left over' "$series" status

# own_patch SUBJECT BEFORE FILE: in 8.4, a commit that adds the file, before the one with that subject.
own_patch() {
	GIT_SEQUENCE_EDITOR="sed -i '/ $2\$/i exec echo helper >$3 \&\& git add $3 \&\& git commit -q -m $1 -m \"[Backport only: it is old.]\"'" \
		git -C "$tree" rebase -q -i base >/dev/null 2>&1
}
tree=$("$series" apply --base 8.4 2>/dev/null)
own_patch helper third helper.h
own_patch common first common.h
"$series" export --base 8.4 2>/dev/null
check "a backport's own patch joins the topic of the next" prints 'topic: c # needs: a 8.4/helper.patch 8.4/third' xargs -a "$project/patches/series-8.4" -d '\n'
sed -i '/^# topic: a/d; s,^8.4/common.patch,# topic: backport\n&\n\n# topic: a,' "$project/patches/series-8.4"
check 'which passes the checks' backports
check 'the topic "backport" comes with any other' \
	same "$(git -C "$("$series" apply --base 8.4 --topic b 2>/dev/null)" log --format=%s base.. | xargs)" 'second common'
before=$(snapshot)
"$series" backport 8.4 >/dev/null 2>&1
check 'carrying the backport again keeps them in place' same "$(snapshot)" "$before"
echo '*/helper.patch two.c !^modern' >"$project/ci/prerequisites"
has_helper() { user_tree "$@" && ls "user-$1/helper.h"; }
check "a kernel gets another base's helper if it lacks that" has_helper 9.1 's/^120$/other/; s/^101$/&\nnew/'
check 'and not if it has it' refuses 'No such file' has_helper 9.0 's/^120$/other/; s/^101$/&\nnew/; s/^135$/modern/'
: >"$project/ci/prerequisites"

# In this kernel, the context of the third patch occurs twice.
publish 8.9.1 's/^13$/unlucky/; /^101$/,/^140$/H; /^140$/G'
"$series" backport 8.9 >/dev/null 2>&1
tree=$("$series" apply --base 8.9 2>/dev/null)
sed -i 's/^120$/was/; s/^many$/120/; s/^was$/many/' "$tree/two.c"
git -C "$tree" commit -q -a --amend --no-edit
check 'a hunk that moves to the same context elsewhere is exported' \
	prints 'wrote patches/8.9/third.patch' "$series" export --base 8.9
finish
