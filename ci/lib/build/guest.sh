# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The guest's programs, as layers of an initramfs.

# job_dirs: prints "NAME DIRECTORY" for each directory of jobs. A guest has it as /tests/NAME.
job_dirs() {
	local dir
	for dir in "$ROOT"/selftests/!(whole)/ "$ROOT"/selftests/whole/*/ ${SERIES_TESTS:+"$SERIES_TESTS"/*/}; do
		dir=${dir%/}
		echo "${dir##*/} $dir"
	done
	echo "script $ROOT/ci/tests"
	echo "common $ROOT/ci/guest"
}

# job_files PATTERN: the files in those directories that match.
job_files() {
	local dir
	job_dirs | while read -r _ dir; do
		find "$dir" -maxdepth 1 -type f -name "$1" | sort
	done
}

# pack DIR: a cpio archive of it. The kernel unpacks such archives laid end to end.
pack() { (cd "$1" && find . -mindepth 1 | cpio --quiet -o -H newc -R 0:0); }

# build_busybox CROSS
build_busybox() {
	apt_source bookworm busybox
	make -C src defconfig
	# The guest has no network, disk, screen or login, and some such applets do not build everywhere.
	sed -i -e '/^# Networking Utilities/,/^# Process Utilities/s/=y/=n/' \
		-e '/^# Console Utilities/,/^# Debian Utilities/{/CLEAR\|RES[EI]/!s/=y/=n/}' \
		-e '/^# Login\/Password Management/,/^# Linux Module Utilities/{/CONFIG_SU=\|USE_BB/!s/=y/=n/}' \
		-e '/^# Runit Utilities/,/^# Shells/{/SETUIDGID/!s/=y/=n/}' -e '/^# System Logging/,$s/=y/=n/' \
		-e '/VOLUMEID\|MKFS\|MKE2FS\|MKDOSFS\|FDISK\|FSCK\|BLKID\|FINDFS\|MOUNT_LABEL\|SWAPO\|UBI\|NAND\|I2C\|HDPARM/s/=y/=n/' \
		-e 's/^# CONFIG_STATIC is not set/CONFIG_STATIC=y/' src/.config
	make -C src -j "$(nproc)" CROSS_COMPILE="$1" CONFIG_PREFIX="$PWD/root" install
	pack root >layer.cpio
	rm -r src root busybox_*
}

# build_libraries CROSS: what perf links with. Debian has libelf for little endian alone.
build_libraries() {
	if [[ $(guest_name "$1") == le ]]; then
		apt_extract libelf-dev libzstd-dev zlib1g-dev
		mkdir include lib
		cp -r root/usr/include/{libelf,gelf,zlib,zconf}.h root/usr/include/elfutils include
		cp root/usr/lib/powerpc64le-linux-gnu/lib{elf,z,zstd}.a lib
		rm -r root
	fi
	apt_source trixie libtraceevent
	make -C src -j "$(nproc)" CROSS_COMPILE="$1" libtraceevent.a
	install -D -t lib src/lib/libtraceevent.a
	install -D -t include/traceevent src/include/traceevent/*.h
	printf 'Name: libtraceevent\nDescription: -\nVersion: %s\nLibs: -ltraceevent\n' \
		"$(dpkg-parsechangelog -l src/debian/changelog -S Version | sed 's/.*://; s/-.*//')" |
		install -D /dev/stdin lib/pkgconfig/libtraceevent.pc
	rm -r src libtraceevent_*
}

# perf_has_bpf TREE CROSS: libbpf needs libelf. An older perf needs a built kernel for its vmlinux.h.
perf_has_bpf() { [[ $(guest_name "$2") == le && -e $1/tools/perf/util/bpf_skel/vmlinux/vmlinux.h ]]; }

# build_perf TREE CROSS OUT [no-bpf]
build_perf() {
	local out=$3 libs options=(NO_LIBBPF=1 BUILD_BPF_SKEL=)
	libs=$(guest_dir "$2")/libraries
	# Only bpftool needs OpenSSL, and that runs on this machine. libbpf does not get EXTRA_CFLAGS.
	[[ $# == 4 ]] || ! perf_has_bpf "$1" "$2" ||
		options=(feature-libopenssl=1 HOSTCC="$(cc_for gcc)" C_INCLUDE_PATH="$libs/include"
			CLANG_SYS_INCLUDES="-idirafter ${2%/bin/*}/root/usr/powerpc64le-linux-gnu/include")
	[[ -e $libs/lib/libelf.a ]] || options+=(NO_LIBELF=1)
	mkdir -p "$out"
	CCACHE_BASEDIR=$1 PKG_CONFIG_LIBDIR=$libs/lib/pkgconfig \
		make -C "$1/tools/perf" -f Makefile.perf -j "$(nproc)" O="$out" ARCH=powerpc \
		CROSS_COMPILE="$2" CC="$(cc_for "$2gcc")" PKG_CONFIG=pkgconf \
		EXTRA_CFLAGS="-O1 -g0 -isystem $libs/include -I$libs/include/traceevent" \
		LDFLAGS="-static -L$libs/lib" WERROR=0 PYTHON=python3 PYTHON_CONFIG=true "${options[@]}" \
		NO_{LIBPYTHON,LIBPERL,LIBDW,LIBLLVM,SLANG,JVMTI,SHELLCHECK,RUST}=1 "$out/perf"
	install -D -s --strip-program="$2strip" -t "$out/root/usr/bin" "$out/perf"
	find "$1/tools/perf/tests/shell" -name sched_counters.sh -exec install -D -t "$out/root/perf/tests/shell" {} +
	pack "$out/root" >"$out/layer.cpio"
}

# program_rows TREE: those of the topics' "programs" files whose directory it has.
program_rows() {
	local file dir programs
	job_files programs | while read -r file; do
		rows "$file"
	done | sort -u | while read -r dir programs; do
		[[ ! -d $1/$dir ]] || echo "$dir $programs"
	done
}

# make_programs TREE CROSS DIR OUT [PROGRAM...]: runs the Makefile in a directory of the tree.
make_programs() {
	local targets=("${@:5}") top=$1/tools/testing/selftests/powerpc headers
	headers=$(out_dir "$1" headers)/usr/include
	# Before flags.mk, the Makefile at the top passed these down.
	grep -q flags.mk "$top/pmu/Makefile" || local -x CFLAGS="-O2 -DGIT_VERSION='\"series\"' -I$top/include"
	targets=("${targets[@]/#/$4//}")
	mkdir -p "$4"
	CCACHE_BASEDIR=$1 make -C "$1/$3" -j "$(nproc)" OUTPUT="$4/" ARCH=powerpc \
		CROSS_COMPILE="$2" CC="$(cc_for "$2gcc") -s" GIT_VERSION=series \
		KHDR_DIR="$headers" KHDR_INCLUDES="-isystem $headers" "${targets[@]:-all}"
}

# build_programs TREE CROSS OUT
build_programs() {
	local out=$3 bin=$3/root/usr/bin row source
	rm -rf "$out"
	mkdir -p "$bin"
	program_rows "$1" | while read -ra row; do
		make_programs "$1" "$2" "${row[0]}" "$out/${row[0]}" "${row[@]:1}" </dev/null
		find "$out/${row[0]}" "$1/${row[0]}" -maxdepth 1 -type f -executable -exec cp -t "$bin" {} +
	done
	job_files '*.c' | while read -r source; do
		"$2gcc" -O2 -Wall -Wextra -Werror -o "$bin/$(basename "$source" .c)" "$source"
	done
	pack "$out/root" >"$out/layer.cpio"
}

# need_headers TREE
need_headers() {
	local out
	out=$(out_dir "$1" headers)
	mkdir -p "$out"
	locked "$out" when_changed "$out/built" "$(tree_digest "$1" {include,arch/powerpc/include}/uapi)" \
		"Installing the kernel's headers" kmake "$1" "$out" "$(need_cross)" headers
}

# need_userland le|be: what does not depend on a tree. Prints the CROSS for such guests.
need_userland() {
	local cross
	need_space 1000
	cross=$(need_guest_cross "$1")
	together cached "$(guest_dir "$cross")/busybox" "Building busybox for $1 guests" build_busybox "$cross" -- \
		cached "$(guest_dir "$cross")/libraries" "Building perf's libraries for $1 guests" build_libraries "$cross"
	echo "$cross"
}

# guest_out TREE CROSS
guest_out() { out_dir "$1" "guest-$(basename "$(guest_dir "$2")")"; }

# update_guest TREE CROSS OUT
update_guest() {
	local name dirs sources
	name=$(guest_name "$2")
	mkdir -p "$3"
	! perf_has_bpf "$1" "$2" || need_packages bpf
	when_changed "$3/perf.built" "$(tree_digest "$1" tools/{perf,lib,include,build,arch,bpf})" \
		"Building perf for $name guests" build_perf "$1" "$2" "$3/perf"
	need_headers "$1"
	mapfile -t dirs < <(program_rows "$1" | cut -d ' ' -f 1)
	lines sources job_files '*.[ch]'
	when_changed "$3/programs.built" \
		"$(tree_digest "$1" tools/{arch,testing/selftests}/powerpc "${dirs[@]}")$({ program_rows "$1" && cat "${sources[@]}"; } | digest)" \
		"Building the selftests for $name guests" build_programs "$1" "$2" "$3/programs"
}

# need_guest TREE le|be: prints the paths of the layers.
need_guest() {
	local cross out
	cross=$(need_userland "$2")
	out=$(guest_out "$1" "$cross")
	locked "$out" update_guest "$1" "$cross" "$out"
	printf '%s\n' "$(guest_dir "$cross")/busybox/layer.cpio" "$out"/{perf,programs}/layer.cpio
}
