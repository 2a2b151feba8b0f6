# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Runs each topic's "bench" table on both kernels, and sets the costs side by
# side. A job prints lines of "ours|theirs WHAT CASE WAY NUMBER", with tabs between.

on_both_kernels() { awk '{ print } $3 != "host" { $4 = $4 ",unpatched"; print }'; }

cmd_bench() {
	local boots dir costs
	options 'topic= job= base= tree= config= full' "$@"
	lock_work
	lines boots table_boots bench "$(scratch_dir)/jobs" on_both_kernels
	dir=$(scratch_dir) costs=$(scratch_dir)/costs
	run_boots collect "$dir" "${boots[@]}"

	echo "Guest instructions for each operation, unless a heading says otherwise: with the"
	echo "series, by the cheapest way without it, and their ratio."
	cat "${boots[@]/%//console}" >"$costs"
	awk -F '\t' '
		NR == FNR {
			if ($1 == "theirs" && (!(($2, $3) in best) || $5 < best[$2, $3])) {
				best[$2, $3] = $5
				way[$2, $3] = $4
			}
			next
		}
		$1 == "ours" {
			if (!($2 in rows))
				order[++count] = $2
			row = sprintf("  %-24s %-22s %9.0f", $3, $4, $5)
			if (($2, $3) in best)
				row = row sprintf(" %9.0f %6s  %s", best[$2, $3],
						  (best[$2, $3] > 0 ? sprintf("%.2f", $5 / best[$2, $3]) : "-"), way[$2, $3])
			rows[$2] = rows[$2] row "\n"
		}
		END { for (i = 1; i <= count; i++) printf "\n%s\n%s", order[i], rows[order[i]] }
	' "$costs" "$costs"
}
