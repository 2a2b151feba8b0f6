# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Helpers for benchmarks, which run on both kernels.

set -e
tracing=/sys/kernel/tracing
cpus=$(nproc)

patched() { [ -d $tracing/events/perf_trace_counters ]; }

cost() { printf 'cost\t%s\t%s\t%s\n' "$what" "$1" "$2"; }

# run_workload [WRAPPER...]: sets $each. A wrapper that ends in -c takes one word.
run_workload() {
	# The scheduler keeps perf's hooks for a second after the last event.
	sleep 2
	rm -f /tmp/each
	case $* in
	*-c) "$@" '/bin/sh /tmp/workload' ;;
	*) "$@" /bin/sh /tmp/workload ;;
	esac >/tmp/wrapper.log 2>&1 || { cat /tmp/wrapper.log && false; }
	each=$(cat /tmp/each)
}

# measure TITLE WORKLOAD COUNT: what the next costs are of.
measure() {
	what="$1 ($2 $3, $cpus CPU)"
	echo "workload $2 $3 >/tmp/each" >/tmp/workload
	run_workload
	untraced=$each
}

# added WAY [WRAPPER...]: what the wrapper, or what is now enabled, adds.
added() {
	way=$1
	shift
	run_workload "$@"
	cost "$way" "$(awk "BEGIN { print $each - $untraced }")"
}

# added_by_events WAY EVENT...: in tracefs.
added_by_events() {
	way=$1
	shift
	echo "$@" >$tracing/set_event
	added "$way"
	: >$tracing/set_event
}

# added_by_triggers WAY [EVENT TRIGGER]...: a later trigger may use an earlier one.
added_by_triggers() {
	if [ $# = 1 ]; then
		added "$1"
		return
	fi
	echo "$3" >>"$tracing/events/$2/trigger"
	(way=$1 && shift 3 && added_by_triggers "$way" "$@")
	echo "!$3" >>"$tracing/events/$2/trigger"
}
