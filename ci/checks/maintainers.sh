# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Each file that the series adds is in a section of MAINTAINERS other than "THE REST".

cd "$1" || exit
# One from each directory, as get_maintainer.pl is slow.
git_in "$1" diff --name-only --diff-filter=A base | awk '
	{ directory = $0; sub(/[^\/]*$/, "", directory) }
	/^(Documentation|include)/ || !seen[directory]++' |
	while read -r file; do
		scripts/get_maintainer.pl --nogit --nogit-fallback --noemail --subsystem -f "$file" |
			grep -vx 'THE REST' >/dev/null || echo "nobody maintains $file"
	done | problems
