# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

cmd_build() {
	local base config tree out
	options 'base= config= topic= only= each unpatched' "$@"
	base=$(chosen_base)
	config=$(config_row "${OPT[config]:-$(configs_for quick | sed -n 1p)}" | awk '{ print $1 }')
	lock_work
	tree=$(chosen_tree "$base" "${OPT[topic]:-}")
	[[ ! -v OPT[each] ]] || need_packages boot check
	[[ ! -v OPT[each] ]] || build_each "$tree" "$config"
	[[ ! -v OPT[unpatched] ]] || tree=$(need_unpatched "$tree")
	out=$(need_kernel "$tree" "$config")
	echo "$out/vmlinux"
}
