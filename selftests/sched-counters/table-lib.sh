# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Reading the table of "perf sched counters".
. /lib.sh

# columns NAME...: of the rows in the CSV on standard input, with spaces between
columns() {
	awk -F , -v names="$*" '
		NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; count = split(names, name, " ") }
		NR > 1 { for (i = 1; i <= count; i++) printf "%s%s", name[i] in place ? $place[name[i]] : "?", i < count ? " " : "\n" }'
}

# table 'NAME...' OPTION...
table() {
	# shellcheck disable=SC2086 # a word each
	(shift && perf sched counters -x , "$@") | columns $1
}

# value COMM NAME OPTION...: the sum of that column over the rows of that name
value() { (names="comm $2" && shift 2 && table "$names" "$@") | awk -v comm="$1" '$1 == comm { n += $2 } END { printf "%.0f\n", n }'; }

# total NAME OPTION...
total() { (names="kind $1" && shift && table "$names" "$@") | sed -n 's/^total //p'; }

# between LEAST MOST COMMAND...
between() { number=$(shift 2 && "$@") && echo "$number" && [ "$number" -ge "$1" ] && [ "$number" -le "$2" ]; }

has_bpf() { since 6.12 && [ -e /sys/kernel/btf/vmlinux ] && perf check feature -q bpf_skeletons; }

# The kernel's event cannot count a software event, so these are counted as on a kernel without it.
export as_group=--event=cycles,instructions,page-faults
