#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own test of the formulas, with a result for each of its cases.
. /lib.sh
. /tests/common/perf-versions.sh

perf_test 'POWER metric formulas' -F | grep -E '^ *[0-9]+\.[0-9]+:' >cases

# One is of the architected events, for which an older perf has no table.
count=8
! since 6.18 || count=9
check "all $count cases ran" test "$(wc -l <cases)" = $count
while IFS=: read -r _ name result; do
	check "$(echo "$name" | xargs)" test "$result" = ' Ok'
done <cases

finish
