#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: interrupted.sh 'BPFTRACE COMMAND LINE'
# In a guest, runs that during some work, and then ends it as ^C would.

sh -c "exec $1" &
until find "/proc/$!/fd" -type l -exec readlink {} \; | grep -q perf_event; do
	kill -0 $! || exit
	sleep 1
done
sleep 1
workload fault 1000 >/dev/null
workload yield 1000 >/dev/null
kill -INT $!
wait $!
