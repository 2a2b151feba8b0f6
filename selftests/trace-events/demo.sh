#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf record -q -e powerpc:hash_fault_exit workload fault 1000 >/dev/null'
show 'perf script -F trace:comm,event,trace | head -n 6'

show 'cd /sys/kernel/tracing/events/powerpc/hash_fault_exit'
show 'echo hist:keys=latency_ns.log2:sort=latency_ns >trigger'
show 'workload fault 1000 >/dev/null; grep "^{" hist'
echo '!hist:keys=latency_ns.log2:sort=latency_ns' >trigger
cd /tmp || exit

show 'perf record -q -e powerpc:hcall_exit workload fault 1000 >/dev/null'
show 'perf script -F trace:trace | sort | uniq -c'
echo 'Under QEMU a nanosecond here is one instruction.'
