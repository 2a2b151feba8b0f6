// SPDX-License-Identifier: GPL-2.0
/* Writes a report of this machine, or works out the verdicts of one again. */
#include <err.h>

#include "kit.h"

int main(int argc, char **argv)
{
	static struct report report;
	enum status status;

	if (argc == 2 && *argv[1] != '-') {
		read_report(argv[1], &report);
#ifndef JUDGE_ONLY
	} else if (argc == 1) {
		setlinebuf(stdout);
		describe_machine(&report);
		count_loops(&report);
#endif
	} else {
		fprintf(stderr, "usage: %s >REPORT   checks this machine's counters\n"
			"       %s REPORT    gives the verdicts of a report again\n",
			argv[0], argv[0]);
		return ERROR;
	}

	status = judge(&report);
	if (fflush(stdout) || ferror(stdout))
		err(ERROR, "cannot write the report");
	return status;
}
