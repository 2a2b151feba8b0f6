#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The time of page faults by kind. Unpatched, it takes a kprobe pair, and a script to add them up.
. /tests/trace-events/rivals.sh

feature='Page faults in perf kwork'
if patched; then
	way='perf kwork'
	set -- perf kwork -k fault record
	report='perf kwork report'
else
	way='a kprobe pair, and perf script'
	kprobe 'p:begin handle_mm_fault'
	# shellcheck disable=SC2016
	kprobe 'r:end handle_mm_fault result=$retval'
	set -- perf record -a -e kprobes:begin,kprobes:end --switch-events
	report='perf script --ns -F trace:tid,time,event,trace'
fi

measure "$feature" 'sweep 2000'
added recording "$way" "$@" -q -m 256 --overwrite --no-bpf-event -o /dev/null

for faults in 2000 100000; do
	"$@" -q -m 512 --no-bpf-event workload sweep $faults >/dev/null
	# shellcheck disable=SC2086 # a command line
	took "$feature: reporting" "sweep $faults" "$way" $faults $report
done
: >$tracing/kprobe_events
