# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Configuring a kernel. A CONFIG is a name in ci/configs, a defconfig's name, or the name that
# a user's file has in the cache; then any number of "+FRAGMENT".

config_row() { row "$ROOT/ci/configs" "$1" configuration; }

# configs_for quick|full: the names of those that this much of "test" checks.
configs_for() { rows "$ROOT/ci/configs" | awk -v when="$1" '$2 == when { print $1 }'; }

is_users_config() { [[ ${1%%+*} == @(*defconfig|file-*) ]]; }

# keep_config FILE: copies a user's .config to the cache, and prints its name there.
keep_config() {
	local name options bad
	options=$(text "$1" | sed -E -e '/^#/s/\xc2\xa0/ /g' -e 's/^\s+|\s+$//g' -e 's/^(\w+=([^"#[:space:]]*|".*"))\s+#.*/\1/')
	bad=$(grep -nvE -m 1 '^(#.*|CONFIG_\w+=([ymn]|-?[0-9]+|0[xX][[:xdigit:]]+|".*"))?$' <<<"$options") &&
		die "$1:${bad%%:*}: expected CONFIG_NAME=VALUE, found: ${bad#*:}"
	grep -q '^CONFIG_PPC' <<<"$options" || die "$1 is not a configuration for powerpc: it sets no CONFIG_PPC option"
	name=file-$(realpath -- "$1" | digest)
	mkdir -p "$WORK/configs"
	echo "$options" >"$WORK/configs/$name"
	echo "$name"
}

# name_config WORD: the CONFIG for what a user gave.
name_config() {
	local name=$1 extra='' fragment
	while [[ ! -f $name && $name == *+* ]]; do
		fragment=${name##*+}
		[[ $fragment == +([a-z0-9-]) && -f $ROOT/kconfig-fragments/$fragment.config ]] ||
			die "there is no file '$1', and no fragment '$fragment' in kconfig-fragments/"
		name=${name%+*} extra=+$fragment$extra
	done
	if has "$(names "$ROOT/ci/configs" | paste -sd ,)" "${name,,}"; then
		name=${name,,}
	elif [[ -f $name ]]; then
		name=$(keep_config "$name")
	elif [[ $name != *([[:alnum:]_-])defconfig && ! ($name == file-* && -f $WORK/configs/$name) ]]; then
		die "unknown configuration '$name'" "Give a file, a defconfig's name, or one of: $(names "$ROOT/ci/configs" | xargs)"
	fi
	echo "$name$extra"
}

# compiler_for CONFIG: a CROSS, or the name of a clang.
compiler_for() {
	local compiler=-
	is_users_config "$1" || compiler=$(config_row "${1%%+*}" | awk '{ print $3 }')
	case $compiler in
	-) need_cross ;;
	clang-*) echo "$compiler" ;;
	*) echo "$compiler-" ;;
	esac
}

# config_parts CONFIG
config_parts() {
	local extra=${1#"${1%%+*}"}
	if is_users_config "$1"; then
		echo +guest
	else
		config_row "${1%%+*}" | awk '{ for (i = 4; i <= NF; i++) print $i }'
	fi
	[[ -z $extra ]] || tr + '\n' <<<"${extra#+}" | sed 's/^/+/'
}

# has_part CONFIG FRAGMENT
has_part() { has "$(config_parts "$1" | tr -d + | paste -sd ,)" "$2"; }

# Of the lines for each option, keeps the last.
last_wins() { sed -nE -e 's/^# (CONFIG_\w+) is not set$/\1=n/' -e '/^CONFIG_/p' | tac | awk -F = '!seen[$1]++' | tac; }

# The same, as kconfig writes them.
as_dot_config() { last_wins | sed -E 's/(.*)=n$/# \1 is not set/'; }

# part_options BASE PART...
part_options() {
	local part extra
	for part in "${@:2}"; do
		part=${part#+}
		[[ $part != *=* ]] || { echo "CONFIG_$part" && continue; }
		rows "$ROOT/kconfig-fragments/$part.config"
		extra=$ROOT/kconfig-fragments/$1/$part.config
		[[ ! -f $extra ]] || rows "$extra"
	done | last_wins
}

# wanted_options TREE CONFIG [REGEX]: those of its parts, or of the ones that match.
wanted_options() {
	local parts
	lines parts config_parts "$2"
	mapfile -t parts < <(printf '%s\n' "${parts[@]}" | grep -- "${3:-.}")
	part_options "$(base_of "$1")" "${parts[@]}"
}

# unset_options FILE: of the options on standard input, those that this .config does not meet.
unset_options() {
	awk -F = 'NR == FNR { value[$1] = $2; next } ($1 in value ? value[$1] : "n") != $2' "$1" -
}

# configure TREE CONFIG OUT: leaves in OUT/added what it had to change in a user's configuration.
configure() {
	local out=$3 seed=${2%%+*} target=olddefconfig on_top option
	case $seed in
	file-*) cp "$WORK/configs/$seed" "$out/.config" && config_make "$1" "$2" olddefconfig ;;
	*defconfig) config_make "$1" "$2" "$seed" ;;
	*)
		target=allnoconfig
		wanted_options "$1" "$2" '^[^+]' >"$out/wanted.config"
		config_make "$1" "$2" KCONFIG_ALLCONFIG="$out/wanted.config" $target
		;;
	esac

	on_top=$(wanted_options "$1" "$2" '^+' | unset_options "$out/.config")
	# Another family of CPUs has no guest here.
	grep -qx CONFIG_PPC_BOOK3S_64=y "$out/.config" || on_top=$(grep -vxFf <(part_options - guest) <<<"$on_top") || true
	if [[ -n $on_top ]]; then
		cat "$out/.config" - <<<"$on_top" | as_dot_config >"$out/wanted.config"
		cp "$out/wanted.config" "$out/.config"
		config_make "$1" "$2" KCONFIG_ALLCONFIG="$out/wanted.config" $target
	fi
	grep -vxFf <(unset_options "$out/.config" <<<"$on_top") <<<"$on_top" >"$out/added" || true

	# Kconfig drops an option that it cannot set without a word, so look.
	for option in $(wanted_options "$1" "$2" | unset_options "$out/.config"); do
		! is_users_config "$2" || ! grep -qxF "$option" "$ROOT/kconfig-fragments/guest.config" || continue
		! defines_option "$1" "$option" || die "error: $option, from kconfig-fragments/, is not set in $out/.config"
	done
}

# defines_option TREE CONFIG_NAME=VALUE
defines_option() {
	local name=${2%%=*}
	git_in "$1" grep -qE "^\s*(menu)?config\s+${name#CONFIG_}\s*\$" -- '*Kconfig*'
}

# need_config TREE CONFIG
need_config() {
	local out key seed=${2%%+*}
	out=$(out_dir "$1" "$2")
	! has_part "$2" btf || need_packages btf
	key=$({
		wanted_options "$1" "$2"
		compiler_id "$(compiler_for "$2")"
		[[ $seed != file-* ]] || cat "$WORK/configs/$seed"
		tree_digest "$1" '*Kconfig*' arch/powerpc/configs
	} | digest)
	mkdir -p "$out"
	when_changed "$out/configured" "$key" "Configuring the $2 kernel" configure "$1" "$2" "$out"
}

# endian_of OUT: le or be
endian_of() { if grep -qx CONFIG_CPU_LITTLE_ENDIAN=y "$1/.config"; then echo le; else echo be; fi; }
