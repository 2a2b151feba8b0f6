#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: apply.sh [NAME...]
# "apply --tree" gets through on each row of "kernels", and then what the series
# changes compiles there: the kernel's files, perf and the selftests.
. "$ROOT/selftests/distro/archive.sh"
. "$ROOT/ci/lib/kernel.sh"
. "$ROOT/ci/lib/guest.sh"

CROSS=powerpc64le-linux-gnu JOBS=$(nproc) TREE=$PWD/linux
SOURCE=$TREE OUT=$TREE/.build

# fetch SUITE NAME: a binary package linux-source-X, or the newest orig tarball of a line.
fetch() {
	local version
	if [[ $2 == linux-source-* ]]; then
		apt_open deb "$(dpkg --print-architecture)" "$1" && apt-get "${APT[@]}" download "$2/$1" &&
			dpkg-deb --fsys-tarfile ./*.deb | tar -xO "./usr/src/$2.tar.xz" >linux.tar.xz
	else
		apt_open deb-src all "$1" && version=$(newest_offered "$2") &&
			download_source "linux=$version" && mv linux_*.orig.tar.xz linux.tar.xz
	fi
}

applies() {
	rm -rf linux linux[_-]*
	mkdir linux
	fetch "$@" || return
	# Drivers are most of the tree, and the series touches only one.
	tar -I 'xz -T0' -xf linux.tar.xz -C linux --strip-components=1 && git -C linux init -q &&
		git -C linux add -f -- . ':!drivers' ':!sound' ':!Documentation/devicetree' &&
		git -C linux add -f drivers/perf && git -C linux commit -q -m "$2" && git -C linux tag base &&
		prints "on the new branch" "$ROOT/ci/series" apply --tree linux
}

kernel_compiles() {
	local objects
	# Less one that is for 4K pages, and one that another includes
	mapfile -t objects < <(git -C linux diff --name-only base -- {arch/powerpc,kernel}/'*.c' \
		':!*/hash_4k.c' ':!*-test.c' | sed 's/c$/o/')
	cat "$ROOT"/kconfig-fragments/{base,little-endian,tracing,kunit,huge-pages,series}.config >wanted
	kmake -s KCONFIG_ALLCONFIG="$PWD/wanted" allnoconfig &&
		kmake -s "${objects[@]}" arch/powerpc/kernel/{irq,head_64}.o
}

tools_compile() {
	set -e
	build_perf "$TREE/.perf" "${PRISTINE%/unpatched/*}/guest/$CROSS/libraries"
	build_headers
	build_programs "$TREE/.programs"
}

# succeeded STATUS LOG
succeeded() { cat "$2" && (($1 == 0)); }

"$ROOT/ci/series" boot power8 -- true >/dev/null 2>&1
while read -r -u 3 suite name; do
	[[ $# == 0 || " $* " == *" $name "* ]] || continue
	check "$name takes the series" applies "$suite" "$name"
	check "the kernel's part compiles on $name" kernel_compiles
	# Under check, bash would ignore errexit.
	(tools_compile) >log 2>&1
	check "perf and the selftests build on $name" succeeded $? log
done 3< <(rows "$ROOT/selftests/distro/kernels")
finish
