# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Configuring a kernel.

config_row() { row "$ROOT/ci/configs" "$1" configuration; }

# configs_for quick|full: the names of those that this much of "test" checks.
configs_for() { rows "$ROOT/ci/configs" | awk -v when="$1" '$2 == when { print $1 }'; }

compiler_for() { config_row "$1" | awk '{ print $3 ($3 ~ /^clang/ ? "" : "-") }'; }

# options_to_come TREE: those that the series adds, and that this tree, with a part of it or none, lacks.
options_to_come() {
	local patches
	lines patches series_patches "$(series_file "$(base_of "$1")")"
	comm -23 <(sed -n 's/^+config //p' "${patches[@]}" | sort) \
		<(git_in "$1" diff base HEAD -- '*Kconfig*' | sed -n 's/^+config //p' | sort) |
		sed 's/.*/CONFIG_&=y/'
}

# wanted_options TREE CONFIG
wanted_options() {
	local found parts part base extra
	found=$(config_row "$2")
	read -r _ _ _ parts <<<"$found"
	base=$(base_of "$1")
	for part in $parts; do
		[[ $part != *=* ]] || { echo "CONFIG_$part" && continue; }
		rows "$ROOT/kconfig-fragments/$part.config"
		extra=$ROOT/kconfig-fragments/$base/$part.config
		[[ ! -f $extra ]] || rows "$extra"
	done | tac | awk -F = '!seen[$1]++' | tac | if [[ $1 == "$(tree_path "$base")" ]]; then
		cat
	else
		grep -vxFf <(options_to_come "$1")
	fi
}

# configure TREE CONFIG OUT: Kconfig drops an option that it cannot set without a word, so look.
configure() {
	local option
	wanted_options "$1" "$2" >"$3/wanted.config"
	config_make "$1" "$2" KCONFIG_ALLCONFIG="$3/wanted.config" allnoconfig
	while read -r option; do
		if [[ $option == *=n ]]; then
			! grep -q "^${option%n}" "$3/.config"
		else
			grep -qxF "$option" "$3/.config"
		fi || die "error: $option, from kconfig-fragments/, is not set in $3/.config"
	done <"$3/wanted.config"
}

# need_config TREE CONFIG
need_config() {
	local out key
	out=$(out_dir "$1" "$2")
	key=$({ wanted_options "$1" "$2" && tree_digest "$1" '*Kconfig*'; } | digest)
	mkdir -p "$out"
	when_changed "$out/configured" "$key" "Configuring the $2 kernel" configure "$1" "$2" "$out"
}
