#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: verdicts.sh [unpatched]
# "ci/series test" fails on each kind of trouble, caused for real in a guest.
. "$ROOT/ci/guest/lib.sh"

crash=/sys/kernel/debug/provoke-crash/DIRECT
pass='echo ok 1 fine; echo 1..1'
mkdir -p tests/trouble
cat >tests/trouble/tests <<EOF
warning		power7	alone		echo WARNING >$crash; $pass
oops		power7	alone		sh -c 'echo EXCEPTION >$crash'; $pass
srr		power7	alone		echo '<4>SRR0 was: 1 should be: 2' >/dev/kmsg; $pass
ubsan		power7	alone		echo '<3>UBSAN: shift-out-of-bounds' >/dev/kmsg; $pass
hang		power7	alone,timeout=10 echo 1..1; echo LOOP >$crash
no-marker	power7	alone		$pass; poweroff -f
bad-skip	power7	-		echo ok 1 this '#' SKIP because; echo 1..1
whole-skip	power7	-		echo 1..0 '#' SKIP because; exit 4
good-skip	power7	-		echo ok 1 that '#' SKIP known; echo 1..1
not-ok		power7	-		echo not ok 1 wrong; echo 1..1
short		power7	-		echo 1..2; echo ok 1 half
silent		power7	-		true
status		power7	-		$pass; exit 3
good		power7	-		$pass
EOF
echo 'power7 good-skip:that known' >tests/trouble/skips

SERIES_TESTS=$PWD/tests "$ROOT/ci/series" test --topic trouble >output 2>&1
check 'the run fails' test $? = 1

reports() { grep -Pzq "$1" output || { cat output && false; }; }
check 'on a warning' reports 'FAIL .* kernel: warning or oops\n(.*cut here.*\n)?.*WARNING:'
check 'on an oops' reports 'FAIL .* kernel: warning or oops\n.*\n.*Oops'
check 'which is shown decoded' reports '\| .*lkdtm_EXCEPTION \(drivers/misc/lkdtm/bugs.c:[0-9]+'
check 'on a clobbered SRR0' reports 'FAIL .* kernel: warning or oops\n.*SRR0 was:'
check 'on undefined behaviour' reports 'FAIL .* kernel: warning or oops\n.*UBSAN:'
check 'on a hang' reports 'FAIL .* trouble/hang: hang'
check 'on a missing end marker' reports 'FAIL .* trouble/no-marker: the end marker is missing'
check 'on an unexpected skip' reports 'FAIL .* trouble/bad-skip .*\n.*unexpected skip'
check 'on a test that skips as a whole' reports 'FAIL .* trouble/whole-skip .*\n.*unexpected skip'
check 'on "not ok"' reports 'FAIL .* trouble/not-ok'
check 'on fewer results than planned' reports 'FAIL .* trouble/short .*\n.*planned 2'
check 'on no result' reports 'FAIL .* trouble/silent .*\n.*no result'
check 'on a bad exit status' reports 'FAIL .* trouble/status .*\n.*exit status 3'
check 'but not on an expected skip' reports 'ok .* trouble/good-skip'
check 'nor on a pass' reports 'ok .* trouble/good '
check 'and the last line adds up' reports '\n7 passed, 12 failed, 1 skipped\n$'

cat >tests/trouble/tests <<EOF
not-ok		power7	-		echo not ok 1 wrong; echo 1..1
bail-out	power7	-		echo 'Bail out!' no such event; exit 1
good		power7	-		$pass
skips		power7	-		echo ok 1 this '#' SKIP because; echo 1..1
silent		power7	-		false
syntax		power7	-		echo not ok 1 wrong; eval 'if ('
no-marker	power7	-		poweroff -f
EOF
if (($#)); then
	SERIES_TESTS=$PWD/tests "$ROOT/ci/series" test --topic trouble --unpatched
else
	# That kernel takes minutes to build, and these jobs do the same on any.
	sed -i -E 's/\t-\t/\talone\t/' tests/trouble/tests
	SERIES_TESTS=$PWD/tests "$ROOT/ci/series" test --topic trouble >/dev/null
	while read -r job _; do
		JOBS=trouble/$job MUST_FAIL=1 awk -v boot=power7 -v totals=/dev/null -f "$ROOT/ci/lib/run/verdict.awk" \
			"$SERIES_LOCKED/logs/nested/console-$BASE-power7,alone=$job.log"
	done <tests/trouble/tests
fi >output 2>&1
for job in not-ok bail-out; do
	check "--unpatched takes $job for a failure" reports "ok .* trouble/$job fails, as it should"
done
for job in good skips silent syntax no-marker; do
	check "--unpatched does not take $job for one" reports "FAIL .* trouble/$job: "
done

# shellcheck disable=SC2016
word='a "b'\'' $c;'
# shellcheck disable=SC2016
output=$("$ROOT/ci/series" boot power7 -- sh -c 'printf "%s" "$1"; exit 7' - "$word" 2>/dev/null)
check "boot passes on a command's words, output and status" test "$? $output" = "7 $word"
finish
