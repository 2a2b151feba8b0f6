// SPDX-License-Identifier: GPL-2.0
/* Where the loops run, and where their memory is. */
#include <errno.h>
#include <sched.h>
#include <unistd.h>
#include <linux/mempolicy.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#include "loops.h"

#define MAX_CPUS	8192
#define MAX_NODES	1024

/* Up to this many CPUs, in a row, share an L2 cache. */
#define CPUS_AN_L2	8

int home_cpu, neighbor_cpu = -1, remote_cpu = -1;

static int current_node(void)
{
	unsigned int node;

	return getcpu(NULL, &node) ? 0 : node;
}

int move_to(int cpu)
{
	cpu_set_t set[MAX_CPUS / CPU_SETSIZE] = { 0 };

	CPU_SET_S(cpu, sizeof(set), set);
	return sched_setaffinity(0, sizeof(set), set) ? -1 : current_node();
}

bool keep_here(void *start, long bytes)
{
	unsigned long nodes[MAX_NODES / 64] = { 0 };
	int node = current_node();

	/* Where the call is absent or forbidden, a page comes from where it is first touched. */
	nodes[node / 64] = 1UL << node % 64;
	return !syscall(SYS_mbind, start, bytes, MPOL_BIND, nodes, MAX_NODES, MPOL_MF_MOVE) ||
	       errno != EINVAL;
}

static bool node_has_memory(void)
{
	void *page = mmap(NULL, 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	bool has = keep_here(page, 1);

	munmap(page, 1);
	return has;
}

bool settle(void)
{
	cpu_set_t allowed[MAX_CPUS / CPU_SETSIZE] = { 0 };
	int home_node;

	sched_getaffinity(0, sizeof(allowed), allowed);
	home_cpu = sched_getcpu();
	home_node = move_to(home_cpu);

	for (int cpu = 0; cpu < MAX_CPUS && (neighbor_cpu < 0 || remote_cpu < 0); cpu++) {
		int node;

		if (!CPU_ISSET_S(cpu, sizeof(allowed), allowed) ||
		    cpu / CPUS_AN_L2 == home_cpu / CPUS_AN_L2)
			continue;

		node = move_to(cpu);
		if (node == home_node)
			neighbor_cpu = cpu;
		else if (node >= 0 && node_has_memory())
			remote_cpu = cpu;
	}

	move_to(home_cpu);
	return node_has_memory();
}
