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
git -C "$project" checkout -q . && git -C "$project" clean -qf patches

# fresh DIR [SED-SCRIPT]: a checkout with the series, and the project as it was committed
fresh() {
	git -C "$project" checkout -q . && git -C "$project" clean -qf patches
	checkout "$1" 9.2 "${2:-}" && "$series" apply --tree "$1" >/dev/null 2>&1
}
# reword DIR SUBJECT NEW
reword() {
	GIT_SEQUENCE_EDITOR="sed -i '/ $2\$/s/^pick/reword/'" GIT_EDITOR="sed -i '1s/.*/$3/'" git -C "$1" rebase -q -i main >/dev/null
}
# upstream DIR COMMAND...: runs that on main, and rebases the series onto it.
upstream() { git -C "$1" checkout -q main && "${@:2}" >/dev/null && git -C "$1" rebase -q main power-trace 2>/dev/null; }

fresh rebased
upstream rebased commit_edit rebased two.c 's/^101$/other/' "someone else's"
check 'what a rebase brings is not ours' exports rebased ''
upstream rebased git -C rebased commit --allow-empty -m 'Linux 9.3'
reword rebased first primary
check 'but a reworded first patch is' exports rebased 'D patches/a/first.patch M series ? patches/a/primary.patch'

fresh restored
reword restored third other
"$series" export --tree restored 2>/dev/null
git -C restored reset -q --hard 'power-trace@{1}'
check 'a commit that is restored comes back' exports restored ''

fresh retitled
upstream retitled sh -c 'cd retitled && git cherry-pick power-trace && git commit --amend -m "as applied"'
check 'a patch that went upstream under another subject stays' exports retitled ''
check 'the next time too' exports retitled ''

fresh replaced 's/^101$/newer/'
amend replaced third 'sed -i s/newer/newest/ two.c'
reword replaced third other
check 'no patch is removed for a commit that conflicts' refuses 'nothing was written' "$series" export --tree replaced
check 'so all is as it was' same "$(changed)" ''

fresh copied
git -C copied checkout -q -b copy
sed -i 's/^Assisted-by/Newest.\n\n&/' "$project/patches/c/third.patch"
check 'a copy of the branch does not undo a newer patch' prints 'third.patch has changed in patches/' "$series" export --tree copied
printf '%s\n' '# topic: a' a/first.patch '# topic: c' c/third.patch '# topic: b' b/second.patch >"$project/series"
check 'nor a new order' refuses 'order' "$series" export --tree copied
git -C copied commit -q --allow-empty -m '...'
check 'a subject that gives no name is refused as such' refuses 'no ASCII letter' "$series" export --tree copied

echo edit >>by-hand/one.c
check 'an edit is refused' refuses 'not committed' "$series" export --tree by-hand
finish
