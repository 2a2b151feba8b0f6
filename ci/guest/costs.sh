# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Helpers for benchmarks, which run on both kernels.

set -e
tracing=/sys/kernel/tracing
cpus=$(nproc)

# Each run of a workload has to take the same faults and the same switches. The
# fair scheduler's choices depend on time, and so on what is being traced.
echo 0 >/proc/sys/kernel/randomize_va_space
echo -1 >/proc/sys/kernel/sched_rt_runtime_us

patched() { [ -d $tracing/events/perf_trace_counters ]; }

# cost WHAT CASE WAY NUMBER
cost() { printf '%s\t%s\t%s\t%s\t%s\n' "$(patched && echo ours || echo theirs)" "$@"; }

# took WHAT CASE WAY OPERATIONS COMMAND...: the whole cost of a command, for each operation.
took() {
	(shift 4 && perf stat -x , -o /tmp/time -e duration_time -- "$@") >/tmp/command.log 2>&1 ||
		{ cat /tmp/command.log && false; }
	cost "$1" "$2" "$3" "$(awk -F , "/duration_time/ { print \$1 / $4 }" /tmp/time)"
}

# run_workloads [WRAPPER...]: fills /tmp/each. A wrapper that ends in -c takes one word.
run_workloads() {
	# The scheduler keeps perf's hooks for a second after the last event.
	sleep 2
	rm -f /tmp/each
	case $* in
	*-c) "$@" '/bin/sh /tmp/workloads' ;;
	*) "$@" /bin/sh /tmp/workloads ;;
	esac >/tmp/command.log 2>&1 || { cat /tmp/command.log && false; }
	[ "$(wc -l </tmp/each)" = "$(wc -l </tmp/cases)" ]
}

# measure FEATURE 'WORKLOAD COUNT'...: what the next costs are of. Each workload
# runs at each multiple of its size in $SIZES.
measure() {
	feature=$1
	shift
	for workload; do
		for size in ${SIZES:-1}; do
			echo "${workload% *} $((${workload#* } * size))"
		done
	done >/tmp/cases
	# perf adds to the environment, which each exec would copy.
	sed 's,.*,chrt -f 1 env -i /usr/bin/workload & >>/tmp/each,' /tmp/cases >/tmp/workloads
	# The first run warms the kernel's caches.
	run_workloads
	run_workloads
	mv /tmp/each /tmp/untraced
}

# rivals INTERFACE WAY: the interfaces whose answer that way gives on the unpatched
# kernel. A record of each occurrence gives any answer, and a summary any summary.
rivals() {
	if patched || [ "$2" = 'the same' ]; then
		echo "$1"
		return
	fi
	case $1 in
	tracefs | 'perf record') printf '%s\n' tracefs 'perf record' 'hist trigger' BPF ;;
	'hist trigger' | BPF) printf '%s\n' 'hist trigger' BPF ;;
	*) echo "$1" ;;
	esac
}

# added INTERFACE WAY [WRAPPER...]: what the wrapper, or what is now enabled, adds.
added() {
	interfaces=$(rivals "$1" "$2") way=$2
	patched || way="$2, in $1"
	shift 2
	run_workloads "$@"
	echo "$interfaces" | while read -r interface; do
		paste /tmp/cases /tmp/each /tmp/untraced | while read -r name count with without; do
			cost "$feature: $interface" "$name $count, $cpus CPU" "$way" \
				"$(awk "BEGIN { print $with - $without }")"
		done
	done
}

# in_tracefs WAY EVENT...
in_tracefs() {
	(shift && echo "$@") >$tracing/set_event
	added tracefs "$1"
	: >$tracing/set_event
}

# in_triggers WAY [EVENT TRIGGER]...: a later trigger may use an earlier one.
in_triggers() {
	if [ $# = 1 ]; then
		added 'hist trigger' "$1"
		return
	fi
	echo "$3" >>"$tracing/events/${2%:*}/${2#*:}/trigger"
	(way=$1 && shift 3 && in_triggers "$way" "$@")
	echo "!$3" >>"$tracing/events/${2%:*}/${2#*:}/trigger"
}

# in_perf_stat WAY EVENTS
in_perf_stat() { added 'perf stat' "$1" perf stat -a -e "$2"; }

# An overwriting buffer leaves out the cost of saving the data, as tracefs does.
record() { perf record -q -a --overwrite --no-bpf-event -o /dev/null "$@"; }

# in_perf_record WAY EVENTS
in_perf_record() { added 'perf record' "$1" record -e "$2"; }

# in_bpftrace WAY PROGRAM
in_bpftrace() { added BPF "$1" bpftrace --include /tests/common/without-btf.h -e "$2" -c; }

# in_all WAY EVENT FIELD [BPFTRACE-PROGRAM]: each interface, with histograms of FIELD.
in_all() {
	in_tracefs "$1" "$2"
	in_triggers "$1" "$2" "hist:keys=$3.log2"
	in_perf_stat "$1" "$2"
	in_perf_record "$1" "$2"
	program="tracepoint:$2 { @ = hist(args->$3) }"
	in_bpftrace "$1" "${4:-$program}"
}
