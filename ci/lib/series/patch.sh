# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Patch files: reading them, comparing them, and making them from commits.

# readable_patches PATCH...: prints the path of each, or of a copy without the byte-order mark
# and the CRLF that an editor gave all of it. A CR that is in a line of code stays.
readable_patches() {
	local patch first copy
	(($#)) || return 0
	patch=$(grep -aLE '^(diff --git|---) ' -- "$@" | sed -n 1p) || true
	[[ -z $patch ]] || die "error: ${patch#"$ROOT/"} holds no diff in UTF-8"
	for patch; do
		IFS= read -r first <"$patch"
		if [[ $first == $'\xef\xbb\xbf'* || $first == *$'\r' ]]; then
			copy=$(scratch_dir)/${patch##*/}
			sed '1s/^\xef\xbb\xbf//' "$patch" >"$copy"
			[[ $first != *$'\r' ]] || sed -i 's/\r$//' "$copy"
			patch=$copy
		fi
		echo "$patch"
	done
}

# fingerprints PATCH...: prints "SLUG FINGERPRINT" for each. That is the same for two patches
# that differ only in where they apply.
fingerprints() {
	local patches dir
	(($#)) || return 0
	lines patches readable_patches "$@"
	dir=$(scratch_dir)
	LC_ALL=C awk -v dir="$dir" '
		FNR == 1 { close(out); out = FILENAME; sub(/.*\//, "", out); out = dir "/" out; header = 1 }
		/^$/ { header = 0 }
		header && tolower($0) ~ /^(date|x-backport-of):/ || /^index / { next }
		{ print (/^@@ / ? "@@" : $0) >out }' "${patches[@]}"
	(cd "$dir" && sha256sum -- *) | awk '{ print $2, substr($1, 1, 16) }'
}

fingerprint() { fingerprints "$1" | cut -d ' ' -f 2; }

same_patch() { cmp -s "$1" "$2" || [[ -f $1 && -f $2 && $(fingerprint "$1") == "$(fingerprint "$2")" ]]; }

# patch_files PATCH...: the files that they touch, each ended by a NUL.
patch_files() {
	# What is malformed is left for git am to name.
	{ git_in / apply --numstat -z "$@" || true; git_in / apply -R --numstat -z "$@" || true; } 2>/dev/null |
		cut -z -f 3- | sort -zu
}

# first_blobs PATCH...: prints "BLOB FILE" for each file, as the first patch that touches it expects
# it. BLOB is "new" if the patches create the file, and "-" if that patch does not say.
first_blobs() {
	awk '
		function found(blob, file) {
			sub(/^[^\/]*\//, "", file)
			if (!seen[file]++)
				print blob, file
		}
		/^diff --git / { old = $3; new = $4 }
		/^(new file mode|rename to|copy to) / { found("new", new) }
		/^index / { found(substr($2, 1, index($2, ".") - 1), old) }
		/^(rename to|copy to|new mode) / { found("-", old) }
		# As quilt writes a patch
		/^\+\+\+ / && minus && $2 != "/dev/null" { found(minus == "/dev/null" ? "new" : "-", $2) }
		{ minus = /^--- / ? $2 : "" }' "$@"
}

# commit_slugs REPOSITORY START TIP: the name of the patch for each commit, oldest first.
commit_slugs() {
	git -C "$1" rev-list --reverse --no-commit-header --format=-%f "$2..$3" | sed -E 's/^-(.{0,180}).*/\L\1.patch/'
}

# git_format REPOSITORY START TIP ARG...: the same commits always give the same files.
git_format() {
	local plain tip
	plain=$(scratch_dir) tip=$(commit_of "$1" "$3")
	borrow "$1" "$2" "$plain"
	git_in "$plain" cat-file blob "$tip:.gitattributes" >"$plain/.gitattributes" 2>/dev/null || true
	git_in "$plain" format-patch -q --zero-commit --no-signature -N --full-index "${@:4}" "$(<"$plain/.git/shallow")..$tip"
}

# format_patches REPOSITORY START TIP DIR: writes the commits there as SLUG.patch, and prints
# the names in order.
format_patches() {
	local slugs slug found numbered n=0
	[[ -z $(git -C "$1" rev-list --merges "$2..$3") ]] || die "the branch holds a merge; rebase it onto $2"
	found=$(git -C "$1" rev-list --no-commit-header --format=%s "$2..$3" | grep -oE '^(fixup|squash|amend)! ') &&
		die "the branch holds a ${found%% *} commit" "Run: git -C $(printf %q "$1") rebase -i --autosquash $2"
	lines slugs commit_slugs "${@:1:3}"
	((${#slugs[@]})) || die "the branch has no commits after $2"
	[[ " ${slugs[*]} " != *' .patch '* ]] || die "a patch is named after its subject, and one has no ASCII letter or digit"
	# It fetches what it lacks.
	! is_partial_clone "$1" || git -C "$1" rev-list "$2..$3" | git -C "$1" diff-tree -p --stdin >/dev/null

	numbered=$(scratch_dir)
	git_format "${@:1:3}" --numbered-files -o "$numbered"
	found=$(grep -L '^diff --git' "$numbered"/* </dev/null) || true
	[[ -e $numbered/${#slugs[@]} && -z $found ]] || die "the branch holds an empty commit"
	for slug in "${slugs[@]}"; do
		[[ ! -e $4/$slug ]] || die "two commits have the same subject, and would both be $slug"
		mv "$numbered/$((++n))" "$4/$slug"
		echo "$slug"
	done
}

# commit_contents REPOSITORY START TIP: a line for each commit, with all that a patch should
# carry of it. Spaces at the end of a line of the message, and empty lines, do not count.
commit_contents() {
	git_in "$1" log --reverse --raw --no-abbrev --no-renames --format='%x01%an <%ae> %aI%n%s%n%b' "$2..$3" |
		LC_ALL=C awk '{ sub(/[ \t\r]+$/, "") } /^\001/ && NR > 1 { print "" } NF { printf "%s\002", $0 } END { print "" }'
}

# need_round_trip REPOSITORY START TIP PATCH...: dies unless git am makes those commits of them.
need_round_trip() {
	local again patches=("${@:4}") tip n
	again=$(scratch_dir) tip=$(commit_of "$1" "$3")
	scratch_base "$1" "$2" "$again" "${patches[@]}"
	git_in "$again" am -q --keep-cr "${patches[@]}" &>/dev/null || true
	n=$(LC_ALL=C awk 'NR == FNR { got[NR] = $0; next } got[FNR] != $0 { print FNR; exit }' \
		<(commit_contents "$again" base HEAD) <(commit_contents "$again" "$(commit_of "$1" "$2")" "$tip"))
	[[ -z $n ]] || die "${patches[n - 1]##*/} would not give its commit back, so nothing was written" \
		"git am ends a message at a line that starts with '---', 'diff -' or 'Index: '. It also takes" \
		"'From:', 'Subject:' or 'Date:' at its start for a header, and drops 'Re:' or '[...]' from" \
		"the start of a subject. Indent or reword that line."
}
