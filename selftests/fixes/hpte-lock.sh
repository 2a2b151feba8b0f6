#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# No PMU interrupt is taken with an HPTE locked, and a profile shows the rest of a flush.
. /lib.sh

# Unmapping the pages takes the lock for each, with interrupts otherwise on.
profile() {
	perf record -q -a -o hpte-lock.data --no-bpf-event -e cycles -c 10007 workload sweep 40000 &&
		perf script -i hpte-lock.data -F ip,sym,symoff >samples
}

none_locked() { [ -s samples ] && ! grep -w __native_lock_hpte samples; }

check 'the functions are not inlined' prints '^2$' grep -cE ' (__native_lock_hpte|__tlbiel)$' /proc/kallsyms
check 'perf samples the kernel' profile
check 'there are samples on the way to the lock' prints '^[1-9][0-9]+$' grep -cw hpte_need_flush samples
check 'none under it' none_locked
check 'and some in the rest of the flush' prints '^[1-9][0-9]+$' grep -cwE '__tlbiel|native_flush_hash_range' samples
finish
