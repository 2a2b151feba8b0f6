// SPDX-License-Identifier: GPL-2.0
/* Loops with a known bottleneck. Three are those of the series' stall_loops_test. */
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <asm/ppc-opcode.h>

#include "loops.h"
#include "stall_loops.h"

#define KIB		1024L
#define MIB		(1024 * KIB)

#define UNROLL		32
#define CODE_LINES	4096		/* 512 KiB, more than any L1 cache */
#define NEIGHBOR_LINES	1024		/* 128 KiB, less than any L2 cache */
#define PAGES		16384		/* more than any TLB */
#define SEGMENTS	256		/* more than any SLB */
#define SEGMENT_SIZE	(256 * MIB)
#define SLOTS		(64 * KIB * MIB)	/* a free address, below the 1 TiB segments */

#define STRING(macro)	__STRING(macro)

/* A loop in which a step is this instruction. */
#define INSTRUCTION_LOOP(name, instruction, ...)				\
static void name(long steps)							\
{										\
	for (long i = 0; i < steps / UNROLL; i++)				\
		asm volatile(".rept %0\n" instruction "\n.endr"			\
			     : : "i"(UNROLL) : __VA_ARGS__);			\
}

INSTRUCTION_LOOP(adds, "addi 7,1,1", "r7")
INSTRUCTION_LOOP(multiplies, "mulld 7,7,1", "r7")
INSTRUCTION_LOOP(cr_logic, "crnor 4,4,5", "cr1")
INSTRUCTION_LOOP(isyncs, "isync", "memory")
INSTRUCTION_LOOP(hwsyncs, "sync", "memory")
INSTRUCTION_LOOP(probe_nops, PROBENOP(), "memory")

static void float_divides(long steps)
{
	double x = 1.7;

	for (long i = 0; i < steps; i++)
		asm volatile("fdiv %0,%1,%0" : "+d"(x) : "d"(3.1));
}

/* Each cache line has one branch, to a line that is not near. The last one returns. */
asm(".pushsection .text.jumps, \"ax\"\n"
	".balign 128\n"
	".Ljumps:\n"
	".set .Lline, 0\n"
	".rept " STRING(CODE_LINES) "\n"
	".set .Lnext, (.Lline * 1021 + 1237) % " STRING(CODE_LINES) "\n"
	".if .Lnext; b .Ljumps + .Lnext * 128; .else; blr; .endif\n"
	".skip 124\n"
	".set .Lline, .Lline + 1\n"
	".endr\n"
	".popsection");

static void big_code(long steps)
{
	for (long i = 0; i < steps / CODE_LINES; i++)
		asm volatile("bl .Ljumps" : : : "lr");
}

static struct line *lines, *position;
static long nr_lines;

static const char *make_ring(long bytes)
{
	free(lines);
	lines = aligned_alloc(16 * MIB, bytes);
	if (!lines)
		return "there is not enough memory";

	/* Few translations are then needed. */
	madvise(lines, bytes, MADV_HUGEPAGE);
	keep_here(lines, bytes);
	nr_lines = bytes / sizeof(*lines);
	link_lines(lines, nr_lines);
	position = lines;
	return NULL;
}

static const char *ring_in_l1(void)
{
	return make_ring(8 * KIB);
}

static const char *ring_in_l2(void)
{
	return make_ring(256 * KIB);
}

static const char *ring_in_l3(void)
{
	return make_ring(3 * MIB);
}

/* The L3 caches of one chip hold up to 120 MiB. */
static const char *ring_in_memory(void)
{
	if (get_phys_pages() * getpagesize() < 1536 * MIB)
		return "there is not enough memory";

	return make_ring(512 * MIB);
}

static const char *ring_in_remote_memory(void)
{
	const char *why;

	if (remote_cpu < 0)
		return "no CPU of another NUMA node with memory is available";

	move_to(remote_cpu);
	why = ring_in_memory();
	move_to(home_cpu);
	return why;
}

static const char *ring_of_peer(void)
{
	if (neighbor_cpu < 0)
		return "no other core of this node is available";

	return make_ring(NEIGHBOR_LINES * sizeof(*lines));
}

static void let_peer_write(void)
{
	move_to(neighbor_cpu);
	for (long i = 0; i < nr_lines; i++)
		lines[i].rest[0]++;
	move_to(home_cpu);
}

static void loads(long steps)
{
	position = chase_pointers(position, steps);
}

/* Each to a line of its own, so that none is merged with another. */
static void stores(long steps)
{
	for (long i = 0; i < steps / UNROLL; i++)
		asm volatile(".set .Loffset, 8\n"
			     ".rept %1\n"
			     "std %0,.Loffset(%0)\n"
			     ".set .Loffset, .Loffset + 128\n"
			     ".endr" : : "b"(lines), "i"(UNROLL) : "memory");
}

static long nr_slots, slot_size;

/* Maps one page many times, so that only the translations miss. It has a blr, then zeros. */
static const char *make_slots(long count, long size)
{
	const unsigned int blr = PPC_RAW_BLR();
	int fd = memfd_create("kit", 0);
	bool ok = fd >= 0 && !ftruncate(fd, getpagesize()) && write(fd, &blr, sizeof(blr)) > 0;

	munmap((void *)SLOTS, nr_slots * slot_size);
	slot_size = size;
	for (nr_slots = 0; ok && nr_slots < count; nr_slots++) {
		void *slot = (void *)(SLOTS + nr_slots * size);

		ok = mmap(slot, getpagesize(), PROT_READ | PROT_EXEC, MAP_SHARED, fd, 0) == slot;
	}
	close(fd);
	return ok ? NULL : "a page cannot be mapped as code";
}

static const char *many_pages(void)
{
	return make_slots(PAGES, getpagesize());
}

static const char *many_segments(void)
{
	return mmu_is_radix() ? "the radix MMU has no SLB" : make_slots(SEGMENTS, SEGMENT_SIZE);
}

/* Each once, in an order that is hard to prefetch. The count is a power of two. */
static long slot_address(long step)
{
	return SLOTS + (step * 4099 & (nr_slots - 1)) * slot_size;
}

static void read_slots(long steps)
{
	long zero = 0;

	for (long i = 0; i < steps; i++)
		asm volatile("ld %0,8(%1)" : "=r"(zero) : "b"(slot_address(i) + zero));
}

static void call_slots(long steps)
{
	for (long i = 0; i < steps; i++)
		asm volatile("mtctr %0; bctrl" : : "r"(slot_address(i)) : "ctr", "lr");
}

const struct loop loops[] = {
	{ "adds",		1 << 20,	adds },
	{ "multiplies",		1 << 17,	multiplies },
	{ "divides",		1 << 15,	divide },
	{ "float-divides",	1 << 15,	float_divides },
	{ "cr-logic",		1 << 17,	cr_logic },
	{ "calls",		1 << 17,	call_at_random },
	{ "big-code",		1 << 15,	big_code },
	{ "isync",		1 << 14,	isyncs },
	{ "hwsync",		1 << 14,	hwsyncs },
	{ "probe-nops",		1 << 20,	probe_nops },
	{ "l1-loads",		1 << 17,	loads,		ring_in_l1 },
	{ "l2-loads",		1 << 16,	loads,		ring_in_l2 },
	{ "l3-loads",		1 << 15,	loads,		ring_in_l3 },
	{ "neighbor",		NEIGHBOR_LINES,	loads,		ring_of_peer, let_peer_write },
	{ "memory",		1 << 13,	loads,		ring_in_memory },
	{ "remote",		1 << 13,	loads,		ring_in_remote_memory },
	{ "stores",		1 << 17,	stores,		ring_in_l1 },
	{ "data-pages",		PAGES,		read_slots,	many_pages },
	{ "code-pages",		PAGES,		call_slots,	many_pages },
	{ "data-segments",	SEGMENTS,	read_slots,	many_segments },
	{ "code-segments",	SEGMENTS,	call_slots,	many_segments },
	{}
};
