# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# A kernel's warning or oops, with the file and line of each function.

# splat_of LOG: the first in that console, if any.
splat_of() {
	awk '/WARNING: nvram corruption/ { next }
	     /cut here|WARNING:|BUG:|Oops|Kernel panic|Call Trace:|SRR[01] was:|UBSAN:|detected.* stall/ { begun = 1 }
	     begun && /^@@ / || lines == 80 { exit }
	     begun && !/^(\[[^]]*\] )?GPR[0-9]/ { print; lines++ }
	     begun && /---\[ end / { exit }' "$1"
}

# show_splat LOG OUT: decodes it against the kernel in that directory.
show_splat() {
	local splat cross
	splat=$(splat_of "$1")
	[[ -n $splat ]] || return 0
	cross=$(need_cross)
	echo "      The kernel said:"
	# The script looks for the function at the end of a line.
	sed -E -e 's/ \(unreliable\)$//' -e '/^(\[[^]]*\] )?Code: /d' <<<"$splat" |
		ARCH=powerpc CROSS_COMPILE=$cross "$2/../scripts/decode_stacktrace.sh" "$2/vmlinux" 2>/dev/null |
		sed -E -e 's,([( ])(\./|\.\./)+,\1,g' -e 's/^/      | /'
}
