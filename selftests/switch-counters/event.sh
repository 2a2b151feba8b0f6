# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# What this topic's scripts share.
. /lib.sh

export event=perf_trace_counters:sched_switch_with_ctrs
tracing=/sys/kernel/tracing
export enable=$tracing/events/perf_trace_counters/enable
export parameters=/sys/module/trace_counters/parameters

# put TEXT FILE, with the error message on failure
put() { echo "$1" | dd of="$2" conv=notrunc status=none; }

# last_record [CPU]: makes a few slices there, and prints the last.
last_record() {
	taskset -c "${1:-0}" workload yield 10 >/dev/null &&
		grep prev_comm=workload "$tracing/per_cpu/cpu${1:-0}/trace" | tail -n 1
}

# Are the counters frozen, with no event selected?
pmu_is_free() {
	prints '^0$' cat /sys/devices/system/cpu/cpu0/pmc6 &&
		prints '^[89a-f].{7}$' cat /sys/devices/system/cpu/cpu0/mmcr0
}
