#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: events.sh PERF [NAME...]
# In a guest, prints what that perf makes of each event name, by default of all
# that it lists, and which events a plain "perf stat" counts all of the time.
perf=$1
shift
events=/sys/kernel/tracing/events

# "perf probe" has a group of its own. This kernel has no kprobes, so lend it a tracepoint.
if [ ! -d $events/probe ]; then
	mkdir -p /tmp/events/probe/function
	cat $events/sched/sched_switch/id >/tmp/events/probe/function/id
	sed s/sched_switch/function/ $events/sched/sched_switch/format >/tmp/events/probe/function/format
	cat $events/header_page >/tmp/events/header_page
	cat $events/header_event >/tmp/events/header_event
	mount --bind /tmp/events $events || exit
fi

# perf lists only one spelling of some events, and some versions leave out cache events.
listed() {
	echo cycles branches idle-cycles-frontend idle-cycles-backend probe:function
	for cache in L1-dcache L1-icache LLC dTLB iTLB branch; do
		echo $cache-loads $cache-load-misses
	done
	for kind in hw cache pmu; do
		"$perf" list --raw-dump $kind
	done
}

# On the unpatched kernel of a Power10 in POWER9 mode, perf 7.3 never ends with some sets of events.
perf_stat() { timeout -s KILL 1 "$perf" stat "$@"; }

# attrs NAME...: prints "NAME TYPE CONFIG" for each, or fails.
attrs() {
	perf_stat record -o - -e "$(echo "$@" | tr ' ' ,)" true 2>/dev/null >stat.data || return
	"$perf" evlist -v -i - <stat.data 2>/dev/null | awk -v names="$*" '
		function field(key) {
			return match($0, " " key ": [0-9a-fx]+") ? substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 3) : 0
		}
		BEGIN { count = split(names, name, " ") }
		/ size: / { n++; lines = lines name[n] " " field("type") " " field("config") "\n" }
		END { if (n != count) exit 1; printf "%s", lines }'
}

# Many at a time, as perf is slow to start.
# shellcheck disable=SC2086
if [ $# = 0 ]; then listed; else echo "$@"; fi | tr -s ' ' '\n' | sort -u | xargs -n 100 | while read -r names; do
	attrs $names || for name in $names; do attrs "$name"; done
done | pmu-registers | sed 's/^/event /'

for detail in '' -d; do
	perf_stat $detail -x , workload syscall 100000 2>&1 | awk -F , -v command="stat$detail" '
		$1 ~ /^[0-9]/ && $5 == "100.00" { print "exact", command, $3 }'
done
echo end
