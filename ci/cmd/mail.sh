# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# chosen_sender PATCH: prints a name and an address, on a line each: of whoever signs off,
# or else of the patch's author.
chosen_sender() {
	if [[ -v OPT[signoff] ]]; then
		{ git -C "${OPT[tree]:-.}" config user.name && git -C "${OPT[tree]:-.}" config user.email; } ||
			die "--signoff needs user.name and user.email in git's configuration"
	else
		git mailinfo /dev/null /dev/null <"$1" | sed -nE 's/^(Author|Email): //p'
	fi
}

# write_posting TREE TOPIC VERSION OUT NAME EMAIL
write_posting() {
	local topic=$2 needs needed=() patches all pristine post onto cover base=
	needs=$(with_needs "$ROOT/series" "$topic")
	needs=${needs%?(,)"$topic"}
	lines all series_patches "$ROOT/series"
	[[ -z $needs ]] || lines needed series_patches "$ROOT/series" "$needs"
	lines patches series_patches "$ROOT/series" "$topic"
	pristine=$(need_unpatched "$1")
	onto=${OPT[tree]:-Linux $(release_of "$pristine")}

	post=$(scratch_dir)
	open_post "${OPT[tree]:-$pristine}" "$post" "$5" "$6" "${all[@]}"
	# For the blobs that a three-way merge needs
	echo "$1/.git/objects" >>"$post/.git/objects/info/alternates"
	post_branch "$post" needs "$onto" '' "${needed[@]}"
	post_branch "$post" "$topic" "$onto" "${OPT[signoff]:-}" "${patches[@]}"

	cover=$(
		cover_text "$topic" "$needs"
		[[ -v OPT[tree] ]] || printf '\nThe patches are against %s.\n' "$onto"
		[[ ! -v OPT[previous] ]] || range_diff "$post" "$topic" "${OPT[previous]}"
		echo
		recipients "${OPT[tree]:-$1}" "${patches[@]}"
		[[ ! -v OPT[signoff] ]] || echo "Signed-off-by: $5 <$6>"
	)
	[[ ! -v OPT[tree] ]] || base=$(base_lines "$post")
	write_mails "$post" "$topic" "$3" "$cover" "$base" "$4"
}

cmd_mail() {
	local topic version=0 patches sender dir tree mails
	options 'topic= output= tree= version= previous= signoff' "$@"
	[[ -v OPT[topic] && -v OPT[output] ]] || usage_error "mail needs --topic and -o"
	topic=${OPT[topic],,}
	known_topic "$ROOT/series" "$topic"
	need_packages git mail

	if [[ -v OPT[previous] ]]; then
		version=$(posting_version "${OPT[previous]}")
		OPT[previous]=$(realpath -- "${OPT[previous]}")
	fi
	version=${OPT[version]:-$((version + 1))}
	version=${version#[vV]}
	[[ $version =~ ^[1-9][0-9]?$ ]] || usage_error "--version takes a number from 1 to 99"
	if [[ -v OPT[tree] ]]; then
		[[ -x ${OPT[tree]}/scripts/get_maintainer.pl && -e ${OPT[tree]}/.git ]] ||
			die "${OPT[tree]} is not a git checkout of Linux"
		OPT[tree]=$(realpath -- "${OPT[tree]}")
	fi
	lines patches series_patches "$ROOT/series"
	lines sender chosen_sender "${patches[0]}"
	dir=$(output_dir)

	lock_work
	tree=$(chosen_tree "$(main_base)")
	[[ -z $(unexported "$tree") ]] || say "The posting is of patches/. $tree also holds $(unexported "$tree")."
	mails=$(scratch_dir)
	step "Writing the posting of $topic" write_posting "$tree" "$topic" "$version" "$mails" "${sender[@]}"
	mv "$mails"/*.eml "$dir"
	printf '%s\n' "$dir"/*.eml
}
