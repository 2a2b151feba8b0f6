# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The series file and the overrides of a backport. Its parent is the main series.

backport_bases() { names "$ROOT/ci/bases" | sed 1d; }

# fingerprint FILE: the same for two patches that differ only in where they apply.
fingerprint() {
	text "$1" | sed -E -e '1,/^$/{/^(Date|X-Backport-Of):/d}' -e '/^index /d' -e 's/^@@ .*/@@/' | digest
}

same_patch() { [[ -f $1 && -f $2 && $(fingerprint "$1") == "$(fingerprint "$2")" ]]; }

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

# place_patch DIR SLUG: prints the name under patches/ for the commit in DIR/SLUG.
# If neither its parent nor an override of a base above will do, DIR/$BASE gets it.
place_patch() {
	local above previous parent=
	for above in '' $(backport_bases | sed -n "/^${BASE//./\\.}\$/q; s,\$,/,p"); do
		if same_patch "$1/$2" "$ROOT/patches/$above$2"; then
			rm "$1/$2"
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
	rm "$1/$2"
	echo "$BASE/$2"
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
