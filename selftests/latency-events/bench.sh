#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench.sh FEATURE...
. /tests/trace-events/rivals.sh

# timed EVENT COMMAND...: the event, or on the unpatched kernel what the command measures.
timed() {
	if patched; then
		in_all "$1" "powerpc:$1" latency_ns
	else
		shift && "$@"
	fi
}

faults() {
	measure 'The latency of each page fault' 'sweep 2000' 'exec 40'
	timed page_fault_exit by_function handle_mm_fault
}

flushes() {
	measure 'The latency of each TLB flush' 'flush 2000'
	timed tlb_flush_exit by_function radix__tlb_flush
}

hcalls() {
	measure 'The latency of each hcall' 'sweep 2000'
	timed hcall_latency by_events 'hcall_entry and hcall_exit' powerpc:hcall_entry powerpc:hcall_exit
}

opal() {
	measure 'The latency of each OPAL call' 'opal 2000'
	timed opal_exit by_events 'opal_entry and opal_exit' powerpc:opal_entry powerpc:opal_exit
}

# The generic events have no duration, so it takes both.
ipis() {
	measure 'The latency of each IPI' 'ipi 200'
	if patched; then
		by_events 'ipi_entry and ipi_exit' ipi:ipi_entry ipi:ipi_exit
	else
		by_function generic_smp_call_function_single_interrupt
	fi
}

run_features "$@"
