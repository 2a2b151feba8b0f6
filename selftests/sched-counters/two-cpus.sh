#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# A task that never gives up its CPU has all of its time, from each source.
. /tests/sched-counters/table-lib.sh

printf '#!/bin/sh\nwhile :; do :; done\n' >hog
chmod +x hog
taskset -c 1 ./hog &
taskset -pc 0 $$ >/dev/null

recorded() { perf sched counters record "$@" >/dev/null 2>&1 && value hog runtime; }
none_overlaps() {
	perf sched counters --timeline timeline && awk -F '[:,]' '
		$2 == "\"X\"" { if ($8 < end[$6] - 0.0005) overlaps++; end[$6] = $8 + $10; seen++ }
		END { exit !seen || overlaps }' timeline
}
forever=100000000000

for events in -a $as_group; do
	check "$events: record" between 280000000 $forever recorded "$events" --timeout 300
	check 'which has both CPUs' prints '^0 1$' eval 'table cpu --per cpu -s cpu | xargs'
	check 'and no slice that overlaps another in its timeline' none_overlaps
	check 'or only those of -C' between 0 0 recorded "$events" -C 0 --timeout 100
	! has_bpf || check '-b' between 280000000 $forever value hog runtime -b "$events" --timeout 300
	! has_bpf || check '-b with -C' between 0 0 value hog runtime -b "$events" -C 0 --timeout 100
done

# As on a machine with two kinds of core
if since 6.18; then
	perf record -q -a -c 1 -e '{context-switches,cycles/cpu=0,name=cycles/}:S' \
		-e '{context-switches/cpu=1/,cycles/cpu=1,name=cycles/}:S' \
		sh -c 'taskset -c 1 usleep 10000; usleep 10000; taskset -c 1 usleep 10000'
	check 'a group for each CPU' prints '^0 100.00 1 100.00 ' eval 'table "cpu counted" --per cpu -s cpu | xargs'
fi

chrt -f -p 98 $! >/dev/null
check 'a real-time task too' between 280000000 $forever recorded $as_group --timeout 300
chrt -f -p 99 $! >/dev/null
check 'one that never gives way is named' prints 'CPU 1 lacks a slice' perf sched counters record $as_group true
kill $!
finish
