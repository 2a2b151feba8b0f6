#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: compare.sh MACHINE [SUITE...]
# Each of the kernel's own tests that passes unpatched also passes with the series,
# and none fails or taints only the patched kernel.
. "$ROOT/ci/guest/lib.sh"

machine=$1
suites=${*:2}
logs=$SERIES_LOCKED/logs

# Eight nanoseconds an instruction is near QEMU's own speed, and runs still repeat.
guest() { on_same_kernel boot "$machine" --with outside,shift=3,timeout=3600 "$@"; }

# results NAME SUITE [--unpatched]: writes "TEST<TAB>VERDICT" to the file NAME.
results() {
	guest "${@:3}" -- /tests/outside/run.sh "$2" >"$logs/outside-$machine-$suite-$1.log" 2>&1 &&
		sed -n 's/^result\t//p' "$logs/outside-$machine-$suite-$1.log" >"$1"
}

both_finish() {
	rm -f unpatched patched
	results unpatched "${suite/#perf/unpatched-perf}" --unpatched &
	results patched "$suite"
	wait
	grep -q 'pass$' unpatched && [[ -s patched ]]
}

no_regression() { ! awk -f "$ROOT/selftests/whole/outside/regressions.awk" unpatched patched | grep .; }

# What has to be built is built before two guests run at once.
guest -- true >/dev/null && guest --unpatched -- true >/dev/null || exit
for suite in ${suites:-pmu mm ftrace perf}; do
	check "$suite runs to its end on both kernels" both_finish
	check "no test of $suite regresses" no_regression
	for side in unpatched patched; do
		echo "# $machine $suite, $side: $(cut -f 2 $side | grep -vx booted | sort | uniq -c | xargs)"
	done
done
finish
