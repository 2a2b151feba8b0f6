#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf stat -e powerpc:hash_fault,page-faults workload fault 1000 >/dev/null'
echo 'Both include the start of the program, where some pages lack only their HPTE.'
