# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# What this topic's scripts share.
. /lib.sh

event=perf_trace_counters:sched_switch_with_ctrs
tracing=/sys/kernel/tracing
enable=$tracing/events/perf_trace_counters/enable
parameters=/sys/module/trace_counters/parameters

# put TEXT FILE, with the error message on failure
put() { echo "$1" | dd of="$2" conv=notrunc status=none; }

# last_record [CPU]: makes a few slices there, and prints the last.
last_record() {
	taskset -c "${1:-0}" workload yield 10 >/dev/null &&
		grep prev_comm=workload "$tracing/per_cpu/cpu${1:-0}/trace" | tail -n 1
}

# Can a pinned event have the whole PMU?
pmu_is_free() { prints '^[1-9]' perf stat -x , -a -e '{cycles}:De' true; }
