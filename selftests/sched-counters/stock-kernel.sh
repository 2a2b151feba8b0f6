#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Our perf passes its own test on the unpatched kernel.
. "$ROOT/ci/guest/lib.sh"

check 'on Power10' on_same_kernel boot power10 --unpatched -- /tests/sched-counters/perf-test.sh
finish
