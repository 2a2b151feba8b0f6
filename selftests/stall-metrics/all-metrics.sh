#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Every core metric of this CPU opens under "perf stat -M", as one group or marked
# as ungrouped.
. /lib.sh
. /tests/stall-metrics/metrics-lib.sh

# Leave out the metrics that every architecture has, and those of other PMUs,
# whose events are written as in hv_24x7@...@.
PERF_CPUID=none perf list --raw-dump metrics | xargs -n 1 >common-metrics
perf list --details metrics | awk '
	/^  [^ ]/ { if (core) print name; name = $1; core = 1 }
	/@/ && !/cpu@/ { core = 0 }
	END { if (core) print name }' | sort -u | grep -vxFf common-metrics >core-metrics

check 'there are metrics' test "$(wc -l <core-metrics)" -ge 44
while read -r metric; do
	check "$metric" schedulable "$metric"
done <core-metrics

finish
