#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Each topic of this base can be exported alone, and plain patch takes it without fuzz.
. "$ROOT/ci/guest/lib.sh"

packages() {
	local file
	"$ROOT/ci/series" export --base "$BASE" --topic "$1" -o "$1" || return
	mkdir "$1/linux"
	sed -n 's,^--- a/\(\S*\).*,\1,p' "$1"/*.patch | sort -u |
		tar -C "$PRISTINE" -cT - --ignore-failed-read 2>/dev/null | tar -C "$1/linux" -x
	while read -r file; do
		patch -d "$1/linux" -p1 -F0 -s -i "$PWD/$1/$file" || return
	done <"$1/series"
}

while read -r topic; do
	check "$topic is numbered for $BASE" packages "$topic"
done < <(sed -n 's/^# topic: //p' "$ROOT/series")
finish
