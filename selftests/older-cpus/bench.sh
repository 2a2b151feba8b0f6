#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /tests/common/costs.sh

what='Programming each CPU by hand, from start to end'
echo 80000000:0:0 >off.mmcr
if patched; then
	took "$what" "$cpus CPU" 'mmcrctl set' 1 mmcrctl set off.mmcr
else
	# shellcheck disable=SC2016
	took "$what" "$cpus CPU" 'a loop in the shell, with no check' 1 sh -c '
		for cpu in /sys/devices/system/cpu/cpu[0-9]*; do
			echo 80000000 >$cpu/mmcr0
			for file in $cpu/mmcr[1a] $cpu/pmc?; do echo 0 >$file; done
		done'
fi
