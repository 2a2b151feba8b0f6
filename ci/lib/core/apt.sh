# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Downloads from Debian, through a private apt configuration, which leaves the
# system's own as it is.

keyring() { echo "${SERIES_KEYRING:-/usr/share/keyrings/debian-archive-keyring.gpg}"; }

# The user's choice of Debian mirror, or else the one that this machine's apt has.
mirror() {
	# shellcheck disable=SC2016 # apt's own variables
	local format='$(RELEASE) $(REPO_URI)'
	if [[ -n ${SERIES_MIRROR:-} ]]; then
		[[ $SERIES_MIRROR =~ ^[a-z+]+:[^[:space:]]+$ ]] || die "error: SERIES_MIRROR is not a URL: $SERIES_MIRROR"
		echo "$SERIES_MIRROR"
		return
	fi
	# Until the lists have been fetched, apt does not know a source's origin.
	{
		apt-get indextargets --format "$format" 'Origin: Debian' || true
		! on_debian || apt-get indextargets --format "$format" --no-release-info || true
	} 2>/dev/null |
		awk -v suite="$(os_release VERSION_CODENAME)" '
			!uri && $2 !~ /^cdrom:/ && ($1 == suite || $1 ~ /^(old)*stable$/) { uri = $2 }
			END { print uri; exit !uri }' ||
		die "error: this needs a download from Debian. Set SERIES_MIRROR to the URL of a mirror, as apt has none."
}

# apt_open TYPE ARCH SUITE...: prints the path of a configuration with these sources alone.
apt_open() {
	local dir uri suite
	dir=$(scratch_dir)
	uri=$(mirror)
	need_packages apt
	mkdir -p "$dir"/{lists,archives}/partial
	for suite in "${@:3}"; do
		echo "$1 [arch=$2 signed-by=$dir/keyring.gpg] $uri $suite main"
	done >"$dir/sources.list"
	cp "$(keyring)" "$dir/keyring.gpg"
	cat >"$dir/apt.conf" <<-EOF
	#clear APT::Update::Post-Invoke;
	#clear APT::Update::Post-Invoke-Success;
	Dir::Etc::SourceList "$dir/sources.list";
	Dir::Etc::SourceParts "/dev/null";
	Dir::State::Lists "$dir/lists";
	Dir::Cache::pkgcache "";
	Dir::Cache::srcpkgcache "";
	APT::Architecture "$2";
	APT::Default-Release "";
	Acquire::Languages "none";
	Acquire::Retries "3";
	Acquire::Source-Symlinks "false";
	EOF
	apt-get -c "$dir/apt.conf" --error-on=any update >&2
	echo "$dir/apt.conf"
}

# offered_versions CONF: those of the linux source package, oldest first.
offered_versions() {
	apt-cache -c "$1" showsrc --only-source linux | sed -n 's/^Version: //p' | sort -uV
}

# newest_offered CONF VERSION: the last of those in that line or release. Fails if there is none.
newest_offered() { offered_versions "$1" | grep -E "^${2//./\\.}[.-]" | tail -n 1 | grep .; }

# download_source CONF PACKAGE
download_source() { apt-get -c "$1" source --download-only --only-source "$2"; }

# apt_source SUITE PACKAGE: unpacks it, with Debian's patches, into src/.
apt_source() {
	local conf
	conf=$(apt_open deb-src all "$1")
	download_source "$conf" "$2"
	dpkg-source --no-check -x ./*.dsc src
}

# apt_extract PACKAGE...: unpacks just those, for ppc64el or for all, into root/.
apt_extract() {
	local conf deb
	conf=$(apt_open deb ppc64el bookworm)
	apt-get -c "$conf" -o Dir::State::status=/dev/null download "$@"
	for deb in ./*.deb; do
		dpkg-deb -x "$deb" root
		rm "$deb"
	done
}

# apt_unpack PACKAGE...: unpacks them for ppc64el, with all that they need, into root/.
apt_unpack() {
	local conf deb
	conf=$(apt_open deb ppc64el bookworm)
	mkdir -p debs/partial root
	apt-get -c "$conf" -o Dir::State::status=/dev/null -o Dir::Cache::archives="$PWD/debs" \
		-o Dir::State::extended_states="$PWD/debs/states" -o Debug::NoLocking=1 \
		-o Dir::Etc::Preferences=/dev/null -o Dir::Etc::PreferencesParts=/dev/null \
		install -y --download-only --no-install-recommends "$@"
	for deb in debs/*.deb; do
		dpkg-deb -x "$deb" root
	done
	rm -r debs
}
