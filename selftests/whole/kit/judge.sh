# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Leaves the kit's judge in ./judge, and names the report of real counts.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

export real=$ROOT/selftests/whole/kit/power9.report
build_judge "$TREE" judge || exit

# ends STATUS REGEX REPORT
ends() {
	./judge "$3" 2>&1 | tee judged
	((PIPESTATUS[0] == $1)) && grep -qE -- "$2" judged
}
