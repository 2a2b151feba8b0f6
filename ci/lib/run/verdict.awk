# SPDX-License-Identifier: GPL-2.0
# Judges the console of one boot. Prints a line for each job and the cause of
# each failure, and appends "PASSED FAILED SKIPPED" to the file "totals".
#
# From the environment: JOBS, the names of the jobs that should have run;
# SKIPS, a line "NAME-REGEX" for each skip that is expected; and MUST_FAIL, set
# when each job has to fail. That takes a "not ok", a "Bail out!", a kernel
# warning or a hang: a job that is merely broken shows nothing.

function fail(name, why) {
	printf "FAIL  %-14s %s: %s\n", boot, name, why
	failed++
}

function skip(what,    i) {
	for (i in expected)
		if (what ~ "^(" expected[i] ")$")
			return job_skipped++
	causes = causes "      unexpected skip: " $0 "\n"
	job_failed++
}

function finish(status) {
	if (!job_failed) {
		if (status != 0 && !(status == 4 && job_skipped))
			why = "exit status " status
		else if (!points && !job_skipped)
			why = "it reported no result"
		else if (plan != points)
			why = "it planned " (plan == "" ? "no" : plan) " results and reported " points
		else
			why = ""
		if (why != "") {
			causes = "      " why "\n" recent()
			job_failed++
		}
	}
	if (must_fail) {
		if (status == 126 || status == 127 || broken != "")
			fail(job, "it is broken: " (broken != "" ? broken : "exit status " status))
		else if (!job_failed && !job_skipped && !complaints)
			fail(job, "passes on the unpatched kernel")
		else if (!refuted && !complaints && hung == "")
			fail(job, "no check of it fails on the unpatched kernel\n" causes)
		else {
			printf "ok    %-14s %s fails, as it should\n", boot, job
			passed++
		}
	} else {
		printf "%s  %-14s %s (%d passed%s%s)\n%s", job_failed ? "FAIL" : "ok  ", boot, job,
		       job_passed, job_failed ? ", " job_failed " failed" : "",
		       job_skipped ? ", " job_skipped " skipped" : "", causes
		passed += job_passed
		failed += job_failed
		skipped += job_skipped
	}
	ran[job] = 1
	job = ""
}

# The lines since the last result, which say why this one is as it is.
function recent(    i, text) {
	for (i = NR - 8 > since ? NR - 8 : since + 1; i < NR; i++)
		text = text "      | " line[i % 9] "\n"
	return text
}

BEGIN {
	split(ENVIRON["SKIPS"], expected, "\n")
	count = split(ENVIRON["JOBS"], jobs, "\n")
	must_fail = ENVIRON["MUST_FAIL"] != ""
}

boot != "host" && !/WARNING: nvram corruption/ &&
/cut here|WARNING:|BUG:|Oops|Kernel panic|Call Trace:|INFO: .*(stall|blocked for more)|rcu.* detected.* stall|SRR[01] was:|UBSAN:|Entering checkstop state/ {
	if (complaints++ < 4)
		complaint = complaint "\n      | " $0
}

/^@@ begin / {
	job = $3
	job_passed = job_failed = job_skipped = points = refuted = 0
	plan = causes = broken = ""
	since = NR
}

job != "" && /^(not ok |Bail out!)/ { refuted = 1 }
job != "" && /: syntax error|: line [0-9]+: [^ ]+: not found$/ { broken = $0 }

job != "" && /^1\.\.[0-9]+/ {
	plan = substr($1, 4) + 0
	if (!plan && /# SKIP/)
		skip(job)
}

job != "" && /^(not )?ok / {
	points++
	name = $0
	sub(/^(not )?ok [0-9]* *(- )?/, "", name)
	sub(/ *# SKIP */, " ", name)
	sub(/^ +/, "", name)
	sub(/ +$/, "", name)
	if (/^not /) {
		causes = causes recent() "      " $0 "\n"
		job_failed++
	} else if (/# SKIP/) {
		skip(job ":" name)
	} else {
		job_passed++
	}
	since = NR
}

job != "" && /@@ end / { finish($NF) }
/^@@ done$/ { done = 1 }
/^@@ timeout / { hung = "hang: no end after " $3 " seconds" }
{ line[NR % 9] = $0 }

END {
	NR++
	if (must_fail && job != "") {
		finish("none")
	} else if (!done) {
		fail(job != "" ? job : "boot", hung != "" ? hung : "the end marker is missing")
		printf "%s", recent()
		ran[job] = 1
	}
	if (complaints && !must_fail)
		fail("kernel", "warning or oops" complaint)
	for (i = 1; i <= count; i++)
		if (!(jobs[i] in ran))
			fail(jobs[i], "it did not run")
	if (failed)
		print "      The console is in " FILENAME
	print passed + 0, failed + 0, skipped + 0 >>totals
}
