# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

cmd_build() {
	local base config tree out
	options 'base= tree= config= topic= only= each unpatched' "$@"
	[[ ! -v OPT[tree] || ! -v OPT[topic] ]] || usage_error "--tree takes the checkout as it is, so not --topic"
	base=$(chosen_base) config=$(chosen_config)
	config=${config:-$(configs_for quick | sed -n 1p)}
	need_packages git build ${OPT[each]:+boot check}
	lock_work
	tree=$(chosen_tree "$base" "${OPT[topic]:-}")
	[[ ! -v OPT[each] ]] || build_each "$tree" "$config"
	[[ ! -v OPT[unpatched] ]] || tree=$(need_unpatched "$tree")
	say_added "$tree" "$config"
	out=$(need_kernel "$tree" "$config")
	echo "$out/vmlinux"
}
