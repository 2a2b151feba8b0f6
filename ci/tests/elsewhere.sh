#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# Tools and configurations that are the user's own. whole/own-tree builds with them.
. "$ROOT/ci/tests/fixture.sh"

# On another distribution, as far as ci/series can tell
sed -i "s|/etc/os-release|$PWD/os-release|" "$project/ci/lib/core/packages.sh"
echo ID=fedora >os-release
check 'a missing program is named, and not installed' refuses '^  flex \(in Debian: flex\)' without flex "$series" build
check 'so is a compiler' refuses 'a gcc for 64-bit POWER' without 'powerpc64.*|gcc' "$series" build
check 'and a CROSS_COMPILE that names none' refuses 'no nowhere-gcc, which CROSS_COMPILE' env CROSS_COMPILE=nowhere- "$series" build
check 'a download with no mirror says what to set' refuses 'Set SERIES_MIRROR' without_apt env XDG_CACHE_HOME="$PWD/new" "$series" apply
check 'status needs git alone' without 'apt.*|dpkg.*|sudo|curl|xz|python.*|perl.*|make' "$series" status

# program NAME OUTPUT
program() { printf '#!/bin/sh\necho %s\n' "$2" | install -D /dev/stdin "$1"; }
program own/ppc-gcc powerpc64-linux
program native/gcc ppc64le-redhat-linux
program native/uname ppc64le
program arm/aarch64-gcc aarch64-linux-gnu
program suse/powerpc64le-suse-linux-gcc powerpc64le-suse-linux
check 'CROSS_COMPILE comes first' same "$(CROSS_COMPILE='ccache own/ppc-' call need_cross)" "$PWD/own/ppc-"
check 'but not one for another CPU' same "$(CROSS_COMPILE=arm/aarch64- call need_cross)" "$(call need_cross)"
check "a POWER host's own gcc is used" same "<$(PATH=$PWD/native:$PATH call need_cross)>" '<>'
# shellcheck disable=SC2016
check 'and a cross compiler of any vendor' prints '^powerpc64le-suse-linux-$' \
	without 'powerpc64.*|gcc' eval 'PATH=$PATH:$PWD/suse call need_cross'
[[ $(uname -m) == ppc64* ]] || check 'KVM needs a POWER host' refuses 'needs a POWER host' "$series" boot kvm
[[ -w /dev/kvm ]] || check 'and its device' refuses 'needs /dev/kvm' env PATH="$PWD/native:$PATH" "$series" boot kvm
# shellcheck disable=SC2016
program native/qemu-system-ppc64 '"$@"'
mkdir -p guest/{root,ready} && touch guest/ready/initrd
echo 'kvm cpus=1,mem=2G,timeout=9,shift=0' >guest/how
PATH=$PWD/native:$PATH check "its guest has the host's CPU, and counts no instructions" prints '^-M [^ ]*accel=kvm -cpu host -smp' \
	call qemu guest unattended

printf '# Mine\nCONFIG_PPC64=y\nCONFIG_CMDLINE="a # b"\n# CONFIG_SMP is not set\n' >clean
sed '1s/^/\xef\xbb\xbf/; s/^CONFIG.*/  & # why/; s/$/\r/' clean >'my .config'
# shellcheck disable=SC2016
check 'a configuration may be saved in any way' cmp clean "$(call eval 'echo "$WORK/configs/$(name_config "my .config")"')"
echo 'CONFIG_NUMA=Y' >>clean
check 'a line that Kconfig would pass over is named' refuses 'clean:5: expected CONFIG_NAME=VALUE' "$series" build --config clean
echo CONFIG_X86=y >x86
check "so is another CPU's" refuses 'not a configuration for powerpc' "$series" build --config x86
check 'and a name that is nothing' refuses "unknown configuration 'mine'" "$series" build --config mine

printf 'CONFIG_%s=y\n' PPC_BOOK3S_64 PPC_PSERIES PPC_PERF_CTRS EVENT_TRACING POWER9_CPU >.config
needs() { call lacks . "$(call rows "$ROOT/ci/requirements")" "$@"; }
check 'a job that can run lacks nothing' same "$(needs fixes/count power9 pseries)" ''
check 'one that cannot names the option' same "$(needs switch-counters/charge)" 'needs CONFIG_PERF_TRACE_COUNTERS=y'
check 'or the one that is in the way' same "$(needs power8)" 'needs CONFIG_POWER9_CPU off'
finish
