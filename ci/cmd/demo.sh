# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What each topic's "demo" table runs, as the guests print it.

cmd_demo() {
	local jobs tree boots consoles topic name machine
	options 'topic=' "$@"
	jobs=$(chosen_jobs demo "$(main_base)" '')
	[[ -n $jobs ]] || die "the topic '${OPT[topic]:-}' has no demo"
	need_packages git unpack build boot
	lock_work
	tree=$(chosen_tree "$(main_base)")
	lines boots plan_boots "$tree" '' "$jobs"
	consoles=$(scratch_dir)
	run_boots collect "$consoles" "${boots[@]}"

	while read -r topic name machine _; do
		printf '\n=== %s: %s, on %s ===\n' "$topic" "${name//-/ }" "$machine"
		sed -n "\\|^@@ begin $topic/$name\$|,/@@ end /p" "$consoles/$machine" | job_output
	done <<<"$jobs"
}
