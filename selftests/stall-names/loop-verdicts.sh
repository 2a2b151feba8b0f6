#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: loop-verdicts.sh [probe_nops]
# The hardware check can pass and can fail. QEMU counts no stalls, so this shows
# it a made-up sysfs, in which chosen names stand for an event that does count.
. /lib.sh

events=/sys/bus/event_source/devices/cpu/events

# counting TEST NAME...: runs it with those names counting, and no others.
counting() {
	program=$1
	shift
	dir=$(mktemp -d)
	cp "$events/instructions" "$dir"
	for name in stalled-cycles-fixed-point stalled-cycles-load-store stalled-cycles-branch; do
		echo event=0x2c010 >"$dir/$name"
	done
	for name in branch-instructions "$@"; do
		echo event=0x1e >"$dir/$name"
	done
	mount --bind "$dir" "$events"
	$program
	umount "$events"
}

if [ "${1:-}" = probe_nops ]; then
	check 'probe_nops fails if it counts something else' \
		prints '^not ok . probe_nops' counting probe_nops_count_test probe_nops
	finish
fi

for unit in fixed-point load-store branch; do
	check "$unit passes if it alone counts" \
		prints "^ok . stalled-cycles-$unit dominates" counting stall_loops_test stalled-cycles-$unit
done
check 'a unit fails if another counts instead' \
	prints '^not ok . stalled-cycles-branch dominates' counting stall_loops_test stalled-cycles-load-store
check 'a unit fails if the others count as much' \
	prints '^not ok . stalled-cycles-branch dominates' \
	counting stall_loops_test stalled-cycles-fixed-point stalled-cycles-load-store stalled-cycles-branch
check 'zero stalls fail where the PMU counts other events' prints 'fail:3 ' counting stall_loops_test
check 'it needs no privilege' prints '^ok . the loop of pointer chasing runs' as_nobody stall_loops_test

finish
