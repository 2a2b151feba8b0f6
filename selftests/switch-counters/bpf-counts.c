// SPDX-License-Identifier: GPL-2.0
/*
 * Runs a command while a BPF program fetches four counts at each context switch.
 *
 * usage: bpf-counts record|counters COMMAND...
 *
 * "record" copies them from sched_switch_with_ctrs. "counters" reads four
 * hardware counters on sched_switch, and does not even subtract.
 */
#include <err.h>
#include <linux/bpf.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define COUNTERS 4

static struct bpf_insn program[64];
static int length;

static void emit(int code, int dst, int src, int offset, int immediate)
{
	program[length++] = (struct bpf_insn){ code, dst, src, offset, immediate };
}

static int bpf(int command, union bpf_attr attr)
{
	int ret = syscall(SYS_bpf, command, &attr, sizeof(attr));

	if (ret < 0)
		err(1, "BPF command %d", command);
	return ret;
}

/* bpf_probe_read_kernel(stack, 24, args[2]): the duration and the counts */
static void copy_record(void)
{
	emit(BPF_LDX | BPF_MEM | BPF_DW, 3, 1, 16, 0);
	emit(BPF_ALU64 | BPF_MOV | BPF_X, 1, 10, 0, 0);
	emit(BPF_ALU64 | BPF_ADD | BPF_K, 1, 0, 0, -24);
	emit(BPF_ALU64 | BPF_MOV | BPF_K, 2, 0, 0, 24);
	emit(BPF_JMP | BPF_CALL, 0, 0, 0, BPF_FUNC_probe_read_kernel);
}

static void read_counters(void)
{
	static const int ids[COUNTERS] = {
		PERF_COUNT_HW_CPU_CYCLES, PERF_COUNT_HW_INSTRUCTIONS,
		PERF_COUNT_HW_CACHE_MISSES, PERF_COUNT_HW_BRANCH_INSTRUCTIONS,
	};
	int cpus = sysconf(_SC_NPROCESSORS_ONLN);

	for (int i = 0; i < COUNTERS; i++) {
		struct perf_event_attr attr = { .size = sizeof(attr), .config = ids[i] };
		int map = bpf(BPF_MAP_CREATE, (union bpf_attr){
			.map_type = BPF_MAP_TYPE_PERF_EVENT_ARRAY,
			.key_size = 4, .value_size = 4, .max_entries = cpus,
		});

		for (int cpu = 0; cpu < cpus; cpu++) {
			int fd = syscall(SYS_perf_event_open, &attr, -1, cpu, -1, 0);
			union bpf_attr update;

			memset(&update, 0, sizeof(update));
			update.map_fd = map;
			update.key = (unsigned long)&cpu;
			update.value = (unsigned long)&fd;
			bpf(BPF_MAP_UPDATE_ELEM, update);
		}

		emit(BPF_LD | BPF_IMM | BPF_DW, 1, BPF_PSEUDO_MAP_FD, 0, map);
		emit(0, 0, 0, 0, 0);
		emit(BPF_ALU | BPF_MOV | BPF_K, 2, 0, 0, (int)BPF_F_CURRENT_CPU);
		emit(BPF_JMP | BPF_CALL, 0, 0, 0, BPF_FUNC_perf_event_read);
	}
}

int main(int argc, char **argv)
{
	const char *tracepoint = "sched_switch";
	union bpf_attr attr;
	int prog, status;

	if (argc < 3)
		errx(2, "usage: bpf-counts record|counters COMMAND...");
	if (!strcmp(argv[1], "record")) {
		tracepoint = "sched_switch_with_ctrs";
		copy_record();
	} else {
		read_counters();
	}
	emit(BPF_ALU64 | BPF_MOV | BPF_K, 0, 0, 0, 0);
	emit(BPF_JMP | BPF_EXIT, 0, 0, 0, 0);

	memset(&attr, 0, sizeof(attr));
	attr.prog_type = BPF_PROG_TYPE_RAW_TRACEPOINT;
	attr.insns = (unsigned long)program;
	attr.insn_cnt = length;
	attr.license = (unsigned long)"GPL";
	prog = bpf(BPF_PROG_LOAD, attr);

	memset(&attr, 0, sizeof(attr));
	attr.raw_tracepoint.name = (unsigned long)tracepoint;
	attr.raw_tracepoint.prog_fd = prog;
	bpf(BPF_RAW_TRACEPOINT_OPEN, attr);

	if (!fork()) {
		execvp(argv[2], argv + 2);
		err(127, "%s", argv[2]);
	}
	return wait(&status) < 0 || status;
}
