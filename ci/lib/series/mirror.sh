# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# A copy in the cache of a user's checkout, as it is now. Building there writes nothing into
# theirs, and works although kbuild refuses a tree that was built in, or has a space in its path.
# Like our own trees, it has the tag "base" under the series.

mirror_path() { echo "$WORK/checkouts/$(digest <<<"$1")/patched"; }

is_mirror() { [[ $1 == "$WORK"/checkouts/*/patched ]]; }

# snapshot_checkout DIR STORE: prints a git tree of its files, edits and new ones included.
# What is new to git goes to the directory STORE.
snapshot_checkout() (
	local git=(git -C "$1" -c core.splitIndex=false -c core.fsmonitor=false -c core.hooksPath=/dev/null) index objects=
	index=$(scratch_dir)/index
	cp -p "$(git_path "$1" index)" "$index"
	mkdir -p "$2"
	export GIT_INDEX_FILE=$index
	# Edits that git is told to overlook count too.
	"${git[@]}" ls-files -z -v | sed -zn 's/^[a-z] //p' | "${git[@]}" update-index -z --no-assume-unchanged --stdin
	if [[ $("${git[@]}" config --bool core.sparseCheckout) != true ]]; then
		"${git[@]}" ls-files -z -t | sed -zn 's/^S //p' | "${git[@]}" update-index -z --no-skip-worktree --stdin
		# Where git sees the repository's objects, it touches those that it would write again.
		! is_partial_clone "$1" || objects=$(git_path "$1" objects)
	else
		objects=$(git_path "$1" objects)
	fi
	"${git[@]}" update-index -q --unmerged --refresh >/dev/null || true
	{
		"${git[@]}" diff-files -z --name-only
		# A disk image that lies there is no source.
		"${git[@]}" ls-files -z -o --exclude-standard | while IFS= read -r -d '' file; do
			if [[ $file == */ ]]; then
				say "Leaving out $file, which is a repository of its own"
			elif (($(stat -c %s "$1/$file") <= 16 << 20)); then
				printf '%s\0' "$file"
			fi
		done
	} >"$index.changed"
	export GIT_OBJECT_DIRECTORY=$2 GIT_ALTERNATE_OBJECT_DIRECTORIES=${objects:+\"$objects\"}
	"${git[@]}" update-index --add --remove --replace -z --stdin <"$index.changed"
	"${git[@]}" write-tree --missing-ok
)

# show_in VIEW HEAD TREE: makes its files those of the git tree, touching only those that differ.
show_in() {
	[[ -f $1/Makefile ]] || need_space 2500
	rm -f "$1/.git/index.lock"
	git_in "$1" update-ref refs/tags/base "$(<"$1/.git/shallow")"
	git_in "$1" update-ref --no-deref HEAD "$2"
	git_in "$1" -c checkout.workers=0 read-tree -u --reset "$3" ||
		die "error: git could not fill $1" "A partial clone has only the files of commits that it has checked out."
}

# need_mirror DIR: prints its path.
need_mirror() {
	local mirror start files
	mirror=$(mirror_path "$1")
	[[ -d $mirror ]] || say "Copying $1 to $mirror, to build it there"
	start=$(series_start "$1")
	borrow "$1" "${start:-HEAD}" "$mirror"
	echo "$mirror/.git/edits" >>"$mirror/.git/objects/info/alternates"
	files=$(snapshot_checkout "$1" "$mirror/.git/edits")
	show_in "$mirror" "$(commit_of "$1" HEAD)" "$files"
	echo "$mirror"
}

# view_base TREE VIEW: makes that a tree of the commit under the series.
view_base() {
	local base
	base=$(commit_of "$1" base)
	borrow "$1" base "$2"
	show_in "$2" "$base" "$base"
}

# need_unpatched TREE: prints the path of that kernel without the series.
need_unpatched() {
	if is_mirror "$1"; then
		[[ $(commit_of "$1" base) != "$(commit_of "$1" HEAD)" ]] ||
			die "error: the branch does not end in commits of the series, so it has no unpatched kernel under them"
		locked "${1%/*}" view_base "$1" "${1%/*}/unpatched"
		echo "${1%/*}/unpatched"
	else
		need_base "$(base_of "$1")"
	fi
}
