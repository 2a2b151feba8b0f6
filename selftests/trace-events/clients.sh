#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The manual's recipes, and the same text from tracefs, perf, and trace-cmd.
# shellcheck disable=SC2016
. /lib.sh
. /tests/trace-events/clients-lib.sh

everywhere 'a result' powerpc:hash_fault_exit 'workload fault 10' "result=minor page_size=$page_size latency_ns=[1-9]"
everywhere 'a symbol' powerpc:timer_interrupt_entry 'workload fault 5000' ' ip=[a-z_][a-z_0-9]*\+0x'

# On 6.1, and with 4K pages, a few of the faults fall into the next bucket.
most='(9[0-9]{2}|1[0-9]{3})$'
if since 6.12 && [ "$page_size" = 65536 ]; then most='1[0-9]{3}$'; fi
check 'a histogram of latency' prints 'latency_ns: ~ 2\^1[2-3] *\} hitcount: +'"$most" \
	hist powerpc/hash_fault_exit 'hist:keys=latency_ns.log2:sort=latency_ns' workload fault 1000
check 'the same in bpftrace' prints '^\[[24]K, [48]K\) +(9[0-9]{2}|1[0-9]{3}) ' bpftrace --include /tests/common/without-btf.h -c '/usr/bin/workload fault 1000' \
	-e 'tracepoint:powerpc:hash_fault_exit { @ns = hist(args->latency_ns) }'
check 'the cost of sampling' prints 'workload.* latency_ns: +[1-9][0-9]{4}' \
	hist powerpc/pmu_interrupt_exit 'hist:keys=common_pid.execname:vals=latency_ns' \
	perf record -o /tmp/perf.data -e cycles -c 100000 workload fault 1000

if [ -e /proc/device-tree/rtas ]; then
	everywhere 'an hcall and its error' powerpc:hcall_exit 'echo 1 >/sys/kernel/debug/powerpc/hpt_order' \
		'opcode=876 retval=-4 name=H_RESIZE_HPT_PREPARE result=H_PARAMETER'
	cd /tmp && perf record -q -a -e powerpc:hcall_entry,powerpc:hcall_exit workload fault 1000 >/dev/null
	check 'time by hcall name' prints '^H_ENTER +1[0-9]{3} calls +[1-9][0-9]* ns' by-hcall.sh
else
	everywhere 'an OPAL call and its error' powerpc:opal_exit \
		'dd if=/sys/kernel/debug/powerpc/lpc/io bs=1 count=1 skip=100000' \
		'opcode=67 retval=-1 name=OPAL_LPC_READ result=OPAL_PARAMETER'
	check 'a filter sees the error as negative' prints '^[1-9][0-9]*,,powerpc:opal_exit' \
		perf stat -x , -e powerpc:opal_exit --filter 'retval < 0' \
		sh -c 'dd if=/sys/kernel/debug/powerpc/lpc/io bs=1 count=1 skip=100000; true'
fi
finish
