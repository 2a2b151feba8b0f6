# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# No warning in our scripts, nor in those that the patches add to the kernel.

cd "$ROOT" || exit
mapfile -t added < <(tree_git diff --name-only --diff-filter=A base -- '*.sh' | sed "s|^|$TREE/|")
shellcheck -f gcc ci/series .ci/run ci/*/*.sh selftests/*/*.sh selftests/guest/init "${added[@]}"
