# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The tree's checkpatch.pl passes each patch, and each C file of our own, but
# for what ci/checkpatch-exceptions lists.

# checkpatch FILE: verdicts are kept by content, as there are many files.
checkpatch() {
	local pattern type ignore='' verdict mode=--patch
	while read -r pattern type _; do
		# shellcheck disable=SC2053 # it is a pattern
		[[ ${1##*/} != $pattern ]] || ignore+=$type,
	done <<<"$exceptions"
	[[ $1 == *.patch ]] || mode=--file
	verdict=$CACHE/checkpatch/$({ echo "$pristine $ignore" && cat "$1"; } | digest)
	[[ ! -e $verdict ]] || return 0
	# A copy, as checkpatch.pl passes the path to a shell.
	cp "$1" "$scratch/${1##*/}"
	if scripts/checkpatch.pl --strict --no-signoff --terse --show-types --no-summary \
		--ignore "${ignore%,}" "$mode" "$scratch/${1##*/}" 2>&1 | sed "s|^$scratch/||" | problems; then
		touch "$verdict"
	else
		echo "${1#"$ROOT/"} does not pass"
	fi
}

scratch=$2 files=()
# For spdxcheck.py
PATH=$(python_with ply,git):$PATH
pristine=$(need_unpatched "$1")
lines files series_patches "$ROOT/series"
mapfile -t -O "${#files[@]}" files < <(job_files '*.[ch]')
exceptions=$(rows "$ROOT/ci/checkpatch-exceptions")
mkdir -p "$CACHE/checkpatch"
cd "$1" || exit
{
	awk 'NF < 3 { print "no reason is given for: " $0 }' <<<"$exceptions"
	for file in "${files[@]}" "$ROOT"/ci/*.c "$ROOT"/kit/*.[ch]; do
		(($(jobs -r | wc -l) < $(nproc))) || wait -n || true
		checkpatch "$file" &
	done
	wait
} 2>&1 | problems
