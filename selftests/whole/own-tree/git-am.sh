#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The README's line for plain git am gets through a kernel with a change next to a patch's own.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

export HOME=$PWD GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/gitconfig
git config --global user.name 'A Tester'
git config --global user.email tester@example.org

file=arch/powerpc/perf/power7-pmu.c
mapfile -t patches < <(series_patches "$ROOT/series")
scratch_base "$PRISTINE" HEAD "$PWD/linux" "${patches[@]}"
# The first line of context in the first hunk for that file
line=$(cat "${patches[@]}" | sed -nE "\\,^\\+\\+\\+ b/$file,{n; s/^@@ -([0-9]+).*/\\1/p}" | sed -n 1p)
sed -i "${line}s,\$, /* mine */," linux/$file
git -C linux commit -q -a -m mine
# Without the base's own file, a three-way merge is no help.
git -C linux archive --prefix=fresh/ HEAD | tar -x && rm -rf linux && mv fresh linux
git -C linux init -q && git -C linux add -f -A && git -C linux commit -q -m mine

check 'plain git am stops' refuses "$file: patch does not apply" git -C linux am -q "${patches[@]}"
git -C linux am --abort
check "the README's line gets through" env -C "$ROOT" bash -o pipefail -c "$(grep '^grep .* am ' "$ROOT/README.md")"
check 'with each patch in its place' diff <(git -C "$TREE" show "synced:$file") <(sed 's, /\* mine \*/$,,' linux/$file)
check 'and the change kept' grep -q 'mine \*/$' linux/$file
finish
