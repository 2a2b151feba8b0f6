# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Any tree in the cache counts, as a checkout that was moved or renamed has left its own behind.

cmd_status() {
	local tree held whose status=0
	options '' "$@"
	for tree in "$CACHE"/work/*/linux-!(*.part); do
		locked "$tree" settle "$tree"
		held=$(unexported "$tree")
		[[ -n $held || -z $(git_in "$tree" rev-list -1 --all --not synced base) ]] ||
			held="commits that are not exported, on another branch or in a stash"
		[[ -z $held ]] || status=1
		[[ $tree == "$WORK"/* ]] && whose='' || whose=", of another or a moved checkout"
		[[ -n $whose && -z $held ]] || echo "$tree$whose: ${held:-nothing to export}"
		[[ -z $whose || -z $held ]] || echo "  To bring its commits here: ci/series export --tree $tree"
	done
	return "$status"
}
