# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# move and backport: carry a series to another release, and stop at each conflict.
#
# The work is done in the tree $MOVING, whose .git/move holds what was asked,
# the row for ci/bases, and a digest of the project's files. Those files only
# change once every patch is through.

# find_release VERSION: writes a row for Debian's newest such release to $TMP/row.
find_release() {
	local suite version sha256
	for suite in $({ rows "$ROOT/ci/bases" | awk '{ print $2 }' && echo sid; } | awk '!seen[$0]++'); do
		apt_open deb-src all "$suite"
		version=$(newest_offered "$1") || continue
		sha256=$(apt-cache "${APT[@]}" showsrc --only-source linux |
			awk -v file="linux_${version%%-*}.orig.tar.xz" '$3 == file && length($1) == 64 { sum = $1 }
				END { print sum }')
		printf '%s\t%s\t%s\t%s\n' "$LINE" "$suite" "$version" "$sha256" >"$TMP/row"
		return
	done
	die "error: Debian does not offer Linux $1"
}

project_digest() {
	(cd "$ROOT" && find -L series ci/bases patches -type f ! -name '*.orig' -print0 | sort -z |
		xargs -0 sha256sum) | digest
}

# Sets PATCHES to the main series, with the overrides of $SERIES and less
# what it has a reason to drop.
select_to_carry() {
	local slug entry dropped
	dropped=$(dropped_patches | awk 'NF > 1 { print $1 }' | paste -sd ,)
	PATCHES=()
	for slug in $(names "$ROOT/series"); do
		entry=$(entry_for "$slug")
		has "$dropped" "$slug" || PATCHES+=("$ROOT/patches/${entry:-$slug}")
	done
}

need_exported() {
	[[ ! -d $1 || -z $(TREE=$1 unexported) ]] ||
		die "$1 holds $(TREE=$1 unexported)" "Export that first."
}

# start_move REQUEST VERSION FROM
start_move() {
	local base tree
	need_exported "$WORK/linux-$3"
	need_exported "$WORK/linux-$LINE"
	if [[ $1 == "backport $3" ]]; then
		row "$ROOT/ci/bases" "$3" base >"$TMP/row"
	else
		step "Looking for Linux $2" find_release "$2"
	fi

	# A three-way merge needs each file as the tree that a patch came from had it.
	select_base "$3"
	select_to_carry
	for base in $(main_base) $(names "$SERIES" | sed -n 's,/.*,,p' | sort -u); do
		[[ $1 == "backport $base"?(.*) ]] || (OPT=([base]=$base) && need_tree)
	done
	use_base "$(<"$TMP/row")"
	need_base
	need_space 2500
	# Without .git/move, it is from a start that was cut short, and holds no work.
	rm -rf "$MOVING"
	cached "$MOVING" "Checking out Linux $RELEASE" clone_base
	for tree in "$WORK"/linux-+([0-9.]); do
		lend_blobs "$tree" "$MOVING" "${PATCHES[@]}"
	done

	printf '%s\n' "$1" "$(<"$TMP/row")" "$(project_digest)" >"$MOVING/.git/move"
	say "Applying ${#PATCHES[@]} patches to Linux $RELEASE"
	am_through plain_git "$MOVING" -3 "${PATCHES[@]}" >&2 || stop_move "$1"
}

stop_move() {
	busy "$MOVING" || die "git am failed in $MOVING"
	die "stopped at: $(sed -n 1p "$MOVING/.git/rebase-apply/final-commit")" \
		"In $MOVING, resolve the conflict and 'git add' the files," \
		"or leave the patch out with 'git am --skip'. Then run 'ci/series $1' again." \
		"To give up, delete that directory. The project has not been changed."
}

resume_move() {
	if ! busy "$MOVING"; then
		[[ -n $(tree_git rev-list -1 base..) ]] || die "git am was aborted. To start anew, delete $MOVING."
		return
	fi
	! grep 'conflict marker' <(tree_git diff --cached --check) >&2 || stop_move "$1"
	am_through plain_git "$MOVING" --continue >&2 || stop_move "$1"
}

# confirm_missing REQUEST: "git am --abort" leaves the same trace as "--skip", so ask.
confirm_missing() {
	local missing file=$MOVING/.git/missing
	mapfile -t missing < <(printf '%s\n' "${PATCHES[@]##*/}" | grep -vxFf "$TMP/list")
	[[ ${#missing[@]} != 0 && ! (-f $file && $(<"$file") == "${missing[*]}") ]] || return 0
	echo "${missing[*]}" >"$file"
	die "these patches are not on the branch:" "${missing[@]}" \
		"To go on without them, run 'ci/series $1' again. To start anew, delete $MOVING."
}

# set_base_row NAME ROW: in place of the row of that name, or else at the end.
set_base_row() {
	text "$ROOT/ci/bases" | NAME=$1 ROW=$2 awk '
		$1 "" == ENVIRON["NAME"] "" { $0 = ENVIRON["ROW"]; found = 1 }
		{ print }
		END { if (!found) print ENVIRON["ROW"] }' >"$TMP/bases"
	put "$TMP/bases" "$ROOT/ci/bases"
}

# finish_move REQUEST FROM ROW
finish_move() {
	local name=$2 what=series kept
	need_committed
	select_base "$2"
	select_to_carry
	use_base "$3"
	need_base
	if [[ $1 == move* ]]; then
		TREE=$WORK/linux-$2 format_patches "$TMP/before" synced >/dev/null
		prepare_export main
	else
		format_patches "$TMP/before" series >/dev/null
		prepare_export backport
		what=backport name=$BASE SERIES=$ROOT/patches/series-$BASE
	fi
	confirm_missing "$1"
	write_export
	[[ $(rows "$ROOT/ci/bases") == *"$3"* ]] || set_base_row "$name" "$3"

	if [[ -z $(tree_git rev-list -1 --all --not series) ]]; then
		rm -rf "$MOVING"
	else
		kept=$(mktemp -d "$WORK/linux-moved-XXXX")
		mv -T "$MOVING" "$kept"
		say "The tree has other branches or a stash, so it is kept as $kept"
	fi
	say "The $what is on Linux ${BASE_PACKAGE%%-*}. Next: ci/series check && ci/series test --base $BASE"
}

# carry KIND ARG...
carry() {
	local request from state
	options '...' "${@:2}"
	[[ ${ARGS[*]}${COMMAND[*]} =~ ^[vV]?(([0-9]+\.[0-9]+)(\.[0-9]+)?)$ ]] ||
		usage_error "$1 takes one version of Linux, such as 6.12 or 6.12.9"
	request="$1 ${BASH_REMATCH[1]}" LINE=${BASH_REMATCH[2]}
	MOVING=$WORK/linux-moving TREE=$WORK/linux-moving
	if [[ $1 == move ]]; then
		from=$(main_base)
		! has "$(backport_bases | paste -sd ,)" "$LINE" || die "$LINE is a backport; use 'ci/series backport'"
	else
		from=$(nearest_bases "$LINE" | sed -n 1p)
		[[ $LINE != "$(main_base)" ]] || die "$LINE is the main base; use 'ci/series move'"
	fi
	need_packages apply
	lock_work

	[[ -f $MOVING/.git/move ]] || start_move "$request" "${request#* }" "$from"
	mapfile -t state <"$MOVING/.git/move"
	[[ ${state[0]} == "$request" ]] ||
		die "'ci/series ${state[0]}' is not finished" "Run that again, or delete $MOVING to give it up."
	[[ ${state[2]} == "$(project_digest)" ]] ||
		die "patches/ or ci/bases has changed since 'ci/series $request' began" \
			"Undo that and run it again, or delete $MOVING to start anew."
	resume_move "$request"
	finish_move "$request" "$from" "${state[1]}"
}

cmd_move() { carry move "$@"; }
cmd_backport() { carry backport "$@"; }
