#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# usage: debian.sh BASE
# The tests pass with Debian's configuration for ppc64el, and the manuals' bpftrace recipes
# run as they are written. A backport goes on Debian's patched tree.
. "$ROOT/selftests/whole/distro/archive.sh"

series=$ROOT/ci/series
debian=$(need_debian_source "$1") || exit
kernel=(--config "$debian/config+features")
if [[ $1 != "$BASE" ]]; then
	git -C "$debian/linux" checkout -q debian
	check "Debian's tree takes the series" "$series" apply --tree "$debian/linux"
	TREE=$(need_mirror "$debian/linux")
	kernel+=(--tree "$debian/linux")
fi

check 'it builds' "$series" build "${kernel[@]}"
# Debian has turned MODVERSIONS off by the main base.
versions=MODVERSIONS=y
[[ $1 != "$BASE" ]] || versions=MODULES=y
for option in DEBUG_INFO_BTF=y "$versions" KVM_BOOK3S_64_HV=m PPC_SPLPAR=y NUMA=y NO_HZ_FULL=y; do
	check "with $option" grep -qx "CONFIG_$option" "$(out_dir "$TREE" "$(name_config "${kernel[1]}")")/.config"
done

# passes OPTION...: only what takes a big-endian kernel may be left out.
passes() {
	"$series" test "${kernel[@]}" "$@" >verdict 2>&1
	! grep -v '^ok ' verdict | tee /dev/stderr | grep '^skip ' | grep -v 'needs CONFIG_CPU_BIG_ENDIAN' &&
		grep -qE '^[1-9][0-9]* passed, 0 failed' verdict
}

for job in '' kvm nohz-boot nohz-nmi nohz nohz-stressed; do
	check "${job:-the usual tests}" passes ${job:+--job "$job"}
	tail -n 1 verdict | sed 's/^/# /'
done

# Each ends at its closing quote.
# shellcheck disable=SC2016 # Perl's variable
mapfile -d '' recipes < <(git -C "$TREE" diff --name-only base -- '*Documentation/*' | sed "s|^|$TREE/|" |
	xargs perl -0777 -ne 'print "$1\0" while /^\s*# (bpftrace [^\x27]*\x27[^\x27]*\x27)/mg')
check 'the manuals have recipes for bpftrace' test ${#recipes[@]} -ge 2
for recipe in "${recipes[@]}"; do
	check "$(tr -s '\n\t' ' ' <<<"$recipe")" prints '^(\[[1-9].*\||@(\[workload|us\[0)\]: [1-9])' \
		"$series" boot power8 "${kernel[@]}" --with clients -- /tests/distro/interrupted.sh "$recipe"
done
finish
