#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'grep MMU /proc/cpuinfo'
show 'perf kwork -k fault,tlb,hcall,softirq record -q -m 64 -- workload exec 20 >/dev/null'
show 'perf kwork report | cut -d "|" -f 1,3-5,8'

show 'perf record -q -e powerpc:page_fault_exit,powerpc:tlb_flush_exit workload flush 2 >/dev/null'
show 'perf script -F trace:event,trace | tail -n 6'
echo 'Under QEMU a nanosecond here is one instruction.'
