# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The series on a new branch of the user's own checkout.

# user_tree DIR: prints its full path, if it is a checkout of Linux.
user_tree() {
	local dir
	[[ -d $1 ]] || die "$1 is not a directory"
	dir=$(git -C "$1" rev-parse --show-toplevel) || true
	[[ $dir -ef $1 && -n $(git -C "$1" rev-parse -q --verify HEAD) ]] ||
		die "$1 is not the top of a git checkout with a commit" \
			"Run 'git init && git add -f -A && git commit' there, or use quilt."
	[[ -f $dir/Makefile ]] || die "$dir is not a Linux tree: it has no Makefile"
	kernel_version "$dir" >/dev/null
	echo "$dir"
}

# apply_to_user_tree DIR TOPICS BASE...: the later bases stand in for the first, patch by patch.
apply_to_user_tree() {
	local dir=$1 branch=power-trace n=1 was series choices store stuck
	! busy "$dir" || die "$dir is in the middle of a rebase, am or merge; finish that first"
	[[ -z $(git -C "$dir" status --porcelain --untracked-files=no) ]] ||
		die "$dir has edits that are not committed; commit or stash them first"
	git -C "$dir" var GIT_COMMITTER_IDENT >/dev/null 2>&1 ||
		die "git does not know who you are; set user.name and user.email"

	series=$(series_file "$3")
	lines choices variants "$@"
	store=$(scratch_dir)
	remade "$dir" "$store" "$3:" >/dev/null

	was=$(git -C "$dir" symbolic-ref -q --short HEAD || git -C "$dir" rev-parse HEAD)
	while [[ -n $(git -C "$dir" for-each-ref "refs/heads/$branch") ]]; do
		branch=power-trace-$((++n))
	done
	git -C "$dir" checkout -q -b "$branch"
	say "Applying the ${#choices[@]} patches for $3 on the new branch '$branch'. You were on $was."
	[[ -n $2 ]] || dropped_patches "$series" | sed -E 's/(\S+)/Leaving out \1:/' >&2
	stuck=$(apply_variants "$dir" "$store" "$3" "${choices[@]}")
	if [[ -n $stuck ]]; then
		busy "$dir" || die "git am failed in $dir"
		die "$stuck does not apply to $dir" \
			"To go on, resolve the conflict there, 'git add' the files, and run" \
			"'git am --continue', which also applies the rest." \
			"To give up: git am --abort && git checkout $was && git branch -D $branch"
	fi
	say "The series is on the new branch '$branch' in:"
	echo "$dir"
}
