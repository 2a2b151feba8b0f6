#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: caught.sh [PATCH...]
# Makes each fault of "breaks" in turn, and sees its test fail.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
unset SERIES_LOCKED

# A copy of the project has a kernel tree of its own. It is kept, for the builds in it.
copy=${TREE%/*}/mutations
rsync -a --delete --exclude .git "$ROOT/" "$copy" || exit
own=${TREE%/*/*}/$(digest <<<"$copy")/linux-$BASE
restore() { [[ ! -d $own ]] || git -C "$own" checkout -q .; }
trap restore EXIT
restore
"$copy/ci/series" apply >/dev/null || exit

run_test() { "$copy/ci/series" test --machine "$machine" --topic "${job%/*}" --job "${job#*/}"; }

# A fault that does not compile is not caught.
caught() {
	sed -i -E "$script" "$own/$file" &&
		refuses "^FAIL +$machine +($job|kernel)[: ]" run_test >verdict && ! grep -q ' error: ' verdict
	local status=$?
	restore
	cat verdict
	return "$status"
}

rows "$ROOT/selftests/whole/mutations/breaks" | CHOSEN=" $* " awk '
	$2 != "-" && (ENVIRON["CHOSEN"] == "  " || index(ENVIRON["CHOSEN"], " " $1 " "))' >chosen
[[ -s chosen ]] || die "no row of selftests/whole/mutations/breaks is for $*"

while read -r -u 3 machine job; do
	check "$job passes on $machine with no fault" run_test
done 3< <(awk '{ print $2, $3 }' chosen | sort -u)

while read -r -u 3 patch machine job file script; do
	check "$job catches a fault in $patch" caught
	grep -m 2 -E '^ +not ok|^FAIL.*: ' verdict | sed 's/^ */# /'
done 3<chosen
finish
