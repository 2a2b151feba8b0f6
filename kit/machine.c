// SPDX-License-Identifier: GPL-2.0
/* The head of a report: the kind of machine, and nothing that tells which one it is. */
#include <ctype.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "kit.h"
#include "loops.h"

#define THP	"/sys/kernel/mm/transparent_hugepage/enabled"

/* Returns the first line of the file that has @text, or "". It lasts until the next call. */
static const char *line_with(const char *path, const char *text)
{
	static char line[1024];
	FILE *file = fopen(path, "r");
	bool found = false;

	while (file && !found && fgets(line, sizeof(line), file))
		found = strstr(line, text);
	if (file)
		fclose(file);

	line[found ? strcspn(line, "\n") : 0] = '\0';
	return line;
}

bool mmu_is_radix(void)
{
	return strstr(line_with("/proc/cpuinfo", "MMU"), "Radix");
}

static int threads_per_core(void)
{
	const char *mask = line_with("/sys/devices/system/cpu/cpu0/topology/thread_siblings", "");
	int threads = 0;

	for (; *mask; mask++) {
		if (isxdigit(*mask))
			threads += __builtin_popcount(*mask - (isdigit(*mask) ? '0' : 'a' - 10));
	}
	return threads;
}

static const char *runs_under(void)
{
	if (!access("/proc/device-tree/hypervisor", F_OK))
		return "KVM";
	if (*line_with("/proc/cpuinfo", "emulated by qemu"))
		return "QEMU";
	return strstr(line_with("/proc/cpuinfo", "platform"), "pSeries") ? "PowerVM" : "none";
}

void describe_machine(struct report *report)
{
	const char *driver = line_with("/sys/bus/event_source/devices/cpu/caps/pmu_name", "");
	const struct cpu *cpu;
	struct utsname system;
	unsigned long pvr;

	puts("# What this machine's counters count, for the POWER tracing series\nkit-format 1");

	/* The kernel emulates this, and gives the physical CPU's in any mode. */
	asm("mfpvr %0" : "=r"(pvr));
	report->pvr = pvr;
	report->generic_driver = !strcmp(driver, "ISAv3");
	cpu = find_cpu(report);
	printf("cpu %s\npvr 0x%08x\n", cpu ? cpu->name : "unknown", report->pvr);
	printf("driver %s\n", *driver ? driver : "unnamed");

	printf("mode %s\n", (const char *)getauxval(AT_PLATFORM));
	printf("mmu %s\n", mmu_is_radix() ? "radix" : "hash");
	printf("page-size %d\n", getpagesize());
	printf("huge-pages %s\n", access(THP, F_OK) || *line_with(THP, "[never]") ? "no" : "yes");
	printf("smt %d\n", threads_per_core());

	/* What follows the numbers may name whoever built the kernel. */
	uname(&system);
	printf("kernel %.*s\n", (int)strspn(system.release, "0123456789.-"), system.release);

	report->emulator = !strcmp(runs_under(), "QEMU");
	printf("hypervisor %s\nemulator %s\n", runs_under(), report->emulator ? "yes" : "no");

	/* The kernel has that file if virtual CPUs move between cores. */
	report->placed = settle() && strcmp(runs_under(), "KVM") &&
			 access("/proc/powerpc/vcpudispatch_stats", F_OK);
	printf("placed %s\n", report->placed ? "yes" : "no");
}
