#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The processor time of each command in a new checkout, and then again. The downloads
# and ccache are there already. Beside it is the same work by hand, where there is any.
set -e
. "$ROOT/ci/lib/load.sh"
unset SERIES_LOCKED
export GIT_CONFIG_GLOBAL=$PWD/gitconfig
git config --global user.name 'A Tester'
git config --global user.email tester@example.org

git clone -q "$ROOT" copy
trap 'rm -rf "${TREE%/*/*}/$(digest <<<"$PWD/copy")"' EXIT

# spent SIDE CASE WAY COMMAND...
spent() {
	local TIMEFORMAT='%3U %3S'
	{ time "${@:4}" >log 2>&1; } 2>seconds || { cat log && false; }
	printf '%s\tci/series, in milliseconds of processor time\t%s\t%s\t%s\n' "${@:1:3}" \
		"$(awk '{ print ($1 + $2) * 1000 }' seconds)"
}

# ours NAME ARG...
ours() {
	for state in cold warm; do
		rm -rf out
		spent ours "$1, $state" "${*:2}" copy/ci/series "${@:2}"
	done
}

# by_hand NAME STATES WAY COMMAND...
by_hand() {
	for state in $2; do
		spent theirs "$1, $state" "${@:3}"
	done
}

am() { names "$ROOT/series" | sed "s|^|$ROOT/patches/|" | xargs -d '\n' git -C linux am -q; }
clone_and_am() { git clone -q "$PRISTINE" linux && am; }
am_again() { git -C linux checkout -q --detach origin/base && am; }

ours apply apply
by_hand apply cold 'git clone and git am' clone_and_am
by_hand apply warm 'git am' am_again
for state in cold warm; do
	git -C linux checkout -q --detach origin/base
	spent ours "apply --tree, $state" 'apply --tree linux' copy/ci/series apply --tree linux
done
by_hand 'apply --tree' 'cold warm' 'git am' am_again
ours status status
by_hand status 'cold warm' 'git status' git -C linux status
ours export export
by_hand export 'cold warm' 'git format-patch' git -C linux format-patch -o ../by-hand origin/base
ours 'export -o' export -o out
ours build build
own=$(copy/ci/series apply 2>/dev/null)
by_hand build warm make config_make "$own" be vmlinux
ours boot boot power7 -- true
ours test test --machine power7
ours demo demo
ours bench bench --job off
ours check check
ours mail mail --topic fixes -o out
ours backport backport 6.12
