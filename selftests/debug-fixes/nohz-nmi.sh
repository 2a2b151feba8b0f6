#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# On a CPU without a tick, PMU interrupts come after the exit to user mode has told RCU
# of it, and a probe in them takes hash faults.
. /lib.sh

check 'CPU 1 has no tick' grep -qx 1 /sys/devices/system/cpu/nohz_full
check 'per-CPU memory comes from vmalloc' sh -c 'fill-percpu && grep -q pcpu_get_vm_areas /proc/vmallocinfo'
dmesg -c >/dev/null
check 'a probe goes in' sh -c 'echo p:overflow perf_event_overflow >/sys/kernel/tracing/kprobe_events'
echo 0 >/proc/sys/kernel/perf_cpu_time_max_percent
check 'perf samples' perf record -g --no-bpf-event -o /dev/null -e cycles/period=300000/ -e kprobes:overflow \
	taskset 2 workload syscall 300000
check 'the probe fires' grep -E 'overflow +[1-9][0-9]{2,} ' /sys/kernel/tracing/kprobe_profile
check 'and nothing warns' test "$(dmesg | grep -c 'cut here')" = 0
finish
