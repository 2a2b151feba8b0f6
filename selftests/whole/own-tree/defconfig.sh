#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# ppc64le_defconfig boots, shares a folder, and passes the tests that it can run.
. "$ROOT/ci/guest/lib.sh"

# One build serves for all of this.
config=ppc64le_defconfig+share
mkdir 'a, folder'
echo in >'a, folder/in'
for machine in power10 powernv9; do
	check "it boots on $machine, and says what it was given" prints '^Added to the configuration: .*CONFIG_9P_FS=y' \
		"$ROOT/ci/series" boot $machine --config ppc64le_defconfig --share 'a, folder' -- cp /share/in /share/$machine
	check 'the guest reads and writes the folder' cmp 'a, folder/in' "a, folder/$machine"
done
check 'a machine that it cannot run on is refused' refuses 'needs CONFIG_CPU_BIG_ENDIAN=y' \
	"$ROOT/ci/series" boot power7 --config $config -- true

"$ROOT/ci/series" test --config $config --machine power8,power10 >verdict 2>&1
check 'its tests pass' prints '^[1-9][0-9]+ passed, 0 failed' cat verdict
check 'and those that cannot run name the option' \
	grep -E '^skip +power10 +switch-counters/charge: needs CONFIG_PERF_TRACE_COUNTERS=y' verdict
finish
