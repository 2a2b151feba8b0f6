#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf sched counters record workload exec 20 >/dev/null'
show 'perf sched counters'
echo 'QEMU counts one cycle an instruction, misses some instructions, and counts no'
echo 'stalls or misses, so only the run times here mean anything.'
