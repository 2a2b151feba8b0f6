#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# export --tree changes the patches that were changed in the user's checkout, and no others.
. "$ROOT/ci/tests/fixture.sh"

git -C "$project" init -q && git -C "$project" add -A && git -C "$project" commit -q -m start
changed() { git -C "$project" status --porcelain -uall -- series patches | cut -c 2- | xargs; }
keep() { git -C "$project" add -A && git -C "$project" commit -q -m more; }
# exports DIR CHANGES [WRAPPER]
exports() { ${3:+"$3"} "$series" export --tree "$1" && same "$(changed)" "$2"; }
on_base() { grep -q "$1" "$("$series" apply)/$2"; }

checkout mine 9.2 's/^2$/two\nand more/'
check 'a branch without the series is refused' refuses 'does not end in commits of the series' "$series" export --tree mine
without_apt "$series" apply --tree mine >/dev/null 2>&1
check 'straight after apply, nothing changes' exports mine '' without_apt
amend mine third 'sed -i s/many/lots/ two.c'
check 'an amended patch comes back alone, with no apt' exports mine 'M patches/c/third.patch' without_apt
keep
amend mine second 'sed -i s/^20$/twenty/ one.c'
check 'one that needs the base says how to get it' refuses 'Set SERIES_MIRROR' without_apt "$series" export --tree mine
check 'and with it, is as it is on the base' exports mine 'M patches/b/second.patch'
check 'where both changes apply' on_base twenty one.c
check 'as export would write them' "$series" check refreshed
keep

git -C mine branch -m renamed
sed -i 's/^Assisted-by/Newer.\n\n&/' "$project/patches/a/first.patch"
keep
commit_edit mine two.c 's/^140$/last/' 'Amend the last line'
check "a new commit joins the series, and a newer patch is not undone" exports mine 'M series ? patches/c/amend-the-last-line.patch'
keep
git -C mine reset -q --hard HEAD^
check 'a dropped commit goes' exports mine 'D patches/c/amend-the-last-line.patch M series'
keep
amend mine first 'sed -i s/^35$/late/ one.c'
check 'a change on both sides is refused' refuses '^  first.patch' "$series" export --tree mine
check 'with nothing touched' same "$(changed)" ''

checkout part 9.2
"$series" apply --tree part --topic c >/dev/null 2>&1
check 'topics that were not applied stay' exports part ''
git -C part checkout -q main
git -C part cherry-pick power-trace^ >/dev/null && git -C part commit -q --allow-empty -m 'Linux 9.3'
git -C part rebase -q main power-trace 2>/dev/null
check 'so does a patch that has gone upstream' exports part ''

checkout apart 9.2 's/^120$/other/'
"$series" apply --tree apart >/dev/null 2>&1
git -C apart checkout -q --theirs two.c && sed -i 's/^lots$/other lots/' apart/two.c && git -C apart add two.c && git -C apart am -q --continue
amend apart second 'sed -i s/twenty/score/ one.c'
check 'a commit that conflicts with the base is named' refuses '^  third.patch' "$series" export --tree apart
check 'and the others come back' same "$(changed)" 'M patches/b/second.patch'
keep

checkout by-hand 9.2 '1i early'
git -C by-hand am -q "$project"/patches/{a,b,c}/*.patch
amend by-hand third 'sed -i s/lots/heaps/ two.c'
check 'after plain git am, the old file is kept too' exports by-hand 'M patches/c/third.patch ? patches/c/third.patch.orig'
echo edit >>by-hand/one.c
check 'an edit is refused' refuses 'not committed' "$series" export --tree by-hand
finish
