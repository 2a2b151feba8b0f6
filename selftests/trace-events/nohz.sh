#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# On a CPU without a tick, PMU interrupts come after the exit to user mode has told RCU
# of it, and their handlers take faults. A warning is for ci/series to see.
. /lib.sh
. /tests/trace-events/all-events.sh

check 'CPU 1 has no tick' grep -qx 1 /sys/devices/system/cpu/nohz_full
echo 0 >/proc/sys/kernel/perf_cpu_time_max_percent
check 'sampling fast' perf record -g --no-bpf-event -o /dev/null -e cycles/period=300000/ -e 'powerpc:*' \
	taskset 2 workload syscall 300000
check 'every event goes on' tracefs_on
for run in $(seq "$1"); do
	check "run $run" perf record -a -g --no-bpf-event -o /tmp/perf.data -e 'powerpc:*' -e cycles -- taskset 2 workload segments 500
done
finish
