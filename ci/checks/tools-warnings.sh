# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The C that the series adds or changes in perf and mmcrctl compiles without a
# warning. The selftests' own Makefiles have -Werror.

cross=$(compiler_for le)
need_guest "$1" "$cross"
mapfile -t sources < <(git_in "$1" diff --name-only --diff-filter=d base -- 'tools/perf/*.c' | sed 's,^tools/perf/,,')

{
	out=$(out_dir "$1" "${cross%-}")/perf
	for source in "${sources[@]}"; do
		rm -f "$out/${source%.c}.o"
	done
	build_perf "$1" "$cross" "$out" 2>&1 |
		{ grep ' warning: ' || true; } | { grep -Ff <(printf '%s:\n' "${sources[@]}") || true; }
	make -s -C "$1/tools/arch/powerpc/mmcrctl" OUTPUT="$2/" CC="${cross}gcc" 2>&1
} | problems
