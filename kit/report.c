// SPDX-License-Identifier: GPL-2.0
/* The lines of a report that its verdicts are worked out from. */
#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "kit.h"

#define MAX_BYTES	(1024 * 1024)
#define MAX_WORDS	7

/* The name is for the reader. An event is known by its code. */
void print_count(const struct count *count, const char *name)
{
	printf("count %-13s %#8llx %10llu %10llu %9llu  # %s\n", count->loop, count->code,
	       count->value, count->cycles, count->steps, name);
}

struct line {
	const char *path;
	int number, nr_words;
	char *words[MAX_WORDS];
};

static void refuse(const struct line *line, const char *why, const char *word)
{
	errx(ERROR, "%s:%d: %s '%.40s'", line->path, line->number, why, word);
}

static void want_words(const struct line *line, int count)
{
	if (line->nr_words != count)
		refuse(line, "wrong number of words after", line->words[0]);
}

static unsigned long long to_integer(const struct line *line, int index, int base)
{
	const char *word = line->words[index];
	unsigned long long value;
	char *end;

	errno = 0;
	value = strtoull(word, &end, base);
	if (!isxdigit((unsigned char)*word) || *end || errno)
		refuse(line, "not a number:", word);
	return value;
}

static void read_count(const struct line *line, struct report *report)
{
	struct count count;

	want_words(line, 6);
	if (snprintf(count.loop, WORD_SIZE, "%s", line->words[1]) >= WORD_SIZE)
		refuse(line, "too long a name:", line->words[1]);
	for (char *c = count.loop; *c; c++)
		*c = tolower((unsigned char)*c);
	count.code = to_integer(line, 2, 16);
	count.value = to_integer(line, 3, 10);
	count.cycles = to_integer(line, 4, 10);
	count.steps = to_integer(line, 5, 10);

	if (!count.cycles || !count.steps)
		refuse(line, "no cycles or no steps for", line->words[2]);
	if (find_count(report, count.loop, count.code))
		refuse(line, "a second count in this loop of", line->words[2]);
	if (report->nr_counts == MAX_COUNTS)
		refuse(line, "more than 4096 counts, at", line->words[2]);
	report->counts[report->nr_counts++] = count;
}

static bool is_for_the_reader(const char *key)
{
	static const char * const keys[] = {
		"cpu", "mode", "mmu", "page-size", "huge-pages", "smt", "hypervisor", "kernel",
		"skipped", "verdict",
	};

	for (int i = 0; i < ARRAY_SIZE(keys); i++) {
		if (!strcasecmp(key, keys[i]))
			return true;
	}
	return false;
}

static bool is_yes(const struct line *line)
{
	want_words(line, 2);
	if (strcasecmp(line->words[1], "yes") && strcasecmp(line->words[1], "no"))
		refuse(line, "neither yes nor no:", line->words[1]);
	return !strcasecmp(line->words[1], "yes");
}

static void read_line(const struct line *line, struct report *report)
{
	const char *key = line->words[0];

	if (!strcasecmp(key, "count")) {
		read_count(line, report);
	} else if (!strcasecmp(key, "pvr")) {
		want_words(line, 2);
		report->pvr = to_integer(line, 1, 16);
	} else if (!strcasecmp(key, "driver")) {
		want_words(line, 2);
		report->generic_driver = !strcasecmp(line->words[1], "ISAv3");
	} else if (!strcasecmp(key, "emulator")) {
		report->emulator = is_yes(line);
	} else if (!strcasecmp(key, "placed")) {
		report->placed = is_yes(line);
	} else if (!is_for_the_reader(key)) {
		refuse(line, "no line of a report starts with", key);
	}
}

/* A report may be in the middle of other text, such as a mail. */
enum part { BEFORE, INSIDE, AFTER };

static enum part take_line(enum part part, const struct line *line, struct report *report)
{
	if (!strcasecmp(line->words[0], "kit-format")) {
		want_words(line, 2);
		if (part != BEFORE)
			refuse(line, "a second report starts, with", line->words[0]);
		if (to_integer(line, 1, 10) != 1)
			refuse(line, "this kit reads format 1, not", line->words[1]);
		return INSIDE;
	}
	if (part != INSIDE)
		return part;
	if (!strcasecmp(line->words[0], "result"))
		return AFTER;

	read_line(line, report);
	return INSIDE;
}

void read_report(const char *path, struct report *report)
{
	static char text[MAX_BYTES + 1];
	struct line line = { .path = path };
	FILE *file = fopen(path, "r");
	enum part part = BEFORE;
	size_t size;

	if (!file)
		err(ERROR, "%s", path);
	size = fread(text, 1, sizeof(text), file);
	if (ferror(file))
		err(ERROR, "%s", path);
	fclose(file);
	if (size > MAX_BYTES)
		errx(ERROR, "%s is over 1 MiB, which no report is", path);
	if (memchr(text, 0, size))
		errx(ERROR, "%s is not plain ASCII or UTF-8 text", path);

	/* Only a report that says so is of hardware. */
	report->emulator = true;

	for (char *rest = text; rest;) {
		char *start = strsep(&rest, "\n");
		char *word = strtok(strsep(&start, "#"), " \t\r");

		line.number++;
		for (line.nr_words = 0; word && line.nr_words < MAX_WORDS; line.nr_words++) {
			line.words[line.nr_words] = word;
			word = strtok(NULL, " \t\r");
		}
		if (line.nr_words)
			part = take_line(part, &line, report);
	}

	if (part == BEFORE)
		errx(ERROR, "%s has no line that starts with 'kit-format'. Is it quoted?", path);
	if (part == INSIDE)
		errx(ERROR, "%s is cut short: it has no 'result' line", path);
	if (!report->pvr)
		errx(ERROR, "%s has no 'pvr' line", path);
}
