# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The layers of the initramfs that only some boots ask for.

# build_debian PACKAGE...
build_debian() {
	apt_unpack "$@"
	rm -rf root/usr/share/{doc,man,locale} root/usr/lib/*/{gconv,perl*}
	pack root | zstd -T0 >layer.zst
	rm -r root
}

# need_debian DIR PACKAGE...: Debian's own programs, for the boot in DIR.
need_debian() {
	local entry
	[[ $(row "$ROOT/ci/configs" "${BOOT[config]}" configuration) == *zstd-initrd* ]] ||
		die "Debian's programs need a kernel such as 'le', not '${BOOT[config]}'"
	entry=$CACHE/guest/debian-$(digest <<<"${*:2}")
	cached "$entry" "Fetching $2 and others for the guest" build_debian "${@:2}"
	ln -s "$entry/layer.zst" "$1/$2.zst"
}

# The kernel's own tests and its perf, as the base has them.
build_outside() {
	local TREE=$PRISTINE from=tools/testing/selftests to=$PWD/root/outside suite
	mkdir -p "$TREE/.build-headers"
	build_headers
	for suite in pmu mm; do
		make_programs "$from/powerpc/$suite" "$to/$suite"
	done
	cp "$TREE/$from"/powerpc/mm/*.sh "$to/mm"
	cp -r "$TREE/$from/ftrace" "$to"
	make_programs "$from/ftrace" "$to/ftrace"
	build_perf "$PWD/perf" "$CACHE/guest/$CROSS/libraries"
	cp -r perf/root/usr/bin "$to"
	pack root | zstd -T0 >layer.zst
	rm -r root perf
}

build_unpatched_perf() {
	local TREE=$PRISTINE
	build_perf "$PWD/build" "$CACHE/guest/$CROSS/libraries"
	mv build/root/usr/bin/perf .
	rm -r build
}

# need_unpatched_perf DIR BASE: gives the guest that base's own perf, as perf-BASE.
need_unpatched_perf() (
	select_config "${BOOT[config]}" ''
	select_base "$2"
	need_base
	cached "$PRISTINE/.build-perf-$CROSS" "Building the unpatched perf $BASE" build_unpatched_perf
	install -D "$PRISTINE/.build-perf-$CROSS/perf" "$1/root/usr/bin/perf-$BASE"
)

# need_extras DIR: links into DIR the layers that BOOT asks for.
need_extras() {
	[[ ! -v BOOT[perf] ]] || need_unpatched_perf "$1" "${BOOT[perf]}"
	[[ ! -v BOOT[clients] ]] || need_debian "$1" trace-cmd bpftrace kexec-tools linux-libc-dev
	[[ -v BOOT[outside] ]] || return 0
	need_debian "$1" bash coreutils grep sed findutils util-linux procps binutils bc jq python3
	select_config "${BOOT[config]}" "$([[ -v BOOT[unpatched] ]] && echo "$PRISTINE" || echo "$TREE")"
	# perf's tests come with perf, be they in C or scripts.
	mkdir -p "$1/root/perf/tests"
	cp -r "$SOURCE/tools/perf/tests/shell" "$1/root/perf/tests"
	cached "$PRISTINE/.build-outside" "Building the kernel's own tests" build_outside
	ln -s "$PRISTINE/.build-outside/layer.zst" "$1/outside.zst"
}
