# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# move and backport

# chosen_version COMMAND: prints "VERSION MAJOR.MINOR".
chosen_version() {
	[[ ${ARGS[*]}${COMMAND[*]} =~ ^[vV]?(([0-9]+\.[0-9]+)(\.[0-9]+)?)$ ]] ||
		usage_error "$1 takes one version of Linux, such as 6.12 or 6.12.9"
	echo "${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"
}

cmd_move() {
	local version line
	options '...' "$@"
	version=$(chosen_version move)
	line=${version#* }
	! has "$(backport_bases | paste -sd ,)" "$line" || die "$line is a backport; use 'ci/series backport'"
	carry "move ${version% *}" "$(main_base)" "$line"
}

cmd_backport() {
	local version line
	options '...' "$@"
	version=$(chosen_version backport)
	line=${version#* }
	[[ $line != "$(main_base)" ]] || die "$line is the main base; use 'ci/series move'"
	carry "backport ${version% *}" "$(nearest_bases "$line" | sed -n 1p)" "$line"
}
