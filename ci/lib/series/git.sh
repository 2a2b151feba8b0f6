# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Running git, and asking about any repository.

# unconfigured COMMAND...: without the user's settings for git. Its "ignore" and
# "attributes" files are read from XDG_CONFIG_HOME even if no configuration is.
unconfigured() {
	GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0 GIT_CONFIG_PARAMETERS='' \
		GIT_DIFF_OPTS='' XDG_CONFIG_HOME=/dev/null GIT_ATTR_NOSYSTEM=1 "$@"
}

# git_in DIR ARG...: for a repository of our own, which the user may have set up for their work.
git_in() {
	unconfigured git -c gc.auto=0 -c user.name=series -c user.email=series@invalid -c core.hooksPath=/dev/null \
		-c commit.gpgSign=false -c tag.gpgSign=false -c status.showUntrackedFiles=normal -C "$@"
}

# user_git DIR ARG...: for the user's, with their settings. Looking at it writes nothing.
user_git() { git --no-optional-locks -C "$@"; }

git_dir() { git -C "$1" rev-parse --absolute-git-dir; }

# git_path DIR NAME
git_path() { git -C "$1" rev-parse --path-format=absolute --git-path "$2"; }

# commit_of DIR NAME
commit_of() { git -C "$1" rev-parse -q --verify "$2^{commit}"; }

is_partial_clone() { git -C "$1" config --get-regexp '^remote\..*\.promisor$' >/dev/null; }

# borrow FROM COMMIT DIR: makes DIR a repository that sees the objects of FROM, with a
# history that starts at that commit, and none of its settings.
borrow() {
	[[ -d $3/.git/objects/info ]] || git_in . init -q -b scratch "$3"
	git_path "$1" objects >"$3/.git/objects/info/alternates"
	commit_of "$1" "$2" >"$3/.git/shallow"
}

# busy DIR: is a git am, rebase, merge or cherry-pick under way there?
busy() {
	local state dir
	dir=$(git_dir "$1")
	for state in rebase-apply rebase-merge MERGE_HEAD CHERRY_PICK_HEAD; do
		[[ ! -e $dir/$state ]] || return 0
	done
	return 1
}

# free_branch DIR NAME: that name, or the first of NAME-2 and so on that is not in use.
free_branch() {
	local name=$2 n=1
	while [[ -n $(git -C "$1" for-each-ref "refs/heads/$name") ]]; do
		name=$2-$((++n))
	done
	echo "$name"
}

# tree_digest TREE PATH...: changes whenever a file under them does.
tree_digest() {
	{
		git_in "$1" ls-files -s -- "${@:2}"
		git_in "$1" ls-files -z -m -o --exclude-standard -- "${@:2}" | (cd "$1" && xargs -0r sha256sum --) 2>&1 || true
	} | digest
}
