# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The files that the series changes have no W=1 or sparse warning that they
# lacked before. "ci/series build --each" checks that patch by patch.

# keep_warnings FILE TREE OBJECT...
keep_warnings() {
	[[ ! -f $1 ]] || return 0
	warnings "${@:2}" >"$1.part"
	mv "$1.part" "$1"
}

objects=()
need_sparse "$1"
lines objects changed_objects "$1" base

pristine=$(need_unpatched "$1")
out=$(out_dir "$pristine" lint)
before=$out/warnings-$({ echo "${objects[*]}" && wanted_options "$pristine" lint; } | digest)
mkdir -p "$out"
locked "$out" keep_warnings "$before" "$pristine" "${objects[@]}"
warnings "$1" "${objects[@]}" >"$2/after"
comm -13 "$before" "$2/after" | problems
