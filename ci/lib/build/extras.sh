# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The layers of the initramfs that only some boots ask for. Each need_ function prints a path.

# build_debian PACKAGE...
build_debian() {
	apt_unpack "$@"
	rm -rf root/usr/share/{doc,man,locale} root/usr/lib/*/{gconv,perl*}
	pack root | zstd -T0 >layer.zst
	rm -r root
}

# need_debian PACKAGE...: Debian's own programs.
need_debian() {
	local entry
	entry=$CACHE/guest/debian-$(digest <<<"$*")
	cached "$entry" "Fetching $1 and others for the guest" build_debian "$@"
	echo "$entry/layer.zst"
}

# build_outside TREE CROSS
build_outside() {
	local from=tools/testing/selftests to=$PWD/root/outside suite
	need_headers "$1"
	for suite in pmu mm; do
		make_programs "$@" "$from/powerpc/$suite" "$to/$suite"
	done
	cp "$1/$from"/powerpc/mm/*.sh "$to/mm"
	cp -r "$1/$from/ftrace" "$to"
	make_programs "$@" "$from/ftrace" "$to/ftrace"
	build_perf "$@" "$PWD/perf"
	cp -r perf/root/usr/bin "$to"
	pack root | zstd -T0 >layer.zst
	rm -r root perf
}

# need_outside UNPATCHED CROSS: the kernel's own tests and its perf.
need_outside() {
	local entry
	entry=$(out_dir "$1" outside)
	cached "$entry" "Building the kernel's own tests" build_outside "$@"
	echo "$entry/layer.zst"
}

# build_unpatched_perf TREE CROSS
build_unpatched_perf() {
	build_perf "$@" "$PWD/build" no-bpf
	mv build/root/usr/bin/perf .
	rm -r build
}

# need_unpatched_perf BASE CROSS
need_unpatched_perf() {
	local tree entry
	tree=$(need_excerpt "$1")
	entry=$(guest_dir "$2")/perf-$(release_of "$tree")
	cached "$entry" "Building the unpatched perf $1" build_unpatched_perf "$tree" "$2"
	echo "$entry/perf"
}
