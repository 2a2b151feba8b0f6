# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Where the perf of a backport behaves in another way.

# perf_test REGEX [OPTION]: runs the suite of that name. By name, an older perf leaves its cases out.
perf_test() {
	perf test ${2:+"$2"} "$(perf test list 2>&1 | sed -nE "s/^ *([0-9]+): ($1)\$/\\1/p" | grep . || echo none)" 2>&1
}

# names_as_absent EVENT PERF-COMMAND...
names_as_absent() {
	absent=$1
	shift
	if [ "$1" = record ] || since 6.18; then
		refuses "The $absent event is not supported" perf "$@" -e "$absent" true
	else
		prints "<not supported> +$absent " perf "$@" -e "$absent" true
	fi
}
