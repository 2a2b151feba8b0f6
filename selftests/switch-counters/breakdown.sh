#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The metrics that need every counter are whole while the event is on.
. /tests/switch-counters/event.sh

whole() { perf stat -M StallBreakdown workload syscall 1000000 2>&1 | tee metrics && ! grep -E 'nan|not counted' metrics; }

check 'the event turns on' put 1 $enable
check 'StallBreakdown has every count' prints 'stalled_backend' whole
put 0 $enable
finish
