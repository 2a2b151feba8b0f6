#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The comparison of the kernel's own tests sees each way of getting worse, and no other.
. "$ROOT/ci/guest/lib.sh"

# regresses BEFORE AFTER: "-" is a test that is not there.
regresses() {
	printf 'boot\tbooted\ntest\t%s\n' "$1" | grep -v -e '-$' >before
	printf 'boot\tbooted\ntest\t%s\n' "$2" | grep -v -e '-$' >after
	awk -f "$ROOT/selftests/whole/outside/regressions.awk" before after | grep .
}

for change in pass:fail pass:skip pass:- skip:fail skip:timeout -:fail fail:oops; do
	check "$change is a regression" regresses "${change%:*}" "${change#*:}"
done
for change in pass:pass fail:pass skip:pass skip:skip fail:fail fail:timeout oops:oops -:pass; do
	check "$change is none" refuses '' regresses "${change%:*}" "${change#*:}"
done
finish
