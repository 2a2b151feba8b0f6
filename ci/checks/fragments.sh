# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each fragment is used, and each of its options takes in each configuration.

for file in "$ROOT"/kconfig-fragments/{,*/}*.config; do
	# These are added on request.
	[[ $file != */@(share|debug-info).config ]] || continue
	rows "$ROOT/ci/configs" | grep -wF "$(basename "$file" .config)" >/dev/null ||
		die "no configuration in ci/configs uses ${file#"$ROOT/"}"
done

for config in $(configs_for quick); do
	out=$(need_dot_config "$1" "$config")
	wanted_options "$1" "$config" | unset_options "$out/.config" | problems ||
		die "Linux $(main_base) does not have those options of '$config'"
done
