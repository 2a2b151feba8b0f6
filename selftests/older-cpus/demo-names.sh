#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
. /lib.sh

show 'perf list --details slb-misses'
show 'mmcrctl encode cycles,pmc=8 dTLB-load-misses dslb-misses L1-dcache-load-misses'
echo 'That is what the driver programs. QEMU counts none of these on a 970.'
