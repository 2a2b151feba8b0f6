# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh disable=SC2094 # the file "report" is not the subcommand
# Reading "perf kwork report".

all=fault,tlb,hcall,opal,irq,softirq,workqueue

# record CLASSES COMMAND...: leaves the report in "report", and what perf said in "log".
record() {
	classes=$1
	shift
	perf kwork -k "${classes:-$all}" record -m 256 --no-bpf-event -- "$@" >log 2>&1 && perf kwork report >report 2>>log
	status=$?
	cat log report
	return $status
}

# column N REGEX: its sum over the rows whose name matches. 3 is the runtime, 4 the count, 8 off-CPU.
column() { NAME=$2 awk -F '|' -v n="$1" '$1 ~ "^  " ENVIRON["NAME"] { sum += $n } END { print sum + 0 }' report; }

# events EVENT [REGEX]: prints "COUNT MILLISECONDS" of its records, by their own latency_ns.
events() {
	perf script -F trace:event,trace 2>/dev/null | grep "$1: .*$2" |
		awk '{ sub(/.*latency_ns=/, ""); ns += $1 } END { printf "%d %.6f\n", NR, ns / 1e6 }'
}

# holds AWK-CONDITION
holds() { echo "$1" && awk "BEGIN { exit !($1) }"; }

# near A B: to within the rounding of a few rows, and 1%
near() { holds "$2 > 0 && ($1 - $2) ^ 2 <= (0.003 + $2 / 100) ^ 2"; }
