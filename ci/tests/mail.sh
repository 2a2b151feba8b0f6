#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: mail.sh [TOPIC...]
# A posting, read back by git am and by b4, gives the tree that the patches give.
. "$ROOT/ci/guest/lib.sh"

series=$ROOT/ci/series
export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/gitconfig HOME=$PWD XDG_CACHE_HOME=${PRISTINE%/power-trace/*}
# shellcheck disable=SC2016
git config --global user.name 'Zoë `Z` O'\''Tester, $(id)'
git config --global user.email tester@example.org

git clone -q --shared --no-checkout "$PRISTINE" linux
git -C linux sparse-checkout set scripts init ipc arch/powerpc kernel Documentation/{ABI,admin-guide,arch,trace} \
	include/{linux,trace,uapi} tools/{arch,bpf,include,perf,testing/selftests/powerpc} drivers/perf
git -C linux reset -q --hard
# get_maintainer.pl wants to see the top of a kernel.
top() { mkdir -p linux/{fs,lib}; }

tree() { git -C linux rev-parse 'HEAD^{tree}'; }
has_diff() { grep -l '^diff --git' "$1"/*.eml | xargs realpath; }

# reads_back TOPIC: on top of what it needs.
reads_back() {
	local mails want
	"$series" export --topic "$1" -o "numbered-$1" && "$series" mail --topic "$1" -o "$1" || return
	mapfile -t mails < <(has_diff "$1")
	git -C linux checkout -q --detach origin/base
	git -C linux am -q "$PWD/numbered-$1"/*.patch || return
	want=$(tree)

	git -C linux reset -q --hard "HEAD~${#mails[@]}"
	git -C linux am -q "${mails[@]}" && [[ $(tree) == "$want" ]] || return

	git -C linux reset -q --hard "HEAD~${#mails[@]}"
	sed -s -e 's/^From />&/' -e '1i From mail Thu Jan  1 00:00:00 1970' "$1"/*.eml >"$1.mbox"
	b4 --offline-mode am -m "$1.mbox" -o - "$(sed -n 's/^Message-Id: <\(.*\)>/\1/Ip' "${mails[0]}")" |
		git -C linux am -q && [[ $(tree) == "$want" ]]
}

(($#)) || read -ra topics < <(sed -n 's/^# topic: //p' "$ROOT/series" | xargs)
for topic in "$@" "${topics[@]}"; do
	check "$topic reads back" reads_back "$topic"
done

"$series" mail --topic fixes -o v1 >/dev/null 2>&1
cover=$(echo v1/0000*)
count=$(grep -c '^fixes/' "$ROOT/series")
number=${count//?/0}/$count
check 'the cover letter is numbered' prints "^Subject: \\[PATCH $number\\] powerpc: Fix" cat "$cover"
check 'it goes to powerpc' grep -q linuxppc-dev "$cover"
check 'and to tracing' grep -q linux-trace-kernel "$cover"
check 'the patches are threaded under it' \
	grep -qi "^In-Reply-To: $(sed -n 's/^Message-Id: //Ip' "$cover")" v1/0002*
check "nothing is signed off, and a tarball's commit is no base" refuses '' grep -rcE '^(Signed-off-by|base-commit)' v1

git -C linux checkout -q --detach origin/base
git -C linux commit -q --allow-empty -m linux-next
git -C linux checkout -q -b next
top
check 'a second version, signed off, on a tree' "$series" mail --topic fixes -o v2 --previous v1 --signoff --tree linux
cover=$(echo v2/0000*)
check 'is v2' prints "^Subject: \\[PATCH v2 $number\\]" cat "$cover"
check 'with a range-diff' prints '^ +\+ +Signed-off-by: ' cat "$cover"
check "and that tree's base-commit" grep -q "^base-commit: $(git -C linux rev-parse HEAD)" "$cover"
git -C linux am -q "$PWD"/v2/0001*
check 'the sender is its author, letter for letter' \
	test "$(git -C linux log -1 --format='%an|%(trailers:key=Signed-off-by,valueonly,separator=)')" = \
	"$(git config user.name)|$(git config user.name) <tester@example.org>"
check 'an earlier posting is not overwritten' refuses 'not an empty directory' "$series" mail --topic fixes -o v1
finish
