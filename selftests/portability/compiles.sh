#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: compiles.sh [NAME...]
# In each row of "configs", the files that the series changes compile without a
# warning, and so do the others that use its headers. Nothing is linked.
. "$ROOT/selftests/guest/lib.sh"

server='PPC64=y PPC_BOOK3S_64=y PPC_PSERIES=y PPC_POWERNV=y PPC_RADIX_MMU=y SMP=y'
tracing='PERF_EVENTS=y FTRACE=y PERF_TRACE_COUNTERS=y'

mapfile -t objects < <(cd "$TREE" && {
	git diff --name-only --diff-filter=d base -- '*.c' :!tools
	git grep -lE 'asm/trace\.h|PPC_TLBIE' -- 'arch/powerpc/*.c'
	# It includes exceptions-64s.S.
	echo arch/powerpc/kernel/head_64.S
} | sed 's/.$/o/' | sort -u)

compiles() {
	local out=$TREE/.build-$1 options=${4//@server/$server} option
	local make=(make -C "$TREE" -s -j "$(nproc)" O="$out" ARCH="$2" CROSS_COMPILE="$3-"
		CC="ccache $3-gcc" HOSTCC='ccache gcc')
	options=${options//@tracing/$tracing}
	tr ' ' '\n' <<<"$options" | tac | awk -F = '!seen[$1]++ { print "CONFIG_" $0 }' >wanted
	"${make[@]}" KCONFIG_ALLCONFIG="$PWD/wanted" allnoconfig || return
	while read -r option; do
		[[ $option == *=n ]] && ! grep -q "^${option%n}" "$out/.config" && continue
		grep -qx "$option" "$out/.config" || { echo "$option did not take" && return 1; }
	done <wanted

	# A dry run says which of the objects this configuration has.
	"${make[@]}" prepare || return
	(cd "$out" && rm -f "${objects[@]}")
	mapfile -t built < <("${make[@]}" -n -k "arch/$2/" kernel/ drivers/ 2>/dev/null |
		grep -oE -- '-c -o \S+' | cut -d ' ' -f 3 | grep -xFf <(printf '%s\n' "${objects[@]}") | sort -u)
	echo "${built[*]}"
	[[ ${built[*]} == *kernel/sched/core.o* ]] || return
	"${make[@]}" -k "${built[@]}" 2>log
	status=$?
	! grep . log && ((status == 0))
}

while read -r name arch cross options; do
	[[ $# != 0 && " $* " != *" $name "* ]] || check "$name" compiles "$name" "$arch" "$cross" "$options"
done < <(grep '^[a-z]' "$ROOT/selftests/portability/configs")
finish
