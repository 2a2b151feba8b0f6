#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench-report.sh RECORDS
# Without the event, the least that it takes is to print the samples of a group.
. /tests/common/costs.sh

what="a report by task, for each record ($1 records)"
if patched; then
	events=perf_trace_counters:sched_switch_with_ctrs
	report='perf sched counters'
else
	events='{sched:sched_switch,cycles,instructions,cache-misses,branches}:S'
	report='perf script -F tid,period'
fi

perf record -q -a -m 256 -e "$events" workload yield $(($1 * 10 / 11)) >/dev/null
# shellcheck disable=SC2086
perf stat -x , -o /tmp/time -e duration_time $report >/dev/null
cost "$report" "$(awk -F , "/duration_time/ { print \$1 / $1 }" /tmp/time)"
rm perf.data
