#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# Time by hcall name, as the released manual gave it. Such scripts have to keep working.
perf script --ns -F trace:cpu,time,event,trace | awk '
	/hcall_entry/ { start[$1] = $2 + 0; name[$1] = substr($5, 6) }
	/hcall_exit/ && name[$1] { calls[name[$1]]++; ns[name[$1]] += ($2 - start[$1]) * 1e9 }
	END { for (n in calls) printf "%-24s %8d calls %12.0f ns\n", n, calls[n], ns[n] }'
