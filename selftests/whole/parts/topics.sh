#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: topics.sh [TOPIC...]
# Each topic passes its tests on a kernel that has only it and what it needs.
. "$ROOT/ci/guest/lib.sh"

passes() { prints '^[1-9][0-9]* passed, 0 failed' "$ROOT/ci/series" test --only "$@"; }

topics=$(sed -n 's/^# topic: //p' "$ROOT/series")
chosen=${*:-$topics}
for topic in $chosen; do
	check "$topic alone" passes "$topic" --full
done
(($#)) || check 'all but the generic ids' passes "$(grep -vx stall-ids <<<"$topics" | paste -sd ,)"
finish
