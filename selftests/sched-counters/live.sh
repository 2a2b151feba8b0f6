#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# -b, and how a measurement ends, with the kernel's event if there is one and with a group.
. /tests/sched-counters/table-lib.sh

mkdir -p /cgroup
# In the default hierarchy, perf_event only starts to work once some controller has been enabled.
mount -t cgroup -o perf_event none /cgroup
cat >in-cgroup <<'EOF'
mkdir /cgroup/brief && echo $$ >/cgroup/brief/cgroup.procs && workload syscall 20000 >/dev/null
echo $$ >/cgroup/cgroup.procs && rmdir /cgroup/brief
EOF

# interrupted SIGNAL OPTION...
interrupted() { (signal=$1 && shift && exec timeout -s "$signal" 1 perf sched counters "$@"); }
rows_of() { (name=$1 && shift && table "$@" 2>/dev/null | grep -c "^$name\$"); }
status_of() { "$@" >/dev/null 2>&1; echo $?; }

for events in -a $as_group; do
	check "$events: -b has every switch" between 2200 2250 eval "value workload slices -b $events workload pipe 2000 2>/dev/null"
	check 'and more tasks than it keeps in the kernel' between 1100 1100 rows_of true comm -b "$events" --per tid workload exec 1100
	check 'it stops after a time' prints '^idle 2[0-9]{8}$' table 'kind runtime' -b "$events" --timeout 205
	check 'or when interrupted' prints '^Total +[1-9]' interrupted INT -b "$events"
	check 'it names a cgroup that is gone, once' between 1 1 rows_of /brief cgroup -b "$events" --per cgroup sh -c 'sh in-cgroup; sh in-cgroup'
	check "it has the command's status" prints '^3$' status_of perf sched counters -b "$events" sh -c 'exit 3'

	check 'record has every switch' eval "perf sched counters record $events workload pipe 2000 && between 2200 2250 value workload slices"
	check 'perf script names its tasks' prints '^ *workload ' perf script -F comm
	check 'it stops at a signal' eval "interrupted TERM record $events && prints '^Total +[1-9]' perf sched counters"
	check 'it has cgroups' eval "perf sched counters record $events sh in-cgroup && between 1 1 rows_of /brief cgroup --per cgroup"
	check 'it writes to a pipe' between 2200 2250 eval "perf sched counters record $events -o - workload pipe 2000 2>/dev/null | value workload slices"
	perf sched counters record "$events" -m 1 chrt -f 1 workload pipe 2000 >/dev/null 2>&1
	check 'lost slices are not passed over' refuses 'Slices are missing' perf sched counters
done

check 'nor are lost sums' refuses 'sums were lost' perf sched counters -b -m 1 --per tid chrt -f 1 workload exec 2000
check '-b refuses a bad key before it runs the command' eval '! perf sched counters -b -s none touch ran && [ ! -e ran ]'
check 'and the options of a recording' refuses 'are for a recording' perf sched counters -b --time 1,2 true
check 'a user without privilege is told' refuses 'takes root' as_nobody 'perf sched counters -b true'

umount /cgroup
finish
