#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# However a group was recorded, the report is what awk makes of its samples, or a refusal that says why.
. /tests/sched-counters/table-lib.sh

group='{context-switches,cycles,instructions,page-faults}:S'
record() { perf record -q --no-bpf-event -o perf.data "$@" workload pipe 2000 >/dev/null; }

# perf script has no name for the last slice of a task.
by_awk() {
	perf script -F comm,event,period | awk '$1 ~ /^(workload$|:)/ { sum[$3] += $2 } END {
		printf "workload %.0f %.0f %.0f %.0f\n", sum["context-switches:"],
		       sum["cycles:"], sum["instructions:"], sum["page-faults:"] }'
}

# is_right OPTION...
is_right() { record "$@" && by_awk && prints "^$(by_awk)\$" table 'comm slices cycles instructions page-faults'; }

# is_refused CAUSE OPTION...
is_refused() {
	(shift && record "$@") && refuses "$1" perf sched counters && ! perf sched counters 2>/dev/null | grep .
}

check 'with -a' is_right -a -c 1 -e "$group"
check 'which has every switch' between 2200 2250 value workload slices
check 'with -C, call chains and the running time' is_right -C 0 -g -m 64 --running-time -c 1 -e "$group"
check 'beside a sampled event' is_right -a -c 1 -e "$group" -e cpu-clock/period=1000000/
check 'without timestamps' is_right -a --no-timestamp -c 1 -e "$group"

piped() { perf record -q -a -c 1 -e "$group" -o - workload pipe 2000 2>/dev/null | value workload slices "$@"; }
check 'in a pipe' between 2200 2250 piped -i -
check 'without -i' between 2200 2250 piped
check 'which perf script also reads' prints workload sh -c 'perf record -q -e page-faults -o - workload pipe 20 2>/dev/null | perf script'

record -a -c 1 -e '{context-switches,page-faults,cpu-clock}:S'
check 'the columns are whatever events it has' prints '^kind,comm,slices,runtime,counted,page-faults,cpu-clock$' perf sched counters -x ,
record -a -c 1 -e '{context-switches,cpu-cycles,instructions,page-faults}:S'
check 'and so are the ratios' prints ',ipc,page-faults/Kinst$' perf sched counters -x ,

check 'with a period' is_refused 'not every switch' -a -c 10 -e "$group"
check 'at the default frequency' is_refused 'not every switch' -a -e "$group"
check 'with --overwrite' is_refused 'with --overwrite' -a -c 1 --overwrite -e "$group"
check 'twice' is_refused 'more than once' -a -c 1 -e "$group" -e '{context-switches,cpu-clock}:S'
check 'with no counts' is_refused 'no samples of counts' -a -c 1 -e context-switches
check 'of one task' is_refused 'without -a' --per-thread -c 1 -e "$group"
check 'which -f adds up all the same' between 1100 1120 value workload slices -f

# Each of these two needs PMC1, and the second takes it for half of the time.
perf record -q --no-bpf-event -a -c 1 --running-time -e '{context-switches,r1001e}:S' -e r10002/period=1000000000/ \
	workload pipe 20000 >/dev/null
check 'a group that took turns' refuses 'had to share the counters' perf sched counters

if since 6.12; then
	perf record -q --no-bpf-event -a -c 1 --running-time -D 0-100,300-400 -e "$group" usleep 500000
	check 'with a pause' refuses 'was off at times' perf sched counters
fi

# At this priority, the workload keeps perf from emptying its buffer.
perf record -q --no-bpf-event -a -c 1 -m 1 -e "$group" chrt -f 1 workload pipe 2000 >/dev/null
check 'with too small a buffer' refuses 'Slices are missing' perf sched counters

# A thread has lost its ids by its last switch.
perf sched counters record $as_group perf bench sched messaging -p -t -g 1 -l 1 >/dev/null 2>&1
check "each thread's last slice is its own" test "$(table 'comm tid' --per tid | grep -c -e -1)" = 0
check 'each has a row' between 41 42 eval 'table comm --per tid | grep -c sched-messaging'
check 'and their process has one' between 1 1 eval 'table comm --per pid | grep -c sched-messaging'
finish
