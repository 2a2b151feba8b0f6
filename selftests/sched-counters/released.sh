#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# v1/ has recordings that the kernel and perf of commit 4e15600 made under QEMU, with
# their reports. An absent count is 0xffffffff there. They still give those figures.
. /lib.sh

same_report() {
	zcat "$1.data.gz" >old.data && sed 1d "$1.report" | tr -s ' ' >expected &&
		perf sched counters -i old.data --per tid | awk 'NR > 1 && NF == 12 { print $1, $2, $3, $4, $10, $11, $12 }' | diff expected -
}

for machine in power7 power10; do
	check "a recording from $machine" same_report /tests/sched-counters/v1/$machine
done
finish
