# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# demo: what each topic's "demo" table runs, as the guests print it.

# all_finished DIR: fails unless each job of that boot ended with status 0.
all_finished() {
	local log
	log=$(console_log "$1")
	if ! grep -qx '@@ done' "$log" || grep -E '@@ end \S+ [^0]' "$log" >&2; then
		tail -n 15 "$log" | sed 's/^/  | /' >&2
		die "a job failed on ${1##*/}" "The console is in $log"
	fi
}

cmd_demo() {
	local jobs topic name machine dir
	options 'topic=' "$@"
	select_tree
	jobs=$(list_jobs demo)
	[[ -n $jobs ]] || die "the topic '${OPT[topic]:-}' has no demo"
	need_packages apply build boot
	need_tree
	plan_boots "$jobs"
	run_boots all_finished

	while read -r topic name machine _; do
		printf '\n=== %s: %s, on %s ===\n' "$topic" "${name//-/ }" "$machine"
		for dir in "${BOOTS[@]}"; do
			[[ $(<"$dir/how") == "$machine "* ]] || continue
			sed -n "\\|^@@ begin $topic/$name\$|,/@@ end /p" "$(console_log "$dir")" | job_output
		done
	done <<<"$jobs"
}
