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

# write_posting TREE START COMMITS TOPIC VERSION OUT NAME EMAIL: COMMITS is a directory
# with the tree's own commits of the series, or is empty to post patches/.
write_posting() {
	local topic=$4 needs needed variants patches post store onto cover base=
	needs=$(with_needs "$ROOT/series" "$topic")
	needs=${needs%?(,)"$topic"}
	lines needed posting_variants "$needs" "$3"
	lines variants posting_variants "$topic" "$3"
	((${#variants[@]})) || die "error: the branch in $1 has patches of the series, but none of $topic"
	lines patches as_given "${needed[@]}" "${variants[@]}"
	onto=${OPT[tree]:-Linux $(release_of "$1")}

	post=$(scratch_dir) store=$(scratch_dir)
	open_post "$1" "$2" "$post" "$7" "$8" "${patches[@]}"
	post_branch "$post" "$store" needs "$onto" '' "${needed[@]}"
	post_branch "$post" "$store" "$topic" "$onto" "${OPT[signoff]:-}" "${variants[@]}"

	cover=$(
		cover_text "$topic" "$needs"
		[[ -v OPT[tree] ]] || printf '\nThe patches are against %s.\n' "$onto"
		[[ ! -v OPT[previous] ]] || range_diff "$post" "$topic" "${OPT[previous]}"
		echo
		recipients "$1" "${patches[@]:${#needed[@]}}"
		[[ ! -v OPT[signoff] ]] || echo "Signed-off-by: $7 <$8>"
	)
	[[ ! -v OPT[tree] ]] || base=$(base_lines "$post")
	write_mails "$post" "$topic" "$5" "$cover" "$base" "$6"
}

# commits_to_post DIR START: prints a directory with the commits of that branch.
commits_to_post() {
	local commits slugs slug known
	! busy "$1" || die "$1 is in the middle of a rebase, am or merge; finish that first"
	commits=$(scratch_dir) known=$(listed "$ROOT/series")
	lines slugs format_whole "$1" "$2" HEAD "$commits"
	say "The posting is of the commits on the branch in $1."
	for slug in "${slugs[@]}"; do
		[[ ,$known, == *[,/]"$slug",* ]] || say "$slug is in no topic, so it is left out. 'export --tree' gives it one."
	done
	echo "$commits"
}

cmd_mail() {
	local topic version=0 patches sender dir tree start='' commits='' mails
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
	lines patches series_patches "$ROOT/series"
	lines sender chosen_sender "$(readable_patches "${patches[0]}")"
	if [[ -v OPT[tree] ]]; then
		tree=$(user_tree "${OPT[tree]}")
		[[ -x $tree/scripts/get_maintainer.pl ]] || die "$tree has no scripts/get_maintainer.pl"
		start=$(series_start "$tree")
		[[ -z $start ]] || commits=$(commits_to_post "$tree" "$start")
	else
		tree=$(tree_path "$(main_base)")
		[[ ! -d $tree || -z $(unexported "$tree") ]] || say "The posting is of patches/. $tree also holds $(unexported "$tree")."
		tree=$(need_base "$(main_base)")
	fi
	dir=$(output_dir)

	mails=$(scratch_dir)
	step "Writing the posting of $topic" \
		write_posting "$tree" "${start:-HEAD}" "$commits" "$topic" "$version" "$mails" "${sender[@]}"
	mv "$mails"/*.eml "$dir"
	printf '%s\n' "$dir"/*.eml
}
