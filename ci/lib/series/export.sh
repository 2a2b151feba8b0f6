# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Writing a branch back to patches/.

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

# format_whole REPOSITORY START TIP DIR: as format_patches, and sees that nothing is lost.
format_whole() {
	local slugs
	lines slugs format_patches "$@"
	need_round_trip "${@:1:3}" "${slugs[@]/#/$4/}"
	printf '%s\n' "${slugs[@]}"
}

# file_by_topic OUT SLUG...: writes the main series with those patches as OUT/series, and
# moves each into its topic's folder there.
file_by_topic() {
	local file
	rewrite_series "$ROOT/series" <(printf '%s\n' "${@:2}") >"$1/series"
	for file in $(names "$1/series"); do
		[[ -d $1/${file%/*} ]] || mkdir "$1/${file%/*}"
		mv "$1/${file##*/}" "$1/$file"
	done
}

# prepare_export TREE SERIES OUT [FROM]: leaves in OUT the patches that the new series file
# owns, as they are to be under patches/, and that file as "series". A new backport
# starts from the series FROM.
prepare_export() {
	local out=$3 slugs
	lines slugs format_whole "$1" base series "$out"
	if [[ $2 == "$ROOT/series" ]]; then
		file_by_topic "$out" "${slugs[@]}"
	else
		place_patches "$1" "${2##*-}" "${4:-$2}" "$out" "${slugs[@]}" >"$out/placed"
		backport_series "${2##*-}" "${4:-$2}" "$out/placed" >"$out/series"
	fi
}

# write_export SERIES OUT BEFORE PATCH...: replaces those patches, which the directory
# BEFORE holds as git saw them, with what OUT holds.
write_export() {
	local series=$1 out=$2 file known own=() users=("$1") dir=
	known=$(listed "$ROOT/series" "$ROOT"/patches/series-+([0-9.]))
	for file in $(names "$out/series"); do
		[[ ! -e $ROOT/patches/$file || ! -e $out/$file ]] || has "$known" "$file" ||
			die "patches/$file is not in the series, and exporting would overwrite it"
	done
	if [[ $series != "$ROOT/series" ]]; then
		dir=${series##*-}/
		users+=("$ROOT"/patches/series-+([0-9.]))
		known=$(listed "$out/series" "$ROOT"/patches/series-!("${series##*-}"|*[!0-9.]*))
		keep_comments "$series" "$out/series"
	fi
	for file in "${@:4}"; do
		file=${file#"$ROOT/patches/"}
		# Another base's override goes too, with the last series that used it.
		[[ $file == "$dir"* ]] || { is_override "$file" && ! has "$known" "$file"; } || continue
		own+=("$file")
	done

	trap '' INT TERM HUP
	# git am leaves some hand edits out, such as notes under the "---". One may be new, too.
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
	local tree=$1 series patches pristine other before out tip file patches_after written
	series=$(series_file "$2")
	lines patches series_patches "$series"
	pristine=$(need_base "$2")
	lock_work
	locked "$tree" settle "$tree"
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
	tip=$(commit_of "$tree" series)
	format_patches "$tree" base synced "$before" >/dev/null
	prepare_export "$tree" "$series" "$out"
	# Of what is written, and not of what patches/ has by then
	patches_after=()
	for file in $(names "$out/series"); do
		[[ -e $out/$file ]] && patches_after+=("$out/$file") || patches_after+=("$ROOT/patches/$file")
	done
	written=$(patches_digest "$pristine" "${patches_after[@]}")
	write_export "$series" "$out" "$before" "${patches[@]}"
	mark "$tree" synced "$tip" "$written"
}
