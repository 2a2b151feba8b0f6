# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# check: runs the files in ci/checks/. Each prints what is wrong, and fails.

run_check() {
	# shellcheck source=/dev/null
	. "$ROOT/ci/checks/$1.sh"
}

# problems: fails if there is any input, and passes it on.
problems() { ! grep .; }

# run_checks [NAME...]
run_checks() {
	local name log names=("$@") all
	all=$(cd "$ROOT/ci/checks" && basename -s .sh -- *.sh | xargs)
	(($#)) || read -ra names <<<"$all"
	for name in "${names[@]}"; do
		[[ " $all " == *" $name "* ]] || die "unknown check '$name'" "Known: $all"
	done

	for name in "${names[@]}"; do
		log=$LOGS/check-$name.log
		attempt "$log" run_check "$name"
		if ((STATUS)); then
			printf 'FAIL  %-14s %s\n' check "$name"
			tail -n 40 "$log" | sed 's/^/      | /'
			echo "      The log is $log"
		else
			printf 'ok    %-14s %s\n' check "$name"
		fi
		echo "$((!STATUS)) $((!!STATUS)) 0" >>"$TMP/totals"
	done
}

cmd_check() {
	options '...' "$@"
	select_tree
	need_packages apply build check
	need_tree
	run_checks "${ARGS[@]}"
	report_totals
}
