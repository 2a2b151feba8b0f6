#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: builds.sh [NAME...]
# Each powerpc row of "configs" links a kernel. For another architecture, the
# files that the series changes compile. No file that it changes gives a warning.
. "$ROOT/selftests/guest/lib.sh"

# EXPERT lets allnoconfig leave out more that the series has nothing to do with.
small='EXPERT=y PRINTK=y SYSFS=y'
server='PPC64=y PPC_BOOK3S_64=y PPC_PSERIES=y PPC_POWERNV=y PPC_RADIX_MMU=y SMP=y'
tracing='PERF_EVENTS=y FTRACE=y PERF_TRACE_COUNTERS=y'
git -C "$TREE" diff --name-only --diff-filter=d base -- :!tools :!Documentation >changed

# builds NAME ARCH COMPILER OPTIONS
builds() {
	local out=$TREE/.build-$1 options="$small ${4//@server/$server}" option targets=(vmlinux)
	local make=(make -C "$TREE" -s -j "$(nproc)" O="$out" ARCH="$2" HOSTCC='ccache gcc')
	case $3 in
	clang-*) make+=(LLVM="${3#clang}" CC="ccache $3") ;;
	*) make+=(CROSS_COMPILE="$3-" CC="ccache $3-gcc") ;;
	esac

	options=${options//@tracing/$tracing}
	tr ' ' '\n' <<<"$options" | tac | awk -F = '!seen[$1]++ { print "CONFIG_" $0 }' >wanted
	"${make[@]}" KCONFIG_ALLCONFIG="$PWD/wanted" allnoconfig || return
	while read -r option; do
		[[ $option == *=n ]] && ! grep -q "^${option%n}" "$out/.config" && continue
		grep -qx "$option" "$out/.config" || { echo "$option did not take" && return 1; }
	done <wanted

	[[ $2 == powerpc ]] ||
		mapfile -t targets < <(sed -nE "s,^((arch/$2/|drivers/perf/$2|kernel/).*)\.c\$,\1.o,p" changed)
	# So that their warnings show again
	sed -n "s,\(.*\)\.c\$,$out/\1.o,p" changed | xargs rm -f
	"${make[@]}" "${targets[@]}" >log 2>&1 || { cat log && return 1; }
	! grep -E 'warning|WARNING' log | grep -Ff changed
}

while read -r name arch compiler options; do
	[[ $# != 0 && " $* " != *" $name "* ]] || check "$name" builds "$name" "$arch" "$compiler" "$options"
done < <(grep '^[a-z]' "$ROOT/selftests/portability/configs")
finish
