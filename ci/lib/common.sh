# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Messages, options, tables and logged steps.

say() { printf '%s\n' "$*" >&2; }

# die LINE...
die() {
	say "series: $1"
	(($# == 1)) || printf '  %s\n' "${@:2}" >&2
	exit 1
}

usage_error() {
	say "series: $1 (see 'ci/series help')"
	exit 2
}

start_up() {
	# Debian's tools first, and none of the caller's build settings.
	export LC_ALL=C.UTF-8 PATH=/usr/bin:$PATH
	unset ARCH CC CFLAGS CROSS_COMPILE LDFLAGS MAKEFLAGS KBUILD_OUTPUT KCONFIG_CONFIG \
		GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE CDPATH
	JOBS=$(nproc)
	open_cache
}

# options 'NAME= FLAG ...' ARG...: sets OPT[NAME], and ARGS and COMMAND to the
# other words before and after "--".
options() {
	local known=" $1 " name
	declare -gA OPT=()
	ARGS=() COMMAND=()
	shift
	while (($#)); do
		name=${1#--}
		case $1 in
		--) COMMAND=("${@:2}") && break ;;
		--*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
		-o) set -- --output "${@:2}" && continue ;;
		-*)
			if [[ $known == *" $name= "* ]]; then
				[[ -n ${2:-} ]] || usage_error "$1 needs a value"
				OPT[$name]=$2
				shift
			elif [[ $known == *" $name "* ]]; then
				OPT[$name]=1
			else
				usage_error "unknown option '$1'"
			fi
			;;
		*) ARGS+=("$1") ;;
		esac
		shift
	done
	[[ $known == *" ... "* || $((${#ARGS[@]} + ${#COMMAND[@]})) == 0 ]] ||
		usage_error "unexpected argument '${ARGS[0]:-${COMMAND[0]}}'"
}

# text FILE: its lines, without a byte-order mark or carriage returns.
text() {
	[[ -f $1 ]] || die "$1 is missing"
	(($(stat -Lc %s "$1") <= 1 << 20)) || die "$1 is over the limit of 1 MiB"
	grep -qaP '\x00' "$1" && die "$1 holds NUL bytes; save it as UTF-8"
	sed -e '1s/^\xef\xbb\xbf//' -e 's/\r$//' -e 's/\r/\n/g' -e "\$a\\" "$1"
}

# rows FILE: the rows of a table, without comments and blank lines.
rows() {
	text "$1" | sed -E -e 's/(^|\s)#.*//' -e 's/^\s+|\s+$//g' -e '/^$/d'
}

names() { rows "$1" | awk '{ print $1 }'; }

# row FILE NAME WHAT: the row that starts with NAME, in any letter case.
row() {
	local all
	all=$(rows "$1")
	NAME=${2,,} awk 'tolower($1) "" == ENVIRON["NAME"] "" { print; found = 1; exit }
			 END { exit !found }' <<<"$all" ||
		die "unknown $3 '$2'" "Known: $(names "$1" | xargs)"
}

# has LIST WORD: is WORD in the comma-separated LIST?
has() { [[ ,$1, == *,"$2",* ]]; }

digest() { sha256sum | cut -c 1-16; }

# Says every half minute that the step is still running.
ticker() {
	local waited=0
	while sleep 1 && kill -0 $$ 2>/dev/null; do
		((++waited % 30)) || say "    ${waited}s: $(tail -n 1 "$1" | cut -c 1-70)"
	done
}

# attempt LOG COMMAND...: runs it, with errexit, and sets STATUS.
attempt() {
	local ticking
	ticker "$1" >&2 &
	ticking=$!
	set +e
	(
		set -e
		"${@:2}"
	) >"$1" 2>&1 </dev/null
	STATUS=$?
	set -e
	kill "$ticking" 2>/dev/null || true
}

# The lines of a log that say what went wrong.
excerpt() {
	grep -m 15 -E 'error[: ]|Error [0-9]|^E: |fatal:|undefined reference|No space left' "$1" ||
		tail -n 15 "$1"
}

# step LABEL COMMAND...: a long piece of work, which must succeed.
step() {
	local log=$LOGS/${1//[^[:alnum:].]/-}.log
	say "$1"
	attempt "$log" "${@:2}"
	((STATUS)) || return 0
	excerpt "$log" | sed 's/^/  | /' >&2
	die "failed: $1" "The log is $log"
}
