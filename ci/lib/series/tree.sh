# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Our own kernel tree: the base, with the series on the branch "series".
#
# The tag "base" is the unpatched commit. The tag "synced" is the commit that
# was last applied or exported, and its message is the digest of the patches at
# that time. Between them they tell which side has changed since.

# tree_path BASE [TOPICS]
tree_path() { echo "$WORK/linux-$1${2:++${2//,/+}}"; }

# patches_digest PRISTINE PATCH...
patches_digest() { { echo "$1" && cat "${@:2}"; } | digest; }
synced_digest() { git_in "$1" tag -l --format='%(contents:subject)' synced; }

# mark TREE TAG COMMIT DIGEST
mark() { git_in "$1" tag -f -a -m "$4" "$2" "$3" >/dev/null; }

# settle TREE: ends an update, or what is left of one that was killed. The tag "applying"
# is what "synced" is to become if the checkout went through.
settle() {
	local tip
	undo_switch "$1"
	tip=$(commit_of "$1" applying) || return 0
	[[ $tip != "$(commit_of "$1" HEAD)" ]] ||
		mark "$1" synced "$tip" "$(git_in "$1" tag -l --format='%(contents:subject)' applying)"
	git_in "$1" update-ref -d refs/tags/applying
}

# uncommitted TREE: says what it holds that is not committed, if anything.
uncommitted() {
	if busy "$1"; then
		echo "a rebase, am or merge that is not finished"
	elif [[ -n $(git_in "$1" status --porcelain) ]]; then
		echo "edits that are not committed"
	fi
}

# unexported TREE: says what it holds that patches/ does not, if anything.
unexported() {
	local what
	what=$(uncommitted "$1")
	if [[ -n $what ]]; then
		echo "$what"
	elif [[ $(git_in "$1" rev-parse HEAD series 'synced^{}' | uniq | wc -l) != 1 ]]; then
		echo "commits that are not exported"
	fi
}

clone_base() {
	git_in . clone -q --no-checkout --no-tags "$1" .
	git_in . remote remove origin
	git_in . branch -m series
	git_in . -c checkout.workers=0 reset -q --hard
	git_in . tag base
	git_in . tag -a -m none synced
}

# need_clone TREE PRISTINE
need_clone() {
	[[ -d $1 ]] || need_space 2500
	cached "$1" "Checking out Linux $(release_of "$2")" clone_base "$2"
}

# update_tree TREE PRISTINE SERIES TOPICS DIGEST: touches only the files that differ, so
# that the next build is short.
update_tree() {
	local tree=$1 applied tip held
	applied=$(scratch_dir)
	apply_in_scratch "${@:2:3}" "$applied"
	need_space 200
	git_in "$tree" fetch -q --no-tags "$2" '+refs/heads/base:refs/tags/base'
	tip=$(graft "$applied" "$tree" base)

	held=$(unexported "$tree")
	[[ -z $held ]] || die "error: $tree has just gained $held"
	trap '' INT TERM HUP
	mark "$tree" applying "$tip" "$5"
	unconfigured switch_branch "$tree" series "$tip"
	settle "$tree"
}

# keep_both TREE: the commands that put each line of the user's commits on a branch of its
# own, and take the tree back to what was last applied.
keep_both() {
	local commit name=mine
	for commit in $(git_in "$1" rev-parse HEAD series | uniq); do
		name=$(free_branch "$1" "$name")
		# The one that is checked out may gain a commit first.
		[[ $commit != "$(commit_of "$1" HEAD)" ]] || commit=HEAD
		echo "  git -C $1 branch $name $commit"
		name=mine-too
	done
	echo "  git -C $1 checkout -B series synced"
}

# need_tree TREE BASE [TOPICS]: brings it up to date with patches/. The user's work
# in it is kept, and is what gets built.
need_tree() {
	local tree=$1 topics=${3:-} series patches pristine wanted held recipe
	series=$(series_file "$2")
	lines patches series_patches "$series" "$topics"
	pristine=$(need_base "$2")
	lock_work
	need_clone "$tree" "$pristine"
	locked "$tree" settle "$tree"
	# Taken before they are applied, so that a patch saved meanwhile counts as a change.
	wanted=$(patches_digest "$pristine" "${patches[@]}")
	[[ $(synced_digest "$tree") != "$wanted" ]] || return 0

	held=$(unexported "$tree")
	[[ -z $held || $tree != *+only ]] ||
		die "$tree, which every --only shares, holds $held" "Move that elsewhere, and delete the tree."
	if [[ -n $held ]]; then
		lines recipe keep_both "$tree"
		die "patches/ has changed, but $tree holds $held" \
			"Nothing was touched. To keep both, finish and commit your work there, and then:" \
			"${recipe[@]}" "  ci/series apply --base $2${topics:+ --topic $topics}" \
			"Cherry-pick your commits from what that has branched off, and then delete it."
	fi
	locked "$tree" step "Applying ${#patches[@]} patches to Linux $(release_of "$pristine")" \
		update_tree "$tree" "$pristine" "$series" "$topics" "$wanted"
}
