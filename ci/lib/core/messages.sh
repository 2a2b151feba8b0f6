# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Messages, and long steps with their logs.

say() { printf '%s\n' "$*" >&2; }

# die LINE...
die() {
	say "series: $1"
	(($# == 1)) || printf '  %s\n' "${@:2}" >&2
	exit 1
}

# problems: fails if there is any input, and passes it on.
problems() { ! grep .; }

# Says every half minute that the step is still running.
ticker() {
	local waited=0
	while sleep 1 && kill -0 $$ 2>/dev/null; do
		((++waited % 30)) || say "    ${waited}s: $(tail -n 1 "$1" | cut -c 1-70)"
	done
}

# attempt LOG COMMAND...: prints its status. In a condition, bash would ignore errexit.
attempt() (
	ticker "$1" >&2 &
	set +e
	(
		set -e
		"${@:2}"
	) >"$1" 2>&1 </dev/null
	echo $?
	kill $! 2>/dev/null
	true
)

# together COMMAND... -- COMMAND...: runs both at once, so that a core does not idle while
# one of them downloads or links. Prints what the second prints. As a pipeline, both get ^C.
together() {
	local first=()
	while [[ $1 != -- ]]; do
		first+=("$1")
		shift
	done
	{ "${first[@]}" >/dev/null; } | "${@:2}"
}

# The lines of a log that say what went wrong.
excerpt() {
	grep -m 15 -E 'error[: ]|Error [0-9]|^E: |fatal:|undefined reference|No space left' "$1" ||
		tail -n 15 "$1"
}

# step LABEL COMMAND...: a long piece of work, which must succeed.
step() {
	local log=$LOGS/${1//[^[:alnum:].]/-}.log status
	say "$1"
	status=$(attempt "$log" "${@:2}")
	((status)) || return 0
	excerpt "$log" | sed 's/^/  | /' >&2
	die "failed: $1" "The log is $log"
}
