// SPDX-License-Identifier: GPL-2.0
/* Prints the PVR. /proc/cpuinfo has the one from boot. */
#include <stdio.h>

int main(void)
{
	unsigned long pvr;

	asm volatile("mfpvr %0" : "=r"(pvr));
	return printf("%lx\n", pvr) < 0;
}
