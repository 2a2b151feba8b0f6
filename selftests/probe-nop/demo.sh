#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf list --details probe_nops'
show 'perf stat -e probe_nops cat /sys/devices/system/cpu/cpu0/mmcr1'
echo 'The first line is MMCR1, with event 0x14 on PMC4. QEMU does not count that'
echo 'event, so the 0 is not a measurement.'
