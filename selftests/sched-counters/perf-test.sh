#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own test, which compares each source with "perf stat", with a result for each of its lines.
. /tests/sched-counters/table-lib.sh

passes() { (cd /perf && perf test -vv 'sched counters') >results 2>&1; cat results && grep -q 'counters.*: .*Ok' results; }

check 'perf test passes' passes
sed -n 's/ \[Success\]$//p' results | sed 's/^/# /'
check 'with every case' between "$(has_bpf && echo 10 || echo 7)" 10 grep -c '\[Success\]$' results
finish
