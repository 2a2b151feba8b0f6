# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# On each base, plain git am and quilt apply the series without fuzz, and give one tree.

# same_tree PRISTINE SERIES DIR
same_tree() {
	local patches files am=$3/am git
	lines patches series_patches "$2"
	scratch_base "$1" HEAD "$am" "${patches[@]}"
	git_in "$am" am -q --keep-cr "${patches[@]}" ||
		die "$(stuck_patch "$am" "${patches[@]}") does not apply to Linux $(release_of "$1") as it is"

	# quilt needs only the files that the patches change.
	mkdir "$3/quilt"
	cd "$3/quilt" || exit
	git_in "$am" diff --name-only --no-renames --diff-filter=MD base | tar -C "$1" -cT - | tar -x
	QUILT_PATCHES=$ROOT/patches QUILT_SERIES=$2 quilt --quiltrc - push -a -q --fuzz=0 >/dev/null
	mapfile -t files < <(git_in "$am" diff --name-only --no-renames base)
	git=(git_in . --git-dir="$am/.git" --work-tree=.)
	"${git[@]}" read-tree base
	"${git[@]}" update-index --add --remove -- "${files[@]}"
	[[ $("${git[@]}" write-tree) == "$("${git[@]}" rev-parse 'HEAD^{tree}')" ]] ||
		die "quilt gives another tree than git am on Linux $(release_of "$1")"
}

for base in $(all_bases); do
	pristine=$(need_excerpt "$base")
	same_tree "$pristine" "$(series_file "$base")" "$2/$base"
done
