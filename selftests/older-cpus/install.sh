#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# mmcrctl builds and installs from tools/, as a packager does it.
# shellcheck source=ci/guest/lib.sh
. "$ROOT/ci/guest/lib.sh"

check "it builds with no warning" \
	make -C "$TREE/tools" O="$PWD" DESTDIR="$PWD/root" CFLAGS='-O2 -Werror' mmcrctl_install
check "the program runs" prints '^usage: mmcrctl' root/usr/sbin/mmcrctl --help
check "the man page is there" test -s root/usr/share/man/man8/mmcrctl.8
finish
