# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What the console of a boot amounts to.

# expected_skips MACHINE OUT: the patterns in the topics' "skips" tables that hold for it, with
# the kernel in that directory.
expected_skips() {
	local all file where pattern
	all=$(rows "$ROOT/ci/machines")
	job_files skips | while read -r file; do
		rows "$file" | while read -r where pattern; do
			if [[ $where == !CONFIG_* ]]; then
				! grep -qsx "${where#!}=y" "$2/.config" || continue
			else
				has "$(expand_machines "$all" "$where")" "$1" || continue
			fi
			echo "$(basename "${file%/*}")/$pattern"
		done
	done
}

# judge DIR TOTALS: prints a verdict on each of its tests, and adds a line to the file TOTALS.
judge() {
	local machine options must_fail=
	read -r machine options <"$1/how"
	! has "$options" unpatched || must_fail=1
	JOBS=$(sed -n "s/^'run_job' '\([^']*\)'.*/\1/p" "$1/root/job") \
		SKIPS=$(expected_skips "$machine" "$1/ready/out") MUST_FAIL=$must_fail \
		awk -v boot="$machine" -v totals="$2" -f "$ROOT/ci/lib/run/verdict.awk" "$(readlink "$1/console")"
	[[ -n $must_fail || $machine == host ]] || show_splat "$1/console" "$1/ready/out"
}

# report_totals TOTALS: prints the closing line, and fails unless something passed and nothing failed.
report_totals() {
	awk '{ passed += $1; failed += $2; skipped += $3 }
	     END {
		printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
		exit failed || !passed
	     }' "$1"
}

# collect DIR OUT: fails unless each job of that boot ended with status 0. Adds its console
# to the file OUT/MACHINE.
collect() {
	local log machine
	log=$(readlink "$1/console")
	if ! grep -qx '@@ done' "$log" || grep -E '@@ end \S+ [^0]' "$log" >&2; then
		tail -n 15 "$log" | sed 's/^/  | /' >&2
		[[ ! -d $1/ready ]] || show_splat "$log" "$1/ready/out" >&2
		die "a job failed on ${1##*/}" "The console is in $log"
	fi
	read -r machine _ <"$1/how"
	cat "$log" >>"$2/$machine"
}
