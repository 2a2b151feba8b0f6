# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each backport has the main series' topics and order, a reason for each patch
# that it drops, and no override that is older than its parent. Together they stay small.

for base in $(backport_bases); do
	series=$(series_file "$base")
	backport_series "$base" "$series" <(names "$series") >"$2/series"
	[[ $(series_entries "$series") == "$(series_entries "$2/series")" ]] ||
		echo "the topics of patches/series-$base are not the main series'; run 'ci/series backport $base'"
	for topic in $(topics "$series"); do
		[[ $(topic_needs "$series" "$topic") == "$(topic_needs "$ROOT/series" "$topic")" ]] ||
			echo "$topic has other needs in patches/series-$base; run 'ci/series backport $base'"
	done
	dropped_patches "$2/series" | while read -r slug reason; do
		[[ -n $reason ]] || echo "patches/series-$base lacks $slug. Run 'ci/series backport $base'," \
			"or give the reason there after '# dropped: $slug:'."
	done

	for override in $(names "$series"); do
		is_override "$override" || continue
		parent=$(entry_for "$ROOT/series" "${override##*/}")
		if [[ -z $parent ]]; then
			grep -q '^\[Backport only: ' "$ROOT/patches/$override" ||
				echo "patches/$override has no parent, and no paragraph '[Backport only: ...]'"
			continue
		fi
		now=$(fingerprint "$ROOT/patches/$parent")
		[[ $(made_from "$ROOT/patches/$override") == "$now" ]] ||
			echo "patches/$override is stale: its parent has changed. Carry the change over," \
				"and then set 'X-Backport-Of: $now' in it."
	done
done | problems

size=$(find "$ROOT"/patches/{series-,}+([0-9.]) -type f ! -name '*.orig*' -exec cat {} + | wc -l)
((size <= 8000)) || die "the files that only backports use have $size lines, and the limit is 8000" \
	"Give the base what it lacks in a patch of its own, or split the wiring off a large patch."
