#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Every core metric of this CPU opens under "perf stat -M", as one group or marked
# as ungrouped, but for those that the table "unopenable" lists.
. /lib.sh
. /tests/stall-metrics/metrics-lib.sh

refusal='not supported|No supported events'
since 6.18 || refusal="$refusal|Invalid event"

refused() {
	perf stat -M "$1" true 2>&1 | grep -E "$refusal"
}

# Leave out the metrics that every architecture has, and those of other PMUs,
# whose events are written as in hv_24x7@...@.
PERF_CPUID=none perf list --raw-dump metrics | xargs -n 1 >common-metrics
perf list --details metrics | awk '
	/^  [^ ]/ { if (core) print name; name = $1; core = 1 }
	/@/ { core = 0 }
	END { if (core) print name }' | sort -u | grep -vxFf common-metrics >core-metrics

check 'there are metrics' test "$(wc -l <core-metrics)" -ge 44
while read -r metric; do
	version=$(awk -v row="${cpu:?} $metric" '$1 " " $2 == row { print $3 ? $3 : 0 }' /tests/stall-metrics/unopenable)
	if [ -n "$version" ] && since "$version"; then
		check "$metric is refused" refused "$metric"
	else
		check "$metric" schedulable "$metric"
	fi
done <core-metrics

finish
