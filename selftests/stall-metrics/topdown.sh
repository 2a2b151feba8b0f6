#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# "perf stat --topdown" prints each level in a fixed order, and takes the fewest turns
# on the counters. QEMU's stall counts are zero; formulas.sh checks the arithmetic.
. /lib.sh
. /tests/stall-metrics/metrics-lib.sh

first='backend_bound frontend_bound retiring'
issue=backend_issue_wait held=dispatch_held caches='l2_l3_bound local_mem neighbor_cache remote_mem'
case ${cpu:?} in
power7) issue='' held='' caches=l1_miss_bound units='condition_register fixed_point' ;;
power8) issue='' units='condition_register fixed_point' ;;
power9) units=fixed_point ;;
*) units= ;;
esac
second="core_bound data_translation memory_bound backend_completion_wait $issue"
second="$second $held frontend_other icache_misses branch_mispredicts"
third="$(for unit in branch $units other vector_scalar; do echo "backend_$unit"; done) l1_bound $caches store_bound"

# columns WANTED OPTION...: just these, in this order, each with a number.
columns() {
	wanted=$(echo "$1" | xargs)
	shift
	perf stat "$@" workload syscall 500000 2>&1 | sed 's/\x1b[^m]*m//g' | grep -A 1 '%  ' | tee table
	# An older perf adds an empty column of its own to cycles.
	since 6.19 || sed -i 's/G[Hh]z//g' table
	[ "$(head -n 1 table | tr -d % | xargs)" = "$wanted" ] &&
		[ "$(tail -n 1 table | xargs -n 1 | grep -c '^[0-9]')" = "$(echo "$wanted" | wc -w)" ]
}

# in_turns COUNT OPTION...: the rarest event has its share of the time, give or take a tick.
in_turns() {
	turns=$1
	shift
	least_share "$@" | awk -v turns="$turns" '{ print $1 "% of the time, in " turns " turns" }
		END { exit !(NR && (turns == 1 ? $1 == 100 : $1 * turns > 80)) }'
}

check 'the first level' columns "$first" --topdown
check 'the second' columns "$second" --topdown --td-level 2
check 'the third' columns "$third" --topdown --td-level 3
check 'and no fourth' refuses 'max level is 3|Cannot find .*TopdownL4' perf stat --topdown --td-level 4 true
check '-M has the same order' columns "$second" --metric-only -M TopdownL2
check 'without privilege' prints 'frontend_bound' as_nobody 'perf stat --topdown workload syscall 100000'

exact=1
[ "$cpu" != power9 ] || exact=2
check "the first level takes $exact turns" in_turns $exact --topdown --no-metric-only
check 'for all CPUs too' in_turns $exact -a -M TopdownL1
check 'and for user space' in_turns $exact -M TopdownL1:u
for group in ${groups:?}; do
	check "$group takes the fewest turns" in_turns "$(fewest_turns "$group")" -M "$group"
done
check 'the second level does for all CPUs too' in_turns "$(fewest_turns TopdownL2)" -a -M TopdownL2

check 'and beside a larger metric with a modifier' columns "$first backend_other:u" --metric-only -M TopdownL1,backend_other:u

ungrouped() { perf stat -vv "$@" true >opened 2>&1; grep -q 'group_fd -1' opened && ! grep 'group_fd [0-9]' opened; }
check '--metric-no-group is obeyed' ungrouped --topdown --metric-no-group

check 'a run too short for each turn gives no share' prints ' nan .*core_bound' perf stat -M TopdownL2 true
no_nodes_by_default() { ! perf stat true 2>&1 | grep -E 'PM_|_bound'; }
check 'a plain perf stat counts none of this' no_nodes_by_default
finish
