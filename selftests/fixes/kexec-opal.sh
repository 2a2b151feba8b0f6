#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# kexec reaches the next kernel, which ends this job, under a probe of opal_exit
# that faults: it reads a user address that is not mapped.
. /tests/common/next-kernel.sh

set -e
load_next_kernel
bpftrace --include /tests/common/without-btf.h -c '/sbin/kexec -e -x' \
	-e 'tracepoint:powerpc:opal_exit { @ = sum(*uptr((int64 *)0x1000)) }'
