#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# "perf sched counters" gives what awk makes of the same records.
. /tests/switch-counters/event.sh
. /tests/sched-counters/table-lib.sh

# Events that QEMU counts, so that no column is all zeros.
put off $parameters/stallbm
put 0x10002 $parameters/l3dm
put 0x3001e $parameters/stallbm

by_awk() {
	perf script -F trace:trace | sed 's/[a-z_3]*=//g' | awk '
		$9 == "0x0" || !$2 { next }
		{ task = $1 " " $2; slices[task]++; time[task] += $4; cyc[task] += $5
		  inst[task] += $6; stall[task] += $7; miss[task] += $8 }
		END {
			for (task in slices)
				printf "%s %d %.0f %.0f %.0f %.0f %.0f %.4f %.4f\n", task, slices[task], time[task],
				       cyc[task], inst[task], stall[task], miss[task],
				       inst[task] / cyc[task], 1000 * miss[task] / inst[task]
		}' | sort
}
by_perf() {
	table 'kind comm tid slices runtime cycles instructions r3001e r10002 ipc r10002/Kinst' --per tid | sed -n 's/^row //p' | sort
}

for record in "record -a -e $event" 'sched counters record -e r3001e,r10002'; do
	# shellcheck disable=SC2086 # a word each
	perf $record workload pipe 2000 >/dev/null 2>&1
	by_awk >expected
	by_perf >got
	check "perf $record: there is a row for each of the two tasks" prints '^2$' grep -cE '^workload [0-9]+ 1[0-9]{3} ' got
	check 'with the right sums and ratios' diff expected got
done

put off $parameters/stallbm
perf record -q -a -e $event -e page-faults -o - workload pipe 2000 2>/dev/null >piped
check 'an invalid count is left out, in a pipe and among other events' \
	prints '^workload .* 100.00 +[0-9]+ +[0-9]+ +- +[0-9]+ +[0-9.]+ +- +[0-9.]+$' perf sched counters -i - <piped

# For half of its time, the workload has the PMU to itself.
cat >half <<'EOF'
workload syscall 100000
perf stat -o /dev/null -e '{cycles}:e' workload syscall 100000
EOF
perf record -q -o perf.data -a -e $event sh half >/dev/null
check 'the share of the time that was counted is shown' prints '^workload (4[5-9]|5[0-4])\.' table 'comm counted'
check 'and the ratios are of that share' prints "^workload $(table 'comm ipc counted' --per tid | awk '$1 == "workload" && $3 > 90 { print substr($2, 1, 4) }')" table 'comm ipc'
! has_bpf || check 'with -b too' prints '^workload (4[5-9]|5[0-4])\.' table 'comm counted' -b sh half

perf stat -o /dev/null -a -e '{cycles}:De' perf record -q -o perf.data -a -e $event workload pipe 20 >/dev/null
check 'a recording without a valid count is named' refuses 'No slice has a valid count' perf sched counters

perf record -q -o perf.data -e page-faults true
check 'a recording without the event is named' refuses 'no samples of' perf sched counters

put default $parameters/stallbm
put default $parameters/l3dm
perf record -q -o perf.data -a -e $event true
check 'the default events have their own headings' prints ' IPC +Stall % +MPKI$' perf sched counters
finish
