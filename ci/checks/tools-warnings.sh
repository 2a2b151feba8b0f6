# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The C that the series adds or changes in perf and mmcrctl compiles without a
# warning. The selftests' own Makefiles have -Werror.

cross=$(need_userland le)
need_guest "$1" le
mapfile -t sources < <(git_in "$1" diff --name-only --diff-filter=d base -- 'tools/perf/*.c' | sed 's,^tools/perf/,,')

# rebuild TREE OUT
rebuild() {
	for source in "${sources[@]}"; do
		rm -f "$2/${source%.c}.o"
	done
	build_perf "$1" "$cross" "$2"
}

{
	out=$(guest_out "$1" "$cross")
	locked "$out" rebuild "$1" "$out/perf" 2>&1 |
		{ grep ' warning: ' || true; } | { grep -Ff <(printf '%s:\n' "${sources[@]}") || true; }
	make -s -C "$1/tools/arch/powerpc/mmcrctl" OUTPUT="$2/" CC="${cross}gcc" 2>&1
} | problems
