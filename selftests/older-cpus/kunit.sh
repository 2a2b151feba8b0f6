#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The results that the KUnit suite of the older drivers left at boot.
. /lib.sh

log=/sys/kernel/debug/kunit/powerpc_legacy_pmu/results
# In 6.1, that file keeps only the last driver's results.
since 6.12 || { log=/tmp/kunit.log && dmesg >$log; }

# Six tests, each with a result for each driver.
passed_six() {
	cat "$log"
	[ "$(grep -c "^ *ok [0-9]* $1\$" "$log")" = 6 ]
}

for driver in PPC970/FX/MP POWER5 POWER5+/++ POWER6; do
	check "encodings of $driver" passed_six $driver
done
check "the whole suite" prints '^ok [0-9]+ powerpc_legacy_pmu$' cat "$log"
finish
