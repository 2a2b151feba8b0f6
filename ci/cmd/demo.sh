# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What each topic's "demo" table runs, as the guests print it. Power10, which most people have, is first.

cmd_demo() {
	local jobs boots consoles topic name machine
	options 'topic= base= tree= config=' "$@"
	jobs=$(scratch_dir)/jobs
	lock_work
	lines boots table_boots demo "$jobs"
	consoles=$(scratch_dir)
	run_boots collect "$consoles" "${boots[@]}"

	while read -r topic name machine _; do
		printf '\n=== %s: %s, on %s ===\n' "$topic" "${name//-/ }" "$machine"
		sed -n "\\|^@@ begin $topic/$name\$|,/@@ end /p" "$consoles/$machine" | job_output
	done < <(awk '{ print $3 != "power10", $0 }' "$jobs" | sort -s -k 1,1 | cut -d ' ' -f 2-)
}
