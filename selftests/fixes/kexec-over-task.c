// SPDX-License-Identifier: GPL-2.0
/*
 * usage: kexec-over-task TASK-ADDRESS JOB
 *
 * On pseries, starts an image whose second segment covers this task's task_struct.
 * Taken for a task, that segment has a preempt_count of zero, and points to user
 * registers in the first segment that say that it uses VMX. A kernel that looks
 * there changes those. The image checks them, and prints the end of JOB.
 */
#include <err.h>
#include <linux/kexec.h>
#include <linux/reboot.h>
#include <linux/types.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/reboot.h>
#include <sys/syscall.h>
#include <unistd.h>

#define KERNEL_BASE	0xc000000000000000UL
#define MSR_VEC		0x02000000UL
#define PAGE		0x10000UL

/* The task may reach into a second page, and the harm is done while the next is copied. */
#define COVER		(3 * PAGE)

/* A physical address, clear of the running kernel and of the slab */
#define IMAGE_AT	0x10000000UL

static struct {
	__u32 code[64];
	char good[256], bad[256];	/* at 256 and 512 */
	__u64 regs[64];			/* at 768 */
} image;

/* It starts in real mode. r31 is its own address. */
static const __u32 *code(void)
{
	const __u32 *start;

	asm("	bl	9f\n"
	    "	bcl	20, 31, 1f\n"
	    "1:	mflr	31\n"
	    "	addi	31, 31, -4\n"
	    "	addi	4, 31, 768 - 8\n"
	    "	lis	5, %1@h\n"
	    "	li	6, 64\n"
	    "	mtctr	6\n"
	    "	addi	30, 31, 512\n"
	    "2:	ldu	7, 8(4)\n"
	    "	cmpd	7, 5\n"
	    "	bne	3f\n"
	    "	bdnz	2b\n"
	    "	addi	30, 31, 256\n"
	    "3:	lbz	6, 0(30)\n"
	    "	cmpdi	6, 0\n"
	    "4:	beq	4b\n"
	    /* H_PUT_TERM_CHAR, to the default console */
	    "	li	3, 0x58\n"
	    "	li	4, 0\n"
	    "	li	5, 1\n"
	    "	sldi	6, 6, 56\n"
	    "	sc	1\n"
	    "	addi	30, 30, 1\n"
	    "	b	3b\n"
	    "	.long	0\n"
	    "9:	mflr	%0" : "=r"(start) : "i"(MSR_VEC) : "lr");
	return start;
}

int main(int argc, char **argv)
{
	static const char verdict[] = "\n%s 1 the image is whole\n1..1\n@@ end %s %d\n@@ done\n";
	static __u64 cover[COVER / 8];
	unsigned long task = argc == 3 ? strtoul(argv[1], NULL, 16) : 0;
	unsigned long cover_at = (task - KERNEL_BASE) & -PAGE;
	const __u32 *words = code();
	struct kexec_segment segments[] = {
		{ &image, sizeof(image), (void *)IMAGE_AT, PAGE },
		{ cover, COVER, (void *)cover_at, COVER },
	};

	if (task < KERNEL_BASE)
		errx(2, "usage: kexec-over-task TASK-ADDRESS JOB");

	for (int i = 0; words[i]; i++)
		image.code[i] = words[i];
	snprintf(image.good, sizeof(image.good), verdict, "ok", argv[2], 0);
	snprintf(image.bad, sizeof(image.bad), verdict, "not ok", argv[2], 1);
	for (int i = 0; i < 64; i++)
		image.regs[i] = MSR_VEC;

	for (unsigned long i = 0; i < COVER / 8; i++)
		cover[i] = KERNEL_BASE + IMAGE_AT + ((char *)image.regs - (char *)&image);
	cover[task % PAGE / 8] = 0;

	if (syscall(SYS_kexec_load, IMAGE_AT, 2, segments, KEXEC_ARCH_PPC64))
		err(1, "kexec_load");
	reboot(LINUX_REBOOT_CMD_KEXEC);
	err(1, "reboot");
}
