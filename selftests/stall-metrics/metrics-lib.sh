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
		grep -E '^([a-z0-9]+_|retiring)'
}

# least_share OPTION...: the percentage of the time for which the rarest event was counted.
least_share() {
	perf stat -x, "$@" workload syscall 500000 2>&1 | awk -F, '$3 != "" && $5 != "" { print $5 }' | sort -n | head -n 1
}

# raw_codes GROUP: its events but for the generic ones, for "perf stat -e".
raw_codes() {
	perf stat -vv -M "$1" true 2>&1 | sed -nE 's/^ *config +0x([1-6][0-9a-f]{4})( .*)?$/r\1/p' | sort -u | paste -sd ,
}

# fewest_turns GROUP: how many of its events need the counter that most of them need.
fewest_turns() { raw_codes "$1" | tr , '\n' | cut -c 2 | uniq -c | sort -n | awk 'END { print $1 }'; }

# Those of the top-down metrics
export groups="TopdownL1 TopdownL2 TopdownL3 frontend_bound_group backend_bound_group memory_bound_group core_bound_group StallBreakdown"

# perf splits a group that the kernel refuses, and says so only with -v.
schedulable() {
	perf stat -v -M "$1" true >/tmp/stat.out 2>&1 &&
		! grep -E 'Weak group|not supported' /tmp/stat.out
}
