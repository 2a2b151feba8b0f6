#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: tables.sh TREE
# Prints the kit's tables as C. Every code and formula comes from that patched kernel tree.
set -euo pipefail
shopt -s inherit_errexit nullglob

drivers=$1/arch/powerpc/perf
json=$1/tools/perf/pmu-events/arch/powerpc

# The name of a PVR in asm/reg.h, its driver, and its directory of perf's metrics
cpus() {
	printf '%s ppc970 -\n' 970{,FX,MP,GX}
	printf '%s\n' 'POWER5 power5 -' 'POWER5p power5+ -' 'POWER6 power6 -'
	printf '%s power7 power7\n' POWER7{,p}
	printf '%s power8 power8\n' POWER8{,E,NVL}
	printf '%s\n' 'POWER9 power9 power9' POWER1{0,1}' power10 power10' 'POWER12 power12 compat'
	echo 'generic generic-compat compat'
}

# nodes DIRECTORY: "NAME GROUPS FORMULA" for each top-down metric.
nodes() {
	[[ $1 == - ]] || jq -r --slurpfile shared "$json/topdown-metrics.json" '.[] as $own |
		$shared[0][] | select(.MetricName == $own.ArchStdEvent) + $own |
		"\(.MetricName) \(.MetricGroup) \(.MetricExpr)"' "$json/$1/topdown-metrics.json"
}

# The rest print "NAME CODE" for each event.

# metric_events DIRECTORY
metric_events() {
	[[ $1 == - ]] || jq -r '.[] | select(.EventCode) | "\(.EventName) \(.EventCode)"' "$json/$1"/*.json |
		grep -wFf <(nodes "$1" | grep -o 'PM_\w*')
}

# named_events DRIVER: its stalls, misses and Probe-Nops. Up to POWER7, some are only in a table.
named_events() {
	cat "$drivers/$1"-{events-list.[h],pmu.c} | tr '(),;[]=' ' ' | awk '
		BEGIN { names["L1D"] = "L1-dcache"; names["L1I"] = "L1-icache"; names["DTLB"] = "dTLB"; names["ITLB"] = "iTLB" }
		$1 == "EVENT" { code[$2] = $3 }
		$1 ~ /_EVENT_ATTR$/ && $2 ~ /^stalled|slb|probe|^(L1-.cache|.TLB)-load-misses/ { print $2, code[$3] }
		$1 == "C" && $2 !~ /^(OP|RESULT)_/ { cache = names[$2] }
		$1 == "C" && $2 == "OP_READ" && cache && $5 ~ /^0x/ { print cache "-load-misses", $5 }
		$1 ~ /^LEGACY_.SLB_MISS$/ { print tolower(substr($1, 8, 4)) "-misses", $2 }'
}

# switch_events PVR
switch_events() {
	tr -d '{,}' <"$drivers/trace-counters.c" |
		awk -v pvr="PVR_$1" '$1 == pvr { if ($2 != "0") print "stallbm", $2; print "l3dm", $3 }'
}

printf '#include "kit.h"\n'

cpus | while read -r name driver dir; do
	printf '\nstatic const struct event events_%s[] = {\n' "$name"
	{ metric_events "$dir" && named_events "$driver" && switch_events "$name"; } | while read -r event code; do
		printf '\t{ "%s", %#x },\n' "$event" "${code:?no code was found for $event of $name}"
	done
	printf '\t{}\n};\n\n'

	# Each count is already a share of the cycles.
	nodes "$dir" | while read -r node _ formula; do
		printf 'static double %s_%s(const struct run *run) { return %s; }\n' "$node" "$name" \
			"$(sed -E 's, / cycles,,g; s/\b[A-Za-z]\w{3,}/share(run, "&")/g' <<<"$formula")"
	done

	printf 'static const struct node nodes_%s[] = {\n' "$name"
	nodes "$dir" | while read -r node groups _; do
		[[ $groups =~ \;([a-z_]+)_group ]] || true
		printf '\t{ "%s", "%s", %s_%s },\n' "$node" "${BASH_REMATCH[1]:-}" "$node" "$name"
	done
	printf '\t{}\n};\n'
done

printf '\nconst struct cpu cpus[] = {\n'
cpus | while read -r name _; do
	pvr=0
	[[ $name == generic ]] || pvr=$(awk -v pvr="PVR_$name" '$2 == pvr { print $3 }' "$1/arch/powerpc/include/asm/reg.h")
	printf '\t{ %s, "%s", events_%s, nodes_%s },\n' "${pvr:?asm/reg.h lacks PVR_$name}" "$name" "$name" "$name"
done
printf '\t{}\n};\n'
