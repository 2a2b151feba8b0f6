#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# An older perf reserves the first word of a hyphenated name, and "probe" is the
# group that "perf probe" puts its tracepoints in.
. /lib.sh

echo 'p:probe/sleep hrtimer_nanosleep' >/sys/kernel/tracing/kprobe_events
check 'perf takes both in one command' \
	prints '^1,,probe:sleep,' perf stat -x, -e probe_nops,probe:sleep usleep 1
echo '-:probe/sleep' >>/sys/kernel/tracing/kprobe_events
finish
