# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Debian packages: those for this machine, and downloads through a private apt
# configuration, which leaves the system's own as it is.

host_suite() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

mirror() {
	# shellcheck disable=SC2016 # apt's own variables
	local format='$(RELEASE) $(REPO_URI)'
	# Until the lists have been fetched, apt does not know a source's origin.
	{
		apt-get indextargets --format "$format" 'Origin: Debian'
		apt-get indextargets --format "$format" --no-release-info
	} |
		awk -v suite="$(host_suite)" '
			!uri && $2 !~ /^cdrom:/ && ($1 == suite || $1 ~ /^(old)*stable$/) { uri = $2 }
			END { print uri; exit !uri }' ||
		die "apt is not set up with a Debian mirror for $(host_suite)"
}

# apt_open TYPE ARCH SUITE...: sets APT to the options for these sources alone.
apt_open() {
	local dir uri suite
	dir=$(mktemp -d "$TMP/apt.XXXXXX")
	uri=$(mirror)
	mkdir -p "$dir"/{lists,archives}/partial
	for suite in "${@:3}"; do
		echo "$1 [arch=$2 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
			"$uri $suite main"
	done >"$dir/sources.list"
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
	APT=(-c "$dir/apt.conf")
	apt-get "${APT[@]}" --error-on=any update
}

# The versions of the linux source package that APT offers, oldest first.
offered_versions() {
	apt-cache "${APT[@]}" showsrc --only-source linux | sed -n 's/^Version: //p' | sort -uV
}

# newest_offered VERSION: the last of those in that line or release. Fails if there is none.
newest_offered() { offered_versions | grep -E "^${1//./\\.}[.-]" | tail -n 1 | grep .; }

download_source() { apt-get "${APT[@]}" source --download-only --only-source "$1"; }

# apt_source SUITE PACKAGE: unpacks it, with Debian's patches, into src/.
apt_source() {
	apt_open deb-src all "$1"
	download_source "$2"
	dpkg-source --no-check -x ./*.dsc src
}

# apt_unpack PACKAGE...: unpacks them for ppc64el, with all that they need, into root/.
apt_unpack() {
	local deb
	apt_open deb ppc64el bookworm
	mkdir -p debs/partial root
	apt-get "${APT[@]}" -o Dir::State::status=/dev/null -o Dir::Cache::archives="$PWD/debs" \
		-o Dir::State::extended_states="$PWD/debs/states" -o Debug::NoLocking=1 \
		-o Dir::Etc::Preferences=/dev/null -o Dir::Etc::PreferencesParts=/dev/null \
		install -y --download-only --no-install-recommends "$@"
	for deb in debs/*.deb; do
		dpkg-deb -x "$deb" root
	done
	rm -r debs
}

installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

have_qemu() {
	installed qemu-system-ppc &&
		dpkg --compare-versions "$(dpkg-query -W -f '${Version}' qemu-system-ppc)" ge 1:10
}

apt_install() {
	"${SUDO[@]}" env DEBIAN_FRONTEND=noninteractive \
		apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "$@"
}

install_qemu() {
	if [[ $(host_suite) == bookworm ]]; then
		apt_open deb "$(dpkg --print-architecture)" bookworm bookworm-backports
		apt_install "${APT[@]}" qemu-system-{ppc,common,data}/bookworm-backports
	else
		apt_install qemu-system-ppc
	fi
}

# need_packages GROUP...: installs what ci/packages lists for them.
need_packages() {
	local group package packages missing=() wanted
	command -v apt-get >/dev/null ||
		die "this needs Debian 12 or 13" "README.md shows how to apply the series by hand."
	for group; do
		packages=$(rows "$ROOT/ci/packages" | sed -n "s/^$group\s//p")
		for package in $packages; do
			installed "$package" || missing+=("$package")
		done
	done
	wanted=${missing[*]}
	[[ " $* " != *" boot "* ]] || have_qemu || wanted+=" qemu-system-ppc (version 10)"
	[[ -n $wanted ]] || return 0

	say "These Debian packages are missing and will be installed: $wanted"
	SUDO=()
	if ((EUID)); then
		SUDO=(sudo)
		sudo true || die "installing needs root, and sudo did not give it"
	fi
	step "Updating the package lists" "${SUDO[@]}" apt-get update
	((${#missing[@]} == 0)) || step "Installing packages" apt_install "${missing[@]}"
	[[ $wanted != *qemu* ]] || step "Installing QEMU" install_qemu
}
