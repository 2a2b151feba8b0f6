# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Choosing patches for a kernel that is none of the bases, where no one series may fit whole.

prerequisites() {
	local all pattern regex
	all=$(rows "$ROOT/ci/prerequisites")
	while read -r pattern _ regex; do
		[[ -n $pattern ]] || continue
		[[ -n $regex ]] || die "ci/prerequisites: '$pattern' needs a file and a regular expression"
		grep -E -- "$regex" /dev/null || (($? == 1)) || die "ci/prerequisites: '$regex' is malformed"
	done <<<"$all"
	echo "$all"
}

# suits DIR PREREQUISITES FILE: does that kernel have what patches/FILE needs?
suits() {
	local name=$3 pattern file regex
	is_override "$name" || name=${name##*/}
	while read -r pattern file regex; do
		# shellcheck disable=SC2053 # it is a pattern
		[[ $name != $pattern ]] || grep -qsE -- "$regex" "$1/$file" || return
	done <<<"$2"
}

# variants DIR TOPICS BASE...: a line for each patch of the first base, with "BASE:FILE"
# for each version of it that suits that kernel. One base leaves no choice, so its
# version is taken on trust.
variants() {
	local needs base file patch patches found
	local -A entries=()
	needs=$(prerequisites)
	(($# > 3)) || needs=
	for base in "${@:3}"; do
		for file in $(names "$(series_file "$base")"); do
			entries[$base/${file##*/}]=$file
		done
	done
	lines patches series_patches "$(series_file "$3")" "$2"
	for patch in "${patches[@]#"$ROOT/patches/"}"; do
		found=
		for base in "${@:3}"; do
			file=${entries[$base/${patch##*/}]:-}
			[[ -z $file || "$found " == *":$file "* ]] || ! suits "$1" "$needs" "$file" || found+=" $base:$file"
		done
		[[ -z $found || $found == " $3:"* ]] || { file=${found#*:} && say "Taking patches/${file%% *}"; }
		[[ -z $found ]] || echo "${found# }"
		[[ -n $found ]] || say "Leaving out $patch, as this kernel lacks what ci/prerequisites says it needs"
	done
}
