# SPDX-License-Identifier: GPL-2.0
# usage: awk -f regressions.awk BEFORE AFTER
# Each file has lines of "TEST<TAB>VERDICT". Prints the tests that got worse.

function is_bad(verdict) { return verdict ~ /^(fail|timeout|oops)$/ }

BEGIN { FS = "\t" }
{ test = $1 " #" ++seen[FILENAME, $1] }
NR == FNR { before[test] = $2; next }
{ after[test] = $2 }

END {
	for (test in before)
		if (before[test] == "pass" && !(test in after))
			print test ": pass, and now missing"
	for (test in after) {
		was = test in before ? before[test] : "absent"
		if (was == "pass" ? after[test] != "pass" : \
		    after[test] == "oops" ? was != "oops" : is_bad(after[test]) && !is_bad(was))
			print test ": " was ", and now " after[test]
	}
}
