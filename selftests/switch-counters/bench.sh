#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench.sh [WORKLOAD COUNT]...
. /tests/common/costs.sh

event=perf_trace_counters:sched_switch_with_ctrs
group='{sched:sched_switch,cycles,instructions,cache-misses,branches}:S'
# An overwriting buffer leaves out the cost of saving the data, as tracefs does.
record='perf record -q -a --overwrite --no-bpf-event -o /dev/null'

while [ $# != 0 ]; do
	measure 'four counts at each context switch' "$1" "$2"
	shift 2
	if ! patched; then
		# shellcheck disable=SC2086
		added 'perf record, a group on sched_switch' $record -e "$group"
		continue
	fi
	added_by_events tracefs $event
	echo 0 >$tracing/options/record-cmd
	added_by_events 'tracefs, record-cmd off' $event
	added_by_triggers 'hist trigger, record-cmd off' perf_trace_counters/sched_switch_with_ctrs \
		hist:keys=prev_pid:vals=cyc,inst
	echo 1 >$tracing/options/record-cmd
	# shellcheck disable=SC2086
	added 'perf record' $record -e $event
	added 'perf stat' perf stat -a -e $event
done
