#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench.sh FEATURE...
. /tests/trace-events/rivals.sh

# Unpatched, the nearest thing runs from hash_fault to the return of handle_mm_fault().
latency() {
	measure 'The latency of each hash fault' 'sweep 2000' 'exec 40'
	if patched; then
		in_all hash_fault_exit powerpc:hash_fault_exit latency_ns
	else
		by_pair 'hash_fault and a kretprobe' powerpc:hash_fault handle_mm_fault tracepoint:powerpc:hash_fault
		by_tracer function_graph hash_page_mm hash__do_page_fault
	fi
}

page_fault() {
	measure 'The address of each page fault' 'sweep 2000' 'exec 40'
	if patched; then
		in_all page_fault_user exceptions:page_fault_user address
	else
		# shellcheck disable=SC2016
		kprobe 'p:fault handle_mm_fault address=$arg2'
		in_all 'a kprobe' kprobes:fault address 'kprobe:handle_mm_fault { @ = hist(arg1) }'
		in_perf_stat page-faults page-faults
		added 'perf record' page-faults record -e page-faults -c 1 -d
	fi
}

pmu_interrupt() {
	measure 'The latency of each PMU interrupt' 'sample 500'
	if patched; then
		in_all pmu_interrupt_exit powerpc:pmu_interrupt_exit latency_ns
	else
		by_function perf_event_interrupt
	fi
}

# Leaves the hash table at its smallest.
evictions() {
	if patched; then
		measure 'hpte_evict, with nothing evicted' 'sweep 2000'
		in_tracefs hpte_evict powerpc:hpte_evict
	fi
	echo 18 >/sys/kernel/debug/powerpc/hpt_order
	measure 'Each eviction from the hash table' 'evict 2000'
	if patched; then
		in_all hpte_evict powerpc:hpte_evict addr
	else
		# shellcheck disable=SC2016
		kprobe 'p:evict pSeries_lpar_hpte_remove group=$arg1'
		in_all 'a kprobe' kprobes:evict group 'kprobe:pSeries_lpar_hpte_remove { @ = hist(arg0) }'
		by_tracer function pSeries_lpar_hpte_remove
	fi
}

# The unpatched kernel has no way: no probe may go into the handler.
slb() {
	patched || return 0
	measure 'The address of each SLB miss' 'segments 2000'
	in_all slb_fault powerpc:slb_fault addr
}

# Events that the unpatched kernel has too, and that the series mends or adds a field to
changed() {
	measure 'hash_fault' 'sweep 2000'
	in_all 'the same' powerpc:hash_fault addr
	measure 'hcall_exit' 'sweep 2000'
	in_all 'the same' powerpc:hcall_exit opcode
	measure 'timer_interrupt_entry' 'timer 1000'
	in_all 'the same' powerpc:timer_interrupt_entry common_pid \
		'tracepoint:powerpc:timer_interrupt_entry { @ = hist(pid) }'
}

# The names of calls are looked up only when the trace is read.
names() {
	: >$tracing/trace
	echo '*:hcall_exit' >$tracing/set_event
	workload sweep 2000 >/dev/null
	: >$tracing/set_event
	took 'Reading a record of hcall_exit' 'sweep 2000' 'the same' \
		"$(grep -c hcall_exit $tracing/trace)" cat $tracing/trace
}

run_features "$@"
