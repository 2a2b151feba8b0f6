# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# Helpers for the scripts of tests and demos. In a guest this is /lib.sh.

results=0
failures=0

# check NAME COMMAND...: one TAP result. What COMMAND prints is shown if it fails.
check() {
	check_name=$1
	shift
	results=$((results + 1))
	if check_output=$("$@" 2>&1); then
		echo "ok $results $check_name"
	else
		printf '%s\n' "$check_output" | tail -n 30 | sed 's/^/# /'
		echo "not ok $results $check_name"
		failures=$((failures + 1))
	fi
}

skip() {
	results=$((results + 1))
	echo "ok $results $1 # SKIP $2"
}

# Ends a test script.
finish() {
	echo "1..$results"
	exit $((failures != 0))
}

# prints REGEX COMMAND...: does it succeed, with a line that matches?
prints() {
	prints_regex=$1
	shift
	prints_output=$("$@" 2>&1)
	prints_status=$?
	printf '%s\n' "$prints_output"
	[ $prints_status = 0 ] && printf '%s\n' "$prints_output" | grep -qE -- "$prints_regex"
}

# refuses REGEX COMMAND...: does it fail, with a line that matches?
refuses() {
	refuses_regex=$1
	shift
	refuses_output=$("$@" 2>&1)
	refuses_status=$?
	printf '%s\n' "$refuses_output"
	[ $refuses_status != 0 ] && printf '%s\n' "$refuses_output" | grep -qE -- "$refuses_regex"
}

# show 'COMMAND LINE': for a demo. Prints it and runs it, and stops if it fails.
show() {
	printf '\n# %s\n' "$1"
	{ eval "$1"; } 2>&1 || exit
}
