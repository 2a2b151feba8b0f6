#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The default events, and the user's choice of others.
. /tests/switch-counters/event.sh

# The defaults, MMCR1 with them, and the valid mask.
case $(grep -m 1 ^cpu /proc/cpuinfo) in
*POWER7*) defaults='off 0x2c048' mmcr1=c00000000480000 valid=0xb ;;
*POWER8* | *POWER9*) defaults='0x4c01a 0x300fe' mmcr1=c00000000fe1a valid=0xf ;;
*) defaults='0x2c018 0x300fe' mmcr1=c0000000018fe00 valid=0xf ;;
esac
chosen() { cat "$parameters/stallbm" "$parameters/l3dm" | xargs; }

check 'the defaults' prints "^$defaults$" chosen
check 'the event turns on' put 1 $enable
check 'and programs them' prints "^$mmcr1$" cat /sys/devices/system/cpu/cpu0/mmcr1
check 'the mask shows them' prints "valid=$valid " last_record
check 'a change is refused while it is on' refuses busy put off $parameters/l3dm
put 0 $enable
check 'when it is off, it holds no counter' pmu_is_free

for text in bogus 0 '' 0x1ffffffffffffffff '1e 1e'; do
	check "'$text' is refused" refuses 'Invalid argument' put "$text" $parameters/l3dm
done
check 'a code that the PMU lacks is refused' refuses 'not supported' put 0x70000 $parameters/l3dm
check 'with its cause' prints 'l3dm: the PMU refuses event 0x70000' dmesg
check 'a pair that needs one counter is refused' refuses 'No space' put "${defaults#* }" $parameters/stallbm
check 'with its cause' prints 'stallbm: event .* needs a counter that another' dmesg
check 'and nothing has changed' prints "^$defaults$" chosen

check 'an event can be switched off' put ' OFF' $parameters/l3dm
check "and another chosen, in perf's notation" put "$(printf 'r1001E\r')" $parameters/stallbm
put 1 $enable
check 'which then fills its field' prints 'stallbm=[1-9][0-9]* l3dm=-1 valid=0x7' last_record
check 'and the record names it' prints 'stallbm_event=0x1001e l3dm_event=0x0$' last_record
put 0 $enable
put default $parameters/stallbm
put default $parameters/l3dm
check 'the defaults come back' prints "^$defaults$" chosen

perf stat -a -e '{cycles}:De' sleep 100 2>/dev/null &
sleep 1
dmesg -c >/dev/null
check 'with no counter to be had, the event turns on' put 1 $enable
check 'and its slices have only their duration' prints 'duration_ns=[1-9].* valid=0x0' last_record
check 'which is logged, once' prints '^1$' sh -c 'dmesg | grep -c "l3dm: no counter to be had on CPU 0"'
killall sleep
wait
check 'the counts come back' prints "valid=$valid " last_record
put 0 $enable

check 'an unprivileged user cannot read the trace' \
	refuses 'Permission denied' su nobody -c "cat $tracing/trace"
finish
