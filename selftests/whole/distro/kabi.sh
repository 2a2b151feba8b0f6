#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# No field that a module can see moves. On a backport, no exported symbol's version changes,
# and the unpatched kernel's KVM modules run a guest on the patched one.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

# The headers that the series changes, and those whose structures are built from them
headers=$(
	printf '%s\n' linux/{sched,perf_event,kvm_host}.h
	git -C "$TREE" diff --name-only --diff-filter=M base -- {arch/powerpc/,}include/'*.h' | sed -E 's,.*include/(uapi/)?,,' |
		grep -vxE 'asm/(ppc_asm|entry-common).h'
)

# layout TREE NAME: writes NAME.txt, with the size of each structure and the offset of each field.
layout() {
	mkdir "$2"
	# shellcheck disable=SC2086 # a word each
	printf '#include <%s>\n' $headers >"$2/layout.c"
	echo 'ccflags-y := -g -fno-eliminate-unused-debug-types' >"$2/Kbuild"
	need_dot_config "$1" distro && config_make "$1" distro modules_prepare &&
		config_make "$1" distro M="$PWD/$2" layout.o || return
	pahole "$2/layout.o" | sed -E 's/^(\t\/\* size: [0-9]+).*/\1; *\//' |
		awk '/^[a-z]/ { name = $2 } /;.*\*\/$/ { $1 = $1; print name, $0 }' | sort -u >"$2.txt"
	grep -q '^paca_struct .* irq_soft_mask;' "$2.txt"
}

# kept NAME: prints each line of the unpatched kernel's NAME that the patched one lacks, and fails.
kept() { [[ -s unpatched$1 ]] && ! comm -23 "unpatched$1" "patched$1" | grep .; }

check 'the unpatched headers compile' layout "$PRISTINE" unpatched
check 'and the patched ones' layout "$TREE" patched
check 'no field moves, and no structure grows' kept .txt
echo "# $(wc -l <unpatched.txt) fields and sizes"
[[ $BASE != "$(main_base)" ]] || finish

old=$(need_kernel "$PRISTINE" distro) && new=$(need_kernel "$TREE" distro) || exit
sort "$old/Module.symvers" >unpatched.symvers
sort "$new/Module.symvers" >patched.symvers
check 'the paca has a version' grep -qP '^0x(?!0{8})\w+\tpaca_ptrs\t' unpatched.symvers
check 'every exported symbol keeps its version' kept .symvers
echo "# $(wc -l <unpatched.symvers) symbols"

mkdir more
cp -r "$old/guest-modules" more/unpatched
export SERIES_TESTS=$PWD/more
check 'the unpatched KVM runs a guest' prints '^# Totals: pass:3 fail:0' on_same_kernel boot powernv9 --config distro -- \
	sh -c 'rm /modules/* && cp /tests/unpatched/* /modules && . /lib.sh && load_modules && switch_counters_kvm_test'
finish
