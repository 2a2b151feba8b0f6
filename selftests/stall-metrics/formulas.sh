#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own tests of the formulas, on made-up and on real counts, with a result for each of its cases.
. /lib.sh
. /tests/common/perf-versions.sh

{ perf_test 'POWER metric formulas' -F && perf_test 'POWER metrics on real counts' -F; } | grep -E '^ *[0-9]+\.[0-9]+:' >cases

check 'all 15 cases ran' test "$(wc -l <cases)" = 15
while IFS=: read -r _ name result; do
	# An older perf has no table of the architected events.
	case $name in *architected*) since 6.18 || continue ;; esac
	check "$(echo "$name" | xargs)" test "$result" = ' Ok'
done <cases

finish
