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
git -C "$mine" config rerere.enabled true
git -C "$mine" config rerere.autoUpdate true
for time in first second; do
	git -C "$mine" checkout -q main
	check "with rerere, a conflict is one the $time time" refuses 'second.patch does not apply' "$series" apply --tree "$mine"
	git -C "$mine" checkout -q --theirs one.c && git -C "$mine" add one.c && git -C "$mine" am -q --continue 2>/dev/null
done
check 'the repository is whole' git -C "$mine" fsck --no-dangling

# state DIR: all that a user would notice
state() { git -C "$1" for-each-ref && git -C "$1" status --porcelain -b --ignored && git -C "$1" worktree list | wc -l; }
whole() { same "$(git -C "$1" log --format=%s | xargs) $(git -C "$1" status --porcelain)" 'third second first mine '; }

rm -rf cache downloads
checkout plain 9.2 's/^30$/thirty/'
check 'it needs no apt' without_apt "$series" apply --tree plain
check 'and makes the commits' whole plain
check 'as the user' same "$(git -C plain log --format='%cn <%ce>' | uniq)" 'A Tester <tester@example.org>'
check 'a second run makes no empty branch' refuses 'has these patches already' "$series" apply --tree plain
checkout plain-too 9.2 's/^30$/thirty/'
"$series" apply --tree plain-too >/dev/null 2>&1
check 'patches that need no merge need no download' test ! -e downloads
checkout nearby 9.2 's/^7$/seven/'
check 'with no way to the base, a nearby change is got through' prints 'less context' without_apt "$series" apply --tree nearby
mkdir -p mirror/pool/main/l && ln -s "$PWD/archive" mirror/pool/main/l/linux
checkout by-curl 9.2 's/^7$/seven/'
check 'with a mirror and no apt, it is merged' prints 'three-way merge' \
	without_apt env SERIES_MIRROR="file://$PWD/mirror" "$series" apply --tree by-curl

checkout topics 9.2
"$series" apply --tree topics --topic a >/dev/null 2>&1
check 'the rest goes on top of one topic' "$series" apply --tree topics
check 'with no patch twice' whole topics

checkout twice 9.2
# shellcheck disable=SC2016
at_git ' am ' 'sleep 1; real_git "$@"' "$series" apply --tree twice >/dev/null 2>&1 &
sleep 0.7
check 'of two runs at once, the second says so' refuses 'has these patches already' "$series" apply --tree twice
wait
check 'and there is one whole branch' same "$(whole twice && git -C twice branch --format '%(refname:short)' | xargs)" 'main power-trace'

checkout cut 9.2
before=$(state cut)
# shellcheck disable=SC2016
at_git ' am ' 'real_git "${@:1:$#-1}"; kill -INT 0' setsid -w "$series" apply --tree cut >/dev/null 2>&1
check 'an interrupt leaves the checkout as it was' same "$(state cut)" "$before"
# shellcheck disable=SC2016
(at_git ' checkout -q ' 'real_git -C "$2" show "${*: -1}:one.c" >"$2/one.c"; : >"$2/two.c"; : >"$2/.git/index.lock"
	pkill -KILL -s "$(ps -o sid= -p $PPID | xargs)"' setsid -w "$series" apply --tree cut) >/dev/null 2>&1
check 'a kill can leave half a checkout' test ! -s cut/two.c
check 'which the next run undoes' "$series" apply --tree cut
check 'and completes' same "$(whole cut && git -C cut worktree list | wc -l)" 1

checkout hooked 9.2
before=$(state hooked)
for hook in applypatch-msg pre-applypatch; do
	printf '#!/bin/sh\ntest -e two.c && echo "not on a Friday"; exit 1\n' | install /dev/stdin hooked/.git/hooks/$hook
	check "a failing $hook hook is heard" refuses 'not on a Friday' "$series" apply --tree hooked
	check 'and named as the cause' refuses 'applies, but git would not commit' "$series" apply --tree hooked
	rm hooked/.git/hooks/$hook
done
git -C hooked config commit.gpgsign true
git -C hooked config gpg.program false
check 'so is signing' refuses 'gpg failed to sign' "$series" apply --tree hooked
check 'and none leaves a trace' same "$(state hooked)" "$before"

echo new >author/new.c
git -C author add new.c && git -C author commit -q -m fourth
GIT_CONFIG_GLOBAL=/dev/null git -C author format-patch --stdout -1 | sed '1s/^/\xef\xbb\xbf/; s/$/\r/' >"$project/patches/c/fourth.patch"
echo c/fourth.patch >>"$project/series"
checkout ignoring 9.2
echo new.c >ignoring/.git/info/exclude
echo precious >ignoring/new.c
check 'an ignored file in the way is named' refuses 'the series adds new.c' "$series" apply --tree ignoring
check 'and kept' grep -q precious ignoring/new.c
rm ignoring/new.c
check 'a patch with a byte-order mark and CRLF applies' "$series" apply --tree ignoring
check 'as a clean one does' cmp ignoring/new.c author/new.c
finish
