# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The programs that this machine needs.

installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

have_qemu() {
	installed qemu-system-ppc &&
		dpkg --compare-versions "$(dpkg-query -W -f '${Version}' qemu-system-ppc)" ge 1:10
}

as_root() {
	if ((EUID)); then
		sudo "$@"
	else
		"$@"
	fi
}

apt_install() {
	as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "$@"
}

install_qemu() {
	local conf
	if [[ $(host_suite) == bookworm ]]; then
		conf=$(apt_open deb "$(dpkg --print-architecture)" bookworm bookworm-backports)
		apt_install -c "$conf" qemu-system-{ppc,common,data}/bookworm-backports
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
	as_root true || die "installing needs root, and sudo did not give it"
	step "Updating the package lists" as_root apt-get update
	((${#missing[@]} == 0)) || step "Installing packages" apt_install "${missing[@]}"
	[[ $wanted != *qemu* ]] || step "Installing QEMU" install_qemu
}
