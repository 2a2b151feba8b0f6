# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Choosing patches for a kernel that is none of the bases, where no one series may fit whole.

prerequisites() {
	local all pattern regex
	all=$(rows "$ROOT/ci/prerequisites")
	while read -r pattern _ regex; do
		[[ -n $pattern ]] || continue
		[[ -n $regex ]] || die "ci/prerequisites: '$pattern' needs a file and a regular expression"
		grep -E -- "${regex#!}" /dev/null || (($? == 1)) || die "ci/prerequisites: '$regex' is malformed"
	done <<<"$all"
	echo "$all"
}

# suits DIR PREREQUISITES FILE DEFAULT: is that kernel as patches/FILE needs it to be? DEFAULT is
# the status if nothing is said of the patch.
suits() {
	local name=$3 status=$4 pattern file regex
	is_override "$name" || name=${name##*/}
	while read -r pattern file regex; do
		# shellcheck disable=SC2053 # it is a pattern
		[[ $name == $pattern ]] || continue
		if grep -qsE -- "${regex#!}" "$1/$file"; then [[ $regex != '!'* ]]; else [[ $regex == '!'* ]]; fi || return
		status=0
	done <<<"$2"
	return "$status"
}

# variants DIR TOPICS BASE...: a line for each patch that the kernel is to get, with "BASE:FILE" for
# each version of it that suits. Those are the first base's patches, and such of any backport's own as
# the kernel needs. One base leaves no choice, so its series is taken on trust.
variants() {
	local needs bases base file all topic owner slug found foreign
	local -A entries=() seen=()
	needs=$(prerequisites)
	(($# > 3)) || needs=
	series_patches "$(series_file "$3")" >/dev/null
	for base in "${@:3}"; do
		for file in $(names "$(series_file "$base")"); do
			entries[$base/${file##*/}]=$file
		done
	done
	# An older backport's own patches go on top of a newer one's.
	mapfile -t bases < <(printf '%s\n' "${@:3}" | sort -rV)
	all=$(with_own_patches "${bases[@]}")
	while read -r _ topic owner file; do
		slug=${file##*/} found=
		[[ ! -v seen[$slug] && (-z $2 || ,backport,$2, == *,"$topic",*) ]] || continue
		seen[$slug]=1
		[[ -v entries[$3/$slug] ]] && foreign=0 || foreign=1
		[[ $owner != - ]] || ((!foreign)) || continue
		for base in "${@:3}"; do
			file=${entries[$base/$slug]:-}
			[[ -z $file || "$found " == *":$file "* ]] ||
				! suits "$1" "$needs" "$file" "$foreign" || found+=" $base:$file"
		done
		[[ -z $found || $found == " $3:"* ]] || { file=${found#*:} && say "Taking patches/${file%% *}"; }
		[[ -z $found ]] || echo "${found# }"
		[[ -n $found || $owner != - ]] ||
			say "Leaving out ${entries[$3/$slug]}, as this kernel lacks what ci/prerequisites says it needs"
	done <<<"$all"
}
