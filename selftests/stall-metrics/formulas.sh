#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own test of the formulas, with a result for each of its cases.
. /lib.sh

perf test -F 'POWER metric formulas' 2>&1 | grep -E '^ *[0-9]+\.[0-9]+:' >cases

check 'all nine cases ran' test "$(wc -l <cases)" = 9
while IFS=: read -r _ name result; do
	check "$(echo "$name" | xargs)" test "$result" = ' Ok'
done <cases

finish
