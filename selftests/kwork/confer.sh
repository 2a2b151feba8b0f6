#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The time that lock waiters gave away is a row among the hcalls.
# shellcheck disable=SC2046 # "events" prints two numbers
. /lib.sh
. /tests/kwork/kwork-lib.sh

check 'it records' record '' workload contend 200000
set -- $(events lock_yield)
yields=$(perf script -F trace:trace | sed -n 's/^count=//p' | awk '{ n += $1 } END { print n + 0 }')
check 'each yield counts' holds "$(column 4 '[(]h[)]H_CONFER') == $yields && $yields >= 10"
check 'with its time' near "$(column 3 '[(]h[)]H_CONFER')" "$2"
check_lockdep
finish
