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

export_from_tree() {
	local dir base
	dir=$(user_tree "${OPT[tree]}")
	base=$(read_record "$dir" | awk 'NR == 1 { print $2 }')
	has "$(all_bases | paste -sd ,)" "$base" || base=$(base_of "$dir")
	[[ ! -v OPT[base] ]] || base=$(chosen_base)
	# One of our own, such as that of a checkout that has moved
	if [[ $dir == "$(realpath "$CACHE")"/work/*/linux-"$base" ]]; then
		export_tree "$dir" "$base"
	else
		lock_work
		export_checkout "$dir" "$base"
	fi
}

cmd_export() {
	local base tree
	options 'base= output= topic= tree=' "$@"
	[[ ! -v OPT[topic] || -v OPT[output] ]] || usage_error "--topic needs -o"
	[[ ! -v OPT[tree] || ! -v OPT[output] ]] || usage_error "give --tree or -o, not both"
	need_packages git
	base=$(chosen_base)
	tree=$(tree_path "$base")
	if [[ -v OPT[output] ]]; then
		export_numbered "$base"
	elif [[ -v OPT[tree] ]]; then
		export_from_tree
	else
		[[ -d $tree ]] || die "there is nothing to export; 'ci/series apply' makes the kernel tree" \
			"If this checkout has moved, 'ci/series status' finds the tree that it had."
		export_tree "$tree" "$base"
	fi
}
