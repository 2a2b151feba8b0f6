/* SPDX-License-Identifier: GPL-2.0 */
/* Loops with a known bottleneck. */
#ifndef KIT_LOOPS_H
#define KIT_LOOPS_H

#include <stdbool.h>

struct loop {
	const char *name;
	long steps;			/* of one call of run() */
	void (*run)(long steps);
	const char *(*set_up)(void);	/* returns why the loop cannot run here, or NULL */
	void (*before_run)(void);	/* not counted */
};

/* Ends with an empty entry. */
extern const struct loop loops[];

/* Binds the process to the CPU that it is on. */
void settle(void);

bool mmu_is_radix(void);

#endif
