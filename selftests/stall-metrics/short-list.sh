#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# In a compatibility mode, perf offers StallBreakdown. From POWER9 on it leaves out
# the CPU's other metrics, as the kernel may encode their events by the wrong rules.
. /lib.sh
. /tests/stall-metrics/metrics-lib.sh

perf list --raw-dump metrics | xargs -n 1 >offered

offers() { grep -ix "$1" offered; }
leaves_out() { ! offers "$1"; }

check 'the stall metrics are offered' offers backend_load_store
case ${cpu:?} in
power7 | power8) check "so are the CPU's other metrics" offers run_cpi ;;
*) check "the CPU's other metrics are not" leaves_out run_cpi ;;
esac
finish
