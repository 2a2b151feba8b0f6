# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

apply_to_checkout() {
	local dir base version bases topics
	need_packages git
	dir=$(user_tree "${OPT[tree]}")
	version=$(kernel_version "$dir")
	if [[ -v OPT[base] ]] || at_least "$version" "$(main_base)"; then
		lines bases chosen_base
	else
		lines bases nearest_bases "$version"
	fi
	topics=$(chosen_topics "${bases[0]}" "${OPT[topic]:-}")
	locked "$dir" apply_to_user_tree "$dir" "$topics" "${bases[@]}"
}

cmd_apply() {
	local base tree work
	options 'base= tree= topic=' "$@"
	if [[ -v OPT[tree] ]]; then
		apply_to_checkout
		return
	fi
	base=$(chosen_base)
	lock_work
	tree=$(chosen_tree "$base" "${OPT[topic]:-}")
	work=$(unexported "$tree")
	[[ -z $work ]] || say "The tree also holds $work, which are kept."
	say "The series is on the branch 'series' in:"
	echo "$tree"
}
