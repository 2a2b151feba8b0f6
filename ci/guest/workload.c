// SPDX-License-Identifier: GPL-2.0
/*
 * Small workloads of known size, for the demo, the tests and the benchmarks.
 *
 * usage: workload NAME COUNT
 *
 * Does COUNT operations and prints the nanoseconds that each took. With
 * QEMU's -icount shift=0, that is a number of instructions.
 */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define CROWD 200
#define SPIN 20000

static double start;

static double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1e9 + time.tv_nsec;
}

/* Runs @step @count times, after a few to warm up, and returns the time of each. */
static double repeat(void (*step)(void), long count)
{
	for (long i = -count / 10; i < count; i++) {
		if (!i)
			start = now();
		step();
	}
	return (now() - start) / count;
}

static void pin(int number)
{
	cpu_set_t cpu;

	CPU_ZERO(&cpu);
	CPU_SET(number, &cpu);
	if (sched_setaffinity(0, sizeof(cpu), &cpu))
		err(1, "sched_setaffinity");
}

/* The first of the @tasks is the caller. */
static void stop_peers(const pid_t *peers, int tasks)
{
	for (int i = 1; i < tasks; i++)
		if (peers[i] > 0)
			kill(peers[i], SIGKILL);
	while (wait(NULL) > 0)
		;
}

static pid_t start_peer(void (*step)(void))
{
	pid_t pid;

	pin(sched_getcpu());
	pid = fork();
	if (pid < 0)
		err(1, "fork");
	while (!pid)
		step();
	return pid;
}

/* Each step is one context switch for each task. */
static double with_peers(void (*step)(void), void (*peer_step)(void), int tasks, long count)
{
	pid_t peers[CROWD];
	double each;

	if (count < tasks)
		errx(2, "%d tasks need as many switches", tasks);
	for (int i = 1; i < tasks; i++)
		peers[i] = start_peer(peer_step);
	each = repeat(step, count / tasks) / tasks;
	stop_peers(peers, tasks);
	return each;
}

static void yield(void)
{
	sched_yield();
}

static double run_yield(long count)
{
	return with_peers(yield, yield, 2, count);
}

static double run_crowd(long count)
{
	return with_peers(yield, yield, CROWD, count);
}

static int there[2], back[2];

static void ping(void)
{
	char byte = 0;

	if (write(there[1], &byte, 1) != 1 || read(back[0], &byte, 1) != 1)
		err(1, "ping");
}

static void pong(void)
{
	char byte;

	if (read(there[0], &byte, 1) != 1 || write(back[1], &byte, 1) != 1)
		err(1, "pong");
}

static double run_pipe(long count)
{
	if (pipe(there) || pipe(back))
		err(1, "pipe");
	return with_peers(ping, pong, 2, count);
}

static void getppid_call(void)
{
	syscall(SYS_getppid);
}

static double run_syscall(long count)
{
	return repeat(getppid_call, count);
}

static void fork_exec(void)
{
	pid_t pid = fork();

	if (!pid) {
		execl("/bin/true", "true", NULL);
		err(1, "exec");
	}
	if (pid < 0 || waitpid(pid, NULL, 0) < 0)
		err(1, "fork");
}

static int compare(const void *a, const void *b)
{
	return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

/* The median, as the work that RCU puts off falls on a few. */
static double run_exec(long count)
{
	double *times = calloc(count, sizeof(*times));

	if (!times)
		err(1, "calloc");
	for (long i = 0; i < count; i++)
		times[i] = repeat(fork_exec, 1);
	qsort(times, count, sizeof(*times), compare);
	return times[count / 2];
}

static double touch_pages(long count, int prot)
{
	size_t size = getpagesize();
	char *pages = mmap(NULL, count * size, prot,
			   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	if (pages == MAP_FAILED)
		err(1, "mmap");
	madvise(pages, count * size, MADV_NOHUGEPAGE);
	start = now();
	for (long i = 0; i < count; i++) {
		if (prot & PROT_WRITE)
			__atomic_store_n(&pages[i * size], 1, __ATOMIC_RELAXED);
		else
			__atomic_load_n(&pages[i * size], __ATOMIC_RELAXED);
	}
	return (now() - start) / count;
}

static double run_fault(long count)
{
	return touch_pages(count, PROT_READ | PROT_WRITE);
}

/* Maps the zero page, so it needs no memory however large it is. */
static double run_sweep(long count)
{
	return touch_pages(count, PROT_READ);
}

/* First overfills the smallest hash table, which has 16,384 entries. */
static double run_evict(long count)
{
	run_sweep(22000);
	return run_sweep(count);
}

/* SPIN instructions, within one page */
static void spin(void)
{
	asm volatile("mtctr %0; b 1f; .balign 128; 1: .rept 19; nop; .endr; bdnz 1b"
		     : : "r"(SPIN / 20) : "ctr");
}

/* One PMU interrupt for each operation */
static double run_sample(long count)
{
	struct perf_event_attr attr = {
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_INSTRUCTIONS,
		.sample_period = SPIN,
		.exclude_kernel = 1,
	};

	if (syscall(SYS_perf_event_open, &attr, 0, -1, -1, 0) < 0)
		err(1, "perf_event_open");
	return repeat(spin, count);
}

static void take_timer(void)
{
	setitimer(ITIMER_REAL, &(struct itimerval){ .it_value.tv_usec = SPIN / 2000 }, NULL);
	spin();
}

/* One timer interrupt for each operation */
static double run_timer(long count)
{
	signal(SIGALRM, SIG_IGN);
	return repeat(take_timer, count);
}

/* A page in each of many 256MB segments, which is more than the SLB holds */
static double run_segments(long count)
{
	long segments = count < 2000 ? count : 2000;
	char *base = (char *)(1UL << 32);

	for (long i = 0; i < segments; i++)
		if (mmap(base + (i << 28), 1, PROT_READ,
			 MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) == MAP_FAILED)
			err(1, "mmap");
	for (long i = -segments; i < count; i++) {
		if (!i)
			start = now();
		__atomic_load_n(base + ((i + segments) % segments << 28), __ATOMIC_RELAXED);
	}
	return (now() - start) / count;
}

/* Reads and then writes a huge page, from hugetlbfs and transparent by turns. */
static double run_huge(long count)
{
	size_t size = 16 << 20;

	start = now();
	for (long i = 0; i < count; i++) {
		char *area = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE,
				  MAP_PRIVATE | MAP_ANONYMOUS | (i % 2 ? MAP_HUGETLB : 0), -1, 0);

		if (area == MAP_FAILED)
			err(1, "mmap");
		madvise(area, 2 * size, MADV_HUGEPAGE);
		__atomic_load_n(area + size, __ATOMIC_RELAXED);
		__atomic_store_n(area + size, 1, __ATOMIC_RELAXED);
		munmap(area, 2 * size);
	}
	return (now() - start) / count;
}

static char *page;

/* Taking the access away flushes the page, and giving it back does not. */
static void protect(void)
{
	mprotect(page, 1, PROT_READ | PROT_WRITE);
	__atomic_store_n(page, 1, __ATOMIC_RELAXED);
	mprotect(page, 1, PROT_NONE);
}

/* One TLB flush for each operation */
static double run_flush(long count)
{
	page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (page == MAP_FAILED)
		err(1, "mmap");
	return repeat(protect, count);
}

static int lpc;

static void read_lpc(void)
{
	char byte;

	if (pread(lpc, &byte, 1, 0x3ff) != 1)
		err(1, "read");
}

/* One OPAL call for each operation, which reads the serial port's scratch register */
static double run_opal(long count)
{
	lpc = open("/sys/kernel/debug/powerpc/lpc/io", O_RDONLY);
	return repeat(read_lpc, count);
}

static void take_lock(void)
{
	close(dup(STDIN_FILENO));
}

static int take_locks(void *cpu)
{
	pin((long)cpu);
	for (;;)
		take_lock();
	return 0;
}

/* A task on each CPU takes the spinlock of one file table. */
static double run_contend(long count)
{
	static char stacks[CROWD][16384];
	long cpus = sysconf(_SC_NPROCESSORS_ONLN);
	pid_t peers[CROWD];
	double each;

	if (cpus > CROWD)
		cpus = CROWD;
	pin(0);
	for (long i = 1; i < cpus; i++) {
		/* A stack grows down, so this task has stacks[i - 1]. */
		peers[i] = clone(take_locks, stacks[i], CLONE_FILES | SIGCHLD, (void *)i);
		if (peers[i] < 0) {
			warn("clone");
			stop_peers(peers, i);
			exit(1);
		}
	}
	each = repeat(take_lock, count);
	stop_peers(peers, cpus);
	return each;
}

/*
 * Each read of CPU 1's counter is an IPI. The sender spins until QEMU gives that
 * CPU a turn, so the result is not the time, but the instructions that CPU 1 ran.
 */
static double run_ipi(long count)
{
	struct perf_event_attr attr = {
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_INSTRUCTIONS,
	};
	int counter = syscall(SYS_perf_event_open, &attr, -1, 1, -1, 0);
	double *counts = calloc(count, sizeof(*counts));
	long long last = 0, value;

	pin(0);
	for (long i = 0; i < count; i++) {
		if (!counts || read(counter, &value, sizeof(value)) != sizeof(value))
			err(1, "counting on CPU 1");
		counts[i] = value - last;
		last = value;
	}

	/* One of the least, as most come with a tick of the timer. */
	qsort(counts, count, sizeof(*counts), compare);
	return counts[count / 10];
}

static const struct workload {
	const char *name;
	double (*run)(long count);
} workloads[] = {
	{ "fault", run_fault },
	{ "sweep", run_sweep },
	{ "evict", run_evict },
	{ "segments", run_segments },
	{ "huge", run_huge },
	{ "syscall", run_syscall },
	{ "yield", run_yield },
	{ "crowd", run_crowd },
	{ "pipe", run_pipe },
	{ "exec", run_exec },
	{ "sample", run_sample },
	{ "timer", run_timer },
	{ "flush", run_flush },
	{ "opal", run_opal },
	{ "contend", run_contend },
	{ "ipi", run_ipi },
	{ }
};

int main(int argc, char **argv)
{
	long count = argc == 3 ? atol(argv[2]) : 0;

	for (const struct workload *workload = workloads; count > 1 && workload->name; workload++)
		if (!strcmp(workload->name, argv[1]))
			return printf("%.1f\n", workload->run(count)) < 0;

	fputs("usage: workload NAME COUNT\nnames:", stderr);
	for (const struct workload *workload = workloads; workload->name; workload++)
		fprintf(stderr, " %s", workload->name);
	fputs("\n", stderr);
	return 2;
}
