#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Booted with the event on, l3dm=1e (cycles), and a stallbm that no PMU has.
. /tests/switch-counters/event.sh

check 'slices before the PMU is up are invalid' \
	prints 'cyc=-1 inst=-1 stallbm=-1 l3dm=-1 valid=0x0' grep -m 1 prev_comm $tracing/trace
check 'later ones count the chosen event' prints 'inst=[1-9].* stallbm=-1 l3dm=[1-9]' last_record
check 'the bad choice is in the log' prints 'stallbm: the PMU refuses event 0x70000' dmesg
put 0 $enable
check 'it can be turned off' pmu_is_free
finish
