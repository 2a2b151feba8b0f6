# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Debian's archive, through the functions of ci/series, and a git that knows its user.

. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/gitconfig
git config --global user.name 'A Tester'
git config --global user.email tester@example.org
git config --global gc.auto 0
git config --global core.compression 0

# newest_source BASE OPTION...: downloads Debian's newest source package of that line.
newest_source() {
	local line suite conf
	read -r line suite _ < <(base_row "$1")
	conf=$(apt_open deb-src all "$suite")
	apt-get -c "$conf" source --download-only --only-source "${@:2}" "linux=$(newest_offered "$conf" "$line")"
}

# unpack_debian BASE: leaves in "config" what Debian builds for ppc64el. For a backport,
# leaves in linux/ a checkout with Debian's patches.
unpack_debian() {
	if [[ $1 == "$(main_base)" ]]; then
		newest_source "$1" --diff-only
	else
		newest_source "$1"
		dpkg-source --no-check --no-copy -x ./*.dsc linux
		rm -r linux/{.pc,debian}
		git -C linux init -q -b debian
		git -C linux -c core.bigFileThreshold=1 add -f -A
		git -C linux commit -q -m "$(basename ./*.dsc .dsc)"
	fi
	tar -xf ./*.debian.tar.xz
	cat debian/config/config debian/config/kernelarch-powerpc/config{,-arch-64,-arch-64-le} | as_dot_config >config
	rm linux_*
}

# need_debian_source BASE: prints the directory that has those. It is kept, and so are the builds.
need_debian_source() {
	cached "$CACHE/debian/$1" "Fetching Debian's Linux $1" unpack_debian "$1"
	echo "$CACHE/debian/$1"
}
