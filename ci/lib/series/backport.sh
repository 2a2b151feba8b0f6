# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The series file and the overrides of a backport. Its parent is the main series.

# is_override FILE: for a line of a series file.
is_override() { [[ $1 == +([0-9]).+([0-9])/* ]]; }

# made_from OVERRIDE: the fingerprint that its parent had.
made_from() { text "$1" | sed -n '1,/^$/s/^X-Backport-Of: *\([[:xdigit:]]*\).*/\L\1/Ip'; }

# dropped_patches SERIES: prints "SLUG REASON" for each.
dropped_patches() { [[ ! -f $1 ]] || text "$1" | sed -nE 's/^\s*#\s*dropped:\s*([^: ]+):?\s*/\1 /Ip'; }

# tree_after REPOSITORY PATCH: what it makes of the index, which it leaves as it was.
tree_after() {
	local -x GIT_INDEX_FILE=$1/.git/trial
	cp "$1/.git/index" "$GIT_INDEX_FILE"
	git_in "$1" apply --cached "$2" 2>/dev/null && git_in "$1" write-tree
}

# stands_for REPOSITORY PATCH NEW: the same context may occur twice, so see where it lands too.
stands_for() { same_patch "$2" "$3" && [[ $(tree_after "$1" "$2") == "$(tree_after "$1" "$3")" ]]; }

# as_override BASE SERIES DIR SLUG: copies DIR/SLUG to DIR/BASE, and prints its name.
# SERIES is what the backport was until now.
as_override() {
	local previous original parent=
	# Only a person can say that an override has caught up with its parent.
	previous=$(entry_for "$2" "$4")
	original=$ROOT/patches/$(entry_for "$ROOT/series" "$4")
	if [[ ! -f $original ]]; then
		grep -q '^\[Backport only: ' "$3/$4" ||
			die "the main series does not have $4; a backport keeps its subjects" \
				"A patch that only a backport needs says why, in a paragraph '[Backport only: ...]'."
		install -D -m 644 "$3/$4" "$3/$1/$4"
		echo "$1/$4"
		return
	fi
	! is_override "$previous" || parent=$(made_from "$ROOT/patches/$previous")
	[[ -n $parent ]] || parent=$(fingerprint "$original")
	mkdir -p "$3/$1"
	sed "1a X-Backport-Of: $parent" "$3/$4" >"$3/$1/$4"
	echo "$1/$4"
}

# place_patch REPOSITORY BASE SERIES DIR SLUG: prints the name under patches/ for the commit
# in DIR/SLUG: its parent, or an override of a base above, or else a new override.
place_patch() {
	local file
	for file in $(entry_for "$ROOT/series" "$5") $(backport_bases | sed -n "/^${2//./\\.}\$/q; s,\$,/$5,p"); do
		if stands_for "$1" "$ROOT/patches/$file" "$4/$5"; then
			echo "$file"
			return
		fi
	done
	as_override "${@:2}"
}

# place_patches TREE BASE SERIES DIR SLUG...
place_patches() {
	local placing slug
	placing=$(scratch_dir)
	scratch_base "$1" base "$placing" "$4"/*.patch
	for slug in "${@:5}"; do
		place_patch "$placing" "${@:2:3}" "$slug"
		git_in "$placing" apply --cached --whitespace=nowarn "$4/$slug"
		rm "$4/$slug"
	done
}

# backport_series BASE SERIES LIST: prints the main series file with the lines of the file LIST as
# its patches, and the others as dropped, for the reasons that SERIES gives. A patch of the backport's
# own stays in the topic that SERIES has it in, and a new one joins that of the next patch.
# shellcheck disable=SC2016
backport_series() {
	echo "# The series for Linux $1. ci/series writes this file, but for the reasons"
	echo '# after "dropped:". See "Backports" in ci/README.md.'
	series_awk "$ROOT/series" -v list="$3" -v dropped=<(dropped_patches "$2") -v main=<(names "$ROOT/series") \
		-v old=<([[ ! -f $2 ]] || series_entries "$2") '
		function slug(path) { sub(/.*\//, "", path); return path }
		function own() { return done < count && !(slug(file[done + 1]) in shared) }
		function rest_of(name) {
			while (own() && topic_of[slug(file[done + 1])] == name)
				print file[++done]
		}
		BEGIN {
			while ((getline <dropped) > 0)
				reason[$1] = substr($0, length($1) + 1)
			while ((getline <list) > 0)
				file[++count] = $1
			while ((getline <main) > 0)
				shared[slug($1)] = 1
			while ((getline <old) > 0)
				topic_of[slug($2)] = $1
			if (own() && topic_of[slug(file[1])] == "backport")
				print "\n# topic: backport"
			topic = "backport"
		}
		{ lower = tolower($0) }
		sub(topic_line, "", lower) { rest_of(topic); split(lower, word); topic = word[1]; print "\n" $0 }
		lower ~ needs_line
		/^[ \t]*(#|$)/ { next }
		{
			for (ahead = done + 1; ahead <= count && !(slug(file[ahead]) in shared); ahead++)
				;
			if (slug($1) != slug(file[ahead]))
				print "# dropped: " slug($1) ":" reason[slug($1)]
			else
				while (done < ahead)
					print file[++done]
		}
		END {
			while (own())
				print file[++done]
			if (done == count)
				exit
			print "series: the main series does not have " slug(file[done + 1]) " in that" \
			      " place; a backport keeps its order" >"/dev/stderr"
			exit 1
		}'
}

# with_own_patches BASE...: prints "PLACE TOPIC BASE FILE" for each patch that only those backports
# have, and for each of the main series, with "-" as its base. They are in order.
with_own_patches() {
	local base
	{
		series_entries "$ROOT/series" | sed 's/^/- /'
		for base; do
			[[ $base == "$(main_base)" ]] || series_entries "$(series_file "$base")" | sed "s/^/$base /"
		done
	} | awk '
		{ slug = $3; sub(/.*\//, "", slug) }
		$1 == "-" { print place[slug] = ++count, $2, $1, $3; next }
		$1 != base { base = $1; last = 0 }
		slug in place { last = place[slug]; next }
		{ print last + 0.5, $2, $1, $3 }' | sort -sg -k 1,1
}

# warn_of_sharers SERIES OVERRIDE NEW: if that changes it.
warn_of_sharers() {
	local series
	[[ -f $ROOT/patches/$2 ]] && ! same_patch "$ROOT/patches/$2" "$3" || return 0
	for series in "$ROOT"/patches/series-+([0-9.]); do
		if [[ $series != "$1" ]] && has "$(listed "$series")" "$2"; then
			say "patches/$2 is in ${series##*/} too, so test that as well."
		fi
	done
}

# keep_comments SERIES NEW: the export has no place for a comment of the user's own.
keep_comments() {
	[[ -f $1 ]] || return 0
	text "$1" | grep '#' | grep -viE '^\s*#\s*(topic|needs|dropped):' | grep -vxFf "$2" >/dev/null || return 0
	cp --backup=numbered "$1"{,.orig}
	say "${1#"$ROOT/"} had other comments; that version is kept as ${1##*/}.orig"
}
