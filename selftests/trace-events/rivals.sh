# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# The unpatched kernel's ways to time something.

. /tests/common/costs.sh

kprobe() { echo "$1" >>$tracing/kprobe_events; }

# by_events WAY FIRST LAST [BPFTRACE-FIRST BPFTRACE-LAST]: the time from one event to another.
# shellcheck disable=SC2016
by_events() {
	in_tracefs "$1" "$2" "$3"
	in_triggers "$1" "$2" hist:keys=common_pid:t=common_timestamp \
		"$3" 'hist:keys=common_pid:d=common_timestamp-$t'
	in_perf_stat "${2#*:} alone" "$2"
	in_perf_record "$1" "$2,$3"
	in_bpftrace "$1" "${4:-tracepoint:$2} { @start[tid] = nsecs } ${5:-tracepoint:$3} { @ = hist(nsecs - @start[tid]) }"
}

# by_pair WAY FIRST FUNCTION BPFTRACE-FIRST: the time from an event to a function's return.
by_pair() {
	kprobe "r:end $3"
	by_events "$1" "$2" kprobes:end "$4" "kretprobe:$3"
}

# by_tracer TRACER FUNCTION...
by_tracer() {
	(shift && echo "$@") >$tracing/set_ftrace_filter
	echo "$1" >$tracing/current_tracer
	added tracefs "$1"
	echo nop >$tracing/current_tracer
}

# by_function FUNCTION: each way to its duration.
by_function() {
	kprobe "p:begin $1"
	by_pair 'a kprobe pair' kprobes:begin "$1" "kprobe:$1"
	by_tracer function_graph "$1"
}

# run_features FUNCTION...
run_features() {
	for function; do
		"$function"
		: >$tracing/kprobe_events
	done
}
