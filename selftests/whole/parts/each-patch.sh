#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
. "$ROOT/ci/guest/lib.sh"

check 'every prefix builds, and no patch adds a warning' prints '/vmlinux$' on_same_kernel build --each
finish
