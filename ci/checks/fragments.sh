# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each fragment is used, and each of its options takes in each configuration.

for file in "$ROOT"/kconfig-fragments/{,*/}*.config; do
	rows "$ROOT/ci/configs" | grep -wF "$(basename "$file" .config)" >/dev/null ||
		die "no configuration in ci/configs uses ${file#"$ROOT/"}"
done

for config in $(configs_for quick); do
	need_config "$1" "$config"
done
