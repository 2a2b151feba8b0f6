#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The kit passes real counts, fails them once two events are swapped, and has a claim for
# each event and metric that the series gives a CPU.
. "$ROOT/selftests/whole/kit/judge.sh"

check 'real counts fail no claim, though they are too few to pass' ends 3 '^result cannot judge: none failed' "${real:?}"
for name in {memory,core}_bound backend_{fixed_point,vector_scalar,branch} stalled-cycles-{fixed-point,load-store,branch}; do
	check "$name among them" ends 3 "^verdict pass $name: [0-9]" "$real"
done
check 'what they lack is untried' ends 3 '^verdict untried retiring: not counted in adds' "$real"
check 'ci/series gives the same verdicts' diff <(./judge "$real") <("$ROOT/ci/series" kit --judge "$real")

codes=(0x{1e054,2c010,2d018,2d016,4d018})
for i in "${!codes[@]}"; do
	for other in "${codes[@]:i+1}"; do
		sed "s/${codes[i]}/$other/; t; s/$other/${codes[i]}/" "$real" >swapped
		check "${codes[i]} swapped with $other fails" ends 1 '^verdict FAIL' swapped
	done
	awk -v code="${codes[i]}" '$3 "" == code "" { $4 = 0 } 1' "$real" >zero
	check "${codes[i]} fails if it counts nothing" ends 1 '^verdict FAIL' zero
	awk -v code="${codes[i]}" '$3 "" == code "" { $4 = $5 } 1' "$real" >cycles
	check "${codes[i]} fails if it counts cycles" ends 1 '^verdict FAIL' cycles
done

sed 's/^emulator no/emulator yes/' "$real" >emulated
check 'an emulator is not judged' ends 3 '^result cannot judge: this is an emulator' emulated
sed 's/^pvr .*/pvr 0x00990100/' "$real" >unknown
check 'nor is an unknown CPU' ends 3 '^result cannot judge' unknown
grep -v ^count "$real" >empty
check 'nor a report without counts' ends 3 '^result cannot judge' empty

# per_step COUNT: made-up counts of Probe-Nops, in 1,000 steps.
per_step() { sed "/^emulator/a count probe-nops 0x40014 $1 500 1000\ncount adds 0x40014 0 500 1000" "$real" >steps; }
for case in 1000:3 900:1 2000:1; do
	per_step "${case%:*}"
	check "${case%:*} Probe-Nops of 1000" ends "${case#*:}" '^verdict (pass|FAIL) probe_nops' steps
done

# Made-up counts of a CPU that has only the architected events
{
	printf '%s\n' 'kit-format 1' 'pvr 0x00990100' 'driver ISAv3' 'emulator no'
	printf 'count %s 1000 1000\n' {'big-code 0x100f8 800','big-code 0x100f2 100','big-code 0x200fc 900'} \
		{'divides 0x100f8 0','adds 0x100f2 900','memory 0x100f8 0','memory 0x100f2 10'} \
		{'l2-loads 0x400f0 1000','data-pages 0x300fc 1000','code-pages 0x400fc 1000'} \
		'l1-loads 0x'{400f0,200fc,300fc,400fc}' 0'
	echo result
} >whole
check 'a whole report can pass' ends 0 '^result 9 passed, 0 failed, 0 untried' whole
grep -v ^emulator whole >silent
check 'but only if it says that it is of hardware' ends 3 emulator silent

# The remainders are checked by the sums, and the metrics' own events through the metrics.
"$ROOT/kit/tables.sh" "$TREE" >tables.c
all_claimed() {
	sed "s/^pvr .*/pvr ${1}0100/" empty >bare
	./judge bare | sed -nE 's/^verdict untried ([^:]*):.*/\1/p' >claimed
	sed -nE "/(events|nodes)_$2\\[/,/^}/s/^\\t\\{ \"([^\"]*)\".*/\\1/p" tables.c | grep -vE '^PM_|_other$' >given
	[[ -s given ]] && ! grep -vxFf claimed given
}
while read -r pvr name; do
	check "each event and metric of $name has a claim" all_claimed "$pvr" "$name"
done < <(sed -nE 's/^\t\{ (0x\w+), "(\w+)".*/\1 \2/p' tables.c)
finish
