# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# chosen_tests VERSION TOPICS
chosen_tests() {
	local jobs
	jobs=$(chosen_jobs tests "$@")
	if [[ -v OPT[machine] && -z ${OPT[topic]:-}${OPT[job]:-}${OPT[full]:-} ]]; then
		say "For a quick verdict, this leaves out $(with_option slow <<<"$jobs" | wc -l) slow tests."
		jobs=$(with_option slow -v <<<"$jobs")
	fi
	if [[ -v OPT[unpatched] ]]; then
		jobs=$(as_unpatched <<<"$jobs")
	elif [[ -v OPT[full] ]] && holds "$@" main; then
		jobs+=$'\n'$(with_option full -v <<<"$jobs" | as_unpatched)
	fi
	sed '/^$/d' <<<"$jobs"
}

# test_base BASE TOTALS
test_base() {
	local topics jobs tree boots
	topics=$(chosen_topics "$1")
	jobs=$(chosen_tests "$1" "$topics")
	[[ -n $jobs ]] || return 0

	[[ $jobs != *" host "* ]] || need_packages git unpack build boot check
	[[ -z $(with_option full <<<"$jobs") || $jobs != *" host "* ]] || need_packages full
	lock_work
	tree=$(chosen_tree "$1")
	[[ -n ${OPT[machine]:-}${OPT[job]:-}${OPT[topic]:-}${OPT[unpatched]:-} ]] || ! holds "$1" "$topics" main ||
		run_checks "$tree" "$2"
	lines boots plan_boots "$tree" "$topics" "$jobs"
	run_boots judge "$2" "${boots[@]}"
}

cmd_test() {
	local bases base totals
	options 'full machine= job= topic= only= base= unpatched' "$@"
	lines bases chosen_base
	[[ ! -v OPT[full] || -v OPT[base] || -v OPT[only] ]] || lines bases all_bases
	totals=$(scratch_dir)/totals
	for base in "${bases[@]}"; do
		test_base "$base" "$totals"
	done
	[[ -e $totals ]] || die "no test matches these options"
	report_totals "$totals"
}
