#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# What the whole series costs while all of it is switched off.
. /tests/common/costs.sh

machine=$(sed -n 's/^\(platform\|MMU\).*: //p' /proc/cpuinfo | xargs)
for workload in fault sweep syscall yield exec; do
	count=$([ $workload = exec ] && echo 2 || echo 200)
	# The least of many short runs leaves out the timer's ticks.
	cost "Everything off: $machine MMU" "$workload $count" 'in all' \
		"$(for _ in $(seq 30); do chrt -f 1 workload $workload "$count"; done | sort -n | sed -n 1p)"
done
