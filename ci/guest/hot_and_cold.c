// SPDX-License-Identifier: GPL-2.0
/*
 * usage: hot_and_cold COUNT
 *
 * Runs 10 * COUNT instructions, nine tenths of them in hot() and the rest in
 * cold(), besides those that start any program.
 */
#include <stdlib.h>

static __always_inline void spin(long instructions)
{
	asm volatile("mtctr %0; 1: bdnz 1b" : : "r"(instructions) : "ctr");
}

void hot(long count)
{
	spin(9 * count);
}

void cold(long count)
{
	spin(count);
}

/* The compiler cannot inline a call through these. */
void (*steps[])(long count) = { hot, cold };

int main(int argc, char **argv)
{
	long count = argc == 2 ? atol(argv[1]) : 0;

	if (count < 1)
		return 2;

	steps[0](count);
	steps[1](count);
	return 0;
}
