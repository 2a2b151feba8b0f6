#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# mmcrctl keeps a second one out, also once CPU 0 has gone offline and come back.
. /lib.sh

online=/sys/devices/system/cpu/cpu0/online
echo 80000000:0:0 >frozen

check 'a second mmcrctl is refused' refuses 'another mmcrctl' \
	mmcrctl run -C 1 frozen sh -c "echo 0 >$online && echo 1 >$online && mmcrctl set -C 1 frozen"
check 'and runs once the first has ended' mmcrctl set -C 1 frozen
finish
