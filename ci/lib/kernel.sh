# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Configuring and building a kernel.

# select_config NAME SOURCE: sets SOURCE, CONFIG, CROSS, FRAGMENTS and OUT.
select_config() {
	local found
	found=$(row "$ROOT/ci/configs" "$1" configuration)
	read -r CONFIG CROSS FRAGMENTS <<<"$found"
	SOURCE=$2
	# Just under the source, kbuild uses relative paths, so all trees share one ccache.
	OUT=$SOURCE/.build-$CONFIG
}

kmake() {
	KBUILD_BUILD_TIMESTAMP=@0 KBUILD_BUILD_USER=series KBUILD_BUILD_HOST=series \
		make -C "$SOURCE" -j "$JOBS" O="$OUT" ARCH=powerpc LOCALVERSION= \
		CROSS_COMPILE="$CROSS-" CC="ccache $CROSS-gcc" HOSTCC="ccache gcc" "$@"
}

# The options that the series adds, and that $SOURCE, with a part of it or none, lacks.
options_to_come() {
	local PATCHES
	select_patches
	comm -23 <(sed -n 's/^+config //p' "${PATCHES[@]}" | sort) \
		<(plain_git -C "$SOURCE" diff base HEAD -- '*Kconfig*' | sed -n 's/^+config //p' | sort) |
		sed 's/.*/CONFIG_&=y/'
}

wanted_options() {
	local fragment extra
	for fragment in $FRAGMENTS; do
		rows "$ROOT/kconfig-fragments/$fragment.config"
		extra=$ROOT/kconfig-fragments/$BASE/$fragment.config
		[[ ! -f $extra ]] || rows "$extra"
	done | if [[ $SOURCE == "$WORK/linux-$BASE" ]]; then
		cat
	else
		grep -vxFf <(options_to_come)
	fi
}

# Kconfig drops an option that it cannot set without a word, so look.
configure() {
	local option
	wanted_options >"$OUT/wanted.config"
	kmake KCONFIG_ALLCONFIG="$OUT/wanted.config" allnoconfig
	while read -r option; do
		if [[ $option == *=n ]]; then
			! grep -q "^${option%n}" "$OUT/.config"
		else
			grep -qxF "$option" "$OUT/.config"
		fi || die "error: $option, from kconfig-fragments/, is not set in $OUT/.config"
	done <"$OUT/wanted.config"
}

need_config() {
	local key
	key=$({ wanted_options && TREE=$SOURCE tree_digest '*Kconfig*'; } | digest)
	mkdir -p "$OUT"
	when_changed "$OUT/configured" "$key" "Configuring the $CONFIG kernel" configure
}

build_vmlinux() {
	kmake vmlinux
	"$CROSS-strip" -o "$OUT/vmlinux.boot" "$OUT/vmlinux"
}

# need_kernel CONFIG [unpatched]: builds $OUT/vmlinux.
need_kernel() {
	need_packages build
	need_space 1000
	if [[ -n ${2:-} ]]; then
		select_config "$1" "$PRISTINE"
		lock "$OUT"
		need_config
		when_changed "$OUT/built" "$(<"$OUT/configured")" \
			"Building the unpatched $CONFIG kernel" build_vmlinux
		flock -u "$LOCK"
	else
		select_config "$1" "$TREE"
		need_config
		when_changed "$OUT/built" "$(<"$OUT/configured")$(tree_digest . :!tools :!Documentation)" \
			"Building the $CONFIG kernel" build_vmlinux
	fi
}

cmd_build() {
	local config
	options 'base= config= topic= only= each unpatched' "$@"
	config=${OPT[config]:-$(names "$ROOT/ci/configs" | sed -n 1p)}
	select_config "$config" ''
	need_tree "${OPT[topic]:-}"
	[[ ! -v OPT[each] ]] || build_each "$config"
	need_kernel "$config" "${OPT[unpatched]:-}"
	echo "$OUT/vmlinux"
}
