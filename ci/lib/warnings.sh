# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# W=1 and sparse warnings, for comparing two states of the tree.

build_sparse() {
	apt_source sid sparse
	make -C src -j "$JOBS" CC=gcc CFLAGS=-O1 sparse
	mv src/sparse .
	rm -r src sparse_*
}

# kbuild skips a sparse that is too old for the kernel, as Debian 12's is.
need_sparse() {
	need_packages build check
	cached "$CACHE/sparse" "Building sparse" build_sparse
	[[ $("$TREE/scripts/checker-valid.sh" "$CACHE/sparse/sparse") == 1 ]] ||
		die "error: the kernel refuses $CACHE/sparse/sparse"
}

# changed_objects COMMIT...: the objects whose source "git diff COMMIT..."
# shows. A header counts through the files that expand its trace events.
changed_objects() {
	tree_git diff --name-only --diff-filter=d "$@" -- arch/powerpc kernel lib mm |
		sed -nE -e 's/\.c$/.o/p' \
			-e 's,^arch/powerpc/include/.*,arch/powerpc/kernel/irq.o,p' \
			-e 's,^arch/powerpc/kvm/trace_hv\.h$,arch/powerpc/kvm/book3s_hv.o,p' | sort -u
}

# warnings SOURCE OBJECT...: sorted, and without line numbers, which move.
# A file that the tree lacks, or that is only ever included, is passed over.
warnings() {
	local object objects=()
	select_config lint "$1"
	need_config
	for object in "${@:2}"; do
		[[ ! -e $1/${object%.o}.c ]] || ! grep -qF "${object##*/}" "$1/${object%/*}/Makefile" ||
			objects+=("$object")
		rm -f "$OUT/$object"
	done
	((${#objects[@]})) || return 0
	kmake -s W=1 prepare >&2
	kmake -s -k -O W=1 C=1 CHECK="$CACHE/sparse/sparse" "${objects[@]}" >"$TMP/warnings" 2>&1 || true
	if grep -E '\*\*\* \[[^]]*: [^]]*\.o\] Error' "$TMP/warnings" | grep -v 'Error 2$' >&2; then
		cat "$TMP/warnings" >&2
		die "error: $1 does not compile"
	fi
	sed -nE '/: (warning|error):/s/:[0-9]+(:[0-9]+)?:/:/p' "$TMP/warnings" | sort
}
