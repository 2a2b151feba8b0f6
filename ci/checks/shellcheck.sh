# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# No warning in our scripts, nor in those that the patches add to the kernel.

# What the guest's scripts source, as the guest has it.
mkdir "$2/tests"
job_dirs | while read -r name dir; do
	ln -s "$dir" "$2/tests/$name"
done
ln -s "$ROOT/ci/guest/lib.sh" "$2"

cd "$ROOT" || exit
{
	printf '%s\n' ci/series .ci/run ci/guest/init
	find ci kit selftests -name '*.sh'
	git_in "$1" diff --name-only --diff-filter=A base -- '*.sh' | sed "s|^|$1/|"
} | xargs -d '\n' shellcheck -f gcc -x -P "$2"
