# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Reading and rewriting a series file.

TOPIC_LINE='^[ \t]*#[ \t]*topic:[ \t]*'
NEEDS_LINE='^[ \t]*#[ \t]*needs:'

# Prints "TOPIC FILE" for each patch in $SERIES.
series_entries() {
	text "$SERIES" | FILE=$SERIES awk -v topic_line="$TOPIC_LINE" '
		function fail(why) {
			print "series: " ENVIRON["FILE"] ":" NR ": " why >"/dev/stderr"
			exit 1
		}
		{ lower = tolower($0) }
		sub(topic_line, "", lower) { split(lower, word); topic = word[1] }
		{ sub(/(^|[ \t])#.*/, "") }
		!NF { next }
		NF > 1 && $2 != "-p1" || NF > 2 { fail("expected one file name, found: " $0) }
		$1 ~ /^\/|\.\.\// { fail($1 " is not under patches/") }
		topic == "" { fail($1 " comes before any \"# topic: NAME\" line") }
		seen[$1]++ { fail($1 " is listed twice") }
		{ print topic, $1 }'
}

topics() { series_entries | awk '!seen[$1]++ { print $1 }'; }

known_topic() {
	local all
	all=$(topics)
	grep -qxF -- "$1" <<<"$all" || die "unknown topic '$1'" "Known: $(xargs <<<"$all")"
}

# topic_needs TOPIC: the topics that its "# needs:" line names.
topic_needs() {
	text "$SERIES" | tr '[:upper:],' '[:lower:] ' |
		awk -v topic_line="$TOPIC_LINE" -v needs_line="$NEEDS_LINE" -v want="$1" '
			sub(topic_line, "") { topic = $1 }
			topic == want && sub(needs_line, "") { sub(/#.*/, ""); print }'
}

# with_needs TOPICS: the comma-separated list, plus all that it needs, in series order.
with_needs() {
	local wanted=${1,,} asked topic
	IFS=, read -ra asked <<<"$wanted"
	for topic in "${asked[@]}"; do
		known_topic "$topic"
	done
	# A topic only needs earlier ones, so one pass from the end finds them all.
	for topic in $(topics | tac); do
		! has "$wanted" "$topic" || wanted+=,$(topic_needs "$topic" | xargs | tr ' ' ,)
	done
	for topic in $(topics); do
		! has "$wanted" "$topic" || echo "$topic"
	done | paste -sd ,
}

# select_patches [TOPICS]: sets PATCHES to the paths of their files, or of all.
select_patches() {
	local entries topic file
	entries=$(series_entries)
	[[ -n $entries ]] || die "$SERIES names no patch"
	PATCHES=()
	while read -r topic file; do
		[[ -f $ROOT/patches/$file ]] || die "$SERIES names patches/$file, which is missing"
		[[ -n ${1:-} ]] && ! has "$1" "$topic" || PATCHES+=("$ROOT/patches/$file")
	done <<<"$entries"
}

# rewrite_series LIST: prints $SERIES with the lines of the file LIST as its
# patches. Comments stay with their topic or patch. A new patch joins the topic
# of one that it replaces, or else of the one before it.
rewrite_series() {
	text "$SERIES" | awk -v topic_line="$TOPIC_LINE" -v list="$1" '
		function slug(line, word) {
			split(line, word)
			sub(/.*\//, "", word[1])
			return word[1]
		}
		BEGIN {
			while ((getline line <list) > 0) {
				new[++count] = line
				kept[slug(line)] = 1
			}
		}
		tolower($0) ~ topic_line { starts = 1 }
		/^[ \t]*(#|$)/ { comments = comments $0 "\n"; next }
		{
			name = slug($0)
			if (starts)
				heading[++topic] = comments
			else
				above[name] = comments
			comments = ""
			starts = 0
			topic_of[name] = topic
			old[place[name] = ++total] = name
			if (match($0, /[ \t]+#.*/) && $1 == name)
				remark[name] = substr($0, RSTART)
		}
		END {
			for (i = 1; i <= count; i++) {
				name = slug(new[i])
				if (name in place)
					topic = topic_of[old[at = place[name]]]
				else if (at < total && !(old[at + 1] in kept))
					topic = topic_of[old[++at]]
				else if (i == 1)
					topic = 1
				if (topic != last && begun[topic]++) {
					print "series: " name " is cut off from the rest of its topic;" \
					      " move the commit, or its line in the series file" >"/dev/stderr"
					exit 1
				}
				printf "%s%s%s%s\n", topic != last ? heading[topic] : "", above[name],
				       new[i], new[i] == name ? remark[name] : ""
				last = topic
			}
			printf "%s", comments
		}'
}
