#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# A counter that is programmed by hand counts. Under -icount, an instruction
# takes a cycle, and a cycle a nanosecond.
. /lib.sh

# counts PMC LOW HIGH COMMAND...: with cycles in PMC1 and instructions in PMC2.
counts() {
	pmc=$1 low=$2 high=$3
	shift 3
	echo 0:1e020000:0 | mmcrctl run - "$@" | awk -v pmc="$pmc" -v low="$low" -v high="$high" '
		{ print }
		$1 == "0" { ok = $(pmc + 1) + 0 >= low && $(pmc + 1) + 0 <= high }
		END { exit !ok }'
}

clears_mmcr2() {
	perf stat -o /dev/null -e cycles:u true &&
		prints 'mmcr2=[1-9a-f]' mmcrctl show &&
		echo 0:1e020000:0 | prints 'mmcr2=0$' mmcrctl run - mmcrctl show
}

check "cycles of a known loop, within 2%" counts 1 1e8 1.02e8 hot_and_cold 10000000
check "instructions of a known loop, within 2%" counts 2 1e8 1.02e8 hot_and_cold 10000000
check "ten seconds of cycles, which is past 2^33" counts 1 1e10 1.01e10 sleep 10
check "perf's freeze bits are cleared" clears_mmcr2
check "the driver gives the same MMCR1" prints '^00000010:000000001e020000:' \
	mmcrctl encode cycles instructions
finish
