#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With every event on, kexec reaches the next kernel, which ends this job.
. /tests/trace-events/all-events.sh
. /tests/common/next-kernel.sh

set -e
load_next_kernel
tracefs_on
triggers ''
perf record -q -a -g --overwrite --no-bpf-event -o /tmp/perf.data -e "$event_list" kexec -e -x
