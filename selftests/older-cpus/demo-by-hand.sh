#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'mmcrctl encode cycles instructions | tee basic.mmcr'
show 'mmcrctl run basic.mmcr hot_and_cold 10000000'
echo 'The loop has 100,000,000 instructions, and QEMU takes a cycle for each.'
show '! mmcrctl run basic.mmcr perf stat -o /dev/null -e cycles true'
