#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# "perf stat -M StallBreakdown" gives each metric that the CPU should have, and
# each one's events can be scheduled. QEMU's stall counts are zero; formulas.sh
# checks the arithmetic.
. /lib.sh
. /tests/stall-metrics/metrics-lib.sh

metrics='overall_cpi stalled_frontend stalled_backend remaining_cycles branch_mispredicts backend_completion_wait'
metrics="$metrics backend_load_store backend_branch backend_vector_scalar backend_other"
case ${cpu:?} in
power7 | power8) metrics="$metrics backend_fixed_point backend_condition_register" ;;
power9) metrics="$metrics backend_fixed_point backend_issue_wait" ;;
*) metrics="$metrics backend_issue_wait" ;;
esac

# all_there SUFFIX OPTION...: exactly these metrics, each with a number.
all_there() {
	for metric in $metrics; do echo "$metric$1"; done | sort >expected
	shift
	metric_values "$@" | tee values
	awk '$2 ~ /^-?[0-9]/ { print $1 }' values | sort | diff expected -
}

cpi_holds() {
	{ metric_values -M overall_cpi && metric_values -M StallBreakdown; } | grep overall_cpi |
		awk '{ print; cpi[NR] = $2 }
		     END { exit !(NR == 2 && cpi[2] > 0.98 * cpi[1] && cpi[2] < 1.02 * cpi[1]) }'
}

own_events_for_modifier() {
	perf stat -x, -M backend_other,backend_other:u true 2>&1 | grep ',cycles:u,'
}

each_event_once() {
	perf stat -x, -M "$1" workload syscall 500000 2>&1 | cut -sd, -f3 | grep . >events
	! sort events | uniq -d | grep .
}

check 'for a command' all_there '' -M StallBreakdown
check 'taking turns on the counters changes the CPI by less than 2%' cpi_holds
check 'for all CPUs' all_there '' -a -M StallBreakdown
check 'for user space' all_there :u -M StallBreakdown:u
check 'without privilege' prints ' [0-9.]+ % +remaining_cycles' \
	as_nobody 'perf stat -M StallBreakdown workload syscall 500000'
check 'a modifier holds beside a metric without one' own_events_for_modifier
check 'each event is counted once' each_event_once StallBreakdown
check 'with a modifier too' each_event_once StallBreakdown:u

if [ "$cpu" = power7 ]; then
	metrics='completion_cpi gct_empty_cpi stall_cpi other_cpi'
	check 'the top of the CPI stack' all_there '' -M run_cpi_group
fi

finish
