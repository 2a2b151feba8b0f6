#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# "breaks" has a row for each patch that changes behaviour, and each row still applies.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"

rows "$ROOT/selftests/whole/mutations/breaks" >breaks

unbroken() {
	! names "$ROOT/series" | grep -vE '/(selftests|documentation|perf-test|perf-doc)-|kunit-tests' |
		grep -vFf <(names breaks) | sed 's,^,Add a row to selftests/whole/mutations/breaks for ,' | grep .
}

stale() {
	local patch machine job file script
	! while read -r patch machine job file script; do
		[[ $(names "$ROOT/series" | grep -cF "$patch") == 1 ]] || echo "$patch does not name one patch"
		[[ $machine != - || -z $job ]] || continue
		names "$ROOT/selftests/${job%/*}/tests" | grep -qx "${job#*/}" || echo "$patch: there is no $job"
		! sed -E "$script" "$TREE/$file" | cmp -s - "$TREE/$file" || echo "$patch: $file stays the same"
	done <breaks 2>&1 | grep .
}

check 'selftests/whole/mutations/breaks has a row for each patch that changes behaviour' unbroken
check 'each row names a patch and a test, and changes its file' stale
finish
