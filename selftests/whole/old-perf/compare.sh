#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: compare.sh [--recorded] BASE,...|all [MACHINE...]
# With the unpatched perf of each of those bases, every event name that works on
# the unpatched kernel programs the same registers on the patched one, and what
# "perf stat" and "perf stat -d" counted all of the time, they still do.
#
# --recorded takes the unpatched kernel's answers from unpatched/, which saves building it.
# A run without it sees that those files are still true, and leaves new ones with the logs.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"

recorded=
[[ $1 != --recorded ]] || { recorded=$PRISTINE && shift; }
bases=${1//,/ } machines=${*:2}
[[ $1 != all ]] || bases=$(names "$ROOT/ci/bases")

# guest MACHINE OPTIONS COMMAND...: every CPU runs big endian, so each perf is built once.
guest() { on_same_kernel boot "$1" --with "config=be,timeout=900,$2" -- "${@:3}"; }

both_finish() {
	local names
	rm -f before after expected
	if [[ -n $recorded ]]; then
		cp "$record" before
	else
		guest "$machine" "perf=$base,unpatched" /tests/old-perf/events.sh "perf-$base" >before &&
			cp before "$SERIES_LOCKED/logs/${record##*/}"
	fi || return
	mapfile -t names < <(awk '$1 == "event" && $5 != "refused" { print $2 }' before)
	guest "$machine" "perf=$base" /tests/old-perf/events.sh "perf-$base" "${names[@]}" >after || return

	grep '^event .* mmcr' before | cut -d ' ' -f 2- >expected
	# The unpatched kernel gets some events wrong in a compatibility mode. Its own mode is right.
	if [[ $machine == *-as-* ]]; then
		# shellcheck disable=SC2016
		guest "${machine%%[+-]*}" unpatched sh -c 'echo "$1" | pmu-registers' - \
			"$(cut -d ' ' -f 1-3 expected)" >own-mode && mv own-mode expected || return
	fi
	grep -q '^end$' before && grep -q '^end$' after && (($(wc -l <expected) >= 10))
}

# lacking WANTED GOT: fails with the lines of the first that the second does not have.
lacking() { ! comm -23 <(sort "$1") <(sort "$2") | sed 's/^/now missing: /' | grep .; }

# A name may go from a generic id to the code that it stands for.
registers() { sed 's/^event //' "$1" | cut -d ' ' -f 1,4-; }
same_registers() { [[ -s expected ]] && lacking <(registers expected) <(registers after); }

takes_probe() { grep '^event probe:function 2 ' before && grep '^event probe:function 2 ' after; }
still_exact() { grep -q '^exact' before && lacking <(grep '^exact' before) after; }

for machine in ${machines:-$(names "$ROOT/ci/machines" | grep -vx kvm)}; do
	for base in $bases; do
		record=$ROOT/selftests/whole/old-perf/unpatched/perf-$base-on-$machine.txt
		check "perf $base runs on $machine, on both kernels" both_finish
		[[ -n $recorded || -z $PRISTINE || ! -e $record ]] || check "unpatched/${record##*/} is true" diff "$record" before
		check "perf $base on $machine: $(wc -l <expected) names program the same registers" same_registers
		check "perf $base on $machine: probe:NAME is a tracepoint" takes_probe
		check "perf $base on $machine: $(grep -c '^exact' before) counts of perf stat stay exact" still_exact
	done
done
finish
