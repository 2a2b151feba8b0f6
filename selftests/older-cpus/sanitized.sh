#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# sanitized.sh TEST [ARGUMENT...]: one of mmcrctl's selftests, built for the host
# with ASan and UBSan.
set -eu

dir=$TREE/tools/testing/selftests/powerpc/pmu/mmcrctl_tests
program=$1
[[ $1 != *.sh ]] || program=mmcrctl

# The tests expect some commands to exit with 1, which is the sanitizers' default.
export OUTPUT=$PWD PATH=$PWD:$dir:$PATH ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
make -s -C "$dir" OUTPUT="$OUTPUT" CC=gcc GIT_VERSION=series \
	USERCFLAGS='-g -fsanitize=address,undefined -fno-sanitize-recover=all' "$OUTPUT/$program"
exec "$@"
