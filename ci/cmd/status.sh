# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

cmd_status() {
	local tree held status=0
	options '' "$@"
	for tree in "$WORK"/linux-!(*.part); do
		held=$(unexported "$tree")
		[[ -n $held || -z $(git_in "$tree" rev-list -1 --all --not synced base) ]] ||
			held="commits that are not exported, on another branch or in a stash"
		echo "$tree: ${held:-nothing to export}"
		[[ -z $held ]] || status=1
	done
	for tree in "$CACHE"/work/*/linux-!(*.part); do
		[[ $tree == "$WORK"/* || -z $(unexported "$tree") ]] ||
			echo "$tree, of another or a moved checkout: $(unexported "$tree")"
	done
	return "$status"
}
