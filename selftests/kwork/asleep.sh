#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# One of page_fault_exit_test's faults sleeps for 20 ms, which is not CPU time.
. /lib.sh
. /tests/kwork/kwork-lib.sh

check 'it records' record fault page_fault_exit_test
check 'one major fault' holds "$(column 4 '[(]f[)]major') == 1"
check 'was asleep' holds "$(column 8 '[(]f[)]major') >= 19.9"
check 'and hardly ran' holds "$(column 3 '[(]f[)]major') < 1"
check 'timehist says the same' prints '\(f\)major +0\.[0-9]{6} +(19\.9|2[0-9]\.)' perf kwork timehist
finish
