# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Applying to a kernel that is none of the bases, where no one series may fit whole.

# perf's build wants this file to be exactly what its JSON generates, and each
# release has other JSON. So a conflict in it is resolved by generating it again.
regenerate() {
	local dir=tools/perf/pmu-events json
	[[ $(git -C "$1" diff --name-only --diff-filter=U) == "$dir/empty-pmu-events.c" ]] || return
	json=$(scratch_dir)
	(cd "$1/$dir" && cp -r arch/{common,test} "$json" &&
		python3 -B make_legacy_cache.py >"$json/common/common/legacy-cache.json" &&
		python3 -B jevents.py none none "$json" empty-pmu-events.c && git add empty-pmu-events.c)
}

# am_through GIT DIR ARG...: git am, which stops only where a person is needed.
am_through() {
	"$1" "$2" am -q "${@:3}" && return
	while busy "$2" && regenerate "$2"; do
		say "Generated perf's empty-pmu-events.c again, which resolves that."
		"$1" "$2" am -q --continue && return
	done
	return 1
}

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
	local needs='' base file patch patches found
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
		[[ -z $found ]] || echo "${found# }"
		[[ -n $found ]] || say "Leaving out $patch, as this kernel lacks what ci/prerequisites says it needs"
	done
}

# lend_series DIR PRISTINE SERIES OUT: leaves each patch in OUT, as it is on the base
# itself, and gives DIR the files that a three-way merge of it starts from.
lend_series() {
	local applied patches
	applied=$(scratch_dir)
	lines patches series_patches "$3"
	remake_patches "$2" "$applied" "$4" "${patches[@]}"
	lend_blobs "$applied" "$1" "$4"/*.patch
}

# remade DIR STORE VARIANT...: prints the path of each, ready for a merge in DIR.
remade() {
	local variant base pristine
	for variant in "${@:3}"; do
		base=${variant%%:*}
		if [[ ! -d $2/$base ]]; then
			pristine=$(need_base "$base")
			step "Applying the series to Linux $(release_of "$pristine"), for the three-way merge" \
				lend_series "$1" "$pristine" "$(series_file "$base")" "$2/$base"
		fi
		echo "$2/$base/${variant##*[:/]}"
	done
}

# try_variants DIR STORE BASE VARIANT...: applies all or none, and prints "applied" if it did.
try_variants() {
	local patches variant
	lines patches remade "$1" "$2" "${@:4}"
	if ! am_through user_git "$1" -3 "${patches[@]}" >/dev/null 2>&1; then
		! busy "$1" || git -C "$1" am --abort >&2
		return 0
	fi
	echo applied
	for variant in "${@:4}"; do
		[[ $variant == "$3":* ]] || say "Taking patches/${variant#*:}"
	done
}

# apply_variants DIR STORE BASE CHOICES...: applies each patch in the first version that
# fits. If none does, prints its name, and leaves git am stopped at it with the rest to come.
apply_variants() {
	local choices=("${@:4}") n variant applied patches
	((${#choices[@]})) || return 0

	# One git am for them all is four times as quick, and mostly does.
	applied=$(try_variants "${@:1:3}" "${choices[@]%% *}")
	[[ -z $applied ]] || return 0

	for n in "${!choices[@]}"; do
		for variant in ${choices[n]}; do
			applied=$(try_variants "${@:1:3}" "$variant")
			[[ -z $applied ]] || continue 2
		done

		choices=("${choices[@]:n}")
		choices=("${choices[@]%% *}")
		lines patches remade "$1" "$2" "${choices[@]}"
		git -C "$1" am -q -3 "${patches[@]}" >&2 || echo "patches/${choices[0]#*:}"
		return
	done
}
