#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own tests of its event tables.
. /lib.sh

passes() {
	output=$(perf test -v "$1" 2>&1)
	echo "$output" | grep -E ': (Ok|FAILED|Skip)'
	echo "$output" | grep -q ': Ok$' && ! echo "$output" | grep -q FAILED
}

for test in 'Parse event definition strings' 'Roundtrip evsel->name' 'PMU JSON event tests'; do
	check "$test" passes "$test"
done
finish
