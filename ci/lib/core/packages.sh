# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The programs that this machine needs. Whoever installed one, it is used.

# os_release NAME
os_release() { sed -nE "s/^$1=\"?([^\"]*).*/\\1/p" /etc/os-release 2>/dev/null || true; }

on_debian() { [[ $(os_release ID) == debian ]]; }

# is_powerpc64 CROSS
is_powerpc64() { [[ $("$1gcc" -dumpmachine 2>/dev/null) == @(powerpc64|ppc64)* ]]; }

# Prints the prefix of the compiler for POWER, which is empty for a native one. Any one
# builds for both byte orders.
find_cross() {
	local prefix
	for prefix in ${SERIES_CROSS:+"$SERIES_CROSS"} '' powerpc64{le,}-linux-gnu-; do
		! is_powerpc64 "$prefix" || { echo "$prefix" && return; }
	done
	for prefix in $(compgen -c powerpc64 | sed -n 's/-gcc$/-/p'); do
		! is_powerpc64 "$prefix" || { echo "$prefix" && return; }
	done
	return 1
}

# python_with MODULE: the directory of a python3 that has it. The system's may come second on PATH.
python_with() {
	local python
	while read -r python; do
		! "$python" -c "import $1" 2>/dev/null || { echo "${python%/*}" && return; }
	done < <(type -ap python3)
	return 1
}

qemu_version() { qemu-system-ppc64 --version 2>/dev/null | sed -nE '1s/.* version ([0-9]+\.[0-9]+).*/\1/p'; }

# have THING: as ci/packages names it.
have() {
	case $1 in
	\<*) gcc -E -x c - <<<"#include $1" ;;
	python:*) python_with "${1#*:}" ;;
	cross:) find_cross ;;
	keyring:) [[ -f $(keyring) ]] ;;
	# Debian 12's own is too old, and its backports have a newer one.
	qemu:) command -v qemu-system-ppc64 && [[ $(command -v qemu-system-ppc64):$(qemu_version) != /usr/bin/*:7.* ||
		$(os_release VERSION_CODENAME) != bookworm ]] ;;
	*) command -v "$1" ;;
	esac >/dev/null 2>&1
}

# describe THING
describe() {
	case $1 in
	\<*) echo "the header $1" ;;
	python:*) echo "the Python module ${1#*:}" ;;
	cross:) echo 'a gcc for 64-bit POWER, on PATH or in CROSS_COMPILE' ;;
	keyring:) echo "$(keyring), or a copy that SERIES_KEYRING names" ;;
	qemu:) echo qemu-system-ppc64 ;;
	*) echo "$1" ;;
	esac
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

# install_packages PACKAGE...
install_packages() {
	local conf others=() package
	as_root apt-get update
	if [[ " $* " != *' qemu-system-ppc '* || $(os_release VERSION_CODENAME) != bookworm ]]; then
		apt_install "$@"
		return
	fi
	for package; do
		[[ $package == qemu-system-ppc ]] || others+=("$package")
	done
	apt_install "${others[@]}"
	conf=$(apt_open deb "$(dpkg --print-architecture)" bookworm bookworm-backports)
	apt_install -c "$conf" qemu-system-{ppc,common,data}/bookworm-backports
}

# need_packages GROUP...: sees to what ci/packages lists for them.
need_packages() {
	local all group thing package packages=() missing=()
	[[ " $* " != *' build '* || -z ${SERIES_CROSS:-} ]] || have "${SERIES_CROSS}gcc" ||
		die "there is no ${SERIES_CROSS}gcc, which CROSS_COMPILE names"
	all=$(rows "$ROOT/ci/packages")
	while read -r group thing package; do
		[[ " $* " == *" $group "* && " ${packages[*]} " != *" $package "* ]] || continue
		have "${thing#\?}" && continue
		packages+=("$package")
		[[ $thing == \?* ]] || missing+=("$(describe "$thing") (in Debian: $package)")
	done <<<"$all"
	((${#missing[@]})) || return 0

	on_debian || die "this machine lacks:" "${missing[@]}"
	say "These Debian packages are missing and will be installed: ${packages[*]}"
	as_root true || die "installing needs root, and sudo did not give it. This machine lacks:" "${missing[@]}"
	step "Installing packages" install_packages "${packages[@]}"
}
