#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# "perf sched counters" gives what awk makes of the same records.
. /tests/switch-counters/event.sh

# Events that QEMU counts, so that no column is all zeros.
put off $parameters/stallbm
put 0x10002 $parameters/l3dm
put 0x3001e $parameters/stallbm

by_awk() {
	perf script -F trace:trace | sed 's/[a-z_3]*=//g' | awk '
		$9 == "0x0" { next }
		{ task = $1 " " $2; slices[task]++; time[task] += $4; cyc[task] += $5
		  inst[task] += $6; stall[task] += $7; miss[task] += $8 }
		END {
			for (task in slices)
				printf "%s %d %.3f %.2f %.2f %.2f\n", task, slices[task], time[task] / 1e6,
				       inst[task] / cyc[task], 100 * stall[task] / cyc[task],
				       1000 * miss[task] / inst[task]
		}' | sort
}
by_perf() { perf sched counters "$@" | sed 1d | tr -s ' ' | sort; }

perf record -q -o perf.data -a -e $event workload pipe 2000 >/dev/null
by_awk >expected
by_perf -i perf.data >got
check 'there is a row for each of the two tasks' prints '^2$' grep -cE '^workload [0-9]+ 1[0-9]{3} ' got
check 'with the right sums and ratios' diff expected got
check 'a column is headed by an event that was chosen' prints ' IPC +r3001e/100cyc +r10002/Kinst$' perf sched counters

put off $parameters/stallbm
perf record -q -a -e $event -e page-faults -o - workload pipe 2000 2>/dev/null >piped
check 'an invalid count is left out, in a pipe and among other events' \
	prints '^workload .* [0-9.]+ - [0-9.]+$' by_perf -i - <piped
for command in 'sched counters' script; do
	check "perf $command reads a pipe without -i" prints workload sh -c "cat piped | perf $command"
done

perf stat -o /dev/null -a -e '{cycles}:De' perf record -q -o perf.data -a -e $event workload pipe 20 >/dev/null
check 'a recording without a valid count is named' refuses 'No sample .* has a valid count' perf sched counters

perf record -q -o perf.data -e page-faults true
check 'a recording without the event is named' refuses 'no samples of' perf sched counters
check 'and so is a missing file' refuses 'No such file' perf sched counters -i missing

put default $parameters/stallbm
put default $parameters/l3dm
perf record -q -o perf.data -a -e $event true
check 'the default events have their own headings' prints ' IPC +Stall % +MPKI$' perf sched counters
finish
