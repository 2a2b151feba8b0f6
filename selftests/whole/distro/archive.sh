# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Debian's archive, through the functions of ci/series, and a git that knows its user.

. "$ROOT/ci/guest/lib.sh"
. "$ROOT/ci/lib/load.sh"
start_up

export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/gitconfig
git config --global user.name 'A Tester'
git config --global user.email tester@example.org
git config --global gc.auto 0
git config --global core.compression 0
