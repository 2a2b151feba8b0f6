# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Applying patches in a repository that is thrown away.

# scratch_base FROM COMMIT DIR PATCH...: a repository of just those files of the commit
# that the patches touch, with the tag "base". git am takes ten times as long in the
# whole kernel.
scratch_base() {
	local patches files
	lines patches readable_patches "${@:4}"
	mapfile -d '' files < <(patch_files "${patches[@]}")
	borrow "$1" "$2" "$3"
	git_in "$3" --literal-pathspecs ls-tree -z "$(commit_of "$1" "$2")" -- Makefile .gitattributes "${files[@]}" |
		git_in "$3" update-index -z --index-info
	git_in "$3" commit -q -m base
	git_in "$3" reset -q --hard
	git_in "$3" tag base
}

# graft DIR REPOSITORY COMMIT: makes the commits that DIR has since "base" again, on the whole of
# that commit, and prints the last. The repository gets their objects, and no name for them.
graft() {
	local names onto
	names=$(scratch_dir) onto=$(commit_of "$2" "$3")
	git_in . init -q "$names"
	git_in "$1" fast-export --reference-excluded-parents base..scratch |
		sed "s/^from $(commit_of "$1" base)\$/from $onto/" |
		GIT_OBJECT_DIRECTORY=$(git_path "$2" objects) git_in "$names" fast-import --quiet --export-marks=marks
	# The last mark is the last commit's.
	sort -k 1.2n "$names/marks" | awk -v onto="$onto" '{ onto = $2 } END { print onto }'
}

# stuck_patch DIR PATCH...: the one at which git am has stopped there.
stuck_patch() {
	local next patches=("${@:2}")
	next=$(cat "$(git_dir "$1")/rebase-apply/next" 2>/dev/null) ||
		{ echo "a file that is not a patch" && return; }
	echo "${patches[next - 1]#"$ROOT/"}"
}

# apply_in DIR RELEASE PATCH...: the same patches always give the same commits.
apply_in() {
	local patches
	lines patches readable_patches "${@:3}"
	git_in "$1" am -q -3 --keep-cr --committer-date-is-author-date "${patches[@]}" ||
		die "error: $(stuck_patch "$1" "${@:3}") does not apply to Linux $2"
}

# remake_patches PRISTINE DIR OUT PATCH...: applies them in the new repository DIR, and
# writes each to OUT as it is on this base, which a three-way merge has to start from.
remake_patches() {
	local release patch n=0
	release=$(release_of "$1")
	scratch_base "$1" HEAD "$2" "${@:4}"
	apply_in "$2" "$release" "${@:4}"
	(($(git_in "$2" rev-list --count base..) == $# - 3)) ||
		die "error: Linux $release already has some of the patches" \
			"'ci/series move $release', or 'backport', takes them out of the series."
	git_format "$2" base HEAD --numbered-files -o "$3"
	for patch in "${@:4}"; do
		mv "$3/$((++n))" "$3/${patch##*/}"
	done
}

# apply_in_scratch PRISTINE SERIES TOPICS DIR: leaves those topics, or all, as HEAD of DIR.
apply_in_scratch() {
	local patches remade
	lines patches series_patches "$2"
	if [[ -z $3 ]]; then
		scratch_base "$1" HEAD "$4" "${patches[@]}"
	else
		remade=$(scratch_dir)
		remake_patches "$1" "$4" "$remade" "${patches[@]}"
		git_in "$4" reset -q --hard base
		lines patches series_patches "$2" "$3"
		patches=("${patches[@]/#*\//$remade/}")
	fi
	apply_in "$4" "$(release_of "$1")" "${patches[@]}"
}

# provenance PATCH: the headers of Debian's DEP-3 for that file of patches/.
provenance() {
	local file=${1#"$ROOT/patches/"} kind=other forwarded=no
	if is_override "$file"; then
		kind=backport
		[[ -n $(entry_for "$ROOT/series" "${file##*/}") ]] || forwarded=not-needed
	fi
	printf 'Origin: %s, power-trace series, patches/%s\nForwarded: %s\n' $kind "$file" $forwarded
}

# topic_options TOPICS: those of features.config that are for one of them, or all.
topic_options() {
	text "$ROOT/kconfig-fragments/features.config" | awk -v topics="$1" '
		/^# for:/ {
			wanted = topics == ""
			for (i = 3; i <= NF; i++)
				wanted += index("," topics ",", "," $i ",")
		}
		wanted && /^CONFIG_/'
}

# write_numbered PRISTINE SERIES TOPICS OUT: patches for a distribution's packaging. They
# are made anew on the base, so that a choice of topics applies without fuzz.
write_numbered() {
	local applied sources file n=0
	applied=$(scratch_dir)
	apply_in_scratch "${@:1:3}" "$applied"
	git_format "$applied" base HEAD -o "$4"
	lines sources series_patches "$2" "$3"
	cd "$4" || exit
	topic_options "$3" >features.config
	for file in *.patch; do
		provenance "${sources[n]}" | sed -i '1r /dev/stdin' "$file"
		echo "$file" >>series
		echo "Patch$((9000 + ++n)): $file" >>patches.spec
	done
}

# lend_blobs FROM TO PATCH...: gives TO those files that FROM has as the patches knew them.
lend_blobs() {
	local blobs
	blobs=$(sed -nE 's/^index ([0-9a-f]{40})\.\..*/\1/p' "${@:3}" |
		git_in "$1" cat-file --batch-check | awk '$2 == "blob" { print $1 }')
	[[ -z $blobs ]] || git_in "$1" pack-objects -q --stdout <<<"$blobs" | git -C "$2" unpack-objects -q
}
