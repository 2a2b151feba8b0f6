#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The turns that each group takes on the counters, against the same events by raw code.
# The rarest event gets a little less than its share, so round down.
. /tests/common/costs.sh
. /tests/stall-metrics/metrics-lib.sh

for group in ${groups:?}; do
	if patched; then set -- 'by name' -M "$group"; else set -- 'raw codes' -e "cycles,$(raw_codes "$group")"; fi
	cost "Turns on the counters, on ${cpu:?}" "$group" "$1" "$(least_share "$2" "$3" | awk '{ print int(100 / $1) }')"
done
