#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The kernel patches itself to track contexts, and takes hash faults as it does.
. /lib.sh

check 'CPU 1 has no tick' grep -qx 1 /sys/devices/system/cpu/nohz_full
check 'and nothing has warned' test $(($(cat /proc/sys/kernel/tainted) & 512)) = 0
finish
