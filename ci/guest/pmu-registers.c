// SPDX-License-Identifier: GPL-2.0
/*
 * usage: pmu-registers <EVENTS
 *
 * For each line "NAME TYPE CONFIG", repeats it with what the event programs into
 * the PMU, or with the error. It works on an unpatched kernel, with one CPU.
 */
#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <asm/perf_regs.h>

/* This bit is about user space, and follows the compatibility mode. */
#define MMCR0_PMCCEXT	0x200

static int open_event(struct perf_event_attr attr)
{
	attr.size = sizeof(attr);
	return syscall(SYS_perf_event_open, &attr, 0, -1, -1, 0);
}

static unsigned long from_sysfs(const char *name)
{
	unsigned long value;
	char path[64];
	FILE *file;

	snprintf(path, sizeof(path), "/sys/devices/system/cpu/cpu0/%s", name);
	file = fopen(path, "r");
	if (!file || fscanf(file, "%lx", &value) != 1) {
		perror(path);
		exit(1);
	}
	fclose(file);
	return value;
}

/* sysfs has MMCR2 and MMCR3 only on some kernels, but from POWER9 on a sample has them. */
static void print_from_sample(unsigned long beside)
{
	static const int last[] = { PERF_REG_POWERPC_MMCR3, PERF_REG_POWERPC_MMCR2 };
	struct perf_event_attr attr = {
		.type = PERF_TYPE_RAW,
		/* On the event's own counter, it would move to one where QEMU does not count it. */
		.config = beside == 0x600f4 ? 0x500fa : 0x600f4,
		.sample_period = 20000,
		.sample_type = PERF_SAMPLE_REGS_INTR,
	};
	struct perf_event_mmap_page *ring;
	int fd = -1, tried = 0;
	__u64 *regs;

	while (fd < 0 && tried < 2) {
		attr.sample_regs_intr = 1ULL << PERF_REG_POWERPC_MMCR2 | 1ULL << last[tried++];
		fd = open_event(attr);
	}
	if (fd < 0)
		return;

	ring = mmap(NULL, 2 * getpagesize(), PROT_READ, MAP_SHARED, fd, 0);
	if (ring == MAP_FAILED) {
		perror("mmap");
		exit(1);
	}
	while (!__atomic_load_n(&ring->data_head, __ATOMIC_ACQUIRE))
		;
	/* After the header and the ABI */
	regs = (__u64 *)((char *)ring + ring->data_offset) + 2;
	printf(" mmcr2=%llx", (unsigned long long)regs[0]);
	if (tried == 1)
		printf(" mmcr3=%llx", (unsigned long long)regs[1]);
	munmap(ring, 2 * getpagesize());
	close(fd);
}

int main(void)
{
	unsigned long config;
	unsigned int type;
	char name[256];

	while (scanf("%255s %u %lx", name, &type, &config) == 3) {
		int fd = open_event((struct perf_event_attr){ .type = type, .config = config });

		printf("%s %u %#lx", name, type, config);
		if (fd < 0) {
			printf(" refused\n");
			continue;
		}

		if (type != PERF_TYPE_SOFTWARE && type != PERF_TYPE_TRACEPOINT) {
			printf(" mmcr0=%lx", from_sysfs("mmcr0") & ~MMCR0_PMCCEXT);
			printf(" mmcr1=%lx", from_sysfs("mmcr1"));
			printf(" mmcra=%lx", from_sysfs("mmcra"));
			print_from_sample(config);
		}
		putchar('\n');
		close(fd);
	}
	return !feof(stdin);
}
