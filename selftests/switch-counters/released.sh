#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# v1/ has recordings that the kernel and perf of commit 4e15600 made under QEMU, with
# their reports. An absent count is 0xffffffff there. They still give those reports.
. /lib.sh

same_report() { zcat "$1.data.gz" >old.data && perf sched counters -i old.data | diff "$1.report" -; }

for machine in power7 power10; do
	check "a recording from $machine" same_report /tests/switch-counters/v1/$machine
done
finish
