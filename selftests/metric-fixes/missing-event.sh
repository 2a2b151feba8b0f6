#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf names a generic event that the CPU lacks. No POWER CPU has these two.
. /lib.sh
. /tests/common/perf-versions.sh

for event in ref-cycles dTLB-loads; do
	for command in stat 'stat -a' record; do
		# shellcheck disable=SC2086
		check "perf $command names $event" names_as_absent $event $command
	done
	check "$event has no count beside another event" \
		prints "^<not supported>,,$event," perf stat -x, -e cycles,$event true
done
check 'a way of sampling that the CPU lacks keeps its own message' \
	refuses 'branch stack sampling' perf record -j any_ret -e cycles true

finish
