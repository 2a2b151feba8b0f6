#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# "perf sched counters" counts a slice that came in several parts as one.
. /tests/switch-counters/event.sh

perf record -q -o perf.data -a -e $event /tests/switch-counters/long-slice.sh >/dev/null
perf script -F trace:trace | grep 'prev_comm=switch_counters .* valid=0x[1-9a-f]' >records
pid=$(sed -n 's/.* prev_pid=\([0-9]*\) .* part=2\/.*/\1/p' records | sed -n 1p)

check 'a slice was split' test -n "$pid"
check 'and counts once' \
	prints "^switch_counters +$pid +$(grep -c " prev_pid=$pid .* part=1/" records) " perf sched counters --per tid
finish
