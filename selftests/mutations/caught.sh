#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: caught.sh [PATCH...]
# Makes each fault of "breaks" in turn, and sees its test fail.
. "$ROOT/selftests/guest/lib.sh"
. "$ROOT/ci/lib/common.sh"
unset SERIES_LOCKED

# A copy of the project has a kernel tree of its own. It is kept, for the builds in it.
copy=${TREE%/*}/mutations
rsync -a --delete --exclude .git "$ROOT/" "$copy" || exit
tree=${TREE%/*/*}/$(digest <<<"$copy")/linux-$BASE
restore() { [[ ! -d $tree ]] || git -C "$tree" checkout -q .; }
trap restore EXIT
restore
"$copy/ci/series" apply >/dev/null || exit

# A build that fails prints no verdict, and so catches nothing.
caught() {
	sed -i -E "$script" "$tree/$file" &&
		refuses "^FAIL +$machine +($job|kernel)[: ]" "$copy/ci/series" test --machine "$machine" \
			--topic "${job%/*}" --job "${job#*/}" >verdict
	local status=$?
	restore
	cat verdict
	return "$status"
}

while read -r -u 3 patch machine job file script; do
	[[ $machine != - ]] || continue
	[[ $# == 0 || " $* " == *" $patch "* ]] || continue
	check "$job catches a fault in $patch" caught
	grep -m 2 -E '^ +not ok|^FAIL.*: ' verdict | sed 's/^ */# /'
done 3< <(rows "$ROOT/selftests/mutations/breaks")
finish
