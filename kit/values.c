// SPDX-License-Identifier: GPL-2.0
/* From the counts of a report to the value of an event or a metric. */
#include <math.h>
#include <string.h>

#include "kit.h"

const struct cpu *find_cpu(const struct report *report)
{
	unsigned int version = report->pvr >> 16;

	for (const struct cpu *cpu = cpus; cpu->name; cpu++) {
		if (cpu->pvr_version ? cpu->pvr_version == version : report->generic_driver)
			return cpu;
	}
	return NULL;
}

const struct count *find_count(const struct report *report, const char *loop,
			       unsigned long long code)
{
	for (int i = 0; i < report->nr_counts; i++) {
		const struct count *count = &report->counts[i];

		if (count->code == code && !strcmp(count->loop, loop))
			return count;
	}
	return NULL;
}

static const struct event *find_event(const struct cpu *cpu, const char *name)
{
	for (const struct event *event = cpu->events; event->name; event++) {
		if (!strcmp(event->name, name))
			return event;
	}
	return NULL;
}

static const struct node *find_node(const struct cpu *cpu, const char *name)
{
	for (const struct node *node = cpu->nodes; node->name; node++) {
		if (!strcmp(node->name, name))
			return node;
	}
	return NULL;
}

bool cpu_has(const struct cpu *cpu, const char *name)
{
	return find_event(cpu, name) || find_node(cpu, name);
}

static const struct count *count_of(const struct run *run, const char *name)
{
	const struct event *event = find_event(run->cpu, name);

	return event ? find_count(run->report, run->loop, event->code) : NULL;
}

/* An event or a metric, as a share of the cycles */
double share(const struct run *run, const char *name)
{
	const struct node *node = find_node(run->cpu, name);
	const struct count *count = count_of(run, name);

	if (node)
		return node->formula(run);
	return count ? (double)count->value / count->cycles : NAN;
}

double per_step(const struct run *run, const char *name)
{
	const struct count *count = count_of(run, name);

	return count ? (double)count->value / count->steps : NAN;
}
