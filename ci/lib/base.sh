# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# A base: a kernel release, downloaded and made into a git tree of one commit.

# unconfigured COMMAND...: without the user's settings for git. Its "ignore" and
# "attributes" files are read from XDG_CONFIG_HOME even if no configuration is.
unconfigured() {
	GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0 GIT_DIFF_OPTS='' \
		XDG_CONFIG_HOME=/dev/null GIT_ATTR_NOSYSTEM=1 "$@"
}

plain_git() { unconfigured git -c gc.auto=0 -c user.name=series -c user.email=series@invalid "$@"; }

main_base() { names "$ROOT/ci/bases" | sed -n 1p; }

# at_least VERSION OTHER
at_least() { printf '%s\n' "$2" "$1" | sort -CV; }

# nearest_bases MAJOR.MINOR: all the bases, the closest first.
nearest_bases() {
	# A major version lasts for 20 releases or so.
	names "$ROOT/ci/bases" | awk -F. -v version="$1" '
		BEGIN { split(version, v, ".") }
		{ print (($1 - v[1]) * 20 + $2 - v[2]) ^ 2, $0 }' | sort -sn -k 1,1 | cut -d ' ' -f 2
}

# use_base ROW: sets BASE, and what else a row of ci/bases says.
use_base() {
	read -r BASE BASE_SUITE BASE_PACKAGE BASE_SHA256 <<<"$1"
	[[ $BASE_SHA256 =~ ^[[:xdigit:]]{64}$ ]] ||
		die "ci/bases: the row for $BASE does not end in a SHA-256"
}

# select_base [NAME]: sets SERIES too.
select_base() {
	local found
	found=$(row "$ROOT/ci/bases" "${1:-$(main_base)}" base)
	use_base "$found"
	SERIES=$ROOT/patches/series-$BASE
	[[ $BASE != "$(main_base)" ]] || SERIES=$ROOT/series
}

download_base() {
	local version=$BASE_PACKAGE offered
	apt_open deb-src all "$BASE_SUITE"
	offered=$(offered_versions)
	if ! grep -qxF "$version" <<<"$offered"; then
		version=$(newest_offered "$BASE") || die "error: $BASE_SUITE no longer has any release of Linux $BASE"
	fi
	download_source "linux=$version"
	mv linux_*.orig.tar.xz linux.tar.xz
	rm linux_*
	echo "${version%%-*}" >release
	if [[ ${version%%-*} == "${BASE_PACKAGE%%-*}" ]]; then
		echo "$BASE_SHA256  linux.tar.xz" >sha256
	else
		sha256sum linux.tar.xz >sha256
	fi
	sha256sum -c sha256 || die "error: the download does not have the checksum in ci/bases"
}

import_base() {
	(cd "$1" && sha256sum -c sha256) || die "error: $1 is damaged; delete it and try again"
	tar -I 'xz -T0' -xf "$1/linux.tar.xz" --strip-components=1 --no-same-owner
	plain_git init -q -b base
	# Straight into one pack: loose objects take twice as long.
	plain_git -c core.bigFileThreshold=1 -c core.compression=1 add -f -A
	GIT_AUTHOR_DATE='@0 +0000' GIT_COMMITTER_DATE='@0 +0000' \
		plain_git commit -q -m "Linux $RELEASE, from Debian's source package"
}

# Sets RELEASE, and PRISTINE to the unpatched tree.
need_base() {
	local pinned=${BASE_PACKAGE%%-*} download
	download=$CACHE/downloads/linux-$pinned-${BASE_SHA256:0:12}
	need_packages apply
	[[ -d $download ]] || need_space 500
	cached "$download" "Downloading Linux $pinned" download_base
	RELEASE=$(<"$download/release")
	[[ $RELEASE == "$pinned" ]] ||
		say "Linux $pinned has left Debian's archive. Using $RELEASE, verified by apt."

	PRISTINE=$CACHE/unpatched/$RELEASE-$(cut -c 1-12 "$download/sha256")
	[[ -d $PRISTINE ]] || need_space 2500
	cached "$PRISTINE" "Unpacking Linux $RELEASE" import_base "$download"
}
