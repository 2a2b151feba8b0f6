# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Reading the command line, and the options that several commands share.

declare -gA OPT=()
declare -ga ARGS=() COMMAND=()

usage_error() {
	say "series: $1 (see 'ci/series help')"
	exit 2
}

# options 'NAME= FLAG ...' ARG...: sets OPT[NAME], and ARGS and COMMAND to the
# other words before and after "--".
options() {
	local known=" $1 " name
	shift
	while (($#)); do
		name=${1#--}
		case $1 in
		--) COMMAND=("${@:2}") && break ;;
		--*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
		-o) set -- --output "${@:2}" && continue ;;
		-*)
			if [[ $known == *" $name= "* ]]; then
				[[ -n ${2:-} ]] || usage_error "$1 needs a value"
				OPT[$name]=$2
				shift
			elif [[ $known == *" $name "* ]]; then
				OPT[$name]=1
			else
				usage_error "unknown option '$1'"
			fi
			;;
		*) ARGS+=("$1") ;;
		esac
		shift
	done
	[[ $known == *" ... "* || $((${#ARGS[@]} + ${#COMMAND[@]})) == 0 ]] ||
		usage_error "unexpected argument '${ARGS[0]:-${COMMAND[0]}}'"
	[[ ! -v OPT[only] || ! -v OPT[topic] ]] || usage_error "give --topic or --only, not both"
}

chosen_base() { base_row "${OPT[base]:-$(main_base)}" | awk '{ print $1 }'; }

# chosen_topics BASE [TOPICS]: those, or the ones of --only, with what they need.
chosen_topics() { with_needs "$(series_file "$1")" "${OPT[only]:-${2:-}}"; }

# chosen_tree BASE [TOPICS]: brings it up to date, and prints its path. The caller has the lock.
chosen_tree() {
	local topics tree
	topics=$(chosen_topics "$@")
	tree=$(tree_path "$1" "$topics")
	# One tree serves for every choice, so that each builds only what differs.
	[[ ! -v OPT[only] ]] || tree=$(tree_path "$1" only)
	need_tree "$tree" "$1" "$topics"
	echo "$tree"
}

# chosen_jobs TABLE VERSION TOPICS: those that --topic, --only, --job, --full and --machine select.
chosen_jobs() {
	local machines='' dirs=${OPT[topic]:-${OPT[only]:-}}
	[[ ! -v OPT[machine] ]] || machines=$(expand_machines "$(rows "$ROOT/ci/machines")" "${OPT[machine]}")
	[[ ! -v OPT[topic] ]] || has "$(job_dirs | cut -d ' ' -f 1 | paste -sd ,)" "${dirs,,}" ||
		known_topic "$ROOT/series" "${dirs,,}"
	list_jobs "$@" "${dirs,,}" | with_field 2 "${OPT[job]:-}" | with_field 3 "$machines" |
		if [[ -v OPT[full] || -v OPT[job] ]]; then cat; else with_option full -v; fi
}

# output_dir: makes the directory of -o, or else wants it empty, and prints its full path.
output_dir() {
	local dir=${OPT[output]}
	[[ ! -e $dir || (-d $dir && -z $(ls -A -- "$dir")) ]] || die "$dir is not an empty directory"
	mkdir -p -- "$dir"
	realpath -- "$dir"
}
