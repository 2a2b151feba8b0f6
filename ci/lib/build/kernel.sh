# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Building a kernel. CROSS is a compiler's prefix, as in CROSS_COMPILE.

# out_dir TREE NAME: just under the source, kbuild uses relative paths, so all trees
# share one ccache.
out_dir() { echo "$1/.build-$2"; }

# kmake TREE OUT COMPILER ARG...: COMPILER is CROSS, or the name of a clang.
kmake() {
	local tools=(ARCH=powerpc CROSS_COMPILE="$3" CC="ccache $3gcc")
	case $3 in
	clang-*) tools=(ARCH=powerpc LLVM="${3#clang}" CC="ccache $3") ;;
	x86_64-*) tools[0]=ARCH=x86 ;;
	riscv64-*) tools[0]=ARCH=riscv ;;
	esac
	KBUILD_BUILD_TIMESTAMP=@0 KBUILD_BUILD_USER=series KBUILD_BUILD_HOST=series \
		make -C "$1" -j "$(nproc)" O="$2" LOCALVERSION= "${tools[@]}" HOSTCC="ccache gcc" "${@:4}"
}

# config_make TREE CONFIG ARG...
config_make() {
	local compiler
	compiler=$(compiler_for "$2")
	kmake "$1" "$(out_dir "$1" "$2")" "$compiler" "${@:3}"
}

# build_vmlinux TREE CONFIG OUT
build_vmlinux() {
	config_make "$1" "$2" vmlinux
	"$(compiler_for "$2")strip" -o "$3/vmlinux.boot" "$3/vmlinux"
}

# update_kernel TREE CONFIG OUT
update_kernel() {
	local which=
	[[ $1 == "$WORK"/* ]] || which='unpatched '
	need_config "$1" "$2"
	when_changed "$3/built" "$(<"$3/configured")$(tree_digest "$1" . :!tools :!Documentation)" \
		"Building the $which$2 kernel" build_vmlinux "$@"
}

# need_kernel TREE CONFIG: prints the directory that has its vmlinux.
need_kernel() {
	local out
	need_packages build
	need_space 1000
	out=$(out_dir "$1" "$2")
	locked "$out" update_kernel "$1" "$2" "$out"
	echo "$out"
}
