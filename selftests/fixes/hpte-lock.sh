#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# No PMU interrupt is taken in the code that runs with an HPTE locked.
. /lib.sh

# These are only called by the functions that lock an HPTE, with the PMU masked.
masked='native_lock_hpte|__tlbiel'

# Unmapping the pages takes the lock for each, with interrupts otherwise on.
profile() {
	perf record -q -a -o hpte-lock.data --no-bpf-event -e cycles -c 30011 workload sweep 40000 &&
		perf script -i hpte-lock.data -F ip,sym >samples
}
none_masked() { [ -s samples ] && ! grep -wE "$masked" samples; }

check 'the functions are not inlined' prints '^2$' grep -cE " ($masked)\$" /proc/kallsyms
check 'perf samples the kernel' profile
check 'there are samples on the way to the lock' prints '^[1-9][0-9]+$' grep -cw hpte_need_flush samples
check 'and none under it' none_masked
finish
