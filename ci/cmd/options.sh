# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# Reading the command line.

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
	[[ $known != *' config= '* || ! -v OPT[tree] || ! (-v OPT[base] || -v OPT[only]) ]] ||
		usage_error "--tree takes the checkout as it is, so not --base or --only"
}

# output_dir: makes the directory of -o, or else wants it empty, and prints its full path.
output_dir() {
	local dir=${OPT[output]}
	[[ ! -e $dir || (-d $dir && -z $(ls -A -- "$dir")) ]] || die "$dir is not an empty directory"
	mkdir -p -- "$dir"
	realpath -- "$dir"
}
