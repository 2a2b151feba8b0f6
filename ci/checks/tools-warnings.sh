# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The C that the series adds or changes in perf and mmcrctl compiles without a
# warning. The selftests' own Makefiles have -Werror.

select_config le "$TREE"
need_guest
mapfile -t sources < <(tree_git diff --name-only --diff-filter=d base -- 'tools/perf/*.c' | sed 's,^tools/perf/,,')

{
	out=$TREE/.build-$CROSS/perf
	for source in "${sources[@]}"; do
		rm -f "$out/${source%.c}.o"
	done
	build_perf "$out" "$CACHE/guest/$CROSS/libraries" 2>&1 |
		{ grep ' warning: ' || true; } | { grep -Ff <(printf '%s:\n' "${sources[@]}") || true; }
	make -s -C "$TREE/tools/arch/powerpc/mmcrctl" OUTPUT="$TMP/" CC="$CROSS-gcc" 2>&1
} | problems
