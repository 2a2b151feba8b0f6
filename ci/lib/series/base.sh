# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# A base: a kernel release, downloaded and made into a git tree of one commit.

all_bases() { names "$ROOT/ci/bases"; }
main_base() { all_bases | sed -n 1p; }
backport_bases() { all_bases | sed 1d; }
base_row() { row "$ROOT/ci/bases" "$1" base; }

# series_file BASE
series_file() {
	if [[ $1 == "$(main_base)" ]]; then
		echo "$ROOT/series"
	else
		echo "$ROOT/patches/series-$1"
	fi
}

# nearest_bases MAJOR.MINOR: all the bases, the closest first.
nearest_bases() {
	# A major version lasts for 20 releases or so.
	all_bases | awk -F. -v version="$1" '
		BEGIN { split(version, v, ".") }
		{ print (($1 - v[1]) * 20 + $2 - v[2]) ^ 2, $0 }' | sort -sn -k 1,1 | cut -d ' ' -f 2
}

# kernel_version TREE: as MAJOR.MINOR
kernel_version() {
	awk '/^VERSION =/ { v = $3 } /^PATCHLEVEL =/ { print v "." $3; exit }' "$1/Makefile" |
		grep -xE '[0-9]+\.[0-9]+' || die "$1 is not a Linux tree: its Makefile has no version"
}

# base_of TREE: the base whose series is best for it.
base_of() {
	local version
	version=$(kernel_version "$1")
	# What a backport leaves out, a kernel as new as the main base would miss.
	if at_least "$version" "$(main_base)"; then
		main_base
	else
		nearest_bases "$version" | sed -n 1p
	fi
}

# pinned_release ROW
pinned_release() { awk '{ sub(/-.*/, "", $3); print $3 }' <<<"$1"; }

# release_of PRISTINE
release_of() { basename "${1%-*}"; }

# fetch_with_apt LINE SUITE VERSION: that version, or else the newest of its line.
fetch_with_apt() {
	local version=$3 conf offered
	conf=$(apt_open deb-src all "$2")
	offered=$(offered_versions "$conf")
	if ! grep -qxF "$version" <<<"$offered"; then
		version=$(newest_offered "$conf" "$1") || die "error: $2 no longer has any release of Linux $1"
	fi
	download_source "$conf" "linux=$version"
}

# download_base LINE SUITE VERSION SHA-256
download_base() {
	local uri tarball=linux_${3%%-*}.orig.tar.xz
	if have apt-get; then
		fetch_with_apt "${@:1:3}"
	else
		uri=$(mirror)
		need_packages curl
		curl -fsSLO "${uri%/}/pool/main/l/linux/$tarball" ||
			die "error: $uri does not give $tarball. With apt, a newer release of Linux $1 would do."
	fi
	basename linux_*.orig.tar.xz .orig.tar.xz | cut -d _ -f 2 >release
	mv linux_*.orig.tar.xz linux.tar.xz
	rm -f linux_*
	if [[ $(<release) == "${3%%-*}" ]]; then
		echo "$4  linux.tar.xz" >sha256
	else
		sha256sum linux.tar.xz >sha256
	fi
	sha256sum -c sha256 || die "error: the download does not have the checksum in ci/bases"
}

# import_base DOWNLOAD [PATH...]: all of it, or only those.
import_base() {
	local paths=("${@:2}")
	(cd "$1" && sha256sum -c sha256) || die "error: $1 is damaged; delete it and try again"
	tar -I 'xz -T0' -xf "$1/linux.tar.xz" --strip-components=1 --no-same-owner \
		--wildcards --no-wildcards-match-slash "${paths[@]/#/*/}"
	git_in . init -q -b base
	# Straight into one pack: loose objects take twice as long.
	git_in . -c core.bigFileThreshold=1 -c core.compression=1 add -f -A
	GIT_AUTHOR_DATE='@0 +0000' GIT_COMMITTER_DATE='@0 +0000' \
		git_in . commit -q -m "Linux $(<"$1/release"), from Debian's source package"
}

# need_download ROW: prints the directory of the tarball for that row of ci/bases.
need_download() {
	local name suite version sha256 pinned download
	read -r name suite version sha256 <<<"$1"
	[[ $sha256 =~ ^[[:xdigit:]]{64}$ ]] || die "ci/bases: the row for $name does not end in a SHA-256"
	pinned=${version%%-*}
	download=$CACHE/downloads/linux-$pinned-${sha256:0:12}
	[[ -d $download ]] || { need_packages git unpack && need_space 500; }
	cached "$download" "Downloading Linux $pinned" download_base "$name" "$suite" "$version" "$sha256"
	# Once in a run is enough.
	[[ $(<"$download/release") == "$pinned" ]] || ! mkdir "$TMP/said-$pinned" 2>/dev/null ||
		say "Linux $pinned has left Debian's archive. Using $(<"$download/release"), verified by apt."
	echo "$download"
}

# pristine_path DOWNLOAD
pristine_path() { echo "$CACHE/unpatched/$(<"$1/release")-$(cut -c 1-12 "$1/sha256")"; }

# need_release ROW: prints the path of its pristine tree.
need_release() {
	local download pristine
	download=$(need_download "$1")
	pristine=$(pristine_path "$download")
	[[ -d $pristine ]] || need_space 2500
	cached "$pristine" "Unpacking Linux $(release_of "$pristine")" import_base "$download"
	echo "$pristine"
}

# need_base BASE: likewise.
need_base() {
	local found
	found=$(base_row "$1")
	need_release "$found"
}

# need_excerpt BASE: prints the path of a tree with at least its perf and the files that its series
# changes. That takes far less time than the whole.
need_excerpt() {
	local download tree patches paths
	download=$(need_download "$(base_row "$1")")
	tree=$(pristine_path "$download")
	if [[ ! -d $tree ]]; then
		lines patches series_patches "$(series_file "$1")"
		lines patches readable_patches "${patches[@]}"
		mapfile -t paths < <(first_blobs "${patches[@]}" | sed -E '/^new /d; s/^\S+ //; /^(Makefile$|tools\/|scripts\/)/d' | sort)
		tree=$CACHE/excerpts/$(release_of "$tree")-$(digest <<<"$tree ${paths[*]}")
		cached "$tree" "Unpacking a part of Linux $(release_of "$tree")" \
			import_base "$download" Makefile tools scripts arch/arm64/tools "${paths[@]}"
	fi
	echo "$tree"
}

# in_cache BASE
in_cache() { compgen -G "$CACHE/downloads/linux-$(pinned_release "$(base_row "$1")")-+([[:xdigit:]])" >/dev/null; }

# within_reach BASE: is it in the cache, or is there a mirror to fetch it from?
within_reach() { in_cache "$1" || (mirror) &>/dev/null; }
