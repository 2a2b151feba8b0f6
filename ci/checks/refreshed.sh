# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# An export right after apply would change no file.

if [[ $RELEASE != "${BASE_PACKAGE%%-*}" ]]; then
	echo "The patches are for ${BASE_PACKAGE%%-*}, so their offsets in $RELEASE may differ."
	exit
fi

format_patches "$TMP/refreshed" synced >"$TMP/list"
{
	rewrite_series "$TMP/list" | diff <(text "$SERIES") - || true
	for file in "${PATCHES[@]}"; do
		cmp -s "$file" "$TMP/refreshed/${file##*/}" ||
			echo "${file#"$ROOT/"} is not as 'ci/series export' writes it"
	done
} | problems
