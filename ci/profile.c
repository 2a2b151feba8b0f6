// SPDX-License-Identifier: GPL-2.0
/*
 * A QEMU plugin that counts the guest's instructions by kernel function, from
 * its first sync() to its last.
 *
 * arguments: map=SYSTEM.MAP,out=FILE
 */
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Debian has no package with qemu-plugin.h. */
struct qemu_plugin_tb;
void qemu_plugin_register_vcpu_tb_trans_cb(unsigned long id,
					   void (*cb)(unsigned long, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *tb,
					  void (*cb)(unsigned int, void *), int flags, void *data);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *tb);
unsigned long qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *tb);
int qemu_plugin_version = 4;

/* In the order of their addresses. The first stands for all that is not kernel text. */
static struct function {
	unsigned long address, count;
	char *name;
} functions[1 << 18] = { { .name = "(other)" } };
static size_t nr_functions = 1;

struct block {
	struct function *function;
	size_t length;
};

static const char *out_path;
static bool counting;

static void count_block(unsigned int cpu, void *data)
{
	struct block *block = data;

	if (counting)
		block->function->count += block->length;
}

static void write_counts(unsigned int cpu, void *data)
{
	FILE *out = fopen(out_path, "w");

	if (!out)
		err(1, "%s", out_path);
	for (size_t i = 0; i < nr_functions; i++)
		if (functions[i].count)
			fprintf(out, "%12lu %s\n", functions[i].count, functions[i].name);
	fclose(out);
	counting = true;
}

static int holds(const void *address, const void *function)
{
	const struct function *f = function;
	unsigned long at = *(const unsigned long *)address;

	return at < f[0].address ? -1 : at >= f[1].address;
}

static void translate(unsigned long id, struct qemu_plugin_tb *tb)
{
	unsigned long address = qemu_plugin_tb_vaddr(tb);
	struct block *block = malloc(sizeof(*block));

	if (!block)
		err(1, "malloc");
	block->length = qemu_plugin_tb_n_insns(tb);
	block->function = bsearch(&address, functions, nr_functions - 1, sizeof(*functions), holds);
	if (!block->function)
		block->function = functions;
	qemu_plugin_register_vcpu_tb_exec_cb(tb, strcmp(block->function->name, "sys_sync") ?
					     count_block : write_counts, 0, block);
}

int qemu_plugin_install(unsigned long id, const void *info, int argc, char **argv)
{
	FILE *map = fopen(strchr(argv[0], '=') + 1, "r");
	struct function next = { };
	char type;

	if (!map)
		err(1, "%s", argv[0]);
	while (nr_functions < sizeof(functions) / sizeof(*functions) &&
	       fscanf(map, "%lx %c %ms", &next.address, &type, &next.name) == 3)
		if (strchr("tTW", type))
			functions[nr_functions++] = next;
	fclose(map);

	out_path = strdup(strchr(argv[1], '=') + 1);
	qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
	return 0;
}
