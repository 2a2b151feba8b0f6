# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Checking out a new commit, whole or not at all. The caller holds the lock on the tree.

# switch_branch DIR BRANCH COMMIT: touches only the files that differ, and none that git ignores.
switch_branch() {
	local note status=0
	note=$(git_dir "$1")/series-switch
	echo "$(commit_of "$1" HEAD) $3" >"$note"
	# In a session of its own, so that ^C does not reach it.
	setsid -w git -C "$1" checkout -q --no-overwrite-ignore -B "$2" "$3" || status=$?
	# A post-checkout hook that fails undoes nothing.
	[[ $(git -C "$1" symbolic-ref -q HEAD) != "refs/heads/$2" || $(commit_of "$1" HEAD) != "$3" ]] || status=0
	((status)) || rm "$note"
	undo_switch "$1"
	return "$status"
}

# undo_switch DIR: if one was cut short, puts back each file that is as it would have left it.
undo_switch() {
	local dir old new old_mode old_blob new_blob file now
	dir=$(git_dir "$1")
	[[ -f $dir/series-switch ]] || return 0
	if read -r old new <"$dir/series-switch" && [[ $(commit_of "$1" HEAD) == "$old" ]]; then
		rm -f "$dir/index.lock"
		git -C "$1" diff-tree -r -z "$old" "$new" |
			while read -r -d '' old_mode _ old_blob new_blob _ && IFS= read -r -d '' file; do
				now=$new_blob
				[[ ! -s $1/$file ]] || now=$(git -C "$1" hash-object -- "$file")
				[[ $now == @("$old_blob"|"$new_blob") ]] || continue
				if [[ $old_mode == :000000 ]]; then
					rm -f -- "$1/$file"
					git -C "$1" update-index --force-remove -- "$file"
				else
					git -C "$1" update-index --add --cacheinfo "${old_mode#:},$old_blob,$file"
					git -C "$1" checkout-index -f -u -- "$file"
				fi
			done
	fi
	rm "$dir/series-switch"
}
