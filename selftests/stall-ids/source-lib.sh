# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# For host tests that compile a piece of the tree's source by itself.

# piece FILE REGEX: from the line that matches to the next "}" in the first column.
piece() { sed -nE "/$2/,/^\}/p" "$TREE/$1"; }

# program NAME: builds and runs the C on standard input, with the kernel's generic ids.
program() {
	{
		cat <<-END
			#include <errno.h>
			#include <stdbool.h>
			#include <stdint.h>
			#include <stdio.h>
			#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
			#define BIT(n) (1UL << (n))
			typedef uint32_t u32;
			typedef uint64_t u64;
		END
		piece include/uapi/linux/perf_event.h '^enum perf_(type|hw)_id '
		cat
	} >"$1.c"
	gcc -fsanitize=address,undefined -fno-sanitize-recover=all -o "$1" "$1.c" && "./$1"
}
