#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Each command works on a checkout of the newest release of the main base's line, with the
# user's own commit and edit on top, and none that builds writes into it.
. "$ROOT/selftests/whole/distro/archive.sh"
unset SERIES_LOCKED

mkdir project 'my linux'
cp -a "$ROOT"/{ci,kit,series,patches,selftests,kconfig-fragments} project
series=$PWD/project/ci/series linux="$PWD/my linux"
work=$(work_of "$PWD/project")
trap 'rm -rf "$work" "$TMP"' EXIT

newest_source "$(main_base)" >/dev/null 2>&1
tar -I 'xz -T0' -xf linux_*.orig.tar.xz -C "$linux" --strip-components=1
git -C "$linux" init -q && git -C "$linux" -c core.bigFileThreshold=1 add -f -A && git -C "$linux" commit -q -m mine
start=$(git -C "$linux" rev-parse HEAD)
echo "# $(echo linux_*.orig.tar.xz)"

check 'the series applies' "$series" apply --tree "$linux"
check 'and can be mailed at once' "$series" mail --tree "$linux" --topic trace-events -o mails
check 'with the commit under it as the base' grep -qx "base-commit: $start" mails/0000*
check 'an export changes nothing' "$series" export --tree "$linux"
check 'at all' diff -r "$ROOT/patches" project/patches

sed -i 's/^EXTRAVERSION =.*/&-committed/' "$linux/Makefile"
git -C "$linux" commit -q -a -m 'Mark my kernel'
sed -i 's/"POWER7"/"edited"/' "$linux/arch/powerpc/perf/power7-pmu.c"
# As a build in the tree leaves it
mkdir "$linux/include/config" && touch "$linux/.config"
listing() { find "$linux" -printf '%p %s %T@\n' | sort; }
listing >before

check 'it builds' prints '/vmlinux$' "$series" build --tree "$linux"
check 'and boots, with the commit and the edit' prints '-committed .*edited' \
	"$series" boot power7 --tree "$linux" -- sh -c 'uname -r | tr "\n" " "; dmesg | grep "performance monitor"'
check 'its tests pass' prints '^[1-9][0-9]+ passed, 0 failed' "$series" test --tree "$linux" --machine power7
check 'the demo runs' prints 'powerpc:hash_fault_exit: addr=' "$series" demo --tree "$linux"
check 'a benchmark has the kernel under the series beside it' prints ' [0-9]+ +[0-9]+ +[0-9.]+  ' "$series" bench --tree "$linux" --job off
check 'nothing was written into the checkout' diff before <(listing)

git -C "$linux" reset -q --hard HEAD^
sed -i 's/0x4004e/0x4004c/I' "$linux/arch/powerpc/perf/power7-events-list.h"
check 'a bug in it fails a test' refuses '^FAIL +power7 +stall-names/mmcr1' "$series" test --tree "$linux" --machine power7 --topic stall-names
git -C "$linux" checkout -q .

page=Documentation/arch/powerpc/probe-nop.rst
printf '\nAmended.\n' >>"$linux/$page"
git -C "$linux" commit -q -a --fixup "$(git -C "$linux" log -1 --format=%H -- $page)"
GIT_SEQUENCE_EDITOR=: git -C "$linux" rebase -q -i --autosquash "$start" 2>/dev/null
check 'an amended patch comes back' "$series" export --tree "$linux"
check 'and no other' test "$(diff -rq -x '*.orig' "$ROOT/patches" project/patches | grep -o '[^/]* differ$')" = \
	'documentation-powerpc-describe-the-probe-nop.patch differ'
finish
