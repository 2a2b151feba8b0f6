# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Running git, and asking about any repository.

# unconfigured COMMAND...: without the user's settings for git. Its "ignore" and
# "attributes" files are read from XDG_CONFIG_HOME even if no configuration is.
unconfigured() {
	GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0 GIT_DIFF_OPTS='' \
		XDG_CONFIG_HOME=/dev/null GIT_ATTR_NOSYSTEM=1 "$@"
}

# git_in DIR ARG...: for a repository of our own.
git_in() { unconfigured git -c gc.auto=0 -c user.name=series -c user.email=series@invalid -C "$@"; }

# user_git DIR ARG...: for the user's, with their settings.
user_git() { git -C "$@"; }

git_dir() { git -C "$1" rev-parse --absolute-git-dir; }

# busy DIR: is a git am, rebase, merge or cherry-pick under way there?
busy() {
	local state dir
	dir=$(git_dir "$1")
	for state in rebase-apply rebase-merge MERGE_HEAD CHERRY_PICK_HEAD; do
		[[ ! -e $dir/$state ]] || return 0
	done
	return 1
}

# tree_digest TREE PATH...: changes whenever a file under them does.
tree_digest() {
	{
		git_in "$1" ls-files -s -- "${@:2}"
		git_in "$1" diff -- "${@:2}"
		git_in "$1" ls-files -z -o --exclude-standard -- "${@:2}" | (cd "$1" && xargs -0r sha256sum)
	} | digest
}

# git_format REPOSITORY ARG...: the same commits always give the same files.
git_format() { git_in "$1" format-patch -q --zero-commit --no-signature -N --full-index "${@:2}"; }
