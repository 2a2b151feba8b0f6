#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# A metric counts the event from perf's JSON that the kernel has under the matching
# name, and is absent where the kernel has none. stall_names_test and
# stall_ids_test tie the kernel's names and ids to MMCR1.
. /lib.sh

events=/sys/bus/event_source/devices/cpu/events

mmcr1() { perf stat -o /dev/null -e "$1" cat /sys/devices/system/cpu/cpu0/mmcr1; }

# agrees METRIC NAME [CODE]: CODE is for a CPU whose kernel has no name for the event.
agrees() {
	if [ -z "$3" ] && [ ! -e "$events/$2" ]; then
		# The perf of 6.1 counts its default events in place of a metric that it lacks.
		! since 6.12 || refuses "Cannot find metric or group .$1'" perf stat -M "$1" true || return
		perf list --raw-dump metrics | xargs -n 1 >offered
		grep -qx overall_cpi offered && ! grep -x "$1" offered
		return
	fi
	# By its code, so that no table of perf's has a say.
	kernel=$(mmcr1 "cpu/$(cat "$events/$2" 2>/dev/null || echo "event=$3")/")
	echo "the kernel programs $kernel"
	for event in $(perf stat -x, -M "$1" true 2>&1 | cut -d, -f3 | grep ^PM_); do
		echo "$event programs $(mmcr1 "$event")"
	done | tee programmed
	grep -q " ${kernel:?}\$" programmed
}

check frontend agrees stalled_frontend stalled-cycles-frontend
check backend agrees core_bound stalled-cycles-backend 0x30008
check instruction-fetch agrees backend_condition_register stalled-cycles-instruction-fetch
for unit in fixed-point load-store branch; do
	check $unit agrees "backend_$(echo $unit | tr - _)" stalled-cycles-$unit
done

finish
