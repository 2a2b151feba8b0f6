# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# debugging_args DIR: the arguments of QEMU for --share and --gdb, one a line.
debugging_args() {
	local share out bus=
	if [[ -v OPT[share] ]]; then
		share=$(realpath -- "${OPT[share]}")
		if grep -q '^powernv' "$1/how"; then
			printf '%s\n' -device pnv-phb,chip-id=0,index=0 -device pnv-phb-root-port,id=slot0
			bus=,bus=slot0
		fi
		printf '%s\n' -fsdev "local,id=share,security_model=none,multidevs=remap,path=${share//,/,,}" \
			-device "virtio-9p-pci,fsdev=share,mount_tag=share$bus"
		mkdir "$1/root/share"
		say "The guest has $share as /share, and can write to it."
	fi
	[[ -v OPT[gdb] ]] || return 0
	out=$(realpath "$1/ready/out")
	printf '%s\n' -S -gdb "unix:$1/gdb,server=on,wait=off"
	say "The guest waits for gdb. In another terminal, with a gdb that knows POWER:"
	say "  $(on_power && echo gdb || echo gdb-multiarch) -cd $out vmlinux -ex 'target remote $1/gdb'"
	grep -qs -e '-g1 \|-fno-var-tracking ' "$out/init/.main.o.cmd" || return 0
	say "This kernel has line numbers. For variables too, add '+debug-info' to --config."
}

# boot_command DIR ARG...: runs COMMAND there, and returns its status.
boot_command() {
	local dir=$1 log=$LOGS/boot-console.log extra=("${@:2}") how=unattended status
	if [[ -v OPT[profile] ]]; then
		gcc -O2 -Wall -Werror -shared -fPIC -o "$dir/profile.so" "$ROOT/ci/profile.c"
		extra+=(-plugin "$dir/profile.so,map=$dir/ready/out/System.map,out=$dir/profile")
		# shellcheck disable=SC2016
		COMMAND=(sh -c 'sync; "$@"; status=$?; sync; exit $status' - "${COMMAND[@]}")
	fi
	[[ ! -v OPT[gdb] ]] || how=attended
	add_job "$dir" command . "$(quote "${COMMAND[@]}")"
	run_guest "$dir" "$how" "${extra[@]}" | tee "$dir/console" | job_output
	cp "$dir/console" "$log"
	show_splat "$log" "$dir/ready/out" >&2
	status=$(sed -n 's/.*@@ end command //p' "$dir/console")
	if [[ -z $status ]]; then
		[[ -n $(splat_of "$log") ]] || tail -n 20 "$log" | sed 's/^/  | /' >&2
		die "the guest did not finish the command" "The console is in $log"
	fi
	[[ ! -v OPT[profile] ]] || sort -rn "$dir/profile"
	return "$status"
}

cmd_boot() {
	local with how config base tree dir extra
	options 'base= only= tree= config= with= share= gdb unpatched profile ...' "$@"
	((${#ARGS[@]} == 1)) || usage_error "name one machine: $(names "$ROOT/ci/machines" | xargs)"
	[[ ! -v OPT[profile] ]] || ((${#COMMAND[@]})) || usage_error "--profile needs a command"
	[[ ! -v OPT[share] || -d ${OPT[share]} ]] || die "${OPT[share]} is not a directory"
	with=${OPT[with]:--}${OPT[unpatched]:+,unpatched}${OPT[profile]:+,icount}
	how=$(boot_how "${ARGS[0]}" "$with")
	config=$(name_config "${OPT[config]:-$(value "${how#* }" config)}")${OPT[share]:++share}
	base=$(chosen_base)
	lock_work
	tree=$(ready_tree "$base" build boot)
	say_added "$tree" "$config"
	dir=$(scratch_dir)
	prepare_boot "$tree" "$(scratch_dir)" "$dir" "${ARGS[0]}" "$with,config=$config"
	unlock_work

	! on_power || [[ $how == kvm* ]] || say "This guest is emulated. 'ci/series boot kvm' has the host's own PMU."
	lines extra debugging_args "$dir"
	if ((${#COMMAND[@]})); then
		boot_command "$dir" "${extra[@]}"
	else
		say "Booting ${how%% *}. 'exit' leaves it. The warnings about TCG and nvram are harmless."
		(qemu "$dir" attended "${extra[@]}")
		show_splat "$dir/typescript" "$dir/ready/out" >&2
	fi
}
