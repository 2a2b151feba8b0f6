# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# export_numbered BASE
export_numbered() {
	local topics dir pristine numbered
	topics=$(chosen_topics "$1" "${OPT[topic]:-}")
	dir=$(output_dir)
	pristine=$(need_base "$1")
	numbered=$(scratch_dir)
	step "Numbering the patches for Linux $(release_of "$pristine")" \
		write_numbered "$pristine" "$(series_file "$1")" "$topics" "$numbered"
	mv "$numbered"/* "$dir"
	echo "$dir"
}

cmd_export() {
	local base tree
	options 'base= output= topic=' "$@"
	base=$(chosen_base)
	if [[ -v OPT[output] ]]; then
		export_numbered "$base"
		return
	fi
	[[ ! -v OPT[topic] ]] || usage_error "--topic needs -o"
	tree=$(tree_path "$base")
	[[ -d $tree ]] || die "there is nothing to export; 'ci/series apply' makes the kernel tree"
	export_tree "$tree" "$base"
}
