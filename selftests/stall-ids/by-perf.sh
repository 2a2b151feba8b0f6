#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With the ids, perf knows all four names on any CPU. Power10 has two of the events.
. /lib.sh
. /tests/common/perf-versions.sh

check 'an event that the CPU has is opened' \
	prints '^[0-9]+,,stalled-cycles-branch,' perf stat -x, -e stalled-cycles-branch true

for event in stalled-cycles-fixed-point stalled-cycles-instruction-fetch; do
	check "perf stat names $event" names_as_absent $event stat
	check "perf record names $event" names_as_absent $event record
	check "$event has no count beside another event" \
		prints "^<not supported>,,$event," perf stat -x, -e cycles,$event true
done

finish
