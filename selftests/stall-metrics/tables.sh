#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# perf's powerpc JSON agrees with itself and with the kernel's event lists.
# shellcheck source=/dev/null
. "$ROOT/ci/guest/lib.sh"

json=$TREE/tools/perf/pmu-events/arch/powerpc

# json_codes FILE...: "NAME CODE" for each event, the code in decimal.
json_codes() { jq -r '.[] | select(.EventCode) | "\(.EventName) \(.EventCode)"' "$@" | decimal; }
kernel_codes() { sed -nE 's/^EVENT\((\w+),\s*(\w+)\).*/\1 \2/p' "$1" | decimal; }
decimal() { xargs printf '%s %u\n' | sort; }

# all_in PART WHOLE: prints the lines of PART that WHOLE lacks, and fails if there are any.
all_in() { ! grep -vxFf "$2" "$1"; }

no_duplicates() {
	jq -r '.[] | .MetricName // .EventName // .ArchStdEvent | ascii_downcase' "$1"/*.json >names &&
		! sort names | uniq -d | grep .
}

# A metric that divides an event by itself is always 1.
no_constant_ratio() {
	jq -r '.[] | select(.MetricExpr) | "\(.MetricName): \(.MetricExpr)"' "$json"/*/*.json >formulas &&
		! grep -E ': *(\w+) */ *\1 *$' formulas
}

json_codes "$json"/power7/*.json >power7
check 'POWER7 has 26 events' test "$(wc -l <power7)" = 26
check "POWER7's codes are the kernel's" \
	all_in power7 <(kernel_codes "$TREE/arch/powerpc/perf/power7-events-list.h")

# An older perf has no tables for a compatibility mode.
for cpu in power9 power10; do
	since 6.18 || break
	json_codes "$json/$cpu-compat/pipeline.json" >stalls
	check "$cpu has the same stall events in a compatibility mode" \
		all_in stalls <(json_codes "$json/$cpu"/*.json)
	for kind in stall topdown; do
		check "$cpu has the same $kind metrics in a compatibility mode" \
			diff "$json/$cpu"{,-compat}/$kind-metrics.json
	done
	check "$cpu keeps the architected events in a compatibility mode" \
		diff "$json"/{,"$cpu"-}compat/generic-events.json
done

for dir in "$json"/*/; do
	check "$(basename "$dir") defines no name twice" no_duplicates "$dir"
done

# unlike FILTER: prints the top-down metrics that the filter is not true of, and fails if there are any.
unlike() { ! jq -r ". as \$all | .[] | select(($1) | not) | .MetricName" "$json/topdown-metrics.json" 2>&1 | grep .; }

# shellcheck disable=SC2016 # jq's variables
check 'each top-down metric has a threshold of its own' unlike '.MetricName as $name | .MetricThreshold // "" | startswith($name + " >")'
# shellcheck disable=SC2016 # jq's variables
check 'and names the group of its parts, if it has any' unlike '(.MetricName + "_group") as $group |
	(.BriefDescription | contains($group)) == any($all[]; .MetricGroup | split(";") | index($group))'

check 'no metric divides an event by itself' no_constant_ratio

finish
