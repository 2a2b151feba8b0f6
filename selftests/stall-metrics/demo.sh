#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf stat --topdown workload syscall 500000'
show 'perf stat -M StallBreakdown workload syscall 500000'
echo 'This shows that the events open and take turns on the counters, and that the'
echo 'metrics have the same names on each CPU. It cannot show where time goes: QEMU'
echo 'reads 0 for every stall and does not model timing, so none of these figures'
echo 'is a measurement, not even the CPI.'
