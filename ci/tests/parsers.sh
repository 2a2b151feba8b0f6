#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Seeded property tests of the readers of the series file, and of quoting.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"

ROUNDS=60

# Writes a clean series file, and the entries that it stands for.
generate() {
	local topic patch
	: >entries
	for ((topic = RANDOM % 4; topic >= 0; topic--)); do
		echo "# topic: t$topic"
		for ((patch = RANDOM % 4; patch >= 0; patch--)); do
			((RANDOM % 3)) || echo "# a remark on p$topic-$patch.patch"
			echo "t$topic/p$topic-$patch.patch"
			echo "t$topic t$topic/p$topic-$patch.patch" >>entries
		done
	done >clean
}

# Saves it as people do.
roughen() {
	local line end=$'\n' tails=('' ' ' $'\t' ' # why')
	((RANDOM % 2)) || end=$'\r\n'
	((RANDOM % 2)) || printf '\xef\xbb\xbf'
	while IFS= read -r line; do
		((RANDOM % 3)) || line=${line/topic: t/Topic:  T}
		((RANDOM % 4)) || printf ' %s' "$end"
		((RANDOM % 4)) || printf '  '
		printf '%s%s%s' "$line" "${tails[RANDOM % 4]}" "$end"
	done <clean
	((RANDOM % 2)) || printf '# no last newline'
}

reads_the_same() {
	roughen >series
	series_entries series | diff entries -
}

rewrites_unchanged() {
	cp clean series
	cut -d ' ' -f 2 entries >list
	rewrite_series series list | diff clean -
}

new_patch_joins_the_one_before() {
	local after=$((RANDOM % $(wc -l <entries) + 1))
	cp clean series
	sed "$after{p; s,/.*,/new.patch,}" entries >expected
	cut -d ' ' -f 2 expected >list
	rewrite_series series list >rewritten
	series_entries rewritten | diff expected -
}

quoting_keeps_words() {
	local pieces=("'" '"' ' ' '$' '`' "\\" ';' '*' '&' $'\n' a é) word='' n
	for ((n = RANDOM % 8; n > 0; n--)); do
		word+=${pieces[RANDOM % ${#pieces[@]}]}
	done
	[[ $(sh -c "$(quote printf '<%s>' "$word" x)") == "<$word><x>" ]]
}

always() {
	for ((seed = 1; seed <= ROUNDS; seed++)); do
		RANDOM=$seed
		generate
		"$1" || { echo "seed $seed" && return 1; }
	done
}

for property in reads_the_same rewrites_unchanged new_patch_joins_the_one_before quoting_keeps_words; do
	check "${property//_/ }" always $property
done

# bad NAME MESSAGE CONTENTS
bad() {
	printf '%b' "$3" >series
	check "$1 is named" refuses "$2" series_entries series
}
set -o pipefail
bad 'a patch listed twice' 'series:3: a.patch is listed twice' '# topic: t\na.patch\na.patch\n'
bad 'a patch outside a topic' 'series:1: a.patch comes before' 'a.patch\n'
bad 'a line of two names' 'series:2: expected one file name' '# topic: t\na.patch b.patch\n'
bad 'a path outside patches/' 'not under patches/' '# topic: t\n../a.patch\n'
bad 'UTF-16' 'save it as UTF-8' '#\0 \0t\0'
truncate -s 2M series
check 'a huge file is refused' refuses 'over the limit' series_entries series
finish
