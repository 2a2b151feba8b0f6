#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The flushes that tlb_flush_test cannot cause: of the kernel, and of a process that has moved.
. /lib.sh

cd /sys/kernel/tracing || exit
echo 'powerpc:tlb_flush_exit ipi:ipi_entry' >set_event

# shellcheck disable=SC2016 # the child's own id
taskset 1 sh -c 'taskset -p 2 $$ >/dev/null; (:); echo 0 >tracing_on'
check 'a process that has moved flushes its old CPU' grep '\[001\].*method=ipi scope=mm size=0 ' trace
check 'which takes an IPI' grep '\[000\].*ipi_entry: (ipi call function)' trace

: >trace
echo 1 >tracing_on
# Loading a BPF program flushes what has been unmapped from vmalloc space.
faulting_handlers_test powerpc/tlb_flush_exit >/dev/null
check 'the kernel flushes' grep 'method=tlbie scope=kernel size=0 ' trace
: >set_event
finish
