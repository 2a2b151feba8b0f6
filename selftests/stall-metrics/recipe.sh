#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The manual's commands run on a Power10, and lead from a node to a function. QEMU takes
# an event whose code ends in 1e for cycles, so with those that is the function that runs most.
. "$ROOT/ci/guest/lib.sh"

manual=$TREE/tools/perf/Documentation/topdown-powerpc.txt

# The commands, with a workload for "make". Then the recipes again, with events that QEMU counts.
sed -nE '/^  \$ /{s/^  \$ (.*)/\1 2>\&1; echo "status $?"/; s/-- make/-- workload syscall 500000/; p}' "$manual" >commands
again=$(grep -E 'perf (record|report)' commands | sed 's/_IC_MISS/_BR_MPRED/; s/PM_DISP_STALL_BR_MPRED_ICMISS/PM_EXEC_STALL_NTC_FLUSH/')
echo "$again" >>commands
on_same_kernel boot power10 -- sh -c "$(<commands)" 2>&1 | sed 's/\x1b[^m]*m//g' >output

check 'the manual has commands' test "$(wc -l <commands)" -ge 8
check 'each of them runs' test "$(grep -c '^status 0' output)" = "$(wc -l <commands)"
check 'the formula names the event' grep -E '\[PM_DISP_STALL_IC_MISS / cycles' output
check 'and its samples name the code' grep -E '^ +[0-9.]+% +workload +\[k\] system_call_exception' output
check 'several events get a column each' grep -E '^( +[0-9.]+%){2}( +[1-9][0-9]+){2} +workload +\[k\] system_call_exception' output
((failures == 0)) || sed 's/^/# /' output
finish
