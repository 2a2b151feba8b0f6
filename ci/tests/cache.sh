#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The cache survives interrupts, a full disk, two runs at once and bad downloads.
. "$ROOT/ci/tests/fixture.sh"

fresh() { rm -rf cache downloads; }
applies() { same "$(tree_of "$("$series" apply)")" "$(tree_of author)"; }

# shellcheck disable=SC2016
DURING_DOWNLOAD='truncate -s 50 linux_*.xz; kill -KILL $$ $BASHPID' "$series" apply >/dev/null 2>&1
check 'a run that is killed while downloading does no harm' applies

fresh
check 'a download that fills the disk says so' \
	refuses 'No space left' env DURING_DOWNLOAD='cp linux_*.xz /dev/full' "$series" apply
check 'and does no harm' applies

fresh
# shellcheck disable=SC2317
df() { printf 'Avail\n7M\n'; }
export -f df
check 'too little space is refused before starting' refuses 'only 7 MiB are free' "$series" apply
unset -f df

fresh
DURING_DOWNLOAD='sleep 2' "$series" apply >first 2>/dev/null &
check 'two runs at once both succeed' applies
wait $!
check 'with one download between them' same "$? $(wc -l <downloads)" '0 1'

fresh
check 'a wrong checksum is refused' \
	refuses 'does not have the checksum' env DURING_DOWNLOAD='echo >>linux_9.1.2.orig.tar.xz' "$series" apply

fresh
rm archive/*
publish 9.1.9
publish 9.1.10
publish 9.10.1
check 'a version that left the archive gives way to the newest of its line' \
	prints "9.1.2 has left Debian's archive. Using 9.1.10" "$series" apply
check 'and the next run says so too' prints 'Using 9.1.10' "$series" apply

fresh
rm archive/*9.1.*
check 'a line that left the archive is named' refuses 'any release of Linux 9.1$' "$series" apply
check 'a cache that kbuild cannot use is named' \
	refuses 'XDG_CACHE_HOME' env XDG_CACHE_HOME="$PWD/a b" "$series" apply
finish
