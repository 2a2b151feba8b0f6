#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf kwork's rows agree with the records, and what is nested counts once.
# shellcheck disable=SC2046,SC2094 # "events" prints two numbers; a file is named after its subcommand
. /lib.sh
. /tests/kwork/kwork-lib.sh

if [ -e /proc/device-tree/rtas ]; then
	have=hcall lack=opal call='[(]h[)]H_PUT_TERM_CHAR' event=hcall_latency
else
	have=opal lack=hcall call='[(]o[)]OPAL_CONSOLE_WRITE ' event=opal_exit
fi

check 'it records' record fault,tlb,hcall,opal sh -c 'workload fault 1000; workload flush 500; echo >/dev/hvc0; usleep 100000'
check 'and names what this machine lacks' grep "Not recording '$lack'" log

set -- $(events page_fault_exit result=minor)
faults=$2
check 'each minor fault counts' holds "$(column 4 '[(]f[)]minor') == $1 && $1 > 1000"
set -- $(events tlb_flush_exit)
flushes=$2
check 'each flush' holds "$(column 4 '[(]t[)]') == $1 && $1 > 500"
set -- $(events $event)
check 'each call' holds "$(column 4 '[(][ho][)]') == $1 && $(column 4 "$call") > 0"
check 'whose time is their own' near "$(column 3 '[(][ho][)]')" "$2"

if grep -q 'MMU.*Hash' /proc/cpuinfo; then
	check 'a flush leaves out its hcalls' near "$(column 3 '[(](t[)]|h[)]H_.*REMOVE)')" "$flushes"
	check 'a fault leaves out its H_ENTER' holds "$(column 3 '[(]f[)]minor') < $faults - 0.9 * $(column 3 '[(]h[)]H_ENTER') / 2"
	check 'a fault that only needed the hash table has a row' holds "$(column 4 '[(]f[)]hashed') > 0"
else
	check 'a flush takes what its record says' near "$(column 3 '[(]t[)]')" "$flushes"
	check 'flushes have names' holds "$(column 4 '[(]t[)]local:range') > 500"
fi

perf kwork timehist >timehist
check 'timehist has a line for each' holds "$(grep -c ' ([fhot])' timehist) == $(column 4 '[(]')"
check 'with the same time' near "$(awk '/\(f\)minor/ { ms += $5 } END { print ms }' timehist)" "$(column 3 '[(]f[)]minor')"

whole=$(column 3 '[(]f[)]minor')
perf kwork -k fault report -n minor >report
check 'a filter changes no time' holds "$(column 3 '[(]') == $whole"
check 'a class that is not there is named' prints "Not showing '$lack': it is not in" perf kwork -k $lack,$have report
check 'latency says that it cannot' prints "Not showing 'fault': use" perf kwork -k fault latency
check 'there must be something to record' refuses "Not recording '$lack'" perf kwork -k $lack record true

perf record -q -a -e powerpc:page_fault_exit workload fault 10 >/dev/null
check 'without the switches, sleep is not guessed' prints 'without --switch-events' perf kwork report

check 'the old classes alone' record irq,softirq,workqueue sleep 1
check 'have their old report' test "$(grep -c 'Off-CPU\|Not ' report log | grep -c :0)" = 2
check 'and go beside the new' record '' sh -c 'workload exec 20; sleep 1'
check 'in one table' holds "$(column 4 '[(]s[)]') > 0 && $(column 4 '[(]f[)]') > 0"
finish
