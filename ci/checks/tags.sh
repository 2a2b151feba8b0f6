# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The project's patches say how they were made, and carry no tag that only a person can
# give. Someone else's own patch needs only their Signed-off-by. A commit made from a
# tarball is not upstream's, so it is no base-commit.

# The author of most of them, wherever in the series a person puts their own
project=$(series_patches "$ROOT/series" | xargs -d '\n' grep -hm 1 '^From: ' |
	sort | uniq -c | sort -rn | sed -n '1s/^ *[0-9]* //p')
cd "$ROOT" || exit
{
	grep -r '^base-commit:' patches || true
	find patches -type f | sort | while read -r file; do
		author=$(grep -m 1 '^From: ' "$file") || author=$project
		[[ $author == "$project" ]] || ! grep -q '^Signed-off-by: ' "$file" || continue
		grep -HE '^(Signed-off|Acked|Reviewed|Tested)-by:' "$file" || true
		[[ $file != *.patch ]] || grep -q '^Assisted-by: LLM' "$file" ||
			echo "$file needs \"Assisted-by: LLM\", or the Signed-off-by of the person who wrote it"
	done
} | problems
