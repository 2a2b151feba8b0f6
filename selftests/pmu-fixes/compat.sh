#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: compat.sh MACHINE...
# In a compatibility mode, each event in perf's tables for the CPU, each that sysfs
# names, and each generic id programs what it does in the CPU's own mode.
. "$ROOT/ci/guest/lib.sh"

# list_events TABLE: lines for pmu-registers
list_events() {
	jq -r '.[] | select(.EventCode and (.Unit | not)) | "\(.EventName) 4 \(.EventCode)"' \
		"$TREE/tools/perf/pmu-events/arch/powerpc/$1"/*.json
	printf 'hardware 0 %x\n' {0..13}
	printf 'cache 3 %s\n' {0,1}0{0..2}0{0..6}
}

# shellcheck disable=SC2016
registers() {
	on_same_kernel boot "$1" -- sh -c 'cd /sys/bus/event_source/devices/cpu/events
		{ echo "$1"; grep -H "^event=" * | sed "s/:event=/ 4 /"; } | pmu-registers' - "$(<events)"
}

same_as_own_mode() {
	registers "$1" >compat && registers "${1%%-*}" >own-mode &&
		(($(grep -c mmcr1= compat) > 200)) && diff own-mode compat
}

for machine; do
	table=${machine%%-*}
	list_events "${table/power11/power10}" >events
	check "$machine programs $(wc -l <events) events as its own mode does" same_as_own_mode "$machine"
done
finish
