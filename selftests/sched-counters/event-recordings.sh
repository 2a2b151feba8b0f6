#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# However the event was recorded, "perf sched counters" is right, or refuses and says why.
. /tests/switch-counters/event.sh
. /tests/sched-counters/table-lib.sh

# record OPTION...
record() { perf record -q --no-bpf-event -o perf.data "$@" workload pipe 2000 >/dev/null; }
slices() { value workload slices "$@"; }

# is_right OPTION...: the workload makes 2,200 switches, and a few to start and end.
is_right() { record "$@" && prints '^22[0-4][0-9]$' slices; }

# is_refused CAUSE OPTION...
is_refused() {
	(shift && record "$@") && refuses "$1" perf sched counters && ! perf sched counters 2>/dev/null | grep .
}

check 'with -a' is_right -a -e $event
check 'with -C' is_right -C 0 -e $event
check 'with -c 1' is_right -a -c 1 -e $event
check 'with a -c that is meant for another event' is_right -a -c 1000000 -e cpu-clock -e $event
check 'with call chains and another clock' is_right -a -g -m 64 -k CLOCK_MONOTONIC -e $event
check 'beside a sampled event' is_right -a -e $event -e cpu-clock/freq=100/
check 'leading a group' is_right -a -e "{$event,cpu-clock}:S"
check 'without timestamps' is_right -a --no-timestamp -e $event
check 'by threads, into a directory' is_right -a --threads -e $event
rm -r perf.data

check 'with -F' is_refused 'sampled, by a frequency' -a -F 100 -e $event
check 'with a period' is_refused 'sampled, by .* a period' -a --no-period -c 10 -e $event
check 'without -a' is_refused 'without -a' -e $event
check 'with --per-thread' is_refused 'without -a' --per-thread -e $event
check 'with --overwrite' is_refused 'with --overwrite' -a --overwrite -e $event
check 'in a group that another event leads' is_refused 'another event leads' -a -e "{sched:sched_switch,$event}:S"
check 'twice' is_refused 'more than once' -a -e $event -e $event
check 'with a filter' is_refused 'has a gap' -a -e $event --filter 'prev_pid & 1'
check 'which -f adds up all the same' prints '^11[0-2][0-9]$' slices -f

# perf itself runs on both sides of the pause, so the pids join up. That of 6.1 cannot pause.
if since 6.12; then
	perf record -q --no-bpf-event -o perf.data -a -D 0-100,300-400 -e $event usleep 500000
	check 'with a pause' refuses 'has a gap' perf sched counters
fi

# At this priority, the workload keeps perf from emptying its buffer.
perf record -q --no-bpf-event -o perf.data -a -m 1 -e $event chrt -f 1 workload pipe 2000 >/dev/null
check 'with too small a buffer' refuses 'lost samples' perf sched counters

perf record -q --no-bpf-event -o perf.data -a -e $event workload exec 20 >/dev/null
check 'each of 20 processes has a row' prints '^20$' sh -c 'perf sched counters --per pid | grep -c "^true "'
finish
