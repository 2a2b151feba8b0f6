# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# W=1 and sparse warnings, for comparing two states of the tree.

build_sparse() {
	apt_source sid sparse
	make -C src -j "$(nproc)" CC=gcc CFLAGS=-O1 sparse
	mv src/sparse .
	rm -r src sparse_*
}

# need_sparse TREE: kbuild skips a sparse that is too old for the kernel, as Debian 12's is.
need_sparse() {
	cached "$CACHE/sparse" "Building sparse" build_sparse
	[[ $("$1/scripts/checker-valid.sh" "$CACHE/sparse/sparse") == 1 ]] ||
		die "error: the kernel refuses $CACHE/sparse/sparse"
}

# changed_objects TREE COMMIT...: the objects whose source "git diff COMMIT..."
# shows. A header counts through the files that expand its trace events.
changed_objects() {
	git_in "$1" diff --name-only --diff-filter=d "${@:2}" -- arch/powerpc kernel lib mm ':!*/lib/locks.c' |
		sed -nE -e 's/\.c$/.o/p' \
			-e 's,^arch/powerpc/include/.*,arch/powerpc/kernel/irq.o,p' \
			-e 's,^arch/powerpc/kvm/trace_hv\.h$,arch/powerpc/kvm/book3s_hv.o,p' | sort -u
}

# warnings TREE OBJECT...: sorted, and without line numbers, which move.
# A file that the tree lacks, or that is only ever included, is passed over.
warnings() {
	local object objects=() output
	need_dot_config "$1" lint >/dev/null
	for object in "${@:2}"; do
		[[ ! -e $1/${object%.o}.c ]] || ! grep -qF "${object##*/}" "$1/${object%/*}/Makefile" ||
			objects+=("$object")
		rm -f "$(out_dir "$1" lint)/$object"
	done
	((${#objects[@]})) || return 0
	config_make "$1" lint -s W=1 prepare >&2
	output=$(config_make "$1" lint -s -k -O W=1 C=1 CHECK="$CACHE/sparse/sparse" "${objects[@]}" 2>&1) || true
	if grep -E '\*\*\* \[[^]]*: [^]]*\.o\] Error' <<<"$output" | grep -v 'Error 2$' >&2; then
		say "$output"
		die "error: $1 does not compile"
	fi
	sed -nE '/: (warning|error):/s/:[0-9]+(:[0-9]+)?:/:/p' <<<"$output" | sort
}
