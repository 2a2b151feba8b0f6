# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Every prefix of the series links, and no patch adds a warning.

# build_commit TREE CONFIG COMMIT: the tree is at its parent.
build_commit() {
	local objects before after
	lines objects changed_objects "$1" "$3^" "$3"
	before=$(warnings "$1" "${objects[@]}")
	git_in "$1" checkout -q --detach "$3"
	after=$(warnings "$1" "${objects[@]}")
	comm -13 <(echo "$before") <(echo "$after") | problems || die "error: those warnings are new"

	if ! git_in "$1" diff --quiet "$3^" "$3" -- . ':!tools' ':!Documentation' ':!MAINTAINERS'; then
		need_config "$1" "$2"
		config_make "$1" "$2" vmlinux
	fi
	git_in "$1" diff --quiet "$3^" "$3" -- tools || need_guest "$1" "$(endian_of "$(need_dot_config "$1" "$2")")"
}

# build_each TREE CONFIG: works in a tree of its own, so the user's is not disturbed.
build_each() {
	local each commits n
	each=$WORK/each
	need_sparse "$1"
	view_base "$1" "$each"
	lines commits git_in "$1" rev-list --reverse base..
	for n in "${!commits[@]}"; do
		step "$((n + 1))/${#commits[@]} $(git_in "$each" log -1 --format=%s "${commits[n]}")" \
			build_commit "$each" "$2" "${commits[n]}"
	done
}
