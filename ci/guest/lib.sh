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

# says FAILS REGEX COMMAND...: does it fail (1) or not (0), with a line that matches?
says() {
	says_fails=$1 says_regex=$2
	shift 2
	says_output=$("$@" 2>&1)
	says_status=$?
	printf '%s\n' "$says_output"
	[ $((says_status != 0)) = "$says_fails" ] && printf '%s\n' "$says_output" | grep -qE -- "$says_regex"
}

# prints|refuses REGEX COMMAND...
prints() { says 0 "$@"; }
refuses() { says 1 "$@"; }

# On a kernel with lockdep, checks that no complaint has switched it off.
check_lockdep() {
	! grep -qw lock_acquire /proc/kallsyms ||
		check 'lockdep was watching throughout' prints 'debug_locks: +1' cat /proc/lockdep_stats
}

# as_nobody 'COMMAND LINE': with mainline's default for perf. Debian's allows such a user nothing.
as_nobody() (
	paranoid=/proc/sys/kernel/perf_event_paranoid
	was=$(cat $paranoid)
	trap 'echo "$was" >$paranoid' EXIT
	echo 2 >$paranoid
	su nobody -c "$1"
)

# Loads those of ci/modules that the kernel has as modules, unless they are loaded.
load_modules() {
	for module in /modules/*.ko; do
		[ ! -e "$module" ] || [ -d "/sys/module/$(basename "${module#*-}" .ko | tr - _)" ] ||
			insmod "$module" || return
	done
}

# since VERSION: is the kernel under test, and so perf, at least that new?
since() { [ "$(printf '%s\n' "$1" "${KERNEL_VERSION:?}" | sort -V | sed -n 1p)" = "$1" ]; }

# show 'COMMAND LINE': for a demo. Prints it and runs it, and stops if it fails.
show() {
	printf '\n# %s\n' "$1"
	{ eval "$1"; } 2>&1 || exit
}

# on_same_kernel COMMAND ARG...: on the host, runs ci/series on the kernel under test.
on_same_kernel() {
	same_command=$1
	shift
	eval "\"\$ROOT/ci/series\" $same_command $SAME_KERNEL \"\$@\""
}
