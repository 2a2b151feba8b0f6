#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The names and fields of the older CPUs, as perf itself takes them.
. /lib.sh
. /tests/common/perf-versions.sh

cpu=/sys/devices/system/cpu/cpu0
pmu=/sys/bus/event_source/devices/cpu

lists_every_name() {
	perf list --raw-dump | tr ' ' '\n' >names
	for file in "$pmu"/events/*; do
		grep -qixE "(cpu/)?${file##*/}/?" names || { echo "no $file" && return 1; }
	done
}

opens_every_name() {
	for file in "$pmu"/events/*; do
		prints '^[0-9]+,' perf stat -x, -e "cpu/${file##*/}/" true || return
	done
}

# programs EVENTS MMCR1
programs() { prints "^$2\$" perf stat -o /dev/null -e "$1" cat "$cpu/mmcr1"; }

check "perf list shows every name" lists_every_name
check "every name opens" opens_every_name
# The perf of 6.1 has neither.
if since 6.12; then
	check "perf list shows the pmc field" prints 'pmc=0\.\.15' perf list --details
	check "perf's own test of sysfs names" prints 'PMU event names +: Ok' perf_test 'Sysfs PMU tests'
fi
# cache NAME 970-CODE POWER5-CODE: the perf of 6.1 takes no generic cache event as a term.
cache() {
	if since 6.12; then echo "$1"; elif grep -q PPC970 /proc/cpuinfo; then echo "event=$2"; else echo "event=$3"; fi
}
l1d=$(cache L1-dcache-load-misses 0x3810 0x3c1088)
dtlb=$(cache dTLB-load-misses 0x704 0x800c4)

check "a counter that cannot count the event" refuses 'not supported|Invalid' \
	perf record -o /dev/null -e "cpu/$l1d,pmc=4/" true

if grep -q PPC970 /proc/cpuinfo; then
	check "a generic cache event" programs "cpu/$dtlb,pmc=5/" 8000042288420
	check "a code from its fields" programs cpu/unit=7,pmcxsel=4,pmc=5/ 8000042288420
	check "the line for a chosen counter" prints '^00000810:000000004210843c:00002000  # PMC8=' \
		mmcrctl encode cycles,pmc=8
else
	check "a generic cache event" programs "cpu/$dtlb,pmc=3/" 8000000000a800
	check "a code from its fields" programs cpu/unit=8,bus,pmcxsel=0x44,pmc=3/ 8000000000a800
	check "the line for a chosen counter" prints '^00000000:000000000000001e:00000000  # PMC4=' \
		mmcrctl encode cycles,pmc=4
	for pmc in 1 2 3 4 6; do
		check "cycles count on PMC$pmc" prints '^1[0-9]{7},' \
			perf stat -x, -e cpu/cpu-cycles,pmc=$pmc/ hot_and_cold 1000000
	done
fi
finish
