// SPDX-License-Identifier: GPL-2.0
/* Counts each of the CPU's events in each loop, in user space only. */
#include <err.h>
#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include "kit.h"
#include "loops.h"

/* For one event in one loop. With 40 events and 21 loops, that is 34 seconds. */
#define SECONDS_A_COUNT	0.04

/* Whatever is left after this long is skipped. */
#define SECONDS_IN_ALL	100

static double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec + time.tv_nsec / 1e9;
}

static int open_event(__u32 type, __u64 config, int leader)
{
	struct perf_event_attr attr = {
		.size = PERF_ATTR_SIZE_VER0,
		.type = type,
		.config = config,
		.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED |
			       PERF_FORMAT_TOTAL_TIME_RUNNING,
		.disabled = leader < 0,
		.exclude_kernel = 1,
		.exclude_hv = 1,
	};

	return syscall(SYS_perf_event_open, &attr, 0, -1, leader, 0);
}

static int open_cycles(void)
{
	int fd = open_event(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES, -1);

	if (fd < 0 && (errno == EACCES || errno == EPERM))
		errx(ERROR, "perf is not allowed here. Run this as root, or set %s to 2",
		     "kernel.perf_event_paranoid");
	if (fd < 0)
		err(ERROR, "the kernel has no PMU that counts cycles");
	return fd;
}

/* Returns why there is no count, or NULL. */
static const char *count_one(const struct loop *loop, double seconds, struct count *count)
{
	struct { __u64 nr, enabled, running, cycles, value; } result = { 0 };
	int leader = open_cycles(), fd = open_event(PERF_TYPE_RAW, count->code, leader);
	const char *why = fd < 0 ? strerror(errno) : NULL;
	double end = now() + seconds;

	while (!why && (!count->steps || now() < end)) {
		if (loop->before_run)
			loop->before_run();
		ioctl(leader, PERF_EVENT_IOC_ENABLE, 0);
		loop->run(loop->steps);
		ioctl(leader, PERF_EVENT_IOC_DISABLE, 0);
		count->steps += loop->steps;
	}

	if (!why && read(leader, &result, sizeof(result)) != sizeof(result))
		why = strerror(errno);
	else if (!why && result.running != result.enabled)
		why = "something else had the counter";
	else if (!why && !result.cycles)
		why = "no cycles were counted";

	count->value = result.value;
	count->cycles = result.cycles;
	close(fd);
	close(leader);
	return why;
}

static bool is_first_with_code(const struct cpu *cpu, const struct event *event)
{
	for (const struct event *other = cpu->events; other < event; other++) {
		if (other->code == event->code)
			return false;
	}
	return true;
}

static void count_loop(struct report *report, const struct cpu *cpu, const struct loop *loop)
{
	/* The first run takes the page faults, and fills the caches. */
	loop->run(loop->steps);

	for (const struct event *event = cpu->events; event->name; event++) {
		struct count count = { .code = event->code };
		const char *why;

		if (!is_first_with_code(cpu, event))
			continue;

		snprintf(count.loop, WORD_SIZE, "%s", loop->name);
		why = count_one(loop, report->emulator ? 0 : SECONDS_A_COUNT, &count);
		if (why) {
			printf("skipped %s %#llx: %s\n", loop->name, event->code, why);
		} else {
			report->counts[report->nr_counts++] = count;
			print_count(&count, event->name);
		}
	}
}

void count_loops(struct report *report)
{
	const struct cpu *cpu = find_cpu(report);
	double end = now() + SECONDS_IN_ALL;

	if (!cpu)
		return;

	close(open_cycles());
	if (isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO))
		warnx("counting, for about 40 seconds");
	puts("#     LOOP              CODE      COUNT     CYCLES     STEPS");

	for (const struct loop *loop = loops; loop->name; loop++) {
		const char *why = now() > end ? "time is up" : loop->set_up ? loop->set_up() : NULL;

		if (why)
			printf("skipped %s: %s\n", loop->name, why);
		else
			count_loop(report, cpu, loop);
	}
}
