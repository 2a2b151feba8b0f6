#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /tests/common/costs.sh

counts=cycles,instructions,cache-misses,branches
group="{context-switches,$counts}:S"
mkdir -p /cgroup
mount -t cgroup -o perf_event none /cgroup

measure 'perf sched counters' 'yield 2000' 'pipe 2000' 'exec 40' 'crowd 4000'
if patched; then
	for per in comm tid cgroup; do
		added totals "-b --per $per" perf sched counters -b --per $per
	done
	added timeline record perf sched counters record -m 16M -o /dev/null
else
	added totals 'an inherited perf stat' perf stat -o /dev/null -e $counts
	added totals 'bpf_perf_event_read() on sched_switch' bpf-counts counters
	added totals '-b' perf sched counters -b -e $counts
	added timeline 'a group on context-switches' record -c 1 -e "$group"
fi

# nanoseconds SWITCHES [WRAPPER...]
nanoseconds() {
	(count=$1 && shift && perf stat -x , -o /tmp/time -e duration_time -- "$@" chrt -f 1 workload pipe "$count") >/dev/null 2>&1
	awk -F , '/duration_time/ { print $1 }' /tmp/time
}

# each [WRAPPER...]: for one more switch. A tenth more than the count warm up.
each() { echo $((($(nanoseconds 210000 "$@") - $(nanoseconds 10000 "$@")) / 220000)); }

# The figures above leave out what perf does once the workload lets it run.
if patched; then
	set -- perf sched counters record -m 32M
else
	set -- perf record -a -m 32M -B -N --no-bpf-event -c 1 -e "$group"
fi
cost 'perf sched counters: timeline, with saving it' 'pipe 200000' record $(($(each "$@") - $(each)))
rm -f perf.data*
umount /cgroup
