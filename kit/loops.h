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

/* machine.c */
bool mmu_is_radix(void);

/* places.c: the CPUs to run on. One that cannot be had is -1. */
extern int home_cpu, neighbor_cpu, remote_cpu;

/* Chooses those, and stays on home_cpu. Returns whether its NUMA node has memory. */
bool settle(void);

/* Returns the CPU's NUMA node, or -1 if the process cannot run there. */
int move_to(int cpu);

/* Takes that memory from the node that the process is on. Fails if the node has none. */
bool keep_here(void *start, long bytes);

#endif
