# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The files that the series changes have no W=1 or sparse warning that they
# lacked before. "ci/series build --each" checks that patch by patch.

need_sparse
mapfile -t objects < <(changed_objects base)

before=$PRISTINE/.build-lint/warnings-$({ echo "${objects[*]}" && select_config lint "$PRISTINE" &&
	wanted_options; } | digest)
lock "$PRISTINE/.build-lint"
if [[ ! -f $before ]]; then
	warnings "$PRISTINE" "${objects[@]}" >"$TMP/before"
	mv "$TMP/before" "$before"
fi
warnings "$TREE" "${objects[@]}" >"$TMP/after"
comm -13 "$before" "$TMP/after" | problems
