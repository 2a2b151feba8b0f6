# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Booting a guest. A boot is a directory: "how" has the machine and its options,
# "root" what this guest alone gets, and "root/job" what it will run.

machine_row() { row "$ROOT/ci/machines" "$1" machine; }

on_power() { [[ $(uname -m) == ppc64* ]]; }

need_kvm() {
	on_power || die "the machine 'kvm' needs a POWER host, and this one is $(uname -m)"
	[[ -w /dev/kvm ]] || die "the machine 'kvm' needs /dev/kvm, which is missing or not yours to write"
}

default_timeout() { echo 600; }

# boot_how MACHINE OPTIONS: the machine's name, and all of its options, defaults included.
boot_how() {
	local found name config tags option options
	found=$(machine_row "$1")
	read -r name config tags _ <<<"$found"
	! has "$tags" kvm || need_kvm
	IFS=, read -ra options <<<"$2"
	for option in "${options[@]}"; do
		case $option in
		- | @(alone|arg|part)=*) ;;
		cpus=[1-8] | mem=+([0-9])[MG] | timeout=[1-9]*([0-9]) | shift=[0-9] | @(config|perf)=?*) ;;
		clients | outside | realtime | icount | kexec | migrate | unpatched) ;;
		*) die "unknown boot option '$option'" ;;
		esac
	done
	echo "$name cpus=1,mem=2G,timeout=$(default_timeout),shift=0,config=$config,$2"
}

# add_extras TREE KERNEL-TREE DIR OPTIONS: the layers that only some boots ask for.
add_extras() {
	local cross base layer
	cross=$(need_guest_cross "$(endian_of "$3/ready/out")")
	base=$(value "$4" perf)
	if [[ -n $base ]]; then
		layer=$(need_unpatched_perf "$base" "$cross")
		install -D "$layer" "$3/root/usr/bin/perf-$base"
	fi
	if has "$4" clients; then
		layer=$(need_debian trace-cmd bpftrace kexec-tools linux-libc-dev)
		ln -s "$layer" "$3/clients.zst"
	fi
	has "$4" outside || return 0
	layer=$(need_debian bash coreutils grep sed findutils util-linux procps binutils bc jq python3)
	ln -s "$layer" "$3/bash.zst"
	# perf's tests come with perf, be they in C or scripts.
	mkdir -p "$3/root/perf/tests"
	cp -r "$2/tools/perf/tests/shell" "$3/root/perf/tests"
	layer=$(need_outside "$(need_unpatched "$1")" "$cross")
	ln -s "$layer" "$3/outside.zst"
}

# prepare_boot TREE SHARED DIR MACHINE OPTIONS: builds what it needs. The directory SHARED
# gets a copy of that, so that the guest can boot while the tree changes.
prepare_boot() {
	local source=$1 dir=$3 machine options config ready out layers name from
	mkdir -p "$dir/root/tests"
	boot_how "$4" "$5" >"$dir/how"
	read -r machine options <"$dir/how"
	config=$(value "$options" config)
	ready=$2/$config
	if has "$options" unpatched; then
		source=$(need_unpatched "$1")
		ready+=.unpatched
	fi
	if [[ ! -d $ready ]]; then
		out=$(need_dot_config "$source" "$config")
		need_bootable "$out" "$machine" "$options"
		lines layers together need_kernel "$source" "$config" -- need_guest "$1" "$(endian_of "$out")"
		mkdir "$ready"
		cp "$out/vmlinux.boot" "$ready/vmlinux"
		cp -r "$out/guest-modules" "$ready/modules"
		ln -s "$out" "$ready/out"
		cat "${layers[@]}" >"$ready/initrd"
	fi
	ln -s "$ready" "$dir/ready"
	add_extras "$1" "$source" "$dir" "$options"
	job_dirs | while read -r name from; do
		cp -r "$from" "$dir/root/tests/$name"
	done
	install -t "$dir/root" "$ROOT/ci/guest/init"
	cp -r "$ROOT/ci/guest/lib.sh" "$ready/modules" "$dir/root"
	! has "$options" kexec || cp "$ready/vmlinux" "$dir/root"
}

# write_initrd DIR TAGS
write_initrd() {
	local extras=("$1"/*.zst)
	{ cat "$1/ready/initrd" && pack "$1/root"; } | if ((${#extras[@]} == 0)); then
		cat
	elif has "$2" small-initrd; then
		# Elsewhere the host unpacks, which is far quicker, and any kernel can take that.
		zstd -9 -T0 && cat "${extras[@]}"
	else
		cat && cat "${extras[@]}" | zstd -d
	fi >"$1/initrd"
}

# qemu DIR attended|unattended [ARG...]: becomes the guest, with its console on standard
# input and output. With a person at it, it has no time limit, and idle time is not skipped.
qemu() {
	local machine options tags words rest args limit=() sleep=on
	read -r machine options <"$1/how"
	read -r _ _ tags words rest < <(machine_row "$machine")
	read -ra args <<<"$rest"
	words="${words#-} $(tr , '\n' <<<"$options" | sed -n 's/^arg=//p' | paste -sd ' ')"
	[[ $2 == attended ]] || limit=(timeout --foreground "$(value "$options" timeout)") sleep=off
	# One instruction a nanosecond, which makes runs repeat, but CPUs take turns.
	if ! has "$tags" kvm && { has "$options" icount || { (($(value "$options" cpus) == 1)) && ! has "$options" realtime; }; }; then
		args+=(-icount "shift=$(value "$options" shift),sleep=$sleep")
	fi
	write_initrd "$1" "$tags"
	# A distribution's self-tests of crypto would go on for seconds beside the jobs.
	exec "${limit[@]}" qemu-system-ppc64 "${args[@]}" "${@:3}" \
		-smp "$(value "$options" cpus)" -m "$(value "$options" mem)" \
		-display none -nodefaults -vga none -no-reboot \
		-chardev "stdio,id=console,signal=off,logfile=${1//,/,,}/typescript" -serial chardev:console \
		-kernel "$1/ready/vmlinux" -initrd "$1/initrd" \
		-append "console=hvc0 loglevel=5 panic=-1 cryptomgr.notests $words"
}

# save_guest DIR: runs the guest until it prints "@@ migrate PVR NEW-PVR", and saves it
# as DIR/state. QEMU would keep the old PVR, so that file is edited.
save_guest() {
	local line monitor
	mkfifo "$1/monitor.in"
	: >"$1/monitor.out"
	exec {monitor}<>"$1/monitor.in"
	qemu "$1" unattended -monitor "pipe:$1/monitor" </dev/null 2>&1 | while IFS= read -r line; do
		printf '%s\n' "${line//$'\r'/}"
		[[ $line != '@@ migrate '* ]] || printf 'migrate file:%s\nquit\n' "$1/state" >&"$monitor"
	done | tee "$1/before" || true
	exec {monitor}>&-
	line=$(sed -n 's/^@@ migrate //p' "$1/before")
	PVRS=$line perl -0777 -pi -e '($old, $new) = map { pack "Q>", hex } split " ", $ENV{PVRS};
				      s/\Q$old\E/$new/g' "$1/state"
}

# run_guest DIR attended|unattended [ARG...]: prints the console up to the end marker. A guest
# that runs out of time is stopped, and gets a last line that says so.
run_guest() {
	local options console pid status=0
	read -r _ options <"$1/how"
	if has "$options" migrate; then
		save_guest "$1"
		set -- "$@" -incoming "file:$1/state"
	fi
	exec {console}< <(qemu "$@" </dev/null 2>&1)
	pid=$!
	sed -u -e 's/\r//g' -e '/^@@ done$/q' <&"$console"
	kill "$pid" 2>/dev/null || true
	wait "$pid" || status=$?
	exec {console}<&-
	((status != 124)) || printf '\n@@ timeout %s\n' "$(value "$options" timeout)"
	rm -f "$1/initrd"
}

# add_job DIR NAME DIRECTORY-NAME SCRIPT
add_job() { { quote run_job "${@:2}" && echo; } >>"$1/root/job"; }

# Passes on what the jobs print, and nothing else of the console.
job_output() { sed -un '/^@@ begin /,/@@ end /{ /^@@ begin /d; s/@@ end .*//; t end; p; d; :end; /./p }'; }
