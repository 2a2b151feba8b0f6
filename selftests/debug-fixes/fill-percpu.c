// SPDX-License-Identifier: GPL-2.0
/* Uses up the first per-CPU chunk, so that later allocations are in vmalloc space. */
#include <err.h>
#include <sys/mount.h>

int main(void)
{
	for (int i = 0; i < 6000; i++)
		if (mount("none", "/tmp", "tmpfs", 0, NULL))
			err(1, "mount");
	return 0;
}
