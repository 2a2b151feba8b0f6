# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Writing a branch back to patches/.

# format_patches TREE TIP DIR: writes the commits there as SLUG.patch, and prints the
# names in order.
format_patches() {
	local file slug count=0
	[[ -z $(git_in "$1" rev-list --merges "base..$2") ]] ||
		die "the branch holds a merge; rebase it onto the tag 'base'"
	mkdir -p "$3/numbered"
	git_format "$1" --filename-max-length=200 -o "$3/numbered" "base..$2"
	for file in "$3"/numbered/*; do
		slug=${file##*/}
		slug=${slug#*-}
		slug=${slug,,}
		[[ $slug != @(fixup|squash|amend)-* ]] ||
			die "the branch holds a ${slug%%-*}! commit" \
				"Run: git -C $1 rebase -i --autosquash base"
		[[ ! -e $3/$slug ]] || die "two commits have the same subject, and would both be $slug"
		grep -q '^diff --git' "$file" || die "the commit for $slug is empty"
		mv "$file" "$3/$slug"
		echo "$slug"
		count=$((count + 1))
	done
	((count)) || die "the branch has no commits after the tag 'base'"
	((count == $(git_in "$1" rev-list --count "base..$2"))) || die "the branch holds an empty commit"
}

# put FROM TO: replaces a file whole or not at all, and only if it differs.
put() {
	cmp -s "$1" "$2" && return
	mkdir -p "${2%/*}"
	cp "$1" "$2.new"
	mv "$2.new" "$2"
	say "wrote ${2#"$ROOT/"}"
}

need_committed() {
	local work
	work=$(uncommitted "$1")
	[[ -z $work ]] || die "$1 holds $work"
	[[ $(git_in "$1" rev-parse HEAD) == "$(git_in "$1" rev-parse series)" ]] ||
		die "$1 is not on the branch 'series', which is the one that is exported"
}

# prepare_export TREE SERIES OUT [FROM]: leaves in OUT the patches that the new series file
# owns, as they are to be under patches/, and that file as "series". A new backport
# starts from the series FROM.
prepare_export() {
	local out=$3 slugs file known
	lines slugs format_patches "$1" series "$out"
	if [[ $2 == "$ROOT/series" ]]; then
		rewrite_series "$2" <(printf '%s\n' "${slugs[@]}") >"$out/series"
		for file in $(names "$out/series"); do
			mkdir -p "$out/${file%/*}"
			mv "$out/${file##*/}" "$out/$file"
		done
	else
		place_patches "$1" "${2##*-}" "${4:-$2}" "$out" "${slugs[@]}" >"$out/placed"
		backport_series "${2##*-}" "${4:-$2}" "$out/placed" >"$out/series"
	fi
	known=$(listed "$ROOT/series" "$ROOT"/patches/series-+([0-9.]))
	for file in $(names "$out/series"); do
		[[ ! -e $ROOT/patches/$file || ! -e $out/$file ]] || has "$known" "$file" ||
			die "patches/$file is not in the series, and exporting would overwrite it"
	done
}

# write_export SERIES OUT BEFORE PATCH...: replaces those patches, which the directory
# BEFORE holds as git saw them, with what OUT holds.
write_export() {
	local series=$1 out=$2 file known own=() users=("$1") dir=
	if [[ $series != "$ROOT/series" ]]; then
		dir=${series##*-}/
		users+=("$ROOT"/patches/series-+([0-9.]))
		keep_comments "$series" "$out/series"
	fi
	for file in "${@:4}"; do
		[[ $file != "$ROOT/patches/$dir"* ]] || own+=("${file#"$ROOT/patches/"}")
	done

	trap '' INT TERM HUP
	# git am leaves some hand edits out, such as notes under the "---".
	for file in "${own[@]}"; do
		same_patch "$ROOT/patches/$file" "$3/${file##*/}" && continue
		cp --backup=numbered "$ROOT/patches/$file"{,.orig}
		say "patches/$file differs from its commit; that version is kept as $file.orig"
	done
	for file in $(names "$out/series"); do
		[[ -e $out/$file ]] || continue
		[[ -z $dir ]] || warn_of_sharers "$series" "$file" "$out/$file"
		put "$out/$file" "$ROOT/patches/$file"
	done
	put "$out/series" "$series"
	known=$(listed "${users[@]}")
	for file in "${own[@]}"; do
		has "$known" "$file" && continue
		rm "$ROOT/patches/$file"
		say "removed patches/$file"
	done
}

# export_tree TREE BASE
export_tree() {
	local tree=$1 series patches pristine other before out
	series=$(series_file "$2")
	lines patches series_patches "$series"
	pristine=$(need_base "$2")
	lock_work
	need_committed "$tree"
	[[ $(synced_digest "$tree") == "$(patches_digest "$pristine" "${patches[@]}")" ]] ||
		die "patches/ has changed since it was applied, and exporting would undo that" \
			"'ci/series apply' takes the change in, or says how to keep both."

	for other in "$tree"+*; do
		[[ $other == *.part || -z $(unexported "$other") ]] ||
			die "$other holds work, and only the tree of the whole series is exported" \
				"Cherry-pick it into $tree, and delete that tree."
	done

	before=$(scratch_dir) out=$(scratch_dir)
	format_patches "$tree" synced "$before" >/dev/null
	prepare_export "$tree" "$series" "$out"
	write_export "$series" "$out" "$before" "${patches[@]}"
	lines patches series_patches "$series"
	mark_synced "$tree" "$(patches_digest "$pristine" "${patches[@]}")"
}
