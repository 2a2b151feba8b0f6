# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# What the tests of metrics share.

# The real CPU, in a compatibility mode too. POWER7's driver does not give its name.
export cpu
cpu=$(tr '[:upper:]' '[:lower:]' 2>/dev/null </sys/bus/event_source/devices/cpu/caps/pmu_name || echo power7)

# metric_values OPTION...: "NAME VALUE" for each metric that perf stat prints. The
# workload is long enough for every event to get its turn on the counters.
metric_values() {
	perf stat -j "$@" workload syscall 500000 2>&1 |
		sed -nE 's/.*"metric-value" : "?([^",]*)"?, "metric-unit" : "(% +)?([^"]+)".*/\3 \1/p' |
		# An older perf adds figures of its own to some events.
		grep -E '^[a-z]+_'
}

# perf splits a group that the kernel refuses, and says so only with -v.
schedulable() {
	perf stat -v -M "$1" true >/tmp/stat.out 2>&1 &&
		! grep -E 'Weak group|not supported' /tmp/stat.out
}
