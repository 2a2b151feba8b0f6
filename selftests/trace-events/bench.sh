#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench.sh WORKLOAD COUNT
#
# Without hash_fault_exit, the nearest thing to a fault's latency runs from
# hash_page_mm() to the return of handle_mm_fault().
. /tests/common/costs.sh

record='perf record -q --overwrite --no-bpf-event -o /dev/null'
# shellcheck disable=SC2016
begin='hist:keys=common_pid:t=common_timestamp' end='hist:keys=common_pid:d=common_timestamp-$t'

measure 'a histogram of hash fault latency, in tracefs' "$@"
if patched; then
	added_by_triggers 'hist trigger' powerpc/hash_fault_exit hist:keys=latency_ns.log2
else
	echo 'p:start hash_page_mm' >$tracing/kprobe_events
	echo 'r:end handle_mm_fault' >>$tracing/kprobe_events
	added_by_triggers 'a kprobe pair, hist triggers' kprobes/start "$begin" kprobes/end "$end"
	added_by_triggers 'hash_fault and a kretprobe, hist triggers' \
		powerpc/hash_fault "$begin" kprobes/end "$end"

	echo hash_page_mm hash__do_page_fault >$tracing/set_ftrace_filter
	echo function_graph >$tracing/current_tracer
	added 'function_graph, not counting the histogram'
	echo nop >$tracing/current_tracer
fi

measure 'a record of each hash fault and its latency, in perf' "$@"
# shellcheck disable=SC2086
if patched; then
	added 'perf record' $record -e powerpc:hash_fault_exit
else
	added 'perf record, hash_fault and a kretprobe' $record -e powerpc:hash_fault,kprobes:end
fi

measure 'a histogram of hash fault latency, in BPF' "$@"
if patched; then
	added bpftrace bpftrace --include /tests/common/without-btf.h \
		-e 'tracepoint:powerpc:hash_fault_exit { @ = hist(args->latency_ns) }' -c
else
	added 'bpftrace, hash_fault and a kretprobe' bpftrace -e '
		tracepoint:powerpc:hash_fault { @start[tid] = nsecs }
		kretprobe:handle_mm_fault { @ = hist(nsecs - @start[tid]) }' -c
fi

measure 'a record of each page fault, in tracefs' "$@"
if patched; then
	added_by_events page_fault_user exceptions:page_fault_user
else
	# shellcheck disable=SC2016
	echo 'p:fault handle_mm_fault address=$arg2' >>$tracing/kprobe_events
	added_by_events 'a kprobe' kprobes:fault
	: >$tracing/kprobe_events
fi

measure 'the hcall events of a page fault, in tracefs' "$@"
added_by_events 'hcall_entry and hcall_exit' powerpc:hcall_entry powerpc:hcall_exit

measure 'hash_fault, in tracefs' "$@"
added_by_events hash_fault powerpc:hash_fault

if patched; then
	measure 'hpte_evict, for a fault that evicts nothing' "$@"
	added_by_events hpte_evict powerpc:hpte_evict
	measure 'a record of each SLB miss, in tracefs' segments 2000
	added_by_events slb_fault powerpc:slb_fault
fi
