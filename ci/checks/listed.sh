# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each patch is in a series file. Each topic has a cover letter, is short enough
# to post, and needs only earlier topics.

{
	comm -13 <(for file in "$ROOT/series" "$ROOT"/patches/series-+([0-9.]); do names "$file"; done | sort -u) \
		<(cd "$ROOT/patches" && find . -name '*.patch' -printf '%P\n' | sort) |
		sed 's,.*,patches/& is in no series file,'

	earlier=
	for topic in $(topics "$ROOT/series"); do
		[[ -s $ROOT/patches/covers/$topic.txt ]] || echo "patches/covers/$topic.txt is missing"
		! grep -qs '^#' "$ROOT/patches/covers/$topic.txt" ||
			echo "b4 drops the lines of patches/covers/$topic.txt that start with '#'; indent them"
		(($(series_entries "$ROOT/series" | grep -c "^$topic ") <= 15)) || echo "$topic has more than 15 patches"
		for needed in $(topic_needs "$ROOT/series" "$topic"); do
			has "$earlier" "$needed" || echo "$topic needs $needed, which is not an earlier topic"
		done
		earlier+=,$topic
	done
} | problems
