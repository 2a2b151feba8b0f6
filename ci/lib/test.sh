# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# test: the static checks, then each topic's tests.

# expected_skips MACHINE: the patterns in the topics' "skips" tables that hold for it.
expected_skips() {
	local file machines pattern
	for file in "$TESTS"/*/skips; do
		rows "$file" | while read -r machines pattern; do
			! expand_machines "$machines" | grep -xF "$1" >/dev/null ||
				echo "$(basename "${file%/*}")/$pattern"
		done
	done
}

judge() {
	local machine options must_fail=
	read -r machine options <"$1/how"
	! has "$options" unpatched || must_fail=1
	JOBS=$(sed -n "s/^'run_job' '\([^']*\)'.*/\1/p" "$1/root/job") \
		SKIPS=$(expected_skips "$machine") MUST_FAIL=$must_fail \
		awk -v boot="$machine" -v totals="$TMP/totals" -f "$ROOT/ci/lib/verdict.awk" \
		"$(console_log "$1")"
}

# Prints the closing line, and fails unless something passed and nothing failed.
report_totals() {
	touch "$TMP/totals"
	awk '{ passed += $1; failed += $2; skipped += $3 }
	     END {
		printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
		exit failed || !passed
	     }' "$TMP/totals"
}

# Keeps the jobs that have, or with "-v" lack, an option.
with_option() { grep "${@:2}" -E "^\S+ \S+ \S+ (\S+,)?$1[, ]" || true; }

# Turns each test of a feature into one that must fail on the unpatched kernel,
# on the first of its machines. It boots alone, as it may well hang.
as_unpatched() {
	with_option guard -v | awk '$3 != "host" && !seen[$1, $2]++ {
		$4 = $4 ",unpatched,alone"
		print
	}'
}

select_tests() {
	local jobs
	jobs=$(list_jobs tests)
	if [[ -v OPT[machine] && -z ${OPT[topic]:-}${OPT[job]:-}${OPT[full]:-} ]]; then
		say "For a quick verdict, this leaves out $(with_option slow <<<"$jobs" | wc -l) slow tests."
		jobs=$(with_option slow -v <<<"$jobs")
	fi
	if [[ -v OPT[unpatched] ]]; then
		jobs=$(as_unpatched <<<"$jobs")
	elif [[ -v OPT[full] ]] && holds main; then
		jobs+=$'\n'$(with_option full -v <<<"$jobs" | as_unpatched)
	fi
	sed '/^$/d' <<<"$jobs"
}

test_base() {
	local jobs
	select_tree
	jobs=$(select_tests)
	[[ -n $jobs ]] || return 0

	[[ $jobs != *" host "* ]] || need_packages apply build boot check
	[[ -z $(with_option full <<<"$jobs") || $jobs != *" host "* ]] || need_packages full
	need_tree
	[[ -n ${OPT[machine]:-}${OPT[job]:-}${OPT[topic]:-}${OPT[unpatched]:-} ]] || ! holds main || run_checks
	plan_boots "$jobs"
	run_boots judge
}

cmd_test() {
	local bases base
	options 'full machine= job= topic= only= base= unpatched' "$@"
	bases=("${OPT[base]:-$(main_base)}")
	[[ ! -v OPT[full] || -v OPT[base] || -v OPT[only] ]] || mapfile -t bases < <(names "$ROOT/ci/bases")
	for base in "${bases[@]}"; do
		OPT['base']=$base
		test_base
	done
	[[ -e $TMP/totals ]] || die "no test matches these options"
	report_totals
}
