# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Bringing a branch of the user's own checkout back to patches/. Their kernel is not our base, so
# only the commits that have changed are taken, and those are merged onto the base if they need it.

# sort_out SERIES RECORD COMMITS SLUG...: those are the branch's commits, in the directory COMMITS.
# Prints "SLUG FATE" for each patch, in its new order. The fates are keep, take, drop, and clash
# for a patch that has changed on both sides.
sort_out() {
	local patches
	lines patches series_patches "$1"
	{
		sed -e 1d -e 's/^/record /' <<<"$2"
		fingerprints "${patches[@]}" | sed 's/^/patch /'
		fingerprints "$3"/*.patch | sed 's/^/commit /'
		printf 'series %s\n' "${patches[@]##*/}"
		printf 'branch %s\n' "${@:4}"
	} | awk '
		# A patch that is not on the branch stays behind the one that it follows now.
		function absent(slug,    i, count, list) {
			count = split(after[slug], list)
			for (i = 1; i <= count; i++) {
				slug = list[i]
				print slug, !(slug in was) || was_commit[slug] == "-" ? "keep" : was[slug] == patch[slug] ? "drop" : "clash"
			}
		}
		$1 == "record" { was[$2] = $3; was_commit[$2] = $4 }
		$1 == "patch" { patch[$2] = $3 }
		$1 == "commit" { commit[$2] = $3 }
		$1 == "series" { if ($2 in commit) last = $2; else after[last] = after[last] " " $2 }
		$1 == "branch" {
			if (!begun++)
				absent("")
			now = $2 in patch ? patch[$2] : ""
			if (commit[$2] == now || $2 in was && (commit[$2] == was[$2] || commit[$2] == was_commit[$2])) {
				if (now)
					print $2, "keep"
			} else {
				print $2, $2 in was && was[$2] != now ? "clash" : "take"
			}
			absent($2)
		}'
}

# foreign_files DIR START PATCH...: the files that the patches expect to be other than they are there.
foreign_files() {
	local expected
	expected=$(awk '/^diff --git / { file = substr($3, 3) } /^index / && !seen[file]++ { print substr($2, 1, 40), file }' "${@:3}")
	cut -d ' ' -f 2 <<<"$expected" | xargs -d '\n' git -C "$1" ls-tree "$2" -- |
		awk 'NR == FNR { blob[$4] = $3; next } ($2 in blob ? blob[$2] != $1 : $1 !~ /^0+$/) { print $2 }' - <(echo "$expected")
}

# sections FILES PATCH: what it does to the files in that list, less where.
sections() {
	[[ ! -f $2 ]] || FILES=$1 awk '/^diff --git / { wanted = index("\n" ENVIRON["FILES"] "\n", "\n" substr($3, 3) "\n") }
				       wanted && NF && !/^(index|@@) /' "$2"
}

# needs_merge DIR START SERIES COMMITS SLUG...: has one changed in a file that is not as on the base?
needs_merge() {
	local patches files slug
	lines patches series_patches "$3"
	files=$(foreign_files "$1" "$2" "${patches[@]}")
	for slug in "${@:5}"; do
		[[ $(sections "$files" "$4/$slug") == "$(sections "$files" "$ROOT/patches/$(entry_for "$3" "$slug")")" ]] || return 0
	done
	return 1
}

# merge_onto_base DIR BASE OUT FATES: OUT has the patches of the new series. Rewrites those
# that are taken as they are on the base. Prints the slugs of those that conflict with it.
merge_onto_base() {
	local pristine merged series old slug fate entry one
	pristine=$(need_base "$2") merged=$(scratch_dir) series=$(series_file "$2")
	lines old series_patches "$series"
	scratch_base "$pristine" HEAD "$merged" "$3"/*.patch "${old[@]}"
	git_path "$1" objects >>"$merged/.git/objects/info/alternates"
	while read -r slug fate; do
		if [[ $fate == take ]]; then
			one=$(commit_of "$merged" HEAD)
			if am_through git_in "$merged" -3 --keep-cr "$3/$slug" &>/dev/null && [[ $(commit_of "$merged" HEAD) != "$one" ]]; then
				git_format "$merged" "$one" HEAD --numbered-files -o "$3"
				mv "$3/1" "$3/$slug"
				continue
			fi
			! busy "$merged" || git_in "$merged" am --abort
			echo "$slug"
			entry=$(entry_for "$series" "$slug")
			[[ -n $entry ]] || { rm "$3/$slug" && continue; }
			cp "$ROOT/patches/$entry" "$3/$slug"
		fi
		[[ $fate == drop ]] || apply_in "$merged" "$(release_of "$pristine") after the changes in $1" "$3/$slug" >&2
	done <<<"$4"
}

# with_fate FATES FATE
with_fate() { awk -v fate="$2" '$2 == fate { print $1 }' <<<"$1"; }

# went_upstream DIR START PATCH: a rebase drops such a commit, but our base still needs the patch.
went_upstream() {
	local subject
	subject=$(git mailinfo /dev/null /dev/null <"$(readable_patches "$3")" | sed -n 's/^Subject: //p')
	git -C "$1" rev-list --since='1 year ago' --no-commit-header --format=%s -F --grep="$subject" "$2" |
		grep -xF -- "$subject" >/dev/null
}

# write_import BASE OUT RECORD FATES: OUT has the patches of the new series.
write_import() {
	local out=$2 series patches before patch slug fate slugs=() entry
	series=$(series_file "$1") before=$(scratch_dir)
	lines patches series_patches "$series"
	cp -t "$before" "${patches[@]}"
	while read -r slug fate; do
		patch=$before/$slug
		[[ $fate != take ]] || ! same_patch "$patch" "$out/$slug" || { fate=keep && cp "$patch" "$out"; }
		# Unless its commit is known to have had all of it, the old file is kept as an .orig.
		[[ $fate == keep || ! -f $patch ]] || awk -v slug="$slug" '$1 == slug && $2 == $3 { found = 1 } END { exit !found }' <<<"$3" ||
			rm "$patch"
		[[ $fate != drop && -f $out/$slug ]] || continue
		slugs+=("$slug")
		[[ $series != "$ROOT/series" ]] || continue
		entry=$(entry_for "$series" "$slug")
		[[ $fate == keep ]] || entry=$(as_override "$1" "$series" "$out" "$slug")
		echo "$entry" >>"$out/placed"
	done <<<"$4"

	if [[ $series == "$ROOT/series" ]]; then
		file_by_topic "$out" "${slugs[@]}"
	else
		backport_series "$1" "$series" "$out/placed" >"$out/series"
	fi
	write_export "$series" "$out" "$before" "${patches[@]}"
}

# update_record DIR START BASE COMMITS RECORD SLUG...: those are as on the branch now.
update_record() {
	local patches branch record
	branch=$(current_branch "$1")
	[[ -n $branch ]] || return 0
	lines patches series_patches "$(series_file "$3")"
	record=$(
		echo "$2 $3"
		join <(fingerprints "${patches[@]}" | sort) <(fingerprints "$4"/*.patch | sort) |
			SYNCED=" ${*:6} " awk 'NR == FNR { if (FNR > 1) old[$1] = $0; next }
				index(ENVIRON["SYNCED"], " " $1 " ") || $2 == $3 { old[$1] = $0 }
				END { for (slug in old) print old[slug] }' <(echo "$5") - | sort
	)
	write_record "$1" "$branch" "$record"
}

# export_checkout DIR BASE
export_checkout() {
	local dir=$1 series start record commits slugs fates taken left=() slug patches out
	need_clean_checkout "$dir"
	start=$(series_start "$dir")
	[[ -n $start ]] || die "the branch in $dir does not end in commits of the series" "Those come after its last merge."
	series=$(series_file "$2") record=$(read_record "$dir") commits=$(scratch_dir) out=$(scratch_dir)
	lines slugs format_whole "$dir" "$start" HEAD "$commits"
	fates=$(sort_out "$series" "$record" "$commits" "${slugs[@]}")

	lines slugs with_fate "$fates" clash
	((${#slugs[@]} == 0)) || die "these have changed in $dir, and patches/ has another version than it started from:" \
		"${slugs[@]}" "Nothing was touched. Check out $start there, run 'ci/series apply --tree'," \
		"and make those changes on the new branch."
	for slug in $(with_fate "$fates" drop); do
		! went_upstream "$dir" "$start" "$ROOT/patches/$(entry_for "$series" "$slug")" || fates=${fates/"$slug drop"/$slug keep}
	done

	lines taken with_fate "$fates" take
	lines patches series_patches "$series"
	cp -t "$out" "${patches[@]}"
	((${#taken[@]} == 0)) || cp -t "$out" "${taken[@]/#/$commits/}"
	if grep -qv ' keep$' <<<"$fates" && { in_cache "$2" || needs_merge "$dir" "$start" "$series" "$commits" "${taken[@]}"; }; then
		lines left merge_onto_base "$dir" "$2" "$out" "$fates"
	fi
	write_import "$2" "$out" "$record" "$fates"
	mapfile -t taken < <(printf '%s\n' "${taken[@]}" | grep -vxFf <(printf '%s\n' "${left[@]}"))
	update_record "$dir" "$start" "$2" "$commits" "$record" "${taken[@]}"
	((${#left[@]} == 0)) || die "these commits conflict with Linux $2, so they were not exported, and the rest were:" \
		"${left[@]}" "Make such a change in the tree of 'ci/series apply', or use 'ci/series move' first."
}
