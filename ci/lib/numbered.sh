# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# export -o DIR: numbered patches for a distribution's packaging.

# They are made anew on the base, so that a choice of topics applies without fuzz.
write_numbered() {
	local file n=0
	apply_in_scratch
	git_format "$TMP/applied" -o "$TMP/numbered" base
	cd "$TMP/numbered" || exit
	for file in *.patch; do
		echo "$file" >>series
		echo "Patch$((9000 + ++n)): $file" >>patches.spec
	done
}

export_numbered() {
	local dir
	select_tree "${OPT[topic]:-}"
	dir=$(empty_dir "${OPT[output]}")
	need_base
	step "Numbering ${#PATCHES[@]} patches for Linux $RELEASE" write_numbered
	mv "$TMP"/numbered/* "$dir"
	echo "$dir"
}
