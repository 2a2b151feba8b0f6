/* SPDX-License-Identifier: GPL-2.0 */
/* Checks on a real POWER machine what the series says of its counters. See README.md. */
#ifndef KIT_H
#define KIT_H

#include <stdbool.h>
#include <stdio.h>

#define ARRAY_SIZE(array)	((int)(sizeof(array) / sizeof((array)[0])))

#define MAX_COUNTS	4096
#define WORD_SIZE	48

enum status { ALL_PASSED, SOME_FAILED, ERROR, CANNOT_JUDGE };

/* One event, and the cycles beside it, while a loop made so many steps */
struct count {
	char loop[WORD_SIZE];
	unsigned long long code, value, cycles, steps;
};

/* All that the verdicts depend on */
struct report {
	unsigned int pvr;
	bool generic_driver;
	bool emulator;
	bool placed;	/* the kernel knows which core and memory are near */
	int nr_counts;
	struct count counts[MAX_COUNTS];
};

/* The counts of one loop */
struct run {
	const struct report *report;
	const struct cpu *cpu;
	const char *loop;
};

struct event {
	const char *name;
	unsigned long long code;
};

/* A top-down metric. The parent of the first level is "". */
struct node {
	const char *name;
	const char *parent;
	double (*formula)(const struct run *run);
};

/* Each list ends with an empty entry. */
struct cpu {
	unsigned int pvr_version;
	const char *name;
	const struct event *events;
	const struct node *nodes;
};

/* Made by tables.sh from the series. The generic driver's is last, with the version 0. */
extern const struct cpu cpus[];

/* values.c: each returns NAN for what was not counted. */
const struct cpu *find_cpu(const struct report *report);
const struct count *find_count(const struct report *report, const char *loop,
			       unsigned long long code);
bool cpu_has(const struct cpu *cpu, const char *name);
double share(const struct run *run, const char *name);
double per_step(const struct run *run, const char *name);

static inline double max(double floor, double value)
{
	return floor > value ? floor : value;
}

/* report.c */
void print_count(const struct count *count, const char *name);
void read_report(const char *path, struct report *report);

/* claims.c */
enum status judge(const struct report *report);

/* machine.c and count.c, on POWER only */
void describe_machine(struct report *report);
void count_loops(struct report *report);

#endif
