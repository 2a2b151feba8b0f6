# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What a user's own checkout has of the series.
#
# A branch that "apply --tree" made has a record of what went onto it, so that an export can
# tell on which side a patch has changed. Its first line is "START BASE". Each other is "SLUG
# PATCH COMMIT": the fingerprints that the two had, or "-" for a commit that was yet to be made.
# They are in the order that the patches had.

# user_tree DIR: prints its full path, if it is a checkout of Linux.
user_tree() {
	local dir
	[[ -d $1 ]] || die "$1 is not a directory"
	dir=$(git -C "$1" rev-parse --show-toplevel) || true
	[[ $dir -ef $1 && -n $(commit_of "$1" HEAD) ]] ||
		die "$1 is not the top of a git checkout with a commit" \
			"Run 'git init && git add -f -A && git commit' there, or use quilt."
	[[ -f $dir/Makefile ]] || die "$dir is not a Linux tree: it has no Makefile"
	kernel_version "$dir" >/dev/null
	echo "$dir"
}

need_clean_checkout() {
	! busy "$1" || die "$1 is in the middle of a rebase, am or merge; finish that first"
	[[ -z $(user_git "$1" status --porcelain --untracked-files=no) ]] ||
		die "$1 has edits that are not committed; commit or stash them first"
}

current_branch() { { git -C "$1" symbolic-ref -q HEAD || true; } | sed 's,^refs/heads/,,'; }

records_of() { echo "$(git -C "$1" rev-parse --path-format=absolute --git-common-dir)/power-trace"; }

# read_record DIR: that of its current branch, if any. As a setting of the branch, it follows a rename.
read_record() {
	local key
	key=$(git -C "$1" config "branch.$(current_branch "$1").powerTrace") || return 0
	cat "$(records_of "$1")/$key" 2>/dev/null || true
}

# write_record DIR BRANCH RECORD
write_record() {
	local key dir
	key=$(digest <<<"$3") dir=$(records_of "$1")
	mkdir -p "$dir"
	echo "$3" >"$dir/$key"
	git -C "$1" config "branch.$2.powerTrace" "$key"
}

# nearest_record DIR COMMITS: for a branch without one, such as a copy of another. It is the record
# that knows most of the commits in that directory, less the patches that are not among them.
nearest_record() {
	local records=("$(records_of "$1")"/*)
	((${#records[@]})) || return 0
	fingerprints "$2"/*.patch | awk '
		NR == FNR { commit[$1] = $2; next }
		FNR == 1 || $1 in commit { text[FILENAME] = text[FILENAME] $0 "\n" }
		$1 in commit && commit[$1] == $3 && ++score[FILENAME] > most { most++; best = FILENAME }
		END { if (most) printf "%s", text[best] }' - "${records[@]}"
}

# series_start DIR: the commit under the series, or nothing if the branch does not end in the
# series and the user's commits. Those come after the last merge or release.
series_start() {
	local record commits first start committer commit parent who
	record=$(read_record "$1")
	# From the oldest one that has a patch's subject, down to where the series can start at most
	commits=$(git -C "$1" rev-list -n 2000 --first-parent --no-commit-header --format='%H <%ce> -%f %P' HEAD |
		awk -v recorded="${record%% *}" '
			NR == FNR { sub(/.*\//, "", $1); ours[$1] = 1; next }
			NF != 4 || $3 ~ /^-(Linux-[0-9]|Add-linux-next-specific-files)/ || $1 == recorded && list { ended = 1 }
			ended { next }
			(tolower(substr($3, 2, 180)) ".patch") in ours { list = $1 " " $4 " " $2; next }
			list { list = list "\n" $1 " " $4 " " $2 }
			END { print list }' <(listed "$ROOT/series" "$ROOT"/patches/series-+([0-9.]) | tr , '\n' && sed 1d <<<"$record") -)
	{
		read -r first start committer
		# The user may have put a commit there, or reworded the first. One that a rebase
		# brought is someone else's, or is on a branch that lacks the series.
		while [[ -n $record ]] && read -r commit parent who && [[ $who == "$committer" &&
			-z $(git -C "$1" for-each-ref --contains "$commit" --no-contains "$first" refs/heads refs/remotes) ]]; do
			start=$parent
		done
	} <<<"$commits"
	echo "$start"
}

# record_rows PATCHES COMMITS SLUGS: joins those two files of fingerprints, in the order of the third.
record_rows() {
	awk 'FILENAME == ARGV[1] { patch[$1] = $2; next }
	     FILENAME == ARGV[2] { commit[$1] = $2; next }
	     $1 in patch { print $1, patch[$1], $1 in commit ? commit[$1] : "-" }' "$@"
}

# topics_in TREE: those of which it has patches since its tag "base"; nothing for all, or if
# no commit can be told by its subject.
topics_in() {
	awk 'NR == FNR { there[$1] = 1; next }
	     { sub(/.*\//, "", $2); if (!all[$1]++) total++ }
	     $2 in there && !found[$1]++ { list = list (count++ ? "," : "") $1 }
	     END { if (count != total) print list }' \
		<(echo - && commit_slugs "$1" base HEAD) <(series_entries "$(series_file "$(base_of "$1")")")
}
