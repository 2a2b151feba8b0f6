# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# An export right after apply would change no file.

pinned=$(pinned_release "$(base_row "$(main_base)")")
release=$(release_of "$(need_unpatched "$1")")
if [[ $release != "$pinned" ]]; then
	echo "The patches are for $pinned, so their offsets in $release may differ."
	exit
fi

format_patches "$1" base synced "$2" >"$2/list"
{
	rewrite_series "$ROOT/series" "$2/list" | diff <(text "$ROOT/series") - || true
	for file in $(names "$ROOT/series"); do
		cmp -s "$ROOT/patches/$file" "$2/${file##*/}" ||
			echo "patches/$file is not as 'ci/series export' writes it; run that"
	done
} | problems
