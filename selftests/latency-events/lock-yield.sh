#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# lock_yield counts each H_CONFER that a kprobe sees. Under icount, QEMU runs one CPU at a time,
# so the holders of locks are preempted. It needs powersave=off: a kprobe must not meet H_CEDE.
. /lib.sh

cd /sys/kernel/tracing || exit

# sum EVENT FIELD: over the rows of its histogram
sum() { awk -v field="$2:" '/^\{/ { for (i = 1; i < NF; i++) if ($i == field) n += $(i + 1) } END { printf "%.0f", n }' "events/$1/hist"; }

check 'the partition is shared' test -e events/powerpc/lock_yield
echo 'p:confer plpar_hcall_norets_notrace opcode=%gpr3' >kprobe_events
echo 'hist:keys=common_cpu if opcode == 0xe4' >events/kprobes/confer/trigger
echo 'hist:keys=common_cpu:vals=count,latency_ns' >events/powerpc/lock_yield/trigger
start=$(cut -d . -f 1 /proc/uptime)
# A run lasts a dozen of QEMU's turns, and by chance none may end while the lock is held.
for _ in $(seq 10); do
	workload contend 200000 >/dev/null
	[ "$(sum kprobes/confer hitcount)" -lt 10 ] || break
done
seconds=$(($(cut -d . -f 1 /proc/uptime) - start + 1))
usleep 20000

counted=$(sum powerpc/lock_yield count) probed=$(sum kprobes/confer hitcount) time=$(sum powerpc/lock_yield latency_ns)
echo "# $counted yields in $time ns; the kprobe saw $probed"
check 'waiters yield' test "$counted" -ge 10
# The two began a moment apart.
check 'as often as the kprobe says' test $((probed - counted)) -ge 0 -a $((probed - counted)) -le 2
check 'for no longer than they ran' test "$time" -gt 0 -a "$time" -lt $((seconds * $(nproc) * 1000000000))

echo '!hist:keys=common_cpu if opcode == 0xe4' >events/kprobes/confer/trigger
echo '!hist:keys=common_cpu:vals=count,latency_ns' >events/powerpc/lock_yield/trigger
: >kprobe_events
check_lockdep
finish
