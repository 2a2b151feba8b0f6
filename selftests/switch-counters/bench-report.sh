#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench-report.sh WORKLOAD RECORDS
# Without the event, the least that it takes is to print the samples of a group.
. /tests/common/costs.sh

if patched; then
	events=perf_trace_counters:sched_switch_with_ctrs
	report='perf sched counters'
else
	events='{sched:sched_switch,cycles,instructions,cache-misses,branches}:S'
	report='perf script -F tid,period'
fi

# A tenth more switches warm up.
perf record -q -a -m 1024 -e "$events" workload "$1" $(($2 * 10 / 11)) >/dev/null
records=$(perf report --stats | awk '$1 == "SAMPLE" { print $3; exit }')
took 'A report by task, for each record' "$1 $2" "$report" "$records" sh -c "$report >/dev/null"
rm perf.data
