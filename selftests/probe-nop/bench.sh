#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# QEMU does not count Probe-Nops, so this is the kernel's work alone.
. /tests/common/costs.sh

measure 'A count of tlbie instructions' 'exec 40'
if patched; then
	in_perf_stat probe-nops probe-nops
else
	in_perf_stat 'the tlbie event' powerpc:tlbie
fi
