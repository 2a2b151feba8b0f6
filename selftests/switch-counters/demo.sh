#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf record -q -a -e perf_trace_counters:sched_switch_with_ctrs workload pipe 2000 >/dev/null'
show 'perf script -F trace:trace | sed -n "1p; 1000,1002p"'
echo 'QEMU counts one cycle an instruction, misses some instructions, and counts no'
echo 'stalls or misses, so only the durations here mean anything.'
