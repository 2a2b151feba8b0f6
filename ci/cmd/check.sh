# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

cmd_check() {
	local tree totals
	options '...' "$@"
	need_packages git build boot check
	lock_work
	tree=$(chosen_tree "$(main_base)")
	totals=$(scratch_dir)/totals
	run_checks "$tree" "$totals" "${ARGS[@]}"
	report_totals "$totals"
}
