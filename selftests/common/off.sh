#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# What the whole series costs while all of it is switched off.
. /tests/common/costs.sh

machine=$(sed -n 's/^\(platform\|MMU\).*: //p' /proc/cpuinfo | xargs)
for operation in 'page fault:fault' 'fault on the zero page:sweep' 'system call:syscall' 'context switch:yield'; do
	what="${operation%:*}, $machine MMU, all off"
	# The least of many short runs leaves out the timer's ticks.
	cost 'in all' "$(for _ in $(seq 30); do workload "${operation#*:}" 200; done | sort -n | sed -n 1p)"
done
