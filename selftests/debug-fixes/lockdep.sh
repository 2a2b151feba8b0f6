#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Lockdep switches itself off at its first complaint. A warning fails the boot too.
. /lib.sh

check 'lockdep survives the boot' prints 'debug_locks: +1' cat /proc/lockdep_stats
check 'perf samples the kernel' perf record -a -o /dev/null -e cycles -c 1000000 workload syscall 20000
check 'lockdep survives its NMIs' prints 'debug_locks: +1' cat /proc/lockdep_stats
finish
