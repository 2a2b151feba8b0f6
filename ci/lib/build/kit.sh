# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The program in kit/, which checks the series' counts on a real machine.

# build_kit TREE COMPILER FILE SOURCE...: with the tables of that tree, and the part that judges.
build_kit() {
	local tables
	tables=$(scratch_dir)/tables.c
	"$ROOT/kit/tables.sh" "$1" >"$tables"
	"$2" -O2 -s -Wall -Werror -D_GNU_SOURCE -I"$ROOT/kit" -idirafter "$1/arch/powerpc/include" \
		-I"$1/tools/testing/selftests/powerpc/pmu/named_event_tests" \
		-o "$3" "$tables" "$ROOT"/kit/{main,report,values,claims}.c "${@:4}"
}

# build_whole_kit TREE CROSS FILE
build_whole_kit() { build_kit "$1" "$2gcc" "$3" "$ROOT"/kit/{machine,places,count,loops}.c; }

# build_judge TREE FILE: the part that reads reports, for this machine.
build_judge() { build_kit "$1" gcc "$2" -DJUDGE_ONLY; }
