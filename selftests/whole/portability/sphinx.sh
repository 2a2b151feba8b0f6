#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Sphinx builds each page that the series adds, and has nothing to say about any
# file of Documentation/ that it adds.
. "$ROOT/ci/guest/lib.sh"

git -C "$TREE" diff --name-only --diff-filter=A base -- Documentation >added
directories=$(sed -n 's,^Documentation/\(.*\)/[^/]*\.rst$,\1,p' added | sort -u | xargs)

htmldocs() {
	make -C "$TREE" O="$PWD" SPHINXDIRS="$directories" htmldocs >log 2>&1 || { cat log && false; }
}
quiet_about() { ! grep -F "${1%.rst}" log; }

check "make htmldocs gets through $directories" htmldocs
for file in $(xargs <added); do
	page=${file#Documentation/}
	[[ $file != *.rst ]] || check "$page is built" test -s "Documentation/output/${page%.rst}.html"
	check "$page gives no warning" quiet_about "$page"
done
finish
