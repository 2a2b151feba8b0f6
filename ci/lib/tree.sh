# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Our own kernel tree: the base, with the series on the branch "series".
#
# The tag "base" is the unpatched commit. The tag "synced" is the commit that
# was last applied or exported, and its message is the digest of the patches at
# that time. Between them they tell which side has changed since.

tree_git() { plain_git -C "$TREE" "$@"; }

# busy DIR: is a git am, rebase, merge or cherry-pick under way there?
busy() {
	local state dir
	dir=$(git -C "$1" rev-parse --absolute-git-dir)
	for state in rebase-apply rebase-merge MERGE_HEAD CHERRY_PICK_HEAD; do
		[[ ! -e $dir/$state ]] || return 0
	done
	return 1
}

patches_digest() { { echo "$PRISTINE" && cat "${PATCHES[@]}"; } | digest; }
synced_digest() { tree_git tag -l --format='%(contents:subject)' synced; }
mark_synced() { tree_git tag -f -a -m "$(patches_digest)" synced "$1" >/dev/null; }

# Says what $TREE holds that is not committed, if anything.
uncommitted() {
	if busy "$TREE"; then
		echo "a rebase, am or merge that is not finished"
	elif [[ -n $(tree_git status --porcelain) ]]; then
		echo "edits that are not committed"
	fi
}

# Says what $TREE holds that patches/ does not, if anything.
unexported() {
	local what
	what=$(uncommitted)
	if [[ -n $what ]]; then
		echo "$what"
	elif [[ $(tree_git rev-parse HEAD series 'synced^{}' | uniq | wc -l) != 1 ]]; then
		echo "commits that are not exported"
	fi
}

clone_base() {
	plain_git clone -q --no-checkout --no-tags "$PRISTINE" .
	plain_git remote remove origin
	plain_git branch -m series
	plain_git -c checkout.workers=0 reset -q --hard
	plain_git tag base
	plain_git tag -a -m none synced
}

# Touches only the files that differ, so that the next build is short.
update_tree() {
	local tip
	apply_in_scratch
	need_space 200
	tree_git fetch -q --no-tags "$PRISTINE" '+refs/heads/base:refs/tags/base'
	# The same commits, on the whole of the base
	plain_git -C "$TMP/applied" fast-export --reference-excluded-parents \
		--refspec refs/heads/scratch:refs/applied base..scratch |
		sed "s/^from $(plain_git -C "$TMP/applied" rev-parse base)\$/from $(tree_git rev-parse base)/" |
		tree_git fast-import --quiet --force
	tip=$(tree_git rev-parse refs/applied)
	tree_git update-ref -d refs/applied
	# In a session of its own, so that ^C cannot leave half a checkout.
	trap '' INT TERM HUP
	unconfigured setsid -w git -C "$TREE" checkout -q --no-overwrite-ignore -B series "$tip"
	mark_synced series
}

# select_tree [TOPICS]: sets TREE, TOPICS and PATCHES, by the options --base and --only too.
select_tree() {
	select_base "${OPT[base]:-}"
	[[ ! -v OPT[only] || ! -v OPT[topic] ]] || usage_error "give --topic or --only, not both"
	TOPICS=
	[[ -z ${OPT[only]:-${1:-}} ]] || TOPICS=$(with_needs "${OPT[only]:-$1}")
	select_patches "$TOPICS"
	TREE=$WORK/linux-$BASE${TOPICS:++${TOPICS//,/+}}
	# One tree serves for every choice, so that each builds only what differs.
	[[ ! -v OPT[only] ]] || TREE=$WORK/linux-$BASE+only
}

# need_tree [TOPICS]: brings $TREE up to date with patches/. The user's work
# in it is kept, and is what gets built.
need_tree() {
	local work
	select_tree "${1:-}"
	need_base
	lock_work
	[[ -d $TREE ]] || need_space 2500
	cached "$TREE" "Checking out Linux $RELEASE" clone_base
	[[ $(synced_digest) != "$(patches_digest)" ]] || return 0

	work=$(unexported)
	[[ -z $work || ! -v OPT[only] ]] ||
		die "$TREE, which every --only shares, holds $work" "Move that elsewhere, and delete the tree."
	[[ -z $work ]] || die "patches/ has changed, but $TREE holds $work" \
		"Nothing was touched. To keep both, commit your edits there, and then:" \
		"  git -C $TREE branch mine series && git -C $TREE checkout -B series synced" \
		"  ci/series apply --base $BASE${TOPICS:+ --topic $TOPICS}" \
		"Cherry-pick your commits from the branch 'mine', and then delete it."
	step "Applying ${#PATCHES[@]} patches to Linux $RELEASE" update_tree
}

# tree_digest PATH...: changes whenever a file under them does.
tree_digest() {
	{
		tree_git ls-files -s -- "$@"
		tree_git diff -- "$@"
		tree_git ls-files -z -o --exclude-standard -- "$@" |
			(cd "$TREE" && xargs -0r sha256sum)
	} | digest
}

cmd_apply() {
	options 'base= tree= topic=' "$@"
	if [[ -v OPT[tree] ]]; then
		apply_to_user_tree "${OPT[tree]}"
		return
	fi
	need_tree "${OPT[topic]:-}"
	[[ -z $(unexported) ]] || say "The tree also holds $(unexported), which are kept."
	say "The series is on the branch 'series' in:"
	echo "$TREE"
}

cmd_status() {
	local work status=0
	options '' "$@"
	for TREE in "$WORK"/linux-*; do
		[[ $TREE != *.part ]] || continue
		work=$(unexported)
		[[ -n $work || -z $(tree_git rev-list -1 --all --not synced base) ]] ||
			work="commits that are not exported, on another branch or in a stash"
		echo "$TREE: ${work:-nothing to export}"
		[[ -z $work ]] || status=1
	done
	for TREE in "$CACHE"/work/*/linux-*; do
		[[ $TREE == @("$WORK"/*|*.part) || -z $(unexported) ]] ||
			echo "$TREE, of another or a moved checkout: $(unexported)"
	done
	return "$status"
}
