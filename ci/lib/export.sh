# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# export: the branch back into patches/.

# git_format REPOSITORY ARG...: the same commits always give the same files.
git_format() { plain_git -C "$1" format-patch -q --zero-commit --no-signature -N --full-index "${@:2}"; }

# format_patches DIR TIP: writes the commits there as SLUG.patch, and prints the names in order.
format_patches() {
	local file slug count=0
	[[ -z $(tree_git rev-list --merges "base..$2") ]] ||
		die "the branch holds a merge; rebase it onto the tag 'base'"
	mkdir -p "$1/numbered"
	git_format "$TREE" --filename-max-length=200 -o "$1/numbered" "base..$2"
	for file in "$1"/numbered/*; do
		slug=${file##*/}
		slug=${slug#*-}
		slug=${slug,,}
		[[ $slug != @(fixup|squash|amend)-* ]] ||
			die "the branch holds a ${slug%%-*}! commit" \
				"Run: git -C $TREE rebase -i --autosquash base"
		[[ ! -e $1/$slug ]] || die "two commits have the same subject, and would both be $slug"
		grep -q '^diff --git' "$file" || die "the commit for $slug is empty"
		mv "$file" "$1/$slug"
		echo "$slug"
		count=$((count + 1))
	done
	((count)) || die "the branch has no commits after the tag 'base'"
	((count == $(tree_git rev-list --count "base..$2"))) || die "the branch holds an empty commit"
}

# Replaces a file whole or not at all, and only if it differs.
put() {
	cmp -s "$1" "$2" && return
	mkdir -p "${2%/*}"
	cp "$1" "$2.new"
	mv "$2.new" "$2"
	say "wrote ${2#"$ROOT/"}"
}

need_committed() {
	local work
	work=$(uncommitted)
	[[ -z $work ]] || die "$TREE holds $work"
	[[ $(tree_git rev-parse HEAD) == "$(tree_git rev-parse series)" ]] ||
		die "$TREE is not on the branch 'series', which is the one that is exported"
}

# prepare_export main|backport: leaves the new series file in $TMP/series, and the
# patches that it owns in $TMP/export.
prepare_export() {
	local file slugs known out=$TMP/export
	format_patches "$out" series >"$TMP/list"
	if [[ $1 == main ]]; then
		rewrite_series "$TMP/list" >"$TMP/series"
	else
		mapfile -t slugs <"$TMP/list"
		place_patches "$out" "${slugs[@]}" >"$TMP/placed"
		backport_series "$TMP/placed" >"$TMP/series"
	fi
	known=$(listed "$ROOT/series" "$ROOT"/patches/series-+([0-9.]))
	for file in $(names "$TMP/series"); do
		[[ ! -e $ROOT/patches/$file || ! -e $out/$file ]] || has "$known" "$file" ||
			die "patches/$file is not in the series, and exporting would overwrite it"
	done
}

# listed SERIES...: their files, with commas between.
listed() {
	local series
	for series; do
		names "$series"
	done | paste -sd ,
}

# Replaces PATCHES, which $TMP/before holds as git saw them.
write_export() {
	local file known own=() users=("$SERIES") dir=
	if [[ $SERIES != "$ROOT/series" ]]; then
		dir=$BASE/
		users+=("$ROOT"/patches/series-+([0-9.]))
		keep_comments
	fi
	for file in "${PATCHES[@]}"; do
		[[ $file != "$ROOT/patches/$dir${file##*/}" ]] || own+=("$dir${file##*/}")
	done

	trap '' INT TERM HUP
	# git am leaves some hand edits out, such as notes under the "---".
	for file in "${own[@]}"; do
		same_patch "$ROOT/patches/$file" "$TMP/before/${file##*/}" && continue
		cp --backup=numbered "$ROOT/patches/$file"{,.orig}
		say "patches/$file differs from its commit; that version is kept as $file.orig"
	done
	for file in $(names "$TMP/series"); do
		[[ -e $TMP/export/$file ]] || continue
		[[ $file != */* ]] || warn_of_sharers "$file"
		put "$TMP/export/$file" "$ROOT/patches/$file"
	done
	put "$TMP/series" "$SERIES"
	known=$(listed "${users[@]}")
	for file in "${own[@]}"; do
		has "$known" "$file" && continue
		rm "$ROOT/patches/$file"
		say "removed patches/$file"
	done
}

cmd_export() {
	local tree
	options 'base= output= topic=' "$@"
	if [[ -v OPT[output] ]]; then
		export_numbered
		return
	fi
	[[ ! -v OPT[topic] ]] || usage_error "--topic needs -o"
	select_tree
	[[ -d $TREE ]] || die "there is nothing to export; 'ci/series apply' makes the kernel tree"
	need_base
	lock_work
	need_committed
	[[ $(synced_digest) == "$(patches_digest)" ]] ||
		die "patches/ has changed since it was applied, and exporting would undo that" \
			"'ci/series apply' takes the change in, or says how to keep both."

	for tree in "$TREE"+*; do
		[[ $tree == *.part || -z $(TREE=$tree unexported) ]] ||
			die "$tree holds work, and only the tree of the whole series is exported" \
				"Cherry-pick it into $TREE, and delete that tree."
	done

	format_patches "$TMP/before" synced >/dev/null
	if [[ $BASE == "$(main_base)" ]]; then
		prepare_export main
	else
		prepare_export backport
	fi
	write_export
	select_patches
	mark_synced series
}
