# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# bench: runs each topic's "bench" table on both kernels, and sets the costs
# side by side. A job prints lines of "cost<TAB>WHAT<TAB>WAY<TAB>NUMBER".

cmd_bench() {
	local jobs dir
	options 'topic= full' "$@"
	select_tree
	jobs=$(list_jobs bench)
	[[ -v OPT[full] ]] || jobs=$(with_option full -v <<<"$jobs")
	[[ -n $jobs ]] || die "the topic '${OPT[topic]:-}' has no benchmark"
	need_tree
	plan_boots "$(awk '{ print; $4 = $4 ",unpatched"; print }' <<<"$jobs")"
	run_boots all_finished

	echo "Guest instructions for each operation, under QEMU's -icount shift=0."
	echo "The ratio is to the cheapest way on the unpatched kernel."
	for dir in "${BOOTS[@]}"; do
		[[ $dir != *unpatched* ]] || sed -n 's/^cost\t/unpatched\t/p' "$(console_log "$dir")"
	done >"$TMP/costs"
	for dir in "${BOOTS[@]}"; do
		[[ $dir == *unpatched* ]] || sed -n 's/^cost\t/patched\t/p' "$(console_log "$dir")"
	done >>"$TMP/costs"
	awk -F '\t' '
		!($2 in rows) { order[++count] = $2 }
		$1 == "unpatched" && (!($2 in best) || $4 < best[$2]) { best[$2] = $4 }
		{
			ratio = $1 == "patched" && $2 in best ? sprintf("  %.3f", $4 / best[$2]) : ""
			rows[$2] = rows[$2] sprintf("  %-10s %-46s %9.1f%s\n", $1, $3, $4, ratio)
		}
		END { for (i = 1; i <= count; i++) printf "\n%s\n%s", order[i], rows[order[i]] }
	' "$TMP/costs"
}
