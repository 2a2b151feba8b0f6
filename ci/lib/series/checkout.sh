# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What a user's own checkout has of the series.
#
# A branch that "apply --tree" made has a record of what went onto it, so that an export can
# tell on which side a patch has changed. Its first line is "START BASE". Each other is "SLUG
# PATCH COMMIT": the fingerprints that the two had, or "-" for a commit that was yet to be made.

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

current_branch() { git -C "$1" symbolic-ref -q --short HEAD || true; }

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

# series_start DIR: the commit under the series, or nothing if the branch does not end in the
# series and the user's commits. Those come after the last merge or release.
series_start() {
	local record
	record=$(read_record "$1")
	git -C "$1" rev-list -n 2000 --first-parent --no-commit-header --format='%H %f %P' HEAD |
		awk -v recorded="${record%% *}" '
			NR == FNR { sub(/.*\//, "", $1); ours[$1] = 1; next }
			ended { next }
			$1 == recorded && start { start = $1; ended = 1 }
			NF != 3 || $2 ~ /^(Linux-[0-9]|Add-linux-next-specific-files)/ { ended = 1 }
			!ended && (tolower(substr($2, 1, 180)) ".patch") in ours { start = $3 }
			END { if (start) print start }' <(names "$ROOT/series" && sed 1d <<<"$record") -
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
