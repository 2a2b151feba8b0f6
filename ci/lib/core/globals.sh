# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The only variables that the files of ci/lib share. All else is an argument.

declare -g ROOT		# this checkout
declare -g CACHE	# what all checkouts share
declare -g WORK		# this checkout's part of it
declare -g LOGS
declare -g TMP		# removed when this run ends
declare -g WORK_LOCK	# a descriptor, if this run has locked $WORK

start_up() {
	local cross=${CROSS_COMPILE:-} compiler
	cross=${cross#ccache }
	# Under another name, it reaches the runs that a test starts, and no build for this machine.
	if [[ -n $cross ]]; then
		compiler=$(command -v "${cross}gcc") && compiler=$(realpath -s "$compiler")
		export SERIES_CROSS=${compiler:-${cross}gcc}
		SERIES_CROSS=${SERIES_CROSS%gcc}
	fi
	export LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
	unset ARCH CC CFLAGS CROSS_COMPILE LDFLAGS MAKEFLAGS KBUILD_OUTPUT KCONFIG_CONFIG \
		LLVM GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE CDPATH

	CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/power-trace
	[[ $CACHE == /* && $CACHE != *[[:space:]:\"\'\$\#%\\\;\&\(\)\*]* ]] ||
		die "kbuild cannot work in '$CACHE'" \
			"Set XDG_CACHE_HOME to an absolute path without spaces or special characters."
	WORK=$(work_of "$ROOT")
	# A run that a test starts must not write over the logs of the one that runs the test.
	LOGS=$WORK/logs${SERIES_LOCKED:+/nested}
	mkdir -p "$LOGS" "$CACHE/locks" "$CACHE/tmp"
	TMP=$(mktemp -d "$CACHE/tmp/XXXXXX")
	# Guests run in the background, where ^C does not reach them.
	trap 'pkill -f -- "-kernel $TMP/" 2>/dev/null || true; rm -rf "$TMP"' EXIT
	trap 'exit 130' INT
	trap 'exit 143' TERM HUP

	# In its "depend" mode, a miss does not run the preprocessor a second time.
	export CCACHE_DIR=$CACHE/ccache CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_MAXSIZE=10G
}

# One run at a time in a checkout's trees. A command that a run starts shares its lock.
lock_work() {
	[[ ${SERIES_LOCKED:-} != "$WORK" ]] || return 0
	exec {WORK_LOCK}>"$(lock_file "$WORK")"
	wait_for_lock "$WORK_LOCK" "$WORK"
	export SERIES_LOCKED=$WORK
}

unlock_work() { [[ -z ${WORK_LOCK:-} ]] || flock -u "$WORK_LOCK"; }
