# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Bringing a branch of the user's own checkout back to patches/. Their kernel is not our base, so
# only the commits that have changed are taken, and those are merged onto the base if they need it.

# sort_out SERIES RECORD COMMITS SLUG...: those are the branch's commits, in the directory COMMITS.
# Prints "SLUG FATE [REMARK]" for each patch, in its new order. The fates are keep, take, drop, and
# clash for what has changed on both sides.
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
				if (!(slug in was))
					print slug, "keep"
				else if (was_commit[slug] == "-")
					print slug, "keep is not on the branch, and may never have been"
				else
					print slug, was[slug] == patch[slug] ? "drop" : "clash"
			}
		}
		# The order of a list, counting only patches that every list has
		function order(name,    i, count, list, text) {
			count = split(lists[name], list)
			for (i = 1; i <= count; i++)
				if (list[i] in was && list[i] in patch && list[i] in commit)
					text = text " " list[i]
			return text
		}
		{ lists[$1] = lists[$1] " " $2 }
		$1 == "record" { was[$2] = $3; was_commit[$2] = $4 }
		$1 == "patch" { patch[$2] = $3 }
		$1 == "commit" { commit[$2] = $3 }
		$1 == "series" { if ($2 in commit) last = $2; else after[last] = after[last] " " $2 }
		$1 == "branch" {
			if (!begun++)
				absent("")
			now = $2 in patch ? patch[$2] : ""
			if (commit[$2] == now)
				print $2, "keep"
			else if (!($2 in was) || commit[$2] != was[$2] && commit[$2] != was_commit[$2])
				print $2, $2 in was && was[$2] != now ? "clash" : "take"
			else if (now)
				print $2, "keep" (now == was[$2] ? "" : " has changed in patches/ since its commit did")
			absent($2)
		}
		END {
			if (order("series") != order("branch") && order("series") != order("record"))
				print "(the-order-of-the-patches) clash"
		}'
}

# foreign_files DIR START PATCH...: the files that the patches expect to be other than they are there.
foreign_files() {
	local expected
	expected=$(first_blobs "${@:3}")
	cut -d ' ' -f 2 <<<"$expected" | xargs -d '\n' git -C "$1" ls-tree "$2" -- |
		awk 'NR == FNR { blob[$4] = $3; next } ($2 in blob ? blob[$2] != $1 : $1 != "new") { print $2 }' - <(echo "$expected")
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
	while read -r slug fate _; do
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
		[[ $fate == drop ]] || (apply_in "$merged" - "$3/$slug") &>/dev/null ||
			die "after the changes in $1, patches/$(entry_for "$series" "$slug") would not apply to Linux $2" \
				"Nothing was written. Make the change on a branch that has that patch too."
	done <<<"$4"
}

# with_fate FATES FATE
with_fate() { awk -v fate="$2" '$2 == fate { print $1 }' <<<"$1"; }

# went_upstream DIR OLD-START START PATCH: a rebase drops such a commit, but our base still needs the patch.
went_upstream() {
	local patch subject scratch
	[[ $2 != "$3" ]] || return 1
	patch=$(readable_patches "$4") scratch=$(scratch_dir)
	subject=$(git mailinfo /dev/null /dev/null <"$patch" | sed -n 's/^Subject: //p')
	git -C "$1" rev-list --no-commit-header --format=%s -F --grep="$subject" "$2..$3" 2>/dev/null |
		grep -xF -- "$subject" >/dev/null && return
	scratch_base "$1" "$3" "$scratch" "$patch"
	git_in "$scratch" apply --check -R -C1 "$patch" 2>/dev/null
}

# write_import BASE OUT RECORD FATES: OUT has the patches of the new series.
write_import() {
	local out=$2 series patches before patch slug fate slugs=() entry
	series=$(series_file "$1") before=$(scratch_dir)
	lines patches series_patches "$series"
	cp -t "$before" "${patches[@]}"
	while read -r slug fate _; do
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

# update_record DIR START BASE COMMITS RECORD SLUG...: for the commits of the branch. Those
# slugs are in step now, and so is a commit that is the same as its patch.
update_record() {
	local patches branch rows
	branch=$(current_branch "$1")
	[[ -n $branch ]] || return 0
	lines patches series_patches "$(series_file "$3")"
	rows=$(record_rows <(fingerprints "${patches[@]}") <(fingerprints "$4"/*.patch) <(basename -a -- "${patches[@]}"))
	rows=$(SYNCED=" ${*:6} " awk '
		FILENAME == ARGV[1] { if (FNR > 1) old[$1] = $0; next }
		FILENAME == ARGV[2] { now[$1] = index(ENVIRON["SYNCED"], " " $1 " ") || $2 == $3 ? $0 : ""; next }
		now[$1] { print now[$1]; next }
		$1 in old { print old[$1] }' <(echo "$5") <(echo "$rows") <(commit_slugs "$1" "$2" HEAD))
	write_record "$1" "$branch" "$2 $3"$'\n'"$rows"
}

# export_checkout DIR BASE
export_checkout() {
	local dir=$1 series start record commits slugs fates taken left=() slug patches out
	local advice="Make such a change in the tree of 'ci/series apply', or use 'ci/series move' first."
	need_clean_checkout "$dir"
	start=$(series_start "$dir")
	[[ -n $start ]] || die "the branch in $dir does not end in commits of the series" "Those come after its last merge."
	series=$(series_file "$2") record=$(read_record "$dir") commits=$(scratch_dir) out=$(scratch_dir)
	lines slugs format_whole "$dir" "$start" HEAD "$commits"
	record=${record:-$(nearest_record "$dir" "$commits")}
	fates=$(sort_out "$series" "$record" "$commits" "${slugs[@]}")

	lines slugs with_fate "$fates" clash
	((${#slugs[@]} == 0)) || die "these have changed in $dir, if only by a rebase, and also in patches/:" \
		"${slugs[@]}" "Nothing was touched. Check out $start there, run 'ci/series apply --tree'," \
		"and make those changes on the new branch."
	for slug in $(with_fate "$fates" drop); do
		! went_upstream "$dir" "${record%% *}" "$start" "$ROOT/patches/$(entry_for "$series" "$slug")" ||
			fates=$(awk -v slug="$slug" '$1 == slug { $2 = "keep is upstream now, but the base needs it" } 1' <<<"$fates")
	done

	lines taken with_fate "$fates" take
	lines patches series_patches "$series"
	cp -t "$out" "${patches[@]}"
	((${#taken[@]} == 0)) || cp -t "$out" "${taken[@]/#/$commits/}"
	if [[ $(awk '{ print $1, $2 }' <<<"$fates") == "$(printf '%s keep\n' "${patches[@]##*/}")" ]]; then
		say "No patch has changed there."
	elif in_cache "$2" || needs_merge "$dir" "$start" "$series" "$commits" "${taken[@]}"; then
		lines left merge_onto_base "$dir" "$2" "$out" "$fates"
	else
		say "Linux $2 is not in the cache, so the new series is not tried on it. 'ci/series apply' does that."
	fi
	# One of them may stand in for a patch that would be removed.
	[[ ${#left[@]} == 0 || -z $(with_fate "$fates" drop) ]] ||
		die "these commits conflict with Linux $2, so nothing was written:" "${left[@]}" "$advice"
	sed -nE 's/^(\S+) keep (.*)/\1 \2, so it stays as it is./p' <<<"$fates" >&2
	write_import "$2" "$out" "$record" "$fates"
	mapfile -t taken < <(printf '%s\n' "${taken[@]}" | grep -vxFf <(printf '%s\n' "${left[@]}"))
	update_record "$dir" "$start" "$2" "$commits" "$record" "${taken[@]}"
	((${#left[@]} == 0)) || die "these commits conflict with Linux $2, so they were not exported, and the rest were:" \
		"${left[@]}" "$advice"
}
