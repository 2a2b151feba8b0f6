#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# A copy of the project moves to Linux 7.2, which lacks two files that it changes.
. "$ROOT/selftests/whole/distro/archive.sh"
unset SERIES_LOCKED

mkdir copy
cp -a "$ROOT"/{ci,series,patches} copy
series=$PWD/copy/ci/series
work=$(work_of "$PWD/copy")
trap 'rm -rf "$work" "$TMP"' EXIT

for subject in 'Fix the encoding of events' 'on Power10 and later'; do
	check "it stops at the driver for Power12: $subject" refuses "stopped at: .*$subject" "$series" move 7.2
	git -C "$work/linux-moving" rm -q arch/powerpc/perf/power12-pmu.c
done
check "it carries on, past perf's generated file, to the type stubs" \
	refuses 'stopped at: .*type stubs' "$series" move 7.2
git -C "$work/linux-moving" am -q --skip
check 'it asks before leaving that patch out' refuses '^  perf-python-' "$series" move 7.2
check 'and then goes to the end' prints 'The series is on Linux 7\.2\.' "$series" move 7.2
check 'the series has lost that one patch' test "$(diff "$ROOT/series" copy/series | grep -c '^[<>]')" = 1
check 'it is as export writes it' "$series" check refreshed
check 'and applies to 7.2' grep -qx 'PATCHLEVEL = 2' "$("$series" apply 2>/dev/null)/Makefile"
finish
