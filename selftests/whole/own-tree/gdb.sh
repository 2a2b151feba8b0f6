#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The command that "boot --gdb" prints stops the kernel at a line of its source.
. "$ROOT/ci/guest/lib.sh"

debugs() {
	local command
	"$ROOT/ci/series" boot "$1" --gdb -- echo carried on >output 2>&1 &
	until command=$(grep 'target remote' output) && [[ -S $(grep -o "/[^ ]*/gdb" <<<"$command") ]]; do
		kill -0 $! || { cat output && return 1; }
		sleep 1
	done
	prints '^Breakpoint 1, .*start_kernel .* at .*init/main.c:[0-9]+' \
		eval "timeout 100 $command -batch -ex 'break start_kernel' -ex continue -ex delete -ex detach" || { kill $! && return 1; }
	wait $! && grep 'carried on' output
}

for machine in power7 power10; do
	check "gdb stops $machine in start_kernel(), and lets it go" debugs $machine
done
finish
