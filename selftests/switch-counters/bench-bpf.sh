#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: bench-bpf.sh WORKLOAD COUNT
. /tests/common/costs.sh

measure 'four counts in a BPF program at each context switch' "$1" "$2"
if patched; then
	added 'raw tracepoint, the record' bpf-counts record
else
	added 'raw tracepoint, four bpf_perf_event_read()' bpf-counts counters
fi
