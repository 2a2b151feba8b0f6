#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With the event on, each use of perf counts what it counts with the event off.
. /tests/switch-counters/event.sh

# counted OPTION...: the events of a perf stat that were counted, and if so all of the time.
counted() {
	perf stat -x , "$@" 2>&1 | awk -F , 'NF > 5 && $1 ~ /^[0-9]/ { print $3, $5 == "100.00" }' | sort
}

# Where events take turns in a short run, it matters when the timer ticks. So try a few
# times, each at another distance from a tick.
as_when_off() {
	for delay in 0 2100 700 2800 1400 3500; do
		usleep "$delay" && counted "$@" >off && put 1 "$enable" && usleep "$delay" && counted "$@" >on
		put 0 "$enable"
		[ -s off ] && diff off on && return
	done
	return 1
}

work='workload syscall 300000'
for options in true "$work" "-d $work" "-a $work" "-e cycles,instructions true" \
	"-e cycles:u,branch-misses:u $work" "-e {cycles,instructions,branches} $work" \
	"-e branch-misses:D,instructions:D $work" "-a -e {cycles}:De $work"; do
	# shellcheck disable=SC2086
	check "perf stat $options" as_when_off $options
done

# The pinned events were there first, and go on counting when the event is turned on.
perf stat -x , -I 100 -o intervals -e branch-misses:D,instructions:D \
	sh -c "$work; echo 1 >$enable; $work; $work; $work" >/dev/null
check 'a running perf stat goes on' prints '^ *[0-9.]+,[1-9][0-9]*,,instructions:D,.*,100.00' tail -n 1 intervals
check 'with no interval missed' refuses '' grep 'not counted' intervals
check 'and the event has its cycles and instructions meanwhile' prints 'cyc=[1-9][0-9]* inst=[1-9]' \
	perf stat -o /dev/null -a -e branch-misses:D,instructions:D sh -c ". /tests/switch-counters/event.sh; last_record"
put 0 $enable

dir=$tracing/events/perf_trace_counters/sched_switch_with_ctrs
put off $parameters/stallbm
echo 'hist:keys=prev_comm:vals=cyc,stallbm' >$dir/trigger
workload pipe 1000 >/dev/null
check 'an absent count adds nothing to a sum' prints 'prev_comm: workload .* cyc: +[1-9][0-9]+ +stallbm: +0$' cat $dir/hist
: >$dir/trigger
put default $parameters/stallbm
check_lockdep
finish
