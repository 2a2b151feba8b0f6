#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The doorbell events show what was interrupted. On powernv9, each IPI is a doorbell.
. /lib.sh

tracing=/sys/kernel/tracing

# Prints the doorbells of CPU 1 while CPU 0 opens, reads and closes counters there.
ring() {
	: >$tracing/trace
	echo 'powerpc:doorbell_entry powerpc:doorbell_exit' >$tracing/set_event
	taskset -c 0 perf stat -C 1 -r 5 -e cpu-clock true 2>/dev/null
	: >$tracing/set_event
	cat $tracing/per_cpu/cpu1/trace
}

ring >idle
taskset -c 1 sh -c 'while :; do :; done' &
ring >busy
kill $!

for event in doorbell_entry doorbell_exit; do
	check "$event shows a kernel symbol" grep -E "$event: pt_regs=[^ ]+ ip=[._a-z][._a-z0-9]+\+0x" idle
	check "$event shows a user address" grep -E "$event: pt_regs=[^ ]+ ip=0x[0-9a-f]{8,12}\$" busy
done
finish
