#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# perf's own tests of the timeline.
. /lib.sh

perf test span >results 2>&1
for case in 'Nested spans' 'began earlier' 'reported late'; do
	check "$case" prints "$case +: .*Ok" cat results
done
finish
