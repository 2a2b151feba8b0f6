# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# No warning in our scripts, nor in those that the patches add to the kernel.

# What the guest's scripts source, as the guest has it.
mkdir "$TMP/guest"
ln -s "$ROOT/selftests" "$TMP/guest/tests"
ln -s "$ROOT/selftests/guest/lib.sh" "$TMP/guest"

cd "$ROOT" || exit
mapfile -t added < <(tree_git diff --name-only --diff-filter=A base -- '*.sh' | sed "s|^|$TREE/|")
shellcheck -f gcc -x -P "$TMP/guest" ci/series .ci/run ci/*/*.sh selftests/*/*.sh selftests/guest/init \
	"${added[@]}"
