# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash

# boot_command DIR: runs COMMAND there, and returns its status.
boot_command() {
	local dir=$1 log=$LOGS/boot-console.log extra=() status
	if [[ -v OPT[profile] ]]; then
		gcc -O2 -Wall -Werror -shared -fPIC -o "$dir/profile.so" "$ROOT/ci/profile.c"
		extra=(-plugin "$dir/profile.so,map=$dir/ready/out/System.map,out=$dir/profile")
		# shellcheck disable=SC2016
		COMMAND=(sh -c 'sync; "$@"; status=$?; sync; exit $status' - "${COMMAND[@]}")
	fi
	add_job "$dir" command . "$(quote "${COMMAND[@]}")"
	run_guest "$dir" unattended "${extra[@]}" | tee "$dir/console" | job_output
	cp "$dir/console" "$log"
	status=$(sed -n 's/.*@@ end command //p' "$dir/console")
	if [[ -z $status ]]; then
		tail -n 20 "$log" | sed 's/^/  | /' >&2
		die "the guest did not finish the command" "The console is in $log"
	fi
	[[ ! -v OPT[profile] ]] || sort -rn "$dir/profile"
	return "$status"
}

cmd_boot() {
	local with base tree dir
	options 'base= with= unpatched profile ...' "$@"
	((${#ARGS[@]} == 1)) || usage_error "name one machine: $(names "$ROOT/ci/machines" | xargs)"
	[[ ! -v OPT[profile] ]] || ((${#COMMAND[@]})) || usage_error "--profile needs a command"
	with=${OPT[with]:--}${OPT[unpatched]:+,unpatched}${OPT[profile]:+,icount}
	boot_how "${ARGS[0]}" "$with" >/dev/null
	base=$(chosen_base)
	lock_work
	tree=$(chosen_tree "$base")
	dir=$(scratch_dir)
	prepare_boot "$tree" "$(scratch_dir)" "$dir" "${ARGS[0]}" "$with"
	unlock_work

	if ((${#COMMAND[@]})); then
		boot_command "$dir"
	else
		say "Booting ${ARGS[0],,}. 'exit' leaves it. The warnings about TCG and nvram are harmless."
		(qemu "$dir" attended)
	fi
}
