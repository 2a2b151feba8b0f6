#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Events by name, against the same ones by raw code.
. /tests/common/costs.sh
. /tests/stall-metrics/metrics-lib.sh

# compare FEATURE OPTION VALUE RAW-EVENTS
compare() {
	patched || set -- "$1" -e "$4"
	took "$1: perf stat, from start to end" true "$(patched && echo 'by name' || echo 'raw codes')" 1 \
		perf stat "$2" "$3" true
	measure "$1" 'pipe 2000'
	added 'perf stat of a task' "$(patched && echo 'by name' || echo 'raw codes')" perf stat "$2" "$3"
}

# What perf spends on any name, such as one that it has always had
took 'branch-misses: perf stat, from start to end' true 'the same' 1 perf stat -e branch-misses true
compare 'One stall event' -e stalled-cycles-load-store r2c010
compare StallBreakdown -M StallBreakdown "cycles,instructions,$(raw_codes StallBreakdown)"
compare TopdownL1 -M TopdownL1 "cycles,$(raw_codes TopdownL1)"
