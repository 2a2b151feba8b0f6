#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The demo runs for an ordinary user without sudo, on a machine with another distribution's
# os-release, an empty dpkg database and no apt sources. Their cache has only a copy of ccache's.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"

# Outside the cache, which that user may not be able to reach
home=$(mktemp -d -p /var/tmp)
trap 'rm -rf "$home"' EXIT
mkdir -p "$home/project" "$home/.cache/power-trace" empty
cp -r "${PRISTINE%/unpatched/*}/ccache" "$home/.cache/power-trace"
cp -a "$ROOT"/{ci,kit,series,patches,selftests,kconfig-fragments} "$home/project"
printf 'ID=fedora\nVERSION_ID=43\n' >os-release

# Root can really become someone else. Anyone else does so in a user namespace.
if ((EUID)); then
	enter=(unshare --map-root-user --mount) become=(unshare --map-user=65534 --map-group=65534)
else
	enter=(unshare --mount) become=(setpriv --reuid=65534 --regid=65534 --clear-groups --no-new-privs)
	chown -R 65534:65534 "$home"
fi

# shellcheck disable=SC2016
as_stranger() {
	"${enter[@]}" bash -ec '
		mount --bind os-release /etc/os-release
		mount --bind empty /var/lib/dpkg
		mount --bind empty /var/lib/apt
		mount --bind empty /etc/apt/sources.list.d
		for file in /etc/apt/sources.list /usr/bin/sudo; do
			[[ ! -e $file ]] || mount --bind /dev/null $file
		done
		cd "$1" && exec "${@:2}"' - "$home" "${become[@]}" \
		env -i HOME="$home" PATH=/usr/bin ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

# shellcheck disable=SC2016
check 'the machine is as described' prints '^65534 ID=fedora 0 0$' \
	as_stranger sh -c 'echo $(id -u) $(grep ^ID= /etc/os-release) $(dpkg-query -W | wc -l) $(apt-get indextargets --no-release-info | wc -l)'
check 'without a mirror, it says what to set' refuses 'Set SERIES_MIRROR' as_stranger project/ci/series demo
check 'with one, the demo runs' prints 'powerpc:hash_fault_exit: addr=' as_stranger SERIES_MIRROR="$(mirror)" project/ci/series demo
finish
