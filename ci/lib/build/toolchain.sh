# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The compilers. CROSS is a prefix, as in CROSS_COMPILE.

# cc_for COMPILER: with ccache, if this machine has it.
cc_for() { if command -v ccache >/dev/null; then echo "ccache $1"; else echo "$1"; fi; }

# Prints the CROSS for a POWER kernel.
need_cross() {
	find_cross && return
	need_packages build
	find_cross
}

# build_sysroot CROSS ENDIAN ENTRY: Debian's C library, and wrappers that make any compiler
# for POWER build with it. Many have no C library, and none has one for each byte order.
build_sysroot() {
	local arch=ppc64el triple=powerpc64le-linux-gnu flags='-mlittle-endian -mabi=elfv2 -mcpu=power8' format=elf64lppc
	local root=$3/root/usr gcc own tool
	[[ $2 == le ]] ||
		arch=ppc64 triple=powerpc64-linux-gnu flags='-mbig-endian -mabi=elfv1 -mcpu=powerpc64' format=elf64ppc
	apt_extract {libc6,linux-libc,libgcc-12}-dev-"$arch"-cross
	find root -name '*.so' -delete

	gcc=$(command -v "$1gcc")
	own=$("$gcc" -print-file-name=include)
	mkdir bin
	cat >bin/guest-gcc <<-EOF
	#!/bin/sh
	exec $(quote "$gcc") -m64 $flags -mlong-double-128 -static -fno-pie -no-pie -nostdinc \\
		-idirafter $root/$triple/include -idirafter $(quote "$own") -idirafter $(quote "$own-fixed") \\
		-B$root/$triple/lib -B$root/lib/gcc-cross/$triple/12 -Wl,-m,$format "\$@"
	EOF
	for tool in "ld -m $format" ar nm objcopy objdump ranlib readelf strip; do
		printf '#!/bin/sh\nexec %s %s "$@"\n' "$(quote "$(command -v "$1${tool%% *}")")" "${tool#"${tool%% *}"}" \
			>"bin/guest-${tool%% *}"
	done
	chmod +x bin/*
}

# need_guest_cross le|be: prints the CROSS for the guest's programs. All that is built
# with it and does not depend on a tree is kept beside it.
need_guest_cross() {
	local cross entry
	cross=$(need_cross)
	entry=$CACHE/guest/$1-$({ command -v "${cross}gcc" && "${cross}gcc" --version; } | digest)/sysroot
	cached "$entry" "Fetching a C library for $1 guests" build_sysroot "$cross" "$1" "$entry"
	echo "$entry/bin/guest-"
}

# guest_dir CROSS
guest_dir() { echo "${1%/sysroot/*}"; }

# guest_name CROSS: le or be
guest_name() { basename "$(guest_dir "$1")" | cut -d - -f 1; }
