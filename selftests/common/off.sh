#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# What the whole series costs while all of it is switched off.
. /tests/common/costs.sh

mmu=$(sed -n 's/^MMU.*: //p' /proc/cpuinfo)
for operation in 'page fault:fault' 'fault on the zero page:sweep' 'system call:syscall' 'context switch:yield'; do
	measure "${operation%:*}, $mmu MMU, all off" "${operation#*:}" 10000
	cost 'in all' "$untraced"
done
