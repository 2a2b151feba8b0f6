# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Patches say how they were made, and carry no tag that only a person can give.
# A commit made from a tarball is not upstream's, so it is no base-commit.

cd "$ROOT" || exit
{
	grep -rE '^((Signed-off|Acked|Reviewed|Tested)-by|base-commit):' patches || true
	grep -rL --include='*.patch' '^Assisted-by: LLM' patches | sed 's/$/ lacks Assisted-by: LLM/' || true
} | problems
