#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The tool chooses the kernel's events, and puts back the old choice.
. /tests/switch-counters/event.sh
. /tests/sched-counters/table-lib.sh

choice() { cat "$parameters/stallbm" "$parameters/l3dm" | xargs; }

# counts COLUMNS EVENT OPTION...: it records that event, and has those columns after the first two.
counts() {
	(shift 2 && perf sched counters record "$@" workload pipe 200) && prints "^$2" perf evlist &&
		prints "counted,cycles,instructions,$1," perf sched counters -x , && prints '^0x10002 off$' choice
}

put off $parameters/l3dm
put 0x10002 $parameters/stallbm
check 'all four by default' counts mem-stalls,l3-misses $event
check 'each of which counts' prints '^workload [0-9]+ [0-9]+$' table 'comm mem-stalls l3-misses'
check 'or those of -e' counts r3001e,r10002 $event -e cycles,instructions,r3001e -e r10002
check 'in the right columns' prints "^$(value workload instructions | cut -c 1-3)" value workload r10002
check 'what the kernel cannot count goes into a group' counts page-faults context-switches $as_group
! has_bpf || check '-b chooses too' prints 'instructions,r3001e,' perf sched counters -b -x , -e r3001e true

timeout -s HUP 1 perf sched counters record >/dev/null 2>&1
check 'a signal leaves the choice as it was' prints '^0x10002 off$' choice
perf sched counters record missing 2>/dev/null
check 'so does an error' prints '^0x10002 off$' choice

perf sched counters record true 2>&1 | true
check 'and a pipe that closes' prints '^0x10002 off$' choice
perf sched counters record -o first -e r3001e usleep 1000000 2>/dev/null &
usleep 500000
perf sched counters record usleep 1000000 2>/dev/null
wait
check 'and two runs that overlap' prints '^0x10002 off$' choice

put 1 $enable
check "with the event on, its user's choice stands" counts r10002,l3-misses $event
check 'and -e is counted beside it' counts r3001e context-switches -e cycles,instructions,r3001e
put 0 $enable

put default $parameters/stallbm
put default $parameters/l3dm
finish
