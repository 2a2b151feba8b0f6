#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: builds.sh [NAME...]
# Each "full" row of ci/configs links a kernel. For another architecture, the files
# that the series changes compile. No file that it changes gives a warning.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

git -C "$TREE" diff --name-only --diff-filter=d base -- :!tools :!Documentation >changed

builds() {
	local arch targets=(vmlinux)
	need_config "$TREE" "$1" || return
	arch=$(compiler_for "$1" | grep -oE '^(x86|riscv)') &&
		mapfile -t targets < <(sed -nE "s,^((arch/$arch/|drivers/perf/$arch|kernel/).*)\.c\$,\1.o,p" changed)
	# So that their warnings show again
	sed -n "s,\(.*\)\.c\$,$(out_dir "$TREE" "$1")/\1.o,p" changed | xargs rm -f
	config_make "$TREE" "$1" -s "${targets[@]}" >log 2>&1 || { cat log && return 1; }
	! grep -E 'warning|WARNING' log | grep -Ff changed
}

chosen=${*:-$(configs_for full)}
for name in $chosen; do
	check "$name" builds "$name"
done
finish
