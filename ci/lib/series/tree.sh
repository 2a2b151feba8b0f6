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

# mark_synced TREE DIGEST
mark_synced() { git_in "$1" tag -f -a -m "$2" synced series >/dev/null; }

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

# update_tree TREE PRISTINE SERIES TOPICS: touches only the files that differ, so that
# the next build is short.
update_tree() {
	local tree=$1 applied tip patches
	applied=$(scratch_dir)
	apply_in_scratch "${@:2}" "$applied"
	need_space 200
	git_in "$tree" fetch -q --no-tags "$2" '+refs/heads/base:refs/tags/base'
	# The same commits, on the whole of the base
	git_in "$applied" fast-export --reference-excluded-parents \
		--refspec refs/heads/scratch:refs/applied base..scratch |
		sed "s/^from $(git_in "$applied" rev-parse base)\$/from $(git_in "$tree" rev-parse base)/" |
		git_in "$tree" fast-import --quiet --force
	tip=$(git_in "$tree" rev-parse refs/applied)
	git_in "$tree" update-ref -d refs/applied
	# In a session of its own, so that ^C cannot leave half a checkout.
	trap '' INT TERM HUP
	unconfigured setsid -w git -C "$tree" checkout -q --no-overwrite-ignore -B series "$tip"
	lines patches series_patches "$3" "$4"
	mark_synced "$tree" "$(patches_digest "$2" "${patches[@]}")"
}

# need_tree TREE BASE [TOPICS]: brings it up to date with patches/. The user's work
# in it is kept, and is what gets built.
need_tree() {
	local tree=$1 topics=${3:-} series patches pristine held
	series=$(series_file "$2")
	lines patches series_patches "$series" "$topics"
	pristine=$(need_base "$2")
	lock_work
	need_clone "$tree" "$pristine"
	[[ $(synced_digest "$tree") != "$(patches_digest "$pristine" "${patches[@]}")" ]] || return 0

	held=$(unexported "$tree")
	[[ -z $held || $tree != *+only ]] ||
		die "$tree, which every --only shares, holds $held" "Move that elsewhere, and delete the tree."
	[[ -z $held ]] || die "patches/ has changed, but $tree holds $held" \
		"Nothing was touched. To keep both, commit your edits there, and then:" \
		"  git -C $tree branch mine series && git -C $tree checkout -B series synced" \
		"  ci/series apply --base $2${topics:+ --topic $topics}" \
		"Cherry-pick your commits from the branch 'mine', and then delete it."
	step "Applying ${#patches[@]} patches to Linux $(release_of "$pristine")" \
		update_tree "$tree" "$pristine" "$series" "$topics"
}

# need_unpatched TREE: prints the path of that kernel without the series.
need_unpatched() { need_base "$(base_of "$1")"; }
