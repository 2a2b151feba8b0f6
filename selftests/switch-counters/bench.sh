#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /tests/common/costs.sh

event=perf_trace_counters:sched_switch_with_ctrs

measure 'Four counts at each context switch' 'yield 2000' 'pipe 2000' 'exec 40' 'crowd 4000'
if patched; then
	for cmd in 0 1; do
		echo $cmd >$tracing/options/record-cmd
		in_tracefs "record-cmd=$cmd" $event
		in_triggers "record-cmd=$cmd" $event hist:keys=prev_pid:vals=cyc,inst
	done
	in_perf_stat 'the event' $event
	in_perf_record 'the event' $event
	added BPF 'the record' bpf-counts record

	# At each switch to or from a task that perf counts, the event's counters make way.
	echo $event >$tracing/set_event
	added 'tracefs, under perf stat' 'both' perf stat -o /dev/null -e cycles,instructions
	: >$tracing/set_event
	added 'tracefs, under perf stat' 'perf stat alone' perf stat -o /dev/null -e cycles,instructions
else
	counts=cycles,instructions,cache-misses,branches
	in_perf_record 'a group on sched_switch' "{sched:sched_switch,$counts}:S"
	added 'perf record' 'a group on context-switches' record -c 1 -e "{context-switches,$counts}:S"
	in_perf_stat sched_switch sched:sched_switch
	in_perf_stat context-switches context-switches
	added BPF 'bpf_perf_event_read() on sched_switch' bpf-counts counters
fi

# What the interfaces cost with no counter at all
measure 'Plain sched_switch' 'yield 2000' 'pipe 2000'
in_tracefs 'the same' sched:sched_switch
in_triggers 'the same' sched:sched_switch hist:keys=prev_pid:vals=prev_prio,next_prio
in_perf_record 'the same' sched:sched_switch
