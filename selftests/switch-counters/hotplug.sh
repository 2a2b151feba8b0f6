#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: hotplug.sh ROUNDS
# CPU hotplug, and turning the event on and off, under load on four CPUs.
. /tests/switch-counters/event.sh

online=/sys/devices/system/cpu/cpu3/online
dir=$tracing/events/perf_trace_counters/sched_switch_with_ctrs

# Counters that are allocated, by the slab's statistics once it has settled.
allocated() {
	sleep 2
	echo 1 >/sys/kernel/slab/perf_event/shrink || return
	cut -d ' ' -f 1 /sys/kernel/slab/perf_event/objects
}

rounds() {
	for _ in $(seq "$1"); do
		echo 1 >"$enable" && echo 0 >"$enable" || return
	done
}

check 'the event turns on' put 1 $enable
check 'it has 16 counters' prints '^16$' allocated
echo hist:keys=valid:vals=inst >$dir/trigger
check 'a CPU goes offline' put 0 $online
check 'and gives up its counters' prints '^12$' allocated
: >$tracing/trace
check 'it comes back' put 1 $online
check 'and counts again' prints 'inst=[1-9].*valid=0xf' last_record 3
check 'with no absurd count in between' prints '^0$' awk '
	/prev_comm=/ { records++ }
	/part=.\/[^1]|=[0-9]{10} stallbm/ { absurd++ }
	END { print records ? absurd + 0 : "no record" }' $tracing/trace
check 'nor in a sum, which takes the absent ones too' prints 'valid: +0 .* inst: +0$' cat $dir/hist
: >$dir/trigger
put 0 $online
put 0 $enable
put 1 $enable
put 1 $online
check 'so does a CPU that was offline at the start' prints 'inst=[1-9].*valid=0xf' last_record 3
put 0 $enable

touch busy
for cpu in 0 1 2; do
	while [ -e busy ]; do taskset -c $cpu workload pipe 200 >/dev/null && usleep 20000; done &
done
while [ -e busy ]; do put 0 $online && put 1 $online && workload pipe 200 >/dev/null 2>&1; sleep 1; done &
check "$1 rounds of on and off" rounds "$1"
rm busy
wait
check 'no counter is left' prints '^0$' allocated
check_lockdep
finish
