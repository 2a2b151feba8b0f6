# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What each topic's "demo" table runs, as the guests print it.

cmd_demo() {
	local base tree topics jobs boots consoles topic name machine
	options 'topic= base= tree= config=' "$@"
	check_choice
	base=$(chosen_base)
	lock_work
	tree=$(ready_tree "$base" build boot)
	topics=$(tree_topics "$tree" "$base")
	jobs=$(chosen_jobs demo "$tree" "$topics" | for_this_kernel "$tree" /dev/null)
	[[ -n $jobs ]] || die "no demo matches these options and this kernel"
	lines boots chosen_boots "$tree" "$base" "$topics" "$jobs"
	consoles=$(scratch_dir)
	run_boots collect "$consoles" "${boots[@]}"

	while read -r topic name machine _; do
		printf '\n=== %s: %s, on %s ===\n' "$topic" "${name//-/ }" "$machine"
		sed -n "\\|^@@ begin $topic/$name\$|,/@@ end /p" "$consoles/$machine" | job_output
	done <<<"$jobs"
}
