# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The guest's programs, as layers of an initramfs. All are for $CROSS.

TESTS=${SERIES_TESTS:-$ROOT/selftests}

# pack DIR: a cpio archive of it. The kernel unpacks such archives laid end to end.
pack() { (cd "$1" && find . -mindepth 1 | cpio --quiet -o -H newc -R 0:0); }

build_busybox() {
	apt_source bookworm busybox
	make -C src defconfig
	# The guest has no network, and the applets for one do not build everywhere.
	sed -i -e '/^# Networking Utilities/,/^# Process Utilities/s/=y/=n/' \
		-e 's/^# CONFIG_STATIC is not set/CONFIG_STATIC=y/' src/.config
	make -C src -j "$JOBS" CROSS_COMPILE="$CROSS-" CONFIG_PREFIX="$PWD/root" install
	pack root >layer.cpio
	rm -r src root busybox_*
}

# What perf links with. Debian has libelf for little endian alone.
build_libraries() {
	if [[ $CROSS == *le-* ]]; then
		apt_unpack libelf-dev libzstd-dev
		mkdir include lib
		cp -r root/usr/include/{libelf,gelf,zlib,zconf}.h root/usr/include/elfutils include
		cp root/usr/lib/"$CROSS"/lib{elf,z,zstd}.a lib
		rm -r root
	fi
	apt_source trixie libtraceevent
	make -C src -j "$JOBS" CROSS_COMPILE="$CROSS-" libtraceevent.a
	install -D -t lib src/lib/libtraceevent.a
	install -D -t include/traceevent src/include/traceevent/*.h
	printf 'Name: libtraceevent\nDescription: -\nVersion: %s\nLibs: -ltraceevent\n' \
		"$(dpkg-parsechangelog -l src/debian/changelog -S Version | sed 's/.*://; s/-.*//')" |
		install -D /dev/stdin lib/pkgconfig/libtraceevent.pc
	rm -r src libtraceevent_*
}

build_perf() {
	local out=$1 libs=$2 elf=NO_LIBELF=1
	[[ ! -e $libs/lib/libelf.a ]] || elf=
	mkdir -p "$out"
	CCACHE_BASEDIR=$TREE PKG_CONFIG_LIBDIR=$libs/lib/pkgconfig \
		make -C "$TREE/tools/perf" -f Makefile.perf -j "$JOBS" O="$out" ARCH=powerpc \
		CROSS_COMPILE="$CROSS-" CC="ccache $CROSS-gcc" PKG_CONFIG=pkgconf \
		EXTRA_CFLAGS="-O1 -g0 -isystem $libs/include -I$libs/include/traceevent" \
		LDFLAGS="-static -L$libs/lib" WERROR=0 PYTHON=python3 PYTHON_CONFIG=true BUILD_BPF_SKEL= $elf \
		NO_{LIBPYTHON,LIBPERL,LIBBPF,LIBDW,LIBLLVM,SLANG,JVMTI,SHELLCHECK,RUST}=1 "$out/perf"
	install -D -s --strip-program="$CROSS-strip" -t "$out/root/usr/bin" "$out/perf"
	pack "$out/root" >"$out/layer.cpio"
}

# The rows of the topics' "programs" files whose directory the kernel tree has.
program_rows() {
	local file dir programs
	for file in "$TESTS"/*/programs; do
		rows "$file"
	done | sort -u | while read -r dir programs; do
		[[ ! -d $TREE/$dir ]] || echo "$dir $programs"
	done
}

# make_programs DIR OUT [PROGRAM...]: runs the Makefile in a directory of $TREE.
make_programs() {
	local targets=("${@:3}") top=$TREE/tools/testing/selftests/powerpc
	# Before flags.mk, the Makefile at the top passed these down.
	[[ -e $top/flags.mk ]] || local -x CFLAGS="-O2 -DGIT_VERSION='\"series\"' -I$top/include"
	mkdir -p "$2"
	CCACHE_BASEDIR=$TREE make -C "$TREE/$1" -j "$JOBS" OUTPUT="$2/" ARCH=powerpc \
		CROSS_COMPILE="$CROSS-" CC="ccache $CROSS-gcc -static -s" GIT_VERSION=series \
		KHDR_INCLUDES="-isystem $TREE/.build-headers/usr/include" "${targets[@]/#/$2//}"
}

build_programs() {
	local out=$1 bin=$1/root/usr/bin row source
	rm -rf "$out"
	mkdir -p "$bin"
	program_rows | while read -ra row; do
		make_programs "${row[0]}" "$out/${row[0]}" "${row[@]:1}" </dev/null
		find "$out/${row[0]}" "$TREE/${row[0]}" -maxdepth 1 -type f -executable -exec cp -t "$bin" {} +
	done
	for source in "$TESTS"/*/*.c; do
		ccache "$CROSS-gcc" -O2 -Wall -Wextra -Werror -static \
			-o "$bin/$(basename "$source" .c)" "$source"
	done
	pack "$out/root" >"$out/layer.cpio"
}

build_headers() { SOURCE=$TREE OUT=$TREE/.build-headers kmake headers; }

# need_guest: sets LAYERS.
need_guest() {
	local shared=$CACHE/guest/$CROSS out=$TREE/.build-$CROSS dirs
	need_packages build boot
	need_space 1000
	cached "$shared/busybox" "Building busybox for $CROSS" build_busybox
	cached "$shared/libraries" "Building perf's libraries for $CROSS" build_libraries

	mkdir -p "$out" "$TREE/.build-headers"
	when_changed "$out/perf.built" "$(tree_digest tools/{perf,lib,include,build,arch})" \
		"Building perf for $CROSS" build_perf "$out/perf" "$shared/libraries"
	when_changed "$TREE/.build-headers/built" "$(tree_digest {include,arch/powerpc/include}/uapi)" \
		"Installing the kernel's headers" build_headers
	mapfile -t dirs < <(program_rows | cut -d ' ' -f 1)
	when_changed "$out/programs.built" \
		"$(tree_digest tools/{arch,testing/selftests}/powerpc "${dirs[@]}")$({ program_rows && cat /dev/null "$TESTS"/*/*.[ch]; } | digest)" \
		"Building the selftests for $CROSS" build_programs "$out/programs"
	LAYERS=("$shared/busybox/layer.cpio" "$out"/{perf,programs}/layer.cpio)
}
