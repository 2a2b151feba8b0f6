# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The cache: its layout, its locks, and how an entry comes to exist.

open_cache() {
	CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/power-trace
	[[ $CACHE == /* && $CACHE != *[[:space:]:\"\'\$\#%\\\;\&\(\)\*]* ]] ||
		die "kbuild cannot work in '$CACHE'" \
			"Set XDG_CACHE_HOME to an absolute path without spaces or special characters."

	# Each checkout has its own kernel trees, so that none overwrites another's work.
	WORK=$CACHE/work/$(digest <<<"$ROOT")
	# A run that a test starts must not write over the logs of the one that runs the test.
	LOGS=$WORK/logs${SERIES_LOCKED:+/nested}
	mkdir -p "$LOGS" "$CACHE/locks" "$CACHE/tmp"
	TMP=$(mktemp -d "$CACHE/tmp/XXXXXX")
	# Guests run in the background, where ^C does not reach them.
	trap 'pkill -f -- "-kernel $TMP/" 2>/dev/null || true; rm -rf "$TMP"' EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM HUP

	export CCACHE_DIR=$CACHE/ccache CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=10G
}

# lock PATH: waits for it, and holds it until this shell ends or closes $LOCK.
lock() {
	exec {LOCK}>"$CACHE/locks/$(digest <<<"$1")"
	flock -n "$LOCK" && return
	say "Waiting for another run that is using $1"
	flock "$LOCK"
}

# One run at a time in a checkout's trees. A command that a run starts shares its lock.
lock_work() {
	[[ ${SERIES_LOCKED:-} != "$WORK" ]] || return 0
	lock "$WORK"
	WORK_LOCK=$LOCK
	export SERIES_LOCKED=$WORK
}

unlock_work() {
	[[ -z ${WORK_LOCK:-} ]] || flock -u "$WORK_LOCK"
}

need_space() {
	local free
	free=$(df --output=avail -BM "$CACHE" | tr -dc 0-9)
	((free >= $1)) || die "only $free MiB are free under $CACHE, and $1 are needed"
}

# cached DIR LABEL COMMAND...: unless DIR exists, has COMMAND fill its working
# directory, which then becomes DIR. So a DIR that exists is whole.
cached() {
	[[ ! -d $1 ]] || return 0
	lock "$1"
	local held=$LOCK
	if [[ ! -d $1 ]]; then
		rm -rf "$1.part"
		mkdir -p "$1.part"
		step "$2" in_dir "$1.part" "${@:3}"
		mv "$1.part" "$1"
	fi
	flock -u "$held"
	exec {held}>&-
}

in_dir() {
	cd "$1" || exit
	"${@:2}"
}

# when_changed STAMP KEY LABEL COMMAND...: runs the step unless it last succeeded with KEY.
when_changed() {
	[[ ! -f $1 || $(<"$1") != "$2" ]] || return 0
	rm -f "$1"
	step "${@:3}"
	echo "$2" >"$1"
}
