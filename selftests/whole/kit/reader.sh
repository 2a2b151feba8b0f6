#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# A report gives the same verdicts however it was saved, or an error that names the line.
. "$ROOT/selftests/whole/kit/judge.sh"

RANDOM=16
./judge "${real:?}" >wanted
mapfile -t clean <"$real"

# The report inside a mail, with other spacing, case, line ends and comments.
saved_again() {
	local line ends=('' $'\r' '  ' $' # count 1 2\r' $'\n') gaps=(' ' $'\t' '   ')
	printf '\xef\xbb\xbfHello,\ncount me in.\n'
	for line in "${clean[@]}"; do
		((RANDOM % 2)) || line=${line^^}
		echo "${line// /${gaps[RANDOM % 3]}}${ends[RANDOM % 5]}"
	done
	echo Regards
}

same_verdicts() {
	for _ in {1..30}; do
		saved_again >saved
		./judge saved | diff wanted - || return
	done
}

# Any damage to a line ends in a verdict or in an error, and never in a signal.
survives_damage() {
	local junk=('' - '-1' x 0 99999999999999999999999 "$(printf 'a%.0s' {1..300})" '%n%s' 'count') words status
	for _ in {1..200}; do
		read -ra words <<<"${clean[8 + RANDOM % 5]}"
		words[RANDOM % 7]=${junk[RANDOM % ${#junk[@]}]}
		printf '%s\n' "${clean[@]:0:8}" "${words[*]}" result >damaged
		./judge damaged >judged 2>&1
		status=$?
		((status <= 3)) && grep -qE '^result |damaged:9: ' judged || return
	done
}

# bad NAME REGEX SED-SCRIPT
bad() { sed "$3" "$real" >bad && check "$1" ends 2 "$2" bad; }

check 'any way of saving it gives the same verdicts' same_verdicts
check 'damage is survived' survives_damage
bad 'a quoted report' 'Is it quoted' 's/^/> /'
bad 'a report cut short' 'cut short' 27q
bad 'a stray line' "bad:9: no line of a report starts with 'x'" '9i x'
bad 'a wrapped line' 'bad:9: wrong number of words' '9s/ 4000000/\n&/'
bad 'a thousands separator' "bad:9: not a number: '4,000,000'" '9s/4000000/4,000,000/'
bad 'a negative count' 'bad:9: not a number' '9s/4000000/-4/'
bad 'a count twice' 'bad:10: a second count' 9p
bad 'two reports' 'a second report starts' '/^kit-format/p'
bad 'a later format' "reads format 1, not '2'" 's/format 1/format 2/'
bad 'no CPU' "has no 'pvr' line" '/^pvr/d'
check 'a missing file' ends 2 'absent: No such file' absent
check 'an endless one' ends 2 'over 1 MiB' /dev/zero
finish
