#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Whatever the bytes of a task's name, it stays one piece of text in each format. The names are seeded.
. "$ROOT/ci/guest/lib.sh"

RANDOM=18
pieces=(a Z 7 ' ' '"' "'" "\\" ',' ';' '=' + - @ % '{' é 語 $'\t' $'\n' $'\r' $'\e' $'\x7f')
names=('=1+1' '-2' '@A1' '007' 'Total' 'a,b"c')
while ((${#names[@]} < 60)); do
	name=
	for _ in 1 2 3 4; do name+=${pieces[RANDOM % ${#pieces[@]}]}; done
	names+=("$name")
done
# Not UTF-8: cut short, overlong, a surrogate, and too large
broken=($'x\xe8\xaa' $'\xc0\xaf' $'\xed\xa0\x80' $'\xf5\x80\x80\x80' $'\xff')

octal=$(for name in "${names[@]}" "${broken[@]}"; do printf %s "$name" | od -An -to1 | tr -d '\n' | tr ' ' /; echo; done | xargs)
# shellcheck disable=SC2016,SC2086 # for the guest, and a word each
on_same_kernel boot power10 -- sh -c '
	cat >names <<-\EOF
	for name; do (printf "$(echo $name | tr / \\\\)" >/proc/self/comm; usleep 100; :); done
	EOF
	perf sched counters record sh names "$@" 2>/dev/null
	perf sched counters --timeline timeline | sed "s/^/text /"
	perf sched counters --json | sed "s/^/json /"
	perf sched counters -x , | sed "s/^/csv /"
	sed "s/^/timeline /" timeline' - $octal >output
for format in text json csv timeline; do
	sed -n "s/^$format //p" output >"$format.out"
done

# has_names FILE FILTER
has_names() {
	jq -e "\$ARGS.positional - [$2] | if . == [] then true else error(tojson) end" "$1" --args -- "${names[@]}"
}
clean() { iconv -f UTF-8 -t UTF-32 "$@" >/dev/null && ! LC_ALL=C grep -P '[\x00-\x1f\x7f]' "$@"; }
fields() { sed -E 's/"([^"]|"")*"/q/g' csv.out | awk -F , '{ print NF }' | sort -u | wc -l; }
widths() { grep . text.out | while IFS= read -r line; do iconv -f UTF-8 -t UTF-32LE <<<"$line" | wc -c; done | sort -u | wc -l; }

check 'each format is UTF-8, with no control character' clean {text,json,csv,timeline}.out
check 'JSON has each name as it was' has_names json.out '.rows[].comm'
check 'so has the timeline' has_names timeline.out '.traceEvents[].name'
check 'each line of CSV has as many fields' test "$(fields)" = 1
check 'no name starts as a formula or a number does' eval "! grep '^row,' csv.out | grep -vE '^row,\"?[[:alpha:]/_'\\'']'"
check 'an apostrophe sees to that' prints "^row,\"'=1\\+1\"," cat csv.out
check 'and a quote is doubled' prints '^row,"a,b""c",' cat csv.out
check 'the columns of the text line up' test "$(widths)" = 1
finish
