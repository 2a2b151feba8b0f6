#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# On a CPU without a tick, PMU interrupts come after the exit to user mode has told RCU
# of it, and a probe in them takes hash faults.
. /lib.sh

check 'CPU 1 has no tick' grep -qx 1 /sys/devices/system/cpu/nohz_full
dmesg -c >/dev/null
echo 0 >/proc/sys/kernel/perf_cpu_time_max_percent
check 'perf samples' perf record -o perf.data -g --no-bpf-event -e cycles/period=300000/ -e powerpc:pmu_interrupt_entry \
	taskset 2 workload syscall 300000
check 'the probe fires' prints '^[1-9][0-9]{2,}$' sh -c 'perf script -i perf.data -F event | grep -c pmu_interrupt_entry'
check 'and nothing warns' test "$(dmesg | grep -c 'cut here')" = 0
finish
