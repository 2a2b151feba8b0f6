# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each backport has the main series' topics and order, a reason for each patch
# that it drops, and no override that is older than its parent.

for base in $(backport_bases); do
	select_base "$base"
	names "$SERIES" >"$TMP/list"
	backport_series "$TMP/list" >"$TMP/series"
	[[ $(series_entries) == "$(SERIES=$TMP/series series_entries)" ]] ||
		echo "the topics of patches/series-$base are not the main series'; run 'ci/series backport $base'"
	for topic in $(topics); do
		[[ $(topic_needs "$topic") == "$(SERIES=$ROOT/series topic_needs "$topic")" ]] ||
			echo "$topic has other needs in patches/series-$base; run 'ci/series backport $base'"
	done
	SERIES=$TMP/series dropped_patches | while read -r slug reason; do
		[[ -n $reason ]] || echo "patches/series-$base lacks $slug. Run 'ci/series backport $base'," \
			"or give the reason there after '# dropped: $slug:'."
	done

	for override in $(names "$SERIES" | sed -n '\,/,p'); do
		now=$(fingerprint "$ROOT/patches/${override##*/}")
		[[ $(made_from "$ROOT/patches/$override") == "$now" ]] ||
			echo "patches/$override is stale: its parent has changed. Carry the change over," \
				"and then set 'X-Backport-Of: $now' in it."
	done
done | problems
