# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The series file and the overrides of a backport. Its parent is the main series.

backport_bases() { names "$ROOT/ci/bases" | sed 1d; }

# fingerprint FILE: the same for two patches that differ only in where they apply.
fingerprint() {
	text "$1" | sed -E -e '1,/^$/{/^(Date|X-Backport-Of):/Id}' -e '/^index /d' -e 's/^@@ .*/@@/' | digest
}

same_patch() { cmp -s "$1" "$2" || [[ -f $1 && -f $2 && $(fingerprint "$1") == "$(fingerprint "$2")" ]]; }

# made_from OVERRIDE: the fingerprint that its parent had.
made_from() { text "$1" | sed -n '1,/^$/s/^X-Backport-Of: *\([[:xdigit:]]*\).*/\L\1/Ip'; }

# entry_for SLUG: the file that $SERIES has for that patch, if any.
entry_for() {
	[[ ! -f $SERIES ]] || names "$SERIES" | SLUG=$1 awk -F / '$NF == ENVIRON["SLUG"]'
}

# Prints "SLUG REASON" for each patch that $SERIES drops.
dropped_patches() {
	[[ ! -f $SERIES ]] || text "$SERIES" | sed -nE 's/^\s*#\s*dropped:\s*([^: ]+):?\s*/\1 /Ip'
}

# tree_after PATCH: what it makes of the index of $TMP/placing, which it leaves as it was.
tree_after() {
	cp "$TMP/placing/.git/index" "$TMP/index"
	GIT_INDEX_FILE=$TMP/index plain_git -C "$TMP/placing" apply --cached "$1" 2>/dev/null &&
		GIT_INDEX_FILE=$TMP/index plain_git -C "$TMP/placing" write-tree
}

# stands_for PATCH NEW: the same context may occur twice, so see where it lands too.
stands_for() { same_patch "$1" "$2" && [[ $(tree_after "$1") == "$(tree_after "$2")" ]]; }

# place_patch DIR SLUG: prints the name under patches/ for the commit in DIR/SLUG.
# If neither its parent nor an override of a base above will do, DIR/$BASE gets it.
place_patch() {
	local above previous parent=
	for above in '' $(backport_bases | sed -n "/^${BASE//./\\.}\$/q; s,\$,/,p"); do
		if stands_for "$ROOT/patches/$above$2" "$1/$2"; then
			echo "$above$2"
			return
		fi
	done

	# Only a person can say that an override has caught up with its parent.
	previous=$(entry_for "$2")
	[[ $previous != */* ]] || parent=$(made_from "$ROOT/patches/$previous")
	[[ -n $parent || ! -f $ROOT/patches/$2 ]] || parent=$(fingerprint "$ROOT/patches/$2")
	mkdir -p "$1/$BASE"
	sed "1a X-Backport-Of: $parent" "$1/$2" >"$1/$BASE/$2"
	echo "$BASE/$2"
}

# place_patches DIR SLUG...
place_patches() {
	local slug PATCHES=("$1"/*.patch)
	scratch_base "$TMP/placing"
	for slug in "${@:2}"; do
		place_patch "$1" "$slug"
		plain_git -C "$TMP/placing" apply --cached --whitespace=nowarn "$1/$slug"
		rm "$1/$slug"
	done
}

# backport_series LIST: prints the main series file with the lines of the file
# LIST as its patches, and the others as dropped.
backport_series() {
	dropped_patches >"$TMP/dropped"
	echo "# The series for Linux $BASE. ci/series writes this file, but for the reasons"
	echo '# after "dropped:". See "Backports" in ci/README.md.'
	text "$ROOT/series" | awk -v topic_line="$TOPIC_LINE" -v needs_line="$NEEDS_LINE" \
		-v list="$1" -v dropped="$TMP/dropped" '
		function slug(path) { sub(/.*\//, "", path); return path }
		BEGIN {
			while ((getline <dropped) > 0)
				reason[$1] = substr($0, length($1) + 1)
			while ((getline <list) > 0)
				file[++count] = $1
		}
		tolower($0) ~ topic_line { print "\n" $0 }
		tolower($0) ~ needs_line
		/^[ \t]*(#|$)/ { next }
		$1 == slug(file[done + 1]) { print file[++done]; next }
		{ print "# dropped: " $1 ":" reason[$1] }
		END {
			if (done == count)
				exit
			print "series: the main series does not have " slug(file[done + 1]) " in that" \
			      " place; a backport keeps its subjects and its order" >"/dev/stderr"
			exit 1
		}'
}

# warn_of_sharers OVERRIDE: if the export changes it.
warn_of_sharers() {
	local series
	[[ -f $ROOT/patches/$1 ]] && ! same_patch "$ROOT/patches/$1" "$TMP/export/$1" || return 0
	for series in "$ROOT"/patches/series-+([0-9.]); do
		if [[ $series != "$SERIES" ]] && has "$(listed "$series")" "$1"; then
			say "patches/$1 is in ${series##*/} too, so test that as well."
		fi
	done
}

# The export has no place for a comment of the user's own.
keep_comments() {
	[[ -f $SERIES ]] || return 0
	text "$SERIES" | grep '#' | grep -viE '^\s*#\s*(topic|needs|dropped):' |
		grep -vxFf "$TMP/series" >/dev/null || return 0
	cp --backup=numbered "$SERIES"{,.orig}
	say "${SERIES#"$ROOT/"} had other comments; that version is kept as ${SERIES##*/}.orig"
}
