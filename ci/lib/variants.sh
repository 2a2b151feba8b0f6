# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Applying to a kernel that is none of the bases, where no one series may fit whole.

PMU_EVENTS=tools/perf/pmu-events

# perf's build wants this file to be exactly what its JSON generates, and each
# release has other JSON. So a conflict in it is resolved by generating it again.
regenerate() {
	local json=$TMP/json
	[[ $(git -C "$1" diff --name-only --diff-filter=U) == "$PMU_EVENTS/empty-pmu-events.c" ]] || return
	rm -rf "$json"
	mkdir "$json"
	(cd "$1/$PMU_EVENTS" && cp -r arch/{common,test} "$json" &&
		python3 -B make_legacy_cache.py >"$json/common/common/legacy-cache.json" &&
		python3 -B jevents.py none none "$json" empty-pmu-events.c && git add empty-pmu-events.c)
}

# am_through GIT DIR ARG...: git am, which stops only where a person is needed.
am_through() {
	"$1" -C "$2" am -q "${@:3}" && return
	while busy "$2" && regenerate "$2"; do
		say "Generated $PMU_EVENTS/empty-pmu-events.c again, which resolves that."
		"$1" -C "$2" am -q --continue && return
	done
	return 1
}

read_prerequisites() {
	local pattern regex
	PREREQUISITES=$(rows "$ROOT/ci/prerequisites")
	while read -r pattern _ regex; do
		[[ -n $pattern ]] || continue
		[[ -n $regex ]] || die "ci/prerequisites: '$pattern' needs a file and a regular expression"
		grep -E -- "$regex" /dev/null || (($? == 1)) || die "ci/prerequisites: '$regex' is malformed"
	done <<<"$PREREQUISITES"
}

# suits DIR FILE: does that kernel have what ci/prerequisites says patches/FILE needs?
suits() {
	local pattern file regex
	while read -r pattern file regex; do
		# shellcheck disable=SC2053 # it is a pattern
		[[ $2 != $pattern ]] || grep -qsE -- "$regex" "$1/$file" || return
	done <<<"$PREREQUISITES"
}

# variants DIR SLUG BASE...: prints "BASE FILE" for each version of the patch that
# suits that kernel. One base leaves no choice, so its version is taken on trust.
variants() {
	local base file seen=
	for base in "${@:3}"; do
		file=${ENTRIES[$base/$2]:-}
		if [[ -n $file ]] && ! has "$seen" "$file" && { (($# == 3)) || suits "$1" "$file"; }; then
			echo "$base $file"
		fi
		seen+=,$file
	done
}

# lend_series DIR: leaves each patch in $TMP/for-$BASE, as it is on the base itself,
# and gives DIR the files that a three-way merge of it starts from.
lend_series() {
	local n
	apply_in_scratch
	remake_patches
	lend_blobs "$TMP/applied" "$1" "${REMADE[@]}"
	mkdir "$TMP/for-$BASE"
	for n in "${!PATCHES[@]}"; do
		mv "${REMADE[n]}" "$TMP/for-$BASE/${PATCHES[n]##*/}"
	done
}

# remake DIR BASE: does that for a base, once.
remake() {
	[[ ! -d $TMP/for-$2 ]] || return 0
	(
		select_base "$2"
		select_patches
		need_base
		step "Applying the series to Linux $RELEASE, for the three-way merge" lend_series "$1"
	)
}

# remake_all DIR VARIANT...: sets REMADE to their files. A variant is "BASE FILE".
remake_all() {
	local variant
	REMADE=()
	for variant in "${@:2}"; do
		remake "$1" "${variant% *}"
		REMADE+=("$TMP/for-${variant% *}/${variant##*[ /]}")
	done
}

# try_variants DIR VARIANT...: applies all or none, and sets APPLIED if it did.
try_variants() {
	local variant
	APPLIED=
	remake_all "$@"
	if ! am_through git "$1" -3 "${REMADE[@]}" >/dev/null 2>&1; then
		! busy "$1" || git -C "$1" am --abort
		return 0
	fi
	APPLIED=1
	for variant in "${@:2}"; do
		[[ ${variant% *} == "$BASE" ]] || say "Taking patches/${variant#* }"
	done
}

# apply_variants DIR BASE...: applies PATCHES, which are the first base's, each in the
# first version that fits. If none does, sets STUCK to the patch, and leaves git am
# stopped at it with the rest to come.
apply_variants() {
	local base file found choices=() n variant
	local -A ENTRIES=()
	STUCK=
	for base in "${@:2}"; do
		for file in $(select_base "$base" && names "$SERIES"); do
			ENTRIES[$base/${file##*/}]=$file
		done
	done
	for file in "${PATCHES[@]#"$ROOT/patches/"}"; do
		found=$(variants "$1" "${file##*/}" "${@:2}")
		[[ -z $found ]] || choices+=("$found")
		[[ -n $found ]] || say "Leaving out $file, as this kernel lacks what ci/prerequisites says it needs"
	done
	((${#choices[@]})) || return 0

	# One git am for them all is four times as quick, and mostly does.
	try_variants "$1" "${choices[@]%%$'\n'*}"
	[[ -z $APPLIED ]] || return 0

	for n in "${!choices[@]}"; do
		while read -r -u 3 variant; do
			try_variants "$1" "$variant"
			[[ -z $APPLIED ]] || continue 2
		done 3<<<"${choices[n]}"

		choices=("${choices[@]:n}")
		choices=("${choices[@]%%$'\n'*}")
		remake_all "$1" "${choices[@]}"
		git -C "$1" am -q -3 "${REMADE[@]}" >&2 || STUCK=patches/${choices[0]#* }
		return
	done
}
