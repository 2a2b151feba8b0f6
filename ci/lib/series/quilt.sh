# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Reading and rewriting a series file.

# series_awk SERIES ARG...: awk on its text, with patterns for the comments that mean something.
series_awk() {
	text "$1" | FILE=$1 awk -v topic_line='^[ \t]*#[ \t]*topic:[ \t]*' -v needs_line='^[ \t]*#[ \t]*needs:' "${@:2}"
}

# series_entries SERIES: prints "TOPIC FILE" for each patch.
# shellcheck disable=SC2016 # awk's variables
series_entries() {
	series_awk "$1" '
		function fail(why) {
			print "series: " ENVIRON["FILE"] ":" NR ": " why >"/dev/stderr"
			exit 1
		}
		{ lower = tolower($0) }
		sub(topic_line, "", lower) { split(lower, word); topic = word[1] }
		topic ~ /[^a-z0-9_-]|^covers$/ { fail("a topic cannot be called " topic) }
		{ sub(/(^|[ \t])#.*/, "") }
		!NF { next }
		NF > 1 && $2 != "-p1" || NF > 2 { fail("expected one file name, found: " $0) }
		$1 ~ /^\/|\.\.\// { fail($1 " is not under patches/") }
		topic == "" { fail($1 " comes before any \"# topic: NAME\" line") }
		seen[$1]++ { fail($1 " is listed twice") }
		{ print topic, $1 }'
}

# topics SERIES
topics() { series_entries "$1" | awk '!seen[$1]++ { print $1 }'; }

# known_topic SERIES TOPIC
known_topic() {
	local all
	all=$(topics "$1")
	grep -qxF -- "$2" <<<"$all" || die "unknown topic '$2'" "Known: $(xargs <<<"$all")"
}

# topic_needs SERIES TOPIC: the topics that its "# needs:" line names.
# shellcheck disable=SC2016
topic_needs() {
	series_awk "$1" -v want="$2" '
		{ $0 = tolower($0); gsub(/,/, " ") }
		sub(topic_line, "") { topic = $1 }
		topic == want && sub(needs_line, "") { sub(/#.*/, ""); print }'
}

# with_needs SERIES TOPICS: the comma-separated list, plus all that it needs, in series order.
# Every topic of a backport needs the one called "backport".
with_needs() {
	local wanted=${2,,} asked topic
	[[ -n $wanted ]] || return 0
	IFS=, read -ra asked <<<"$wanted"
	for topic in "${asked[@]}"; do
		known_topic "$1" "$topic"
	done
	# A topic only needs earlier ones, so one pass from the end finds them all.
	for topic in $(topics "$1" | tac); do
		! has "$wanted" "$topic" || wanted+=,$(topic_needs "$1" "$topic" | xargs | tr ' ' ,)
	done
	for topic in $(topics "$1"); do
		! has "backport,$wanted" "$topic" || echo "$topic"
	done | paste -sd ,
}

# series_patches SERIES [TOPICS]: the paths of their files, or of all.
series_patches() {
	local entries topic file
	entries=$(series_entries "$1")
	[[ -n $entries ]] || die "$1 names no patch"
	while read -r topic file; do
		[[ -f $ROOT/patches/$file ]] || die "$1 names patches/$file, which is missing"
		[[ -n ${2:-} ]] && ! has "$2" "$topic" || echo "$ROOT/patches/$file"
	done <<<"$entries"
}

# entry_for SERIES SLUG: the file that it has for that patch, if any.
entry_for() { [[ ! -f $1 ]] || names "$1" | SLUG=$2 awk -F / '$NF == ENVIRON["SLUG"]'; }

# listed SERIES...: their files, with commas between.
listed() {
	local series
	for series; do
		names "$series"
	done | paste -sd ,
}

# rewrite_series SERIES LIST: prints it with the lines of the file LIST as its patches,
# each in its topic's folder. Comments stay with their topic or patch. A new patch joins
# the topic of one that it replaces, or else of the one before it.
# shellcheck disable=SC2016
rewrite_series() {
	series_awk "$1" -v list="$2" '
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
		{ lower = tolower($0) }
		sub(topic_line, "", lower) { starts = 1; split(lower, word); folder[topic + 1] = word[1] }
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
			if (match($0, /[ \t]+#.*/))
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
				printf "%s%s%s/%s%s\n", topic != last ? heading[topic] : "", above[name],
				       folder[topic], name, remark[name]
				last = topic
			}
			printf "%s", comments
		}'
}
