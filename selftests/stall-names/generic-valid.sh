#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# The kernel's own test of which generic ids open, as the series changes it.
. /lib.sh

# Its harness exits with 0 on a skip too.
check generic_events_valid_test prints '^success: ' generic_events_valid_test
finish
