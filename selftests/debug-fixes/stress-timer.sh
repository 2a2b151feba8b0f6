#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With stress_hpt, its timer runs.
. /lib.sh

timers() {
	instance=/sys/kernel/tracing/instances/stress-timer
	mkdir "$instance" || return
	echo 1 >"$instance/events/timer/timer_expire_entry/enable"
	usleep 200000
	echo 0 >"$instance/events/enable"
	cat "$instance/trace"
	rmdir "$instance"
}

check 'the timer fires' prints 'function=\.?stress_hpt_timer_fn' timers
finish
