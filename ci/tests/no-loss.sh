#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Ways in which work in the cache's tree could be lost or changed without a word.
. "$ROOT/ci/tests/fixture.sh"

tree=$("$series" apply 2>/dev/null)
before=$(snapshot)
unchanged() { same "$(snapshot)" "$before"; }

for setting in diff.noprefix=true format.signoff=true diff.context=1 format.subjectPrefix=RFC tag.gpgSign=true; do
	git -C "$tree" config "${setting%=*}" "${setting#*=}"
done
echo '*.c -diff' >"$tree/.git/info/attributes"
check "export works whatever the tree's own settings" "$series" export
check 'which change no patch' unchanged
git -C "$tree" config status.showUntrackedFiles no
touch "$tree/new.c"
check 'and hide no file' refuses 'not committed' "$series" status
rm "$tree/new.c"

sed -i 's/^30$/thirty/' "$tree/one.c"
for message in $'Quote\n\ndiff --git a/two.c b/two.c\n--- a/two.c\n+++ b/two.c\n@@ -1,2 +1,2 @@\n-101\n+oops\n 102' \
	$'Rule\n\nAbove\n---\nBelow' $'Sender\n\nFrom: Another <another@example.org>' '[RFC] Tagged'; do
	git -C "$tree" commit -q -a -m "$message"
	check "a message that git am would change is refused: ${message%%$'\n'*}" \
		refuses 'would not give its commit back' "$series" export
	git -C "$tree" reset -q HEAD^
done
check 'and nothing is written' unchanged

printf 'dos\r\nlines\r\n' >"$tree/a file.txt"
git -C "$tree" add -A && git -C "$tree" commit -q -m 'Amend the notes'
check 'a subject may start with "Amend"' prints 'wrote patches/c/amend-the-notes.patch' "$series" export
check 'a file keeps its CRs' cmp "$tree/a file.txt" "$(XDG_CACHE_HOME=$PWD/other "$series" apply 2>/dev/null)/a file.txt"

sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' "$project/patches/a/first.patch"
want=$(tree_of "$tree")
check 'a patch with a byte-order mark and CRLF gives the same tree' same "$(tree_of "$("$series" apply 2>/dev/null)")" "$want"
cp "$project/patches/b/second.patch" second.patch
iconv -t UTF-16 second.patch >"$project/patches/b/second.patch"
check 'one in UTF-16 is named' refuses 'second.patch holds no diff in UTF-8' "$series" apply
cp second.patch "$project/patches/b"

export third=$project/patches/c/third.patch
sed -i 's/^+many/+lots/' "$third"
# shellcheck disable=SC2016
at_git ' fast-import ' 'sed -i s/^+lots/+heaps/ "$third"; real_git "$@"' "$series" apply >/dev/null 2>&1
check 'a patch that was saved while apply ran is not undone' refuses 'would undo that' "$series" export
check 'and the next apply takes it in' grep -q heaps "$("$series" apply 2>/dev/null)/two.c"

# killed_at SCRIPT: an apply of one more change, which gets that far with its checkout.
killed_at() {
	sed -i 's/^+heaps/&!/' "$third"
	(at_git ' checkout -q ' "$1"$'\npkill -KILL -s "$(ps -o sid= -p $PPID | xargs)"' setsid -w "$series" apply) >/dev/null 2>&1
}
# shellcheck disable=SC2016
for script in ': >"$2/two.c"; : >"$2/.git/index.lock"' 'real_git "$@"'; do
	killed_at "$script"
	check 'a kill during the checkout is not taken for work' "$series" status
	check 'and the next apply goes through' grep -qxF "$(sed -n 's/^+heaps/heaps/p' "$third")" "$("$series" apply 2>/dev/null)/two.c"
done
killed_at :
echo mine >>"$tree/two.c"
check 'an edit after such a kill is' refuses 'not committed' "$series" status
git -C "$tree" checkout -q two.c
"$series" apply >/dev/null 2>&1

commit_edit "$tree" one.c 's/^2$/two/' 'on the branch'
git -C "$tree" branch mine synced
git -C "$tree" checkout -q --detach synced
commit_edit "$tree" one.c 's/^3$/three/' detached
sed -i 's/^+heaps/&?/' "$third"
"$series" apply 2>&1 | grep -E '^ +(git|ci/series) ' >recipe
check 'the recipe to keep both runs' env -C "$project" bash -e "$PWD/recipe"
check 'and keeps the commits of a detached HEAD too' \
	same "$(git -C "$tree" log --branches --format=%s | grep -cE '^(on the branch|detached)$')" 2
git -C "$tree" branch -q -D mine mine-2 mine-too

commit_edit "$tree" one.c 's/^4$/four/' 'before the move'
mv "$project" renamed
check 'status sees the work of a checkout that was renamed' refuses "export --tree $tree" renamed/ci/series status
check 'and its advice brings that work over' prints 'wrote patches/c/before-the-move.patch' renamed/ci/series export --tree "$tree"
check 'after which it is clean' renamed/ci/series status

# A project without the topics' folders, and its tree as format version 1 had it
mkdir -p first-format/patches && cp -r renamed/ci first-format
cp renamed/patches/b/second.patch first-format/patches && sed -i 's/^ ten$/ 10/; /^index /d' first-format/patches/second.patch
printf '# topic: b\nsecond.patch\n' >first-format/series
pristine=$(echo "$PWD"/cache/power-trace/unpatched/*)
old=$PWD/cache/power-trace/work/$(sha256sum <<<"$PWD/first-format" | cut -c 1-16)/linux-9.1
git clone -q "$pristine" "$old" && git -C "$old" branch -m series && git -C "$old" tag base
git -C "$old" am -q "$PWD/first-format/patches/second.patch"
git -C "$old" tag -a synced -m "$(cat - first-format/patches/second.patch <<<"$pristine" | sha256sum | cut -c 1-16)"
commit_edit "$old" two.c 's/^140$/last/' stored
check 'a commit in a tree of format version 1 is exported' prints 'wrote patches/b/stored.patch' first-format/ci/series export

cp "$ROOT/.gitattributes" renamed
git -C renamed init -q && git -C renamed add -A && git -C renamed commit -q -m all
git clone -q -c core.autocrlf=true renamed windows
check 'a clone made with core.autocrlf is the same' diff -r -x .git renamed windows
finish
