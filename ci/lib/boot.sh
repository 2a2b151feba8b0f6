# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Booting a guest.

# select_machine NAME OPTIONS: sets MACHINE, and BOOT to how it is to be booted.
select_machine() {
	local found option options
	found=$(row "$ROOT/ci/machines" "$1" machine)
	declare -gA BOOT=([cpus]=1 [mem]=2G [timeout]=300)
	read -r MACHINE 'BOOT[config]' 'BOOT[tags]' 'BOOT[args]' 'BOOT[qemu]' <<<"$found"
	BOOT[args]=${BOOT[args]#-}
	IFS=, read -ra options <<<"$2"
	for option in "${options[@]}"; do
		case $option in
		- | alone=*) ;;
		arg=*) BOOT[args]+=" ${option#arg=}" ;;
		cpus=[1-8] | mem=+([0-9])[MG] | timeout=[1-9]*([0-9]) | shift=[0-9] | @(config|perf)=?*)
			BOOT[${option%%=*}]=${option#*=} ;;
		clients | outside | realtime | icount | kexec | migrate | unpatched) BOOT[$option]=1 ;;
		*) die "unknown boot option '$option'" ;;
		esac
	done
}

# prepare_boot DIR: builds what BOOT needs. DIR gets its own copy, so that it
# can boot while the tree changes. DIR/root/job is what the guest will run.
prepare_boot() {
	local dir=$1 key=${BOOT[config]}.${BOOT[unpatched]:-} ready
	ready=$TMP/ready.$key
	if [[ ! -d $ready ]]; then
		need_kernel "${BOOT[config]}" "${BOOT[unpatched]:-}"
		need_guest
		mkdir "$ready"
		cp "$OUT/vmlinux.boot" "$ready/vmlinux"
		cat "${LAYERS[@]}" >"$ready/initrd"
	fi
	mkdir -p "$dir/root"
	need_extras "$dir"
	ln -s "$ready" "$dir/ready"
	cp -r "$TESTS" "$dir/root/tests"
	install -t "$dir/root" "$ROOT/selftests/guest/init"
	cp "$ROOT/selftests/guest/lib.sh" "$dir/root"
	[[ ! -v BOOT[kexec] ]] || cp "$ready/vmlinux" "$dir/root"
}

# qemu DIR: becomes the guest, with its console on standard input and output.
qemu() {
	local args extras=("$1"/*.zst)
	read -ra args <<<"${BOOT[qemu]}"
	# One instruction a nanosecond, which makes runs repeat, but CPUs take turns.
	if [[ -v BOOT[icount] || (${BOOT[cpus]} == 1 && ! -v BOOT[realtime]) ]]; then
		args+=(-icount "shift=${BOOT[shift]:-0},sleep=${BOOT[sleep]:-off}")
	fi
	{ cat "$1/ready/initrd" && pack "$1/root"; } | if ((${#extras[@]} == 0)); then
		cat
	elif has "${BOOT[tags]}" small-initrd; then
		# Elsewhere the host unpacks, which is far quicker.
		zstd -1 && cat "${extras[@]}"
	else
		cat && cat "${extras[@]}" | zstd -d
	fi >"$1/initrd"
	exec "${@:2}" qemu-system-ppc64 "${args[@]}" -smp "${BOOT[cpus]}" -m "${BOOT[mem]}" \
		-display none -nodefaults -vga none -no-reboot \
		-chardev "stdio,id=console,signal=off" -serial chardev:console \
		-kernel "$1/ready/vmlinux" -initrd "$1/initrd" \
		-append "console=hvc0 loglevel=5 panic=-1 ${BOOT[args]}"
}

# migrate_guest DIR: runs the guest until it prints "@@ migrate PVR NEW-PVR", saves it,
# and sets BOOT to carry on from there. QEMU would keep the old PVR, so the saved
# state is edited.
migrate_guest() {
	local line monitor machine=${BOOT[qemu]}
	mkfifo "$1/monitor.in"
	: >"$1/monitor.out"
	exec {monitor}<>"$1/monitor.in"
	BOOT[qemu]="$machine -monitor pipe:$1/monitor"
	qemu "$1" timeout --foreground "${BOOT[timeout]}" </dev/null 2>&1 | while IFS= read -r line; do
		printf '%s\n' "${line//$'\r'/}"
		[[ $line != '@@ migrate '* ]] || printf 'migrate file:%s\nquit\n' "$1/state" >&"$monitor"
	done | tee "$1/before" || true
	exec {monitor}>&-
	line=$(sed -n 's/^@@ migrate //p' "$1/before")
	PVRS=$line perl -0777 -pi -e '($old, $new) = map { pack "Q>", hex } split " ", $ENV{PVRS};
				      s/\Q$old\E/$new/g' "$1/state"
	BOOT[qemu]="$machine -incoming file:$1/state"
}

# run_guest DIR: prints the console up to the end marker. A guest that runs out
# of time is stopped, and gets a last line that says so.
run_guest() {
	local console pid status=0
	[[ ! -v BOOT[migrate] ]] || migrate_guest "$1"
	exec {console}< <(qemu "$1" timeout --foreground "${BOOT[timeout]}" </dev/null 2>&1)
	pid=$!
	sed -u -e 's/\r//g' -e '/^@@ done$/q' <&"$console"
	kill "$pid" 2>/dev/null || true
	wait "$pid" || status=$?
	exec {console}<&-
	((status != 124)) || printf '\n@@ timeout %s\n' "${BOOT[timeout]}"
	rm -f "$1/initrd"
}

# quote WORD...: for the guest's shell.
quote() { printf "'%s' " "${@//\'/\'\\\'\'}"; }

# add_job DIR NAME TOPIC SCRIPT
add_job() {
	{ quote run_job "${@:2}" && echo; } >>"$1/root/job"
}

# Passes on what the jobs print, and nothing else of the console.
job_output() { sed -un '/^@@ begin /,/@@ end /{ /^@@ begin /d; s/@@ end .*//; t end; p; d; :end; /./p }'; }

cmd_boot() {
	local dir=$TMP/boot log=$LOGS/boot-console.log status
	options 'base= with= unpatched profile ...' "$@"
	((${#ARGS[@]} == 1)) || usage_error "name one machine: $(names "$ROOT/ci/machines" | xargs)"
	[[ ! -v OPT[profile] ]] || ((${#COMMAND[@]})) || usage_error "--profile needs a command"
	select_machine "${ARGS[0]}" "${OPT[with]:--}${OPT[unpatched]:+,unpatched}"
	need_tree
	prepare_boot "$dir"
	unlock_work

	if ((${#COMMAND[@]} == 0)); then
		say "Booting $MACHINE. 'exit' leaves it. The warnings about TCG and nvram are harmless."
		# Skipping idle time is no good when a person is typing.
		BOOT[sleep]=on
		(qemu "$dir")
		return
	fi

	if [[ -v OPT[profile] ]]; then
		gcc -O2 -Wall -Werror -shared -fPIC -o "$dir/profile.so" "$ROOT/ci/profile.c"
		BOOT[icount]=1
		BOOT[qemu]+=" -plugin $dir/profile.so,map=$OUT/System.map,out=$dir/profile"
		# shellcheck disable=SC2016
		COMMAND=(sh -c 'sync; "$@"; status=$?; sync; exit $status' - "${COMMAND[@]}")
	fi
	add_job "$dir" command . "$(quote "${COMMAND[@]}")"
	run_guest "$dir" | tee "$TMP/console" | job_output
	cp "$TMP/console" "$log"
	status=$(sed -n 's/.*@@ end command //p' "$TMP/console")
	if [[ -z $status ]]; then
		tail -n 20 "$log" | sed 's/^/  | /' >&2
		die "the guest did not finish the command" "The console is in $log"
	fi
	[[ ! -v OPT[profile] ]] || sort -rn "$dir/profile"
	return "$status"
}
