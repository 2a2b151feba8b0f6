# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# A copy of ci/ with a series of three patches for a kernel of three files, a
# cache of its own, and a stand-in for Debian's archive.

. "$ROOT/ci/guest/lib.sh"

unset SERIES_LOCKED
export HERE=$PWD XDG_CACHE_HOME=$PWD/cache GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$PWD/gitconfig
project="$PWD/a user's checkout"
export series=$project/ci/series

git config --global user.name 'A Tester'
git config --global user.email tester@example.org
git config --global init.defaultBranch main
# Settings that must not leak into the exported files.
git config --global format.signoff true
git config --global diff.noprefix true

# make_kernel DIR VERSION
make_kernel() {
	mkdir -p "$1"
	printf 'VERSION = %s\nPATCHLEVEL = %s\n' "${2%%.*}" "$(cut -d . -f 2 <<<"$2")" >"$1/Makefile"
	seq 1 40 >"$1/one.c"
	seq 101 140 >"$1/two.c"
}

# publish VERSION [SED-SCRIPT]: puts a kernel into the archive.
publish() {
	make_kernel "linux-$1" "$1"
	sed -i "${2:-}" "linux-$1"/*.c
	echo "$1" >"linux-$1/release"
	mkdir -p "linux-$1"/{tools,scripts,arch/arm64/tools}
	mkdir -p archive
	tar -cJf "archive/linux_$1.orig.tar.xz" "linux-$1"
}

# Functions come before programs, so ci/series calls these.
apt-get() {
	local version=${*: -1}
	case " $* " in
	*" indextargets "*) echo "stable file:$HERE/archive" ;;
	*" source "*)
		version=${version#linux=}
		echo "$version" >>"$HERE/downloads"
		cp "$HERE/archive/linux_${version%-*}.orig.tar.xz" .
		touch "linux_$version.dsc"
		eval "${DURING_DOWNLOAD:-}"
		;;
	esac
}
apt-cache() { (cd "$HERE/archive" && sha256sum -- * | sed -E 's/(\S+)  (linux_(.*)\.orig.*)/Version: \3-1\n \1 0 \2/'); }
export -f apt-get apt-cache

# commit_edit DIR FILE SED-SCRIPT SUBJECT
commit_edit() {
	sed -i "$3" "$1/$2"
	git -C "$1" commit -q -a -m "$4" -m 'Assisted-by: LLM'
}

make_project() {
	publish 9.1.2
	mkdir -p "$project"/patches/{a,b,c}
	cp -r "$ROOT"/{ci,kconfig-fragments} "$project"
	: >"$project/ci/prerequisites"
	echo "9.1 stable 9.1.2-1 $(sha256sum <archive/linux_9.1.2.orig.tar.xz | cut -c 1-64)" \
		>"$project/ci/bases"

	cp -r linux-9.1.2 author
	git -C author init -q
	git -C author add -A
	git -C author commit -q -m base
	commit_edit author one.c 's/^10$/ten/' 'first'
	commit_edit author one.c 's/^13$/thirteen/' 'second'
	commit_edit author two.c 's/^120$/many/' 'third'
	for n in 1:a/first 2:b/second 3:c/third; do
		GIT_CONFIG_GLOBAL=/dev/null git -C author format-patch --zero-commit --no-signature -N \
			--full-index --stdout -1 "HEAD~$((3 - ${n%:*}))" >"$project/patches/${n#*:}.patch"
	done
	printf '%s\n' '# topic: a' a/first.patch '' '# topic: b' '# about the second' b/second.patch \
		'' '# topic: c' '# needs: a' c/third.patch >"$project/series"
}

# checkout DIR VERSION [SED-SCRIPT]: a user's own, whose history never held our base.
checkout() {
	make_kernel "$1" "$2"
	sed -i "${3:-}" "$1"/*.c
	git -C "$1" init -q && git -C "$1" add -A && git -C "$1" commit -q -m mine
}

# amend DIR SUBJECT COMMAND: runs that on the commit, and puts the later ones back on top.
amend() {
	GIT_SEQUENCE_EDITOR="sed -i '/ $2\$/a exec $3 \&\& git commit -q -a --amend --no-edit'" \
		git -C "$1" rebase -q -i --root >/dev/null 2>&1
}

# without PROGRAM-PATTERN COMMAND...: as on a machine that lacks those programs.
without() (
	local bin
	bin=$(mktemp -d "$HERE/bin.XXXX")
	find /usr/bin -maxdepth 1 -regextype egrep ! -type d ! -regex ".*/($1)" -exec ln -s -t "$bin" {} +
	unset -f apt-get apt-cache
	PATH=$bin "${@:2}"
)
without_apt() { without 'apt.*|dpkg.*|sudo' "$@"; }

# at_git REGEX SCRIPT COMMAND...: runs the script in place of each git whose words match. It
# can call real_git "$@".
at_git() {
	local bin
	bin=$(mktemp -d "$HERE/bin.XXXX")
	# shellcheck disable=SC2016
	printf '#!/bin/bash\nreal_git() { %q "$@"; }\nif [[ " $* " =~ $AT_GIT ]]; then\n%s\nelse real_git "$@"; fi\n' \
		"$(command -v git)" "$2" >"$bin/git"
	chmod +x "$bin/git"
	AT_GIT=$1 PATH=$bin:$PATH "${@:3}"
}

# call FUNCTION ARG...: one of the library's, in the project.
call() { ROOT=$project bash -c 'set -euo pipefail; shopt -s nullglob; . "$ROOT/ci/lib/load.sh"; start_up; "$@"' - "$@"; }

tree_of() { git -C "$1" rev-parse 'HEAD^{tree}'; }
same() { [[ $1 == "$2" ]] || { echo "'$1' is not '$2'" && false; }; }
snapshot() { (cd "$project" && find series patches -type f | sort | xargs sha256sum); }

make_project
