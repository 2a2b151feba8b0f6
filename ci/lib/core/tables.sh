# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Text files, tables and lists.

# text FILE: its lines, without a byte-order mark or carriage returns.
text() {
	[[ -f $1 ]] || die "$1 is missing"
	(($(stat -Lc %s "$1") <= 1 << 20)) || die "$1 is over the limit of 1 MiB"
	grep -qaP '\x00' "$1" && die "$1 holds NUL bytes; save it as UTF-8"
	sed -e '1s/^\xef\xbb\xbf//' -e 's/\r$//' -e 's/\r/\n/g' -e "\$a\\" "$1"
}

# rows FILE: the rows of a table, without comments and blank lines.
rows() {
	text "$1" | sed -E -e 's/(^|\s)#.*//' -e 's/^\s+|\s+$//g' -e '/^$/d'
}

names() { rows "$1" | awk '{ print $1 }'; }

# row FILE NAME WHAT: the row that starts with NAME, in any letter case.
row() {
	local all
	all=$(rows "$1")
	NAME=${2,,} awk 'tolower($1) "" == ENVIRON["NAME"] "" { print; found = 1; exit }
			 END { exit !found }' <<<"$all" ||
		die "unknown $3 '$2'" "Known: $(names "$1" | xargs)"
}

# lines ARRAY COMMAND...: sets the caller's array to what it prints. Unlike with
# "mapfile < <(COMMAND)", a failure is seen.
lines() {
	local lines_output
	lines_output=$("${@:2}")
	mapfile -t "$1" < <(printf %s "$lines_output")
}

# has LIST WORD: is WORD in the comma-separated LIST?
has() { [[ ,$1, == *,"$2",* ]]; }

# value LIST NAME: that of the last NAME=VALUE in the list, if any.
value() {
	local rest=,$1
	[[ $rest == *,"$2"=* ]] || return 0
	rest=${rest##*,"$2"=}
	echo "${rest%%,*}"
}

# at_least VERSION OTHER
at_least() { printf '%s\n' "$2" "$1" | sort -CV; }

digest() { sha256sum | cut -c 1-16; }

# quote WORD...: for a shell.
quote() { printf "'%s' " "${@//\'/\'\\\'\'}"; }
