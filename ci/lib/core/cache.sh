# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The cache: its locks, and how an entry comes to exist.

# work_of CHECKOUT: each has its own kernel trees, so that none overwrites another's work.
work_of() { echo "$CACHE/work/$(digest <<<"$1")"; }

# Makes a directory that lasts for this run, and prints its path.
scratch_dir() { mktemp -d "$TMP/XXXXXX"; }

lock_file() { echo "$CACHE/locks/$(digest <<<"$1")"; }

# wait_for_lock DESCRIPTOR PATH
wait_for_lock() {
	# Two parts of one run often want the same thing for a moment.
	flock -w 2 "$1" && return
	say "Waiting for another run that is using $2"
	flock "$1"
}

# locked PATH COMMAND...
locked() {
	local held
	exec {held}>"$(lock_file "$1")"
	wait_for_lock "$held" "$1"
	"${@:2}"
	flock -u "$held"
	exec {held}>&-
}

need_space() {
	local free
	free=$(df --output=avail -BM "$CACHE" | tr -dc 0-9)
	((free >= $1)) || die "only $free MiB are free under $CACHE, and $1 are needed"
}

in_dir() {
	cd "$1" || exit
	"${@:2}"
}

fill_entry() {
	[[ ! -d $1 ]] || return 0
	rm -rf "$1.part"
	mkdir -p "$1.part"
	step "$2" in_dir "$1.part" "${@:3}"
	mv "$1.part" "$1"
}

# cached DIR LABEL COMMAND...: unless DIR exists, has COMMAND fill its working
# directory, which then becomes DIR. So a DIR that exists is whole.
cached() { [[ -d $1 ]] || locked "$1" fill_entry "$@"; }

# when_changed STAMP KEY LABEL COMMAND...: runs the step unless it last succeeded with KEY.
when_changed() {
	[[ ! -f $1 || $(<"$1") != "$2" ]] || return 0
	rm -f "$1"
	step "${@:3}"
	echo "$2" >"$1"
}
