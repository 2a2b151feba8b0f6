#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# After a live migration from POWER9 to Power10, no name or id of the series counts
# with a code of the old CPU, and what the kernel had before still works.
. /lib.sh

names='stalled-cycles-fixed-point stalled-cycles-load-store stalled-cycles-branch probe_nops islb-misses dslb-misses'
tracing=/sys/kernel/tracing

counts() { prints "^[0-9]+,,$1," perf stat -x , -e "$1" true; }
by_id() { echo "stall 0 $1" | pmu-registers; }
last_record() { workload yield 10 >/dev/null && grep prev_comm=workload "$tracing/trace" | tail -n 1; }

echo 1 >$tracing/events/perf_trace_counters/enable
for name in $names; do
	check "$name counts on POWER9" counts "$name"
done
check 'so does a generic id' prints mmcr1= by_id b
check 'and all of a slice' prints valid=0xf last_record

echo "@@ migrate $(pvr) 801200"
until [ "$(pvr)" = 801200 ]; do sleep 1; done

for name in $names; do
	check "$name is refused on Power10" refuses "$name" counts "$name"
done
check 'so is the generic id' prints refused by_id b
check 'a slice has only cycles and instructions' prints 'inst=[1-9].* stallbm=-1 l3dm=-1 valid=0x3' last_record
check 'cycles still count' prints '^[1-9][0-9]*,,cycles,' perf stat -x , -e cycles true
check "and so does a raw code of the new CPU" counts r30008
finish
