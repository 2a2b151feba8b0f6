# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# build --each: every prefix of the series links, and no patch adds a warning.

# build_commit CONFIG COMMIT: in $TREE, which is at its parent.
build_commit() {
	local objects
	mapfile -t objects < <(changed_objects "$2^" "$2")
	warnings "$TREE" "${objects[@]}" >"$TMP/before"
	tree_git checkout -q --detach "$2"
	warnings "$TREE" "${objects[@]}" >"$TMP/after"
	comm -13 "$TMP/before" "$TMP/after" | problems || die "error: those warnings are new"

	select_config "$1" "$TREE"
	if ! tree_git diff --quiet "$2^" "$2" -- . ':!tools' ':!Documentation' ':!MAINTAINERS'; then
		need_config
		kmake vmlinux
	fi
	if ! tree_git diff --quiet "$2^" "$2" -- tools; then
		need_guest
	fi
}

# build_each CONFIG: works in a tree of its own, so the user's is not disturbed.
build_each() {
	local from=$TREE commit count=0 total TREE=$WORK/each-$BASE
	TREE=$from need_sparse
	[[ -d $TREE ]] || need_space 2500
	cached "$TREE" "Checking out Linux $RELEASE" clone_base
	tree_git fetch -q --no-tags "$from" '+refs/tags/base:refs/tags/base' HEAD
	total=$(plain_git -C "$from" rev-list --count base..)
	tree_git checkout -q -f --detach base
	for commit in $(plain_git -C "$from" rev-list --reverse base..); do
		step "$((++count))/$total $(tree_git log -1 --format=%s "$commit")" build_commit "$1" "$commit"
	done
}
