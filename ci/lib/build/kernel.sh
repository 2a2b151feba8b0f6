# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Building a kernel. A COMPILER is a CROSS, or the name of a clang.

# out_dir TREE NAME: just under the source, kbuild uses relative paths, so all trees
# share one ccache.
out_dir() { echo "$1/.build-$2"; }

compiler_id() { if [[ $1 == clang-* ]]; then "$1" --version; else "$1gcc" --version; fi; }

# kmake TREE OUT COMPILER ARG...: with the caller's more_flags, if it has that variable.
kmake() {
	local tools=(ARCH=powerpc CROSS_COMPILE="$3" CC="$(cc_for "$3gcc")") flags=-fdebug-prefix-map=$2=.
	case $3 in
	clang-*) tools=(ARCH=powerpc LLVM="${3#clang}" CC="$(cc_for "$3")") ;;
	x86_64-*) tools[0]=ARCH=x86 ;;
	riscv64-*) tools[0]=ARCH=riscv ;;
	esac
	# Line numbers, to decode a splat, take next to no time.
	grep -qsx CONFIG_DEBUG_INFO=y "$2/.config" || flags+=' -g1'
	KBUILD_BUILD_TIMESTAMP=@0 KBUILD_BUILD_USER=series KBUILD_BUILD_HOST=series \
		make -C "$1" -j "$(nproc)" O="$2" LOCALVERSION= "${tools[@]}" HOSTCC="$(cc_for gcc)" KCFLAGS="$flags${more_flags:-}" "${@:4}"
}

# config_make TREE CONFIG ARG...
config_make() {
	local compiler
	compiler=$(compiler_for "$2")
	# BTF needs only the types. Following each variable takes a third of the compiler's time.
	local more_flags=
	! has_part "$2" btf || has_part "$2" debug-info || more_flags=' -fno-var-tracking -fno-var-tracking-assignments'
	kmake "$1" "$(out_dir "$1" "$2")" "$compiler" "${@:3}"
}

# wanted_modules OUT: the rows of ci/modules that this kernel has as modules.
wanted_modules() { rows "$ROOT/ci/modules" | awk 'NR == FNR { has[$0]; next } "CONFIG_" $1 "=m" in has' "$1/.config" -; }

# build_modules TREE CONFIG OUT: leaves them in OUT/guest-modules, numbered in their order.
build_modules() {
	local files n
	mapfile -t files < <(wanted_modules "$3" | awk '{ print $2 }')
	rm -rf "$3/guest-modules"
	mkdir "$3/guest-modules"
	((${#files[@]} == 0)) || config_make "$1" "$2" "${files[@]}"
	for n in "${!files[@]}"; do
		"$(need_cross)strip" --strip-debug -o "$3/guest-modules/$((n + 10))-${files[n]##*/}" "$3/${files[n]}"
	done
}

# build_vmlinux TREE CONFIG OUT
build_vmlinux() {
	config_make "$1" "$2" vmlinux
	build_modules "$@"
	"$(need_cross)strip" -o "$3/vmlinux.boot" "$3/vmlinux"
}

# update_kernel TREE CONFIG OUT
update_kernel() {
	local which=
	[[ $1 != @("$CACHE"/unpatched/*|*/unpatched) ]] || which='unpatched '
	need_dot_config "$1" "$2" >/dev/null
	when_changed "$3/built" "$(<"$3/configured")$(wanted_modules "$3" | digest)$(tree_digest "$1" . :!tools :!Documentation)" \
		"Building the $which$2 kernel" build_vmlinux "$@"
}

# need_kernel TREE CONFIG: prints the directory that has its vmlinux.
need_kernel() {
	local out
	need_space 1000
	out=$(out_dir "$1" "$2")
	locked "$out" update_kernel "$1" "$2" "$out"
	echo "$out"
}

# need_dot_config TREE CONFIG: prints the directory that has its .config.
need_dot_config() {
	local out
	out=$(out_dir "$1" "$2")
	locked "$out/.config" need_config "$1" "$2"
	echo "$out"
}
