#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The manual's recipe for the top evicting tasks, on a machine with a small hash table.
. /lib.sh

event=/sys/kernel/tracing/events/powerpc/hpte_evict
check 'the event is there' test -d $event
cd $event || finish
echo 'hist:keys=common_pid.execname:sort=hitcount.descending' >trigger
workload sweep 130000 >/dev/null
check 'the task that fills the table comes first' prints 'workload.*hitcount: +[1-9][0-9]{2}' grep -m 1 '^{' hist
echo '!hist:keys=common_pid.execname:sort=hitcount.descending' >trigger
finish
