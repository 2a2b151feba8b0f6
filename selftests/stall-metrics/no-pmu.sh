#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# On a kernel that has no driver for the PMU, the error says so.
. /lib.sh

check 'there is no PMU' test ! -e /sys/bus/event_source/devices/cpu
check --topdown refuses 'The kernel has no PMU' perf stat --topdown true
# The perf of 6.1 goes on to count its default events.
check -M sh -c 'perf stat -M StallBreakdown true 2>&1 | grep "The kernel has no PMU"'
finish
