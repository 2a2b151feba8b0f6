#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The manual's recipes on a radix machine, and the same text from tracefs, perf and trace-cmd.
# shellcheck disable=SC2016
. /lib.sh
. /tests/trace-events/clients-lib.sh

check 'a histogram of page faults' prints 'latency_ns: ~ 2\^1[0-9] *\} hitcount: +(9[0-9]{2}|1[0-9]{3})$' \
	hist powerpc/page_fault_exit 'hist:keys=latency_ns.log2:sort=latency_ns' workload fault 1000
check 'the same in bpftrace' prints '^\[[0-9]+K, [0-9]+K\) +(9[0-9]{2}|1[0-9]{3}) ' \
	bpftrace --include /tests/common/without-btf.h -c '/usr/bin/workload fault 1000' \
	-e 'tracepoint:powerpc:page_fault_exit { @ns = hist(args->latency_ns) }'
check 'how the TLB is flushed' prints 'method: +0, scope: +0 \} hitcount: +1[0-9]{3} +latency_ns: +[1-9]' \
	hist powerpc/tlb_flush_exit 'hist:keys=method,scope:vals=latency_ns' workload flush 1000
check 'and by whom' prints '(9[0-9]|100)\.[0-9]+% +workload' sh -c "cd /tmp &&
	perf record -o perf.data -a -g -e powerpc:tlb_flush_exit --filter 'method == 0' -- workload flush 1000 && perf report -i perf.data --sort comm"
everywhere 'a fault' powerpc:page_fault_exit 'workload fault 10' "result=minor page_size=$page_size latency_ns=[1-9]"
everywhere 'a flush' powerpc:tlb_flush_exit 'workload flush 10' "method=local scope=range size=$page_size latency_ns=[1-9]"
everywhere 'a generic flush' tlb:tlb_flush 'workload flush 10' 'pages.1 reason.local (MM|mm) shootdown'

print='echo >/dev/hvc0; usleep 100000'
if [ -e /proc/device-tree/rtas ]; then
	calls=hcall_latency opcode=58 name=H_PUT_TERM_CHAR
else
	calls=opal_exit opcode=1 name=OPAL_CONSOLE_WRITE
	check 'bare metal has no hcall_latency' test ! -e events/powerpc/hcall_latency
	check 'nor lock_yield' test ! -e events/powerpc/lock_yield
fi
check 'time by call' prints "opcode: +$opcode +\\} hitcount: +[1-9][0-9]* +latency_ns: +[1-9]" \
	hist powerpc/$calls 'hist:keys=opcode.hex:vals=latency_ns' sh -c "$print"
everywhere 'a call' powerpc:$calls "$print" "name=$name result=[A-Z]+_SUCCESS latency_ns=[1-9]"

check 'idle time' prints '^@us\[0\]: ([89][0-9]{5}|10[0-9]{5})$' \
	bpftrace --include /tests/common/without-btf.h -c '/bin/sleep 1' -e 'tracepoint:power:cpu_idle {
		if (@start[cpu]) { @us[cpu] = sum((nsecs - @start[cpu]) / 1000) }
		@start[cpu] = args->state != 0 && args->state != 4294967295 ? nsecs : 0 }'

check "a recipe for the hash MMU fails" refuses 'hash_fault_exit' perf stat -e powerpc:hash_fault_exit true
check 'a wildcard does not' perf stat -e 'powerpc:*' true
finish
