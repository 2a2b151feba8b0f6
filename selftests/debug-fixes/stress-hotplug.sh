#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With stress_hpt, whose timer goes from CPU to CPU, each can go offline and come back.
. /lib.sh

cycle() { echo 0 >"$1/online" && usleep 50000 && echo 1 >"$1/online"; }

for cpu in 1 0 1 0; do
	check "CPU $cpu goes offline and comes back" cycle /sys/devices/system/cpu/cpu$cpu
done
finish
