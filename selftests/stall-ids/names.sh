#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf knows the four generic stall events, on POWER7, which has them all.
. /lib.sh

# Generic events have had descriptions since they moved into perf's JSON.
listed='Hardware event'
! since 6.19 || listed='completion waited for'

id=10
for unit in fixed-point load-store instruction-fetch branch; do
	name=stalled-cycles-$unit
	constant=PERF_COUNT_HW_$(echo $name | tr a-z- A-Z_)
	check "perf list has $name" prints "$listed" perf list $name
	check "perf stat counts it" prints "^[0-9]+,,$name," perf stat -x , -e $name true
	check "perf record takes it" perf record -o perf.data -e $name true
	check "perf evlist names it" prints "^$name" perf evlist
	# A newer perf opens the name in sysfs, unless it is given the id.
	! since 6.19 || perf record -q -o perf.data -e cpu/legacy-hardware-config=$id/ true
	shown=$(printf 'config: %#x' $id)
	! since 6.12 || shown="config: .*\\($constant\\)"
	check "perf evlist -v names id $id" prints "$shown" perf evlist -v
	id=$((id + 1))
done
finish
