#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# A profile by symbol, from overflow interrupts, of a workload that spends 90%
# of its time in hot() and 10% in cold().
. /lib.sh

names_hot_first() {
	perf record -q -o profile.data -e "$1" -c 200000 hot_and_cold 5000000 &&
		perf evlist -i profile.data | grep -F "$1" &&
		perf report -i profile.data --stdio -q --sort symbol | awk '
			NF { print; share[++n] = $1 + 0; name[n] = $3 }
			END {
				exit !(name[1] == "hot" && share[1] > 85 && share[1] < 92 &&
				       name[2] == "cold" && share[2] > 8 && share[2] < 12)
			}'
}

check "cpu-cycles names the hot function" names_hot_first cpu-cycles
check "instructions names the hot function" names_hot_first instructions
finish
