#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench-report.sh WORKLOAD RECORDS
# Without the event, it takes a report on the samples of a group, or printing them.
. /tests/common/costs.sh

if patched; then
	events=perf_trace_counters:sched_switch_with_ctrs
	reports='perf sched counters'
else
	events='{context-switches,cycles,instructions,cache-misses,branches}:S'
	reports='perf script -F tid,period
perf report --stdio --group -s pid'
fi

# A tenth more switches warm up.
perf record -q -a -m 1024 -c 1 -e "$events" workload "$1" $(($2 * 10 / 11)) >/dev/null
records=$(perf report --stats | awk '$1 == "SAMPLE" { print $3; exit }')
echo "$reports" | while read -r report; do
	took 'A report by task, for each record' "$1 $2" "$report" "$records" sh -c "$report >/dev/null" </dev/null
done
rm perf.data
