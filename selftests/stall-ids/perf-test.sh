#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own tests of its event tables.
. /lib.sh
. /tests/common/perf-versions.sh

passes() {
	output=$(perf_test "$1")
	# That case needs the syscall events, which a big-endian 6.1 lacks.
	since 6.12 || [ -d /sys/kernel/tracing/events/syscalls ] || output=$(echo "$output" | grep -v 'Test event parsing')
	echo "$output" | grep -E ': (Ok|FAILED|Skip)'
	echo "$output" | grep -q ': Ok$' && ! echo "$output" | grep -q FAILED
}

for test in 'Parse event definition strings' 'Roundtrip evsel->name' 'PMU JSON event tests|PMU events'; do
	check "${test%|*}" passes "$test"
done
finish
