#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: apply.sh [NAME...]
# "apply --tree" gets through on each row of "kernels", and then what the series
# changes compiles there: the kernel's files, perf and the selftests.
. "$ROOT/selftests/whole/distro/archive.sh"

tree=$PWD/linux

# fetch SUITE NAME: a binary package linux-source-X, or the newest orig tarball of a line.
fetch() {
	local conf version
	if [[ $2 == linux-source-* ]]; then
		conf=$(apt_open deb "$(dpkg --print-architecture)" "$1") && apt-get -c "$conf" download "$2/$1" &&
			dpkg-deb --fsys-tarfile ./*.deb | tar -xO "./usr/src/$2.tar.xz" >linux.tar.xz
	else
		conf=$(apt_open deb-src all "$1") && version=$(newest_offered "$conf" "$2") &&
			download_source "$conf" "linux=$version" && mv linux_*.orig.tar.xz linux.tar.xz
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
	# Less those for 4K pages and simple spinlocks, and one that another includes
	mapfile -t objects < <(git -C linux diff --name-only base -- {arch/powerpc,kernel}/'*.c' \
		':!*/hash_4k.c' ':!*/lib/locks.c' ':!*-test.c' | sed 's/c$/o/')
	need_config "$tree" lint && config_make "$tree" lint -s "${objects[@]}" arch/powerpc/kernel/{irq,head_64}.o
}

tools_compile() {
	set -e
	need_guest "$tree" le
}

# succeeded STATUS LOG
succeeded() { cat "$2" && (($1 == 0)); }

while read -r -u 3 suite name; do
	[[ $# == 0 || " $* " == *" $name "* ]] || continue
	check "$name takes the series" applies "$suite" "$name"
	check "the kernel's part compiles on $name" kernel_compiles
	# Under check, bash would ignore errexit.
	(tools_compile) >log 2>&1
	check "perf and the selftests build on $name" succeeded $? log
done 3< <(rows "$ROOT/selftests/whole/distro/kernels")
finish
