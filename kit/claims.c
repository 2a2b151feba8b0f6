// SPDX-License-Identifier: GPL-2.0
/* What the series says that each event and metric counts, and whether a report agrees. */
#include <math.h>
#include <string.h>

#include "kit.h"

/* How far the parts of a node may be from it. Each event is counted in a run of its own. */
#define SUM_MARGIN	0.1

/*
 * A claim holds if the value is in its range in the loop that is meant to raise it, and no
 * more than half of that in a loop that is not. Any that the CPU lacks is left out.
 */
static const struct claim {
	const char *name, *loop, *quiet_loop;
	double least;
	double most;		/* if given, the values are per step and not shares of the cycles */
	const char *unless;	/* not on a CPU that has this */
	const char *only_with;
	bool placed;		/* only if the kernel knows which core and memory are near */
} claims[] = {
#define CLAIM(what, raised_by, quiet, ...) \
	{ .name = (what), .loop = (raised_by), .quiet_loop = (quiet), .least = __VA_ARGS__ }

	CLAIM("frontend_bound",		"big-code",	"divides",	0.2),
	CLAIM("backend_bound",		"memory",	"big-code",	0.7),
	CLAIM("retiring",		"adds",		"memory",	0.2),

	CLAIM("branch_mispredicts",	"calls",	"divides",	0.1),
	CLAIM("icache_misses",		"big-code",	"divides",	0.15),
	CLAIM("dispatch_held",		"isync",	"adds",		0.02),
	CLAIM("memory_bound",		"l1-loads",	"multiplies",	0.15),
	CLAIM("data_translation",	"data-pages",	"l1-loads",	0.2),
	CLAIM("core_bound",		"multiplies",	"l1-loads",	0.1),
	CLAIM("backend_issue_wait",	"calls",	"memory",	0.02),
	CLAIM("backend_completion_wait", "hwsync",	"memory",	0.2),

	CLAIM("l1_bound",		"l1-loads",	"memory",	0.15),
	CLAIM("l1_miss_bound",		"l2-loads",	"l1-loads",	0.3),
	CLAIM("l2_l3_bound",		"l2-loads",	"l1-loads",	0.3),
	CLAIM("l2_l3_bound",		"l3-loads",	"memory",	0.3),
	CLAIM("neighbor_cache",		"neighbor",	"l2-loads",	0.2,	.placed = true),
	CLAIM("local_mem",		"memory",	"l3-loads",	0.2,	.placed = true),
	CLAIM("remote_mem",		"remote",	"l3-loads",	0.2,	.placed = true),
	CLAIM("store_bound",		"stores",	"l1-loads",	0.05),

	CLAIM("backend_fixed_point",	"divides",	"l1-loads",	0.2),
	CLAIM("backend_vector_scalar",	"float-divides", "l1-loads",	0.3),
	CLAIM("backend_branch",		"calls",	"multiplies",	0.02),
	CLAIM("backend_condition_register", "cr-logic",	"multiplies",	0.1),

	/* From POWER9 on, which has no condition register unit, multiplies move. */
	CLAIM("backend_fixed_point",	"multiplies",	"l1-loads",	0.1,
	      .only_with = "backend_condition_register"),
	CLAIM("backend_vector_scalar",	"multiplies",	"l1-loads",	0.1,
	      .unless = "backend_condition_register"),

	CLAIM("stalled-cycles-frontend",	"big-code",	"divides",	0.2),
	CLAIM("stalled-cycles-backend",		"memory",	"big-code",	0.7),
	CLAIM("stalled-cycles-fixed-point",	"divides",	"l1-loads",	0.2),
	CLAIM("stalled-cycles-load-store",	"l1-loads",	"multiplies",	0.15),
	CLAIM("stalled-cycles-instruction-fetch", "cr-logic",	"multiplies",	0.1),
	CLAIM("stalled-cycles-branch",		"calls",	"multiplies",	0.02),

	CLAIM("stallbm",		"memory",	"l3-loads",	0.3),
	CLAIM("l3dm",			"memory",	"l3-loads",	0.5,	.most = 1.5),

	CLAIM("L1-dcache-load-misses",	"l2-loads",	"l1-loads",	0.5,	.most = 4),
	CLAIM("L1-icache-load-misses",	"big-code",	"l1-loads",	0.2,	.most = 4),
	/* With the radix MMU, these may count each level of a guest's and a host's tables. */
	CLAIM("dTLB-load-misses",	"data-pages",	"l1-loads",	0.3,	.most = 25),
	CLAIM("iTLB-load-misses",	"code-pages",	"l1-loads",	0.3,	.most = 25),
	CLAIM("dslb-misses",		"data-segments", "l1-loads",	0.3,	.most = 4),
	CLAIM("islb-misses",		"code-segments", "l1-loads",	0.3,	.most = 4),
	CLAIM("probe_nops",		"probe-nops",	"adds",		0.99,	.most = 1.05),
};

enum verdict { PASS, FAIL, UNTRIED, NR_VERDICTS };

static enum verdict say(enum verdict verdict, const char *name)
{
	static const char * const words[] = { "pass", "FAIL", "untried" };

	printf("verdict %s %s: ", words[verdict], name);
	return verdict;
}

static enum verdict judge_claim(struct run run, const struct claim *claim)
{
	double (*value)(const struct run *, const char *) = claim->most ? per_step : share;
	double raised, quiet;
	enum verdict verdict;

	run.loop = claim->loop;
	raised = value(&run, claim->name);
	run.loop = claim->quiet_loop;
	quiet = value(&run, claim->name);

	if (claim->placed && !run.report->placed) {
		say(UNTRIED, claim->name);
		puts("it is not known which core or memory is near");
		return UNTRIED;
	}
	if (isnan(raised) || isnan(quiet)) {
		say(UNTRIED, claim->name);
		printf("not counted in %s\n", isnan(raised) ? claim->loop : claim->quiet_loop);
		return UNTRIED;
	}

	verdict = raised >= claim->least && (!claim->most || raised <= claim->most) &&
		  quiet <= raised / 2 ? PASS : FAIL;
	say(verdict, claim->name);
	printf("%.3f a %s in %s (wanted %g to %g), %.3f in %s\n", raised,
	       claim->most ? "step" : "cycle", claim->loop, claim->least, claim->most ?: 1, quiet,
	       claim->quiet_loop);
	return verdict;
}

/* How far are the parts of @parent from it? One is a remainder, so only an overlap shows. */
static double excess(const struct run *run, const char *parent)
{
	double sum = *parent ? -share(run, parent) : -1;

	for (const struct node *node = run->cpu->nodes; node->name; node++) {
		if (!strcmp(node->parent, parent))
			sum += share(run, node->name);
	}
	return fabs(sum);
}

static enum verdict judge_sum(struct run run, const char *parent)
{
	const char *name = *parent ? parent : "all cycles", *worst_loop = NULL;
	enum verdict verdict;
	double worst = -1;

	for (int i = 0; i < run.report->nr_counts; i++) {
		double off;

		if (i && !strcmp(run.loop, run.report->counts[i].loop))
			continue;

		run.loop = run.report->counts[i].loop;
		off = excess(&run, parent);
		if (off > worst) {
			worst = off;
			worst_loop = run.loop;
		}
	}

	verdict = say(!worst_loop ? UNTRIED : worst <= SUM_MARGIN ? PASS : FAIL, name);
	if (worst_loop)
		printf("its parts overlap by %.3f a cycle in %s (wanted up to %g)\n", worst,
		       worst_loop, SUM_MARGIN);
	else
		puts("its parts were not all counted in any loop");
	return verdict;
}

static bool applies(const struct cpu *cpu, const struct claim *claim)
{
	return cpu_has(cpu, claim->name) && !(claim->unless && cpu_has(cpu, claim->unless)) &&
	       !(claim->only_with && !cpu_has(cpu, claim->only_with));
}

static bool is_first_child(const struct cpu *cpu, const struct node *node)
{
	for (const struct node *other = cpu->nodes; other < node; other++) {
		if (!strcmp(other->parent, node->parent))
			return false;
	}
	return true;
}

static enum status cannot_judge(const char *why)
{
	printf("result cannot judge: %s\n", why);
	return CANNOT_JUDGE;
}

enum status judge(const struct report *report)
{
	struct run run = { report, find_cpu(report), "memory" };
	int total[NR_VERDICTS] = { 0 };

	if (report->emulator)
		return cannot_judge("this is an emulator");
	if (!run.cpu)
		return cannot_judge("the series says nothing of this CPU");
	if (per_step(&run, "L1-dcache-load-misses") == 0)
		return cannot_judge("the PMU counts no cache misses, as in an emulator");

	for (int i = 0; i < ARRAY_SIZE(claims); i++) {
		if (applies(run.cpu, &claims[i]))
			total[judge_claim(run, &claims[i])]++;
	}
	for (const struct node *node = run.cpu->nodes; node->name; node++) {
		if (is_first_child(run.cpu, node))
			total[judge_sum(run, node->parent)]++;
	}

	if (!total[FAIL] && total[PASS] <= total[UNTRIED])
		return cannot_judge("none failed, but most claims lack the counts that they need");

	printf("result %d passed, %d failed, %d untried\n", total[PASS], total[FAIL],
	       total[UNTRIED]);
	return total[FAIL] ? SOME_FAILED : ALL_PASSED;
}
