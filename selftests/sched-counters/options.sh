#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The options of the report, on one recording.
. /tests/sched-counters/table-lib.sh

perf sched counters record $as_group sh -c 'workload exec 20; workload syscall 200000 & echo $! >pid; wait; usleep 10000' >/dev/null 2>&1

rows() { table 'kind comm' "$@" | grep -c '^row true$'; }
check 'twenty runs of a program are one row' between 1 1 rows
check 'or twenty by tid' between 20 20 rows --per tid
check 'or by pid' between 20 20 rows --per PID

adds_up() {
	table 'kind slices runtime instructions' --per "$1" | awk '
		$1 == "row" { for (i = 2; i <= 4; i++) sum[i] += $i }
		$1 == "total" { for (i = 2; i <= 4; i++) if (!$i || sum[i] != $i) exit 1 }' &&
		[ "$(total runtime --per "$1")" = "$(total runtime)" ]
}
for per in comm tid pid cpu; do
	check "the rows by $per add up to the total" adds_up $per
done
check 'idle time is apart' prints '^idle [1-9][0-9]{6}' table 'kind runtime'
check 'and in no row' test "$(table comm | grep -c 'swapper\|:0')" = 0
check 'the text has the same figures' \
	prints "^true +$(value true slices) +[0-9.]+ +100.00 +$(value true cycles) +$(value true instructions) " perf sched counters

# sorted KEY SORT-OPTION
sorted() { table "kind $1" --per tid -s "$1" | sed -n 's/^row //p' >got && sort "$2" got | diff - got; }
check 'the longest run time is first' prints '^workload$' eval 'table comm | sed -n 1p'
check '--sort puts the largest count first' sorted page-faults -nr
check 'the lowest IPC' sorted ipc -g
check 'and the lowest id' sorted tid -n
check 'an unknown key is named, with those that there are' refuses "no column 'mpki'.* page-faults/Kinst" perf sched counters -s runtime,mpki

check '-p keeps one process' prints "^$(table 'pid runtime' --per pid | sed -n "s/^$(cat pid) //p")\$" total runtime -p "$(cat pid)"
check '-C keeps a CPU' prints "^$(total runtime)\$" total runtime -C 0
check 'and leaves out the others' prints '^0$' total runtime -C 1-3

# The middle of the longest slice
perf sched counters --timeline timeline >/dev/null
cut=$(sed -nE 's/.*"ts":([0-9.]+),"dur":([0-9.]+).*/\2 \1/p' timeline | sort -n | awk 'END { printf "%.6f", ($2 + $1 / 2) / 1e6 }')
for column in runtime instructions; do
	check "two spans of --time add up to the whole $column" \
		prints "^$(($(total $column --time ",$cut") + $(total $column --time "$cut,")))\$" total $column
done
check 'and share the slice between them' prints "^$(($(total slices --time ",$cut") + $(total slices --time "$cut,") - 1))\$" total slices
check 'a span may be a percentage' between 1 $(($(total runtime) / 2 + 6000000)) total runtime --time 0%-50%

check 'the timeline has a slice for each run' prints "^$(total slices)\$" grep -c '"ph":"X"' timeline
check 'and a track of IPC' prints '"ph":"C".*"name":"CPU 0","args":\{"IPC":0\.[1-9]' cat timeline
check 'it does not replace the recording' refuses 'would overwrite' perf sched counters --timeline ./perf.data
check 'a full disk is named' refuses 'No space left' perf sched counters --timeline /dev/full
cp timeline before
check 'a failure leaves the old one, and nothing else' eval '! perf sched counters -s none --timeline timeline && cmp before timeline && ! ls timeline.*'

while read -r cause options; do
	# shellcheck disable=SC2086 # a word each
	check "$options is refused" refuses "$cause" perf sched counters $options </dev/null
done <<'EOF'
takes.comm --per task
takes.process.ids -p 1,x
takes.a.list.of.CPUs -C x
Invalid.time --time yesterday
either.-x.or -x , --json
separator.cannot -x .
needs.a.recording.with.cgroups --per cgroup
need..record..before -e cycles
No.such.file -i missing
Cannot.run.missing record missing
CPU.5.is.not.online record -C 5 true
as.one.group record -e page-faults,cycles:D true
two.events.named record -e page-faults,page-faults true
without.braces record -e {cycles} true
event.syntax.error record -e no-such-event true
Cannot.count.r10002.beside record -e r1001e,r10002,cpu-clock true
EOF
finish
