#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The kit passes real counts, fails them once two events are swapped, and has a claim for
# each event and metric that the series gives a CPU.
. "$ROOT/selftests/whole/kit/judge.sh"

check 'real counts pass' ends 0 '^result [0-9]+ passed, 0 failed' "${real:?}"
for name in {memory,core}_bound backend_{fixed_point,vector_scalar,branch} stalled-cycles-{fixed-point,load-store,branch}; do
	check "$name among them" ends 0 "^verdict pass $name: [0-9]" "$real"
done
check 'what they lack is untried' ends 0 '^verdict untried retiring: not counted in adds' "$real"
check 'ci/series gives the same verdicts' diff <(./judge "$real") <("$ROOT/ci/series" kit --judge "$real")

codes=(r1e054 r2c010 r2d018 r2d016 r4d018)
for i in "${!codes[@]}"; do
	for other in "${codes[@]:i+1}"; do
		sed "s/${codes[i]}/$other/; t; s/$other/${codes[i]}/" "$real" >swapped
		check "${codes[i]} swapped with $other fails" ends 1 '^verdict FAIL' swapped
	done
	awk -v code="${codes[i]}" '$3 == code { $4 = 0 } 1' "$real" >zero
	check "${codes[i]} fails if it counts nothing" ends 1 '^verdict FAIL' zero
	awk -v code="${codes[i]}" '$3 == code { $4 = $5 } 1' "$real" >cycles
	check "${codes[i]} fails if it counts cycles" ends 1 '^verdict FAIL' cycles
done

sed 's/^emulator no/emulator yes/' "$real" >emulated
check 'an emulator is not judged' ends 3 '^result cannot judge: this is an emulator' emulated
sed 's/^pvr .*/pvr 0x00990100/' "$real" >unknown
check 'nor is an unknown CPU' ends 3 '^result cannot judge' unknown
grep -v ^count "$real" >empty
check 'nor a report without counts' ends 3 '^result cannot judge' empty

# per_step COUNT: made-up counts of Probe-Nops, in 1,000 steps.
per_step() { printf '%s\n' 'pvr 0x004e1203' "count probe-nops r40014 $1 500 1000" 'count adds r40014 0 500 1000' >steps; }
for case in 1000:0 900:1 2000:1; do
	per_step "${case%:*}"
	check "${case%:*} Probe-Nops of 1000" ends "${case#*:}" '^verdict (pass|FAIL) probe_nops' steps
done

# The remainders are checked by the sums, and the metrics' own events through the metrics.
"$ROOT/kit/tables.sh" "$TREE" >tables.c
all_claimed() {
	echo "pvr ${1}0100" >bare
	./judge bare | sed -nE 's/^verdict untried ([^:]*):.*/\1/p' >claimed
	sed -nE "/(events|nodes)_$2\\[/,/^}/s/^\\t\\{ \"([^\"]*)\".*/\\1/p" tables.c | grep -vE '^PM_|_other$' >given
	[[ -s given ]] && ! grep -vxFf claimed given
}
while read -r pvr name; do
	check "each event and metric of $name has a claim" all_claimed "$pvr" "$name"
done < <(sed -nE 's/^\t\{ (0x\w+), "(\w+)".*/\1 \2/p' tables.c)
finish
