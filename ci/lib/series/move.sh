# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Carrying a series to another release, with a stop at each conflict.
#
# The work is done in a tree whose .git/move holds what was asked, the row for
# ci/bases, and a digest of the project's files. Those files only change once
# every patch is through. A REQUEST is such as "move 7.4" or "backport 6.12.9".

# find_release LINE VERSION OUT: writes a row for Debian's newest such release.
find_release() {
	local suite conf version sha256
	for suite in $({ rows "$ROOT/ci/bases" | awk '{ print $2 }' && echo sid; } | awk '!seen[$0]++'); do
		conf=$(apt_open deb-src all "$suite")
		version=$(newest_offered "$conf" "$2") || continue
		sha256=$(apt-cache -c "$conf" showsrc --only-source linux |
			awk -v file="linux_${version%%-*}.orig.tar.xz" '$3 == file && length($1) == 64 { sum = $1 }
				END { print sum }')
		printf '%s\t%s\t%s\t%s\n' "$1" "$suite" "$version" "$sha256" >"$3"
		return
	done
	die "error: Debian does not offer Linux $2"
}

project_digest() {
	(cd "$ROOT" && find -L series ci/bases patches -type f ! -name '*.orig' -print0 | sort -z |
		xargs -0 sha256sum) | digest
}

# patches_to_carry BASE: the main series, with that base's overrides and own patches, and less
# what it has a reason to drop.
patches_to_carry() {
	local series file entry dropped
	series=$(series_file "$1")
	dropped=$(dropped_patches "$series" | awk 'NF > 1 { print $1 }' | paste -sd ,)
	with_own_patches "$1" | while read -r _ _ _ file; do
		entry=$(entry_for "$series" "${file##*/}")
		is_override "$entry" || entry=$file
		has "$dropped" "${file##*/}" || echo "$ROOT/patches/$entry"
	done
}

need_exported() {
	[[ ! -d $1 || -z $(unexported "$1") ]] || die "$1 holds $(unexported "$1")" "Export that first."
}

# start_move TREE REQUEST FROM LINE
start_move() {
	local tree=$1 found patches base pristine other
	need_exported "$(tree_path "$3")"
	need_exported "$(tree_path "$4")"
	found=$(scratch_dir)/row
	if [[ $2 == "backport $3" ]]; then
		base_row "$3" >"$found"
	else
		step "Looking for Linux ${2#* }" find_release "$4" "${2#* }" "$found"
	fi

	# A three-way merge needs each file as the tree that a patch came from had it.
	lines patches patches_to_carry "$3"
	for base in $(main_base) $(names "$(series_file "$3")" | sed -nE 's,^([0-9]+\.[0-9]+)/.*,\1,p' | sort -u); do
		[[ $2 == "backport $base"?(.*) ]] || need_tree "$(tree_path "$base")" "$base"
	done
	pristine=$(need_release "$(<"$found")")
	# Without .git/move, it is from a start that was cut short, and holds no work.
	rm -rf "$tree"
	need_clone "$tree" "$pristine"
	for other in "$WORK"/linux-+([0-9.]); do
		lend_blobs "$other" "$tree" "${patches[@]}"
	done

	printf '%s\n' "$2" "$(<"$found")" "$(project_digest)" >"$tree/.git/move"
	say "Applying ${#patches[@]} patches to Linux $(release_of "$pristine")"
	lines patches readable_patches "${patches[@]}"
	am_through git_in "$tree" -3 --keep-cr "${patches[@]}" >&2 || stop_move "$tree" "$2"
}

# stop_move TREE REQUEST
stop_move() {
	busy "$1" || die "git am failed in $1"
	die "stopped at: $(sed -n 1p "$1/.git/rebase-apply/final-commit")" \
		"In $1, resolve the conflict and 'git add' the files," \
		"or leave the patch out with 'git am --skip'. Then run 'ci/series $2' again." \
		"To give up, delete that directory. The project has not been changed."
}

# resume_move TREE REQUEST
resume_move() {
	if ! busy "$1"; then
		[[ -n $(git_in "$1" rev-list -1 base..) ]] || die "git am was aborted. To start anew, delete $1."
		return
	fi
	! grep 'conflict marker' <(git_in "$1" diff --cached --check) >&2 || stop_move "$@"
	am_through git_in "$1" --continue >&2 || stop_move "$@"
}

# confirm_missing TREE REQUEST SERIES PATCH...: of those that the new series lacks.
# "git am --abort" leaves the same trace as "--skip", so ask.
confirm_missing() {
	local missing file=$1/.git/missing
	mapfile -t missing < <(basename -a -- "${@:4}" | grep -vxFf <(names "$3" | sed 's,.*/,,'))
	[[ ${#missing[@]} != 0 && ! (-f $file && $(<"$file") == "${missing[*]}") ]] || return 0
	echo "${missing[*]}" >"$file"
	die "these patches are not on the branch:" "${missing[@]}" \
		"To go on without them, run 'ci/series $2' again. To start anew, delete $1."
}

# set_base_row NAME ROW: in place of the row of that name, or else at the end.
set_base_row() {
	local new
	new=$(scratch_dir)/bases
	text "$ROOT/ci/bases" | NAME=$1 ROW=$2 awk '
		$1 "" == ENVIRON["NAME"] "" { $0 = ENVIRON["ROW"]; found = 1 }
		{ print }
		END { if (!found) print ENVIRON["ROW"] }' >"$new"
	put "$new" "$ROOT/ci/bases"
}

# finish_move TREE REQUEST FROM LINE ROW
finish_move() {
	local tree=$1 name=$3 what=series series=$ROOT/series patches before out kept
	need_committed "$tree"
	lines patches patches_to_carry "$3"
	before=$(scratch_dir) out=$(scratch_dir)
	if [[ $2 == move* ]]; then
		format_patches "$(tree_path "$3")" base synced "$before" >/dev/null
	else
		format_patches "$tree" base series "$before" >/dev/null
		what=backport name=$4 series=$ROOT/patches/series-$4
	fi
	prepare_export "$tree" "$series" "$out" "$(series_file "$3")"
	confirm_missing "$tree" "$2" "$out/series" "${patches[@]}"
	write_export "$series" "$out" "$before" "${patches[@]}"
	[[ $(rows "$ROOT/ci/bases") == *"$5"* ]] || set_base_row "$name" "$5"

	if [[ -z $(git_in "$tree" rev-list -1 --all --not series) ]]; then
		rm -rf "$tree"
	else
		kept=$(mktemp -d "$WORK/linux-moved-XXXX")
		mv -T "$tree" "$kept"
		say "The tree has other branches or a stash, so it is kept as $kept"
	fi
	say "The $what is on Linux $(pinned_release "$5"). Next: ci/series check && ci/series test --base $4"
}

# carry REQUEST FROM LINE
carry() {
	local tree=$WORK/linux-moving state
	need_packages git
	lock_work
	[[ -f $tree/.git/move ]] || start_move "$tree" "$@"
	mapfile -t state <"$tree/.git/move"
	[[ ${state[0]} == "$1" ]] ||
		die "'ci/series ${state[0]}' is not finished" "Run that again, or delete $tree to give it up."
	[[ ${state[2]} == "$(project_digest)" ]] ||
		die "patches/ or ci/bases has changed since 'ci/series $1' began" \
			"Undo that and run it again, or delete $tree to start anew."
	resume_move "$tree" "$1"
	finish_move "$tree" "$@" "${state[1]}"
}
