# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Reading an event through each client. This changes to the tracing directory.

cd /sys/kernel/tracing || exit

# hist EVENT TRIGGER COMMAND...: prints the histogram of that command.
hist() {
	echo "$2" >>"events/$1/trigger" && (shift 2 && "$@" >/dev/null 2>&1) &&
		cat "events/$1/hist" && echo "!$2" >>"events/$1/trigger"
}

in_tracefs() {
	: >trace && echo "$1" >set_event && sh -c "$2" >/dev/null 2>&1
	: >set_event && cat trace
}
in_perf() { (cd /tmp && perf record -q -o perf.data -a -e "$1" sh -c "$2" >/dev/null 2>&1; perf script); }
in_trace_cmd() {
	# It loses the recording if the command ends before its reader has started.
	(cd /tmp && trace-cmd record -e "$1" sh -c "usleep 200000; $2" >/dev/null 2>&1; trace-cmd report && trace-cmd reset)
}

# everywhere NAME EVENT COMMAND REGEX
everywhere() {
	for client in in_tracefs in_perf in_trace_cmd; do
		check "$1 $client" prints "$4" $client "$2" "$3"
	done
}

export page_size
page_size=$(od -An -v -tu8 -w16 /proc/self/auxv | awk '$1 == 6 { print $2 }')
