#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: emulated.sh [--unpatched] MACHINE...
# The kit runs without privilege, counts each event in each loop, says nothing of who ran
# it, and does not judge an emulator.
. "$ROOT/selftests/whole/kit/judge.sh"

kernel=()
[[ $1 != --unpatched ]] || { kernel=("$1") && shift; }
mkdir -p more/program
export SERIES_TESTS=$PWD/more

echo mine >notes
check 'it does not overwrite a file' refuses 'notes exists' "$ROOT/ci/series" kit -o notes

for machine; do
	read -r _ config _ < <(machine_row "$machine")
	endian=()
	[[ $config == le ]] || endian=(--big-endian)
	check "$machine: it builds" "$ROOT/ci/series" kit -o more/program/kit "${endian[@]}"

	# shellcheck disable=SC2016 # for the guest's shell
	on_same_kernel boot "$machine" "${kernel[@]}" -- sh -c '. /lib.sh; hostname secret-host
		as_nobody /tests/program/kit; echo "# status $?"' 2>console | sed -n '/^# What this machine/,$p' >report
	check "$machine: it cannot judge" grep -zP '\nresult cannot judge: this is an emulator\s+# status 3' report
	check "$machine: the report has the CPU, mode, SMT and kernel" \
		test "$(grep -cE '^(cpu [A-Z0-9]|mode [a-z]|smt [1-8]|kernel [0-9]+\.[0-9])' report)" = 4
	check "$machine: and no name" test "$(grep -ciE 'secret|nobody|serial' report)" = 0
	check "$machine: it reads back" ends 3 'this is an emulator' report

	# QEMU's 970 counts no cycles.
	[[ $machine != 970mp ]] || continue
	check "$machine: every loop that one core can run has counts" \
		test "$(awk '$1 == "count" { print $2 }' report | sort -u | wc -l)" -ge 17
	check "$machine: no event is refused" test "$(grep -c '^skipped [^ ]* 0x' report)" = 0
	sed 's/^emulator yes/emulator no/' report >disguised
	check "$machine: nor is an emulator that hides judged" ends 3 'counts no cache misses' disguised
done
finish
