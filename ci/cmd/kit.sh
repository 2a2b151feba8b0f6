# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

cmd_kit() {
	local tree cross program endian=le
	options 'output= judge= big-endian' "$@"
	[[ ${OPT[output]:+o}${OPT[judge]:+j} == ? ]] || usage_error "kit needs either -o FILE or --judge REPORT"
	[[ ! -v OPT[big-endian] ]] || endian=be
	[[ ! -v OPT[output] ]] || check_new_file "${OPT[output]}"
	need_packages git build kit
	lock_work
	tree=$(chosen_tree "$(main_base)")
	program=$(scratch_dir)/kit

	if [[ -v OPT[judge] ]]; then
		build_judge "$tree" "$program"
		"$program" "$(realpath -ms -- "${OPT[judge]}")" || exit
	else
		cross=$(need_guest_cross "$endian")
		step 'Building the kit' build_whole_kit "$tree" "$cross" "$program"
		install -T -- "$program" "${OPT[output]}"
	fi
}

# check_new_file FILE: only an older kit may be overwritten.
check_new_file() {
	[[ -d $(dirname -- "$1") ]] || die "there is no directory for $1"
	[[ ! -e $1 ]] || { [[ -f $1 && -x $1 ]] && grep -qF 'gives the verdicts of a report again' -- "$1"; } ||
		die "$1 exists and is not a kit, so it is left as it is"
}
