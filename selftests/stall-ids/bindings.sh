#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# perf's Python binding and bpftool, built for this machine, know the four names.
. "$ROOT/ci/guest/lib.sh"

PATH=/usr/bin:$PATH
mkdir perf bpftool
check 'the binding builds' make -C "$TREE/tools/perf" -f Makefile.perf -j "$(nproc)" O="$PWD/perf" \
	CC='ccache gcc' EXTRA_CFLAGS='-O0 -g0 -U_FORTIFY_SOURCE' WERROR=0 PYTHON=python3 JEVENTS_ARCH=none BUILD_BPF_SKEL=0 \
	NO_{LIBTRACEEVENT,LIBBPF,LIBDW,LIBLLVM,SLANG,JVMTI,SHELLCHECK,RUST}=1 "$PWD/perf/python/perf$(python3-config --extension-suffix)"
check 'bpftool builds' make -C "$TREE/tools/bpf/bpftool" -j "$(nproc)" OUTPUT="$PWD/bpftool/" \
	feature-{clang-bpf-co-re,llvm,libbfd}=0

id=10
for unit in fixed-point load-store instruction-fetch branch; do
	name=stalled-cycles-$unit
	constant=COUNT_HW_$(tr a-z- A-Z_ <<<$name)
	check "Python has $constant" prints "^$id$" \
		env PYTHONPATH=perf/python python3 -S -c "import perf; print(perf.$constant)"
	check 'and so have its type stubs' grep -q "^$constant: int" "$TREE/tools/perf/python/perf.pyi"
	check "bpftool names id $id" prints "\"$name\"" gdb -batch -ex "print ((char **)&event_symbols_hw)[$id]" bpftool/bpftool
	id=$((id + 1))
done
finish
