# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Turning on every event of the series.

tracing=/sys/kernel/tracing
systems=$(cd $tracing/events && ls -d powerpc exceptions tlb ipi perf_trace_counters 2>/dev/null)
events=$(cd $tracing/events && for system in $systems; do ls -d "$system"/*/; done | sed 's,/$,,')
export event_list
event_list=$(echo "$events" | tr / : | paste -sd ,)

tracefs_on() {
	echo global >$tracing/trace_clock
	echo 1 >$tracing/options/stacktrace
	echo 1 >$tracing/options/userstacktrace
	for system in $systems; do echo 1 >"$tracing/events/$system/enable" || return; done
}

# triggers [!]: adds, or removes, a hist trigger on each.
triggers() {
	for event in $events; do echo "$1hist:keys=common_pid" >>"$tracing/events/$event/trigger" || return; done
}
