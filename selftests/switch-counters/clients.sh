#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The manual's recipes for hist triggers, trace-cmd and bpftrace.
. /tests/switch-counters/event.sh

dir=$tracing/events/perf_trace_counters/sched_switch_with_ctrs
trigger='hist:keys=prev_comm:vals=cyc,inst:sort=cyc.descending if valid & 1 && valid & 2'
echo "$trigger" >$dir/trigger
workload pipe 1000 >/dev/null
check 'a hist trigger' prints 'prev_comm: workload .* hitcount: +11[0-9]{2} .* inst: +[1-9][0-9]{5,7}$' cat $dir/hist
echo "!$trigger" >$dir/trigger

put off $parameters/l3dm
trace-cmd record -e $event workload yield 100 >/dev/null 2>&1
check 'trace-cmd shows counts' prints 'prev_comm=workload .* cyc=[1-9][0-9]* inst=[1-9].*valid=0x7 part=1/1' trace-cmd report
check 'and none for an invalid one' prints 'l3dm=-1 ' trace-cmd report
trace-cmd reset >/dev/null 2>&1
put default $parameters/l3dm

check bpftrace prints '^@\[workload\]: [1-9][0-9]{5,}' bpftrace --include /tests/common/without-btf.h -c '/usr/bin/workload yield 1000' \
	-e "tracepoint:$event /args->valid & 2/ { @[comm] = sum(args->inst) }"

check 'the fields that Perfetto reads have its types' prints '^7$' grep -cE \
	'field:(char prev_comm\[16\]|pid_t (prev|next)_pid|u32 (cyc|inst|stallbm|l3dm));' $dir/format
finish
