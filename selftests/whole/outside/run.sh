#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# usage: run.sh pmu|mm|ftrace|perf|unpatched-perf [NAME-REGEX]
# In a guest, runs one suite of the kernel's own tests. For each test it prints
# "result<TAB>NAME<TAB>pass|fail|skip|timeout|oops", after what one that fails said.

# attempt COMMAND...: fills /tmp/output, and sets $status.
attempt() {
	tainted=$(cat /proc/sys/kernel/tainted)
	/usr/bin/timeout -k 5 180 "$@" >/tmp/output 2>&1 </dev/null
	status=$?
	# A test that is cut short can leave a workload spinning.
	[ $status != 124 ] || killall -q -KILL perf
}

# result NAME VERDICT
result() {
	case $status in 124 | 137) set -- "$1" timeout ;; esac
	[ "$(cat /proc/sys/kernel/tainted)" = "$tainted" ] || set -- "$1" oops
	printf '\nresult\t%s\t%s\n' "$1" "$2"
}

# The powerpc harness exits with 0 on a skip.
powerpc_suite() {
	for test in $(find "$1" -type f -perm -u+x | sort | grep -E "$only"); do
		cd "/outside/${test%/*}" || exit
		case $test in
		*/tlbie_test) attempt sh -c 'exit 4'; echo "$test needs CONFIG_SYSVIPC and a second CPU" ;;
		*) attempt "./${test##*/}" ;;
		esac
		if [ $status = 4 ] || { [ $status = 0 ] && grep -q '^skip:' /tmp/output; }; then
			result "$test" skip
		elif [ $status = 0 ]; then
			result "$test" pass
		else
			tail -n 5 /tmp/output
			result "$test" fail
		fi
	done
}

ftrace_suite() {
	cd ftrace || exit
	# The guest has no network. The tests only need a task of this name to be woken.
	printf '#!/bin/sh\nfor _ in 1 2 3 4 5; do sleep 0.01; done\n' >/usr/bin/ping
	chmod +x /usr/bin/ping
	for test in $(find test.d/event test.d/trigger -name '*.tc' | sort | grep -E "$only"); do
		case $test in
		# It fails by chance unless a task that exits does so before the one that it wakes runs.
		*-hist-poll.tc) attempt chrt -f 1 ./ftracetest --ktap "$test" ;;
		*) attempt ./ftracetest --ktap "$test" ;;
		esac
		if grep -q '^not ok .*# UNRESOLVED' /tmp/output; then
			result "ftrace/${test#*/}" skip
		elif grep -q '^not ok' /tmp/output || ! grep -q '^ok' /tmp/output; then
			cat /tmp/output logs/latest/*-log.* 2>/dev/null | tail -n 8
			result "ftrace/${test#*/}" fail
		elif grep -q '^ok .*# SKIP' /tmp/output; then
			result "ftrace/${test#*/}" skip
		else
			result "ftrace/${test#*/}" pass
		fi
	done
}

# By name, as the patched perf numbers its tests differently.
perf_suite() {
	cd /perf || exit
	perf test list 2>&1 | sed -nE 's/^ *([0-9]+): /\1 /p' | grep -E "$only" | while read -r number suite; do
		attempt perf test -v "$number"
		sed -nE -e 's/ *: (Ok|Skip|FAILED!)( \(.*)?$/ \1/' -e T \
			-e 's/^ *[0-9]+\.[0-9]+: *(.*) (\S+)$/\2 : \1/p' -e 's/^ *[0-9]+: .* (\S+)$/\1/p' \
			/tmp/output >/tmp/verdicts
		[ -s /tmp/verdicts ] || echo none >/tmp/verdicts
		while read -r verdict case; do
			case $verdict in
			Ok) verdict=pass ;;
			Skip) verdict=skip ;;
			*) verdict=fail && tail -n 15 /tmp/output ;;
			esac
			result "perf/$suite$case" $verdict
		done </tmp/verdicts
	done
}

only=${2:-.}
cd /outside || exit
ln -s /proc/self/fd /dev/fd
ln -s fd/0 /dev/stdin && ln -s fd/1 /dev/stdout && ln -s fd/2 /dev/stderr
# A taint from the boot would hide any later one.
tainted=0 status=0
result boot booted
case $1 in
pmu | mm) powerpc_suite "$1" ;;
ftrace) ftrace_suite ;;
perf) perf_suite ;;
unpatched-perf) cp bin/perf /usr/bin && perf_suite ;;
esac
