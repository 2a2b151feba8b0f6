#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show "perf list --details 'stalled-cycles-*'"
show 'perf stat -e cycles,stalled-cycles-load-store,stalled-cycles-branch cat /sys/devices/system/cpu/cpu0/mmcr1'
echo 'The first line is MMCR1, with the two stall events on PMC2 (12) and PMC4 (4e).'
echo 'QEMU counts cycles but not stalls, so those zeros are not measurements.'
