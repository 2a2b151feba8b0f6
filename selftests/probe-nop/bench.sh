#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# QEMU does not count Probe-Nops, so this is the kernel's work alone.
. /tests/common/costs.sh

measure 'A count of tlbie instructions' 'exec 40'
if patched; then
	in_perf_stat probe_nops probe_nops
else
	in_perf_stat 'the tlbie event' powerpc:tlbie
	in_perf_stat PM_TLBIE_FIN r30058
fi
