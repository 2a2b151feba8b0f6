# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Running jobs, in guests and on the host.

# shared_options NAME OPTIONS: those of a job that decide which boot it belongs to.
shared_options() {
	local options option config='' kept=()
	IFS=, read -ra options <<<"$2"
	for option in "${options[@]}"; do
		case $option in
		- | full | slow | guard | main | project | since=* | needs=*) ;;
		config=*) config=$option ;;
		alone) kept+=("alone=$1") ;;
		*) kept+=("$option") ;;
		esac
	done
	printf '%s\n' "${kept[@]}" ${config:+"$config"} | sort | paste -sd , | sed 's/^$/-/'
}

# prepare_host TREE TOPICS DIR OPTION...: those options of ci/series choose the same kernel.
prepare_host() {
	local pristine=
	is_mirror "$1" || pristine=$(need_unpatched "$1")
	mkdir -p "$3/root"
	echo 'host -' >"$3/how"
	quote export "ROOT=$ROOT" "TREE=$1" "BASE=$(base_of "$1")" "KERNEL_VERSION=$(kernel_version "$1")" \
		"TOPICS=$2" "PRISTINE=$pristine" "CROSS=$(need_cross)" "SAME_KERNEL=$(quote "${@:4}")" >"$3/root/job"
	echo >>"$3/root/job"
}

# plan_boots TREE TOPICS JOBS OPTION...: prepares a directory for each boot, and prints their
# paths. Guest jobs with the same machine and options share one. Its "console" leads to its log.
plan_boots() {
	local boots shared base topic name machine options command dir
	boots=$(scratch_dir) shared=$(scratch_dir)
	base=$(base_of "$1")
	while read -r topic name machine options command; do
		options=$(shared_options "$name" "$options")
		dir=$boots/$machine,${options//\//-}
		dir=${dir%,-}
		[[ $machine != host ]] || dir=$boots/host,$topic,$name
		if [[ ! -d $dir ]]; then
			if [[ $machine == host ]]; then
				prepare_host "$1" "$2" "$dir" "${@:4}"
			else
				prepare_boot "$1" "$shared" "$dir" "$machine" "$options"
			fi
			ln -s "$LOGS/console-$base-${dir##*/}.log" "$dir/console"
			echo "$dir"
		fi
		add_job "$dir" "$topic/$name" "$topic" "$command"
	done <<<"$3"
}

# run_job NAME DIRECTORY-NAME SCRIPT: on the host, with the same markers as in a guest.
run_job() {
	local status=0 scratch dir
	scratch=$(scratch_dir)
	dir=$(job_dirs | sed -n "s/^$2 //p")
	echo "@@ begin $1"
	(cd "$scratch" && TMPDIR=$scratch PATH=$dir:$PATH timeout --foreground 4h bash -c "$3") </dev/null 2>&1 ||
		status=$?
	echo "@@ end $1 $status"
}

run_boot() {
	if [[ $(<"$1/how") == 'host '* ]]; then
		# shellcheck source=/dev/null
		. "$1/root/job"
		echo '@@ done'
	else
		run_guest "$1" unattended
	fi >"$1/console"
}

# run_boots REPORT OUT DIR...: runs them, a core each, and "REPORT DIR OUT" as each one ends.
run_boots() {
	local todo=("${@:3}") dir pid cores
	local -A running=()
	cores=$(nproc)
	say "Running ${#todo[@]} boots"
	while ((${#todo[@]} + ${#running[@]})); do
		if ((${#todo[@]} && ${#running[@]} < cores)); then
			run_boot "${todo[0]}" &
			running[$!]=${todo[0]}
			todo=("${todo[@]:1}")
		else
			# The verdict comes from the console, which shows a failure here too.
			wait -n -p pid "${!running[@]}" || true
			dir=${running[$pid]}
			unset "running[$pid]"
			"$1" "$dir" "$2"
		fi
	done
}
