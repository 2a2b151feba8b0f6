# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# chosen_tests TREE TOPICS
chosen_tests() {
	local jobs
	jobs=$(chosen_jobs tests "$@")
	if [[ -v OPT[machine] && -z ${OPT[topic]:-}${OPT[job]:-}${OPT[full]:-} ]]; then
		say "For a quick verdict, this leaves out $(with_option slow <<<"$jobs" | wc -l) slow tests."
		jobs=$(with_option slow -v <<<"$jobs")
		[[ $(chosen_machines) == *,* ]] || jobs=$(across_cores <<<"$jobs")
	fi
	echo "$jobs"
}

# with_unpatched VERSION TOPICS: turns the jobs into, or adds, those that have to fail unpatched.
with_unpatched() {
	local jobs
	jobs=$(cat)
	if [[ -v OPT[unpatched] ]]; then
		as_unpatched <<<"$jobs"
	else
		[[ -z $jobs ]] || echo "$jobs"
		[[ ! -v OPT[full] ]] || ! holds "$@" main || with_option full -v <<<"$jobs" | as_unpatched
	fi
}

# test_base BASE TOTALS
test_base() {
	local groups=(build boot) tree topics jobs boots checks=(true)
	if [[ -z ${OPT[machine]:-}${OPT[job]:-}${OPT[topic]:-}${OPT[unpatched]:-}${OPT[tree]:-}${OPT[config]:-}${OPT[only]:-} ]]; then
		groups+=(check)
	fi
	lock_work
	tree=$(ready_tree "$1" "${groups[@]}")
	topics=$(tree_topics "$tree" "$1")
	jobs=$(chosen_tests "$tree" "$topics" | for_this_kernel "$tree" "$2" | with_unpatched "$(kernel_version "$tree")" "$topics")
	[[ -n $jobs ]] || return 0

	[[ $jobs != *" host "* ]] || need_packages check
	[[ -z $(with_option full <<<"$jobs" | with_field 3 host) ]] || need_packages full
	[[ ${groups[-1]} != check || $1 != "$(main_base)" ]] || checks=(run_checks "$tree" "$2")
	# The checks print their verdicts while the kernels build.
	{ lines boots together to_verdicts "${checks[@]}" -- chosen_boots "$tree" "$1" "$topics" "$jobs"; } 3>&1
	run_boots judge "$2" "${boots[@]}"
}

to_verdicts() { "$@" >&3; }

cmd_test() {
	local bases base totals
	options 'full machine= job= topic= only= base= tree= config= unpatched' "$@"
	check_choice
	lines bases chosen_base
	[[ ! -v OPT[full] || -v OPT[base] || -v OPT[only] || -v OPT[tree] ]] || lines bases all_bases
	totals=$(scratch_dir)/totals
	for base in "${bases[@]}"; do
		test_base "$base" "$totals"
	done
	[[ -e $totals ]] || die "no test matches these options"
	report_totals "$totals"
}
