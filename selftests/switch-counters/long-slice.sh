#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The test switches off the server that lets starved tasks preempt it. 6.12 only has
# the switch with CONFIG_SCHED_DEBUG, so there, leave the server no task to run.
if [ ! -d /sys/kernel/debug/sched/fair_server ]; then
	for task in /proc/[0-9]*; do
		! chrt -p "${task#/proc/}" | grep -q SCHED_OTHER || chrt -f -p 1 "${task#/proc/}" >/dev/null
	done 2>/dev/null
fi
exec switch_counters_long_test
