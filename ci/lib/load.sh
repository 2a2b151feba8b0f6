# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Defines the functions of ci/series. A layer calls only those before it here.

shopt -s extglob
for part in "$ROOT"/ci/lib/{core,series,build,run}/*.sh; do
	# shellcheck source=/dev/null
	. "$part"
done
