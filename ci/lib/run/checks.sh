# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The static checks in ci/checks/. Each gets the tree of the main series and an empty
# directory as its arguments, prints what is wrong, and fails.

# run_checks TREE TOTALS [NAME...]
run_checks() {
	local name log status names=("${@:3}") all
	all=$(cd "$ROOT/ci/checks" && basename -s .sh -- *.sh | xargs)
	((${#names[@]})) || read -ra names <<<"$all"
	for name in "${names[@]}"; do
		[[ " $all " == *" $name "* ]] || die "unknown check '$name'" "Known: $all"
	done

	for name in "${names[@]}"; do
		log=$LOGS/check-$name.log
		status=$(attempt "$log" source "$ROOT/ci/checks/$name.sh" "$1" "$(scratch_dir)")
		if ((status)); then
			printf 'FAIL  %-14s %s\n' check "$name"
			tail -n 40 "$log" | sed 's/^/      | /'
			echo "      The log is $log"
		else
			printf 'ok    %-14s %s\n' check "$name"
		fi
		echo "$((!status)) $((!!status)) 0" >>"$2"
	done
}
