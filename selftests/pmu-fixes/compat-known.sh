#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Two events whose encoding a compatibility mode is known to have changed.
. /lib.sh

# programs NAME CONFIG REGISTER: a generic cache event.
programs() { echo "$1 3 $2" | pmu-registers >programmed && cat programmed && grep -qw "$3" programmed; }

if grep -q POWER9 /sys/bus/event_source/devices/cpu/caps/pmu_name; then
	check 'L1-icache-prefetches has its combine field' programs L1-icache-prefetches 0x201 mmcr1=400000808c000000
else
	check 'LLC-stores has its L2 selector' programs LLC-stores 0x102 mmcr2=8
fi
finish
