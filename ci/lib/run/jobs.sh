# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The tables of jobs: "tests", "demo" and "bench".
# A job is a line: TOPIC NAME MACHINE OPTIONS COMMAND.

# expand_machines MACHINES LIST: of those rows of ci/machines, the names of those that have
# a name or tag in the list, with commas between.
expand_machines() {
	local word words name tags found all=
	IFS=, read -ra words <<<"${2,,}"
	for word in "${words[@]}"; do
		found=
		while read -r name _ tags _; do
			has "$name,$tags,all" "$word" || continue
			found=1
			has "$all" "$name" || all+=,$name
		done <<<"$1"
		[[ $word != host ]] || found=1 all+=,host
		[[ -n $found ]] || die "unknown machine '$word'" "Known: $(names "$ROOT/ci/machines" | xargs)"
	done
	echo "${all#,}"
}

# holds VERSION TOPICS WORDS: does a kernel meet the conditions among these options or tags?
holds() {
	local word words
	IFS=, read -ra words <<<"${3,,}"
	for word in "${words[@]}"; do
		case $word in
		main) [[ -z $2 ]] && at_least "$1" "$(main_base)" ;;
		since=+([0-9]).+([0-9])) at_least "$1" "${word#*=}" ;;
		since=*) die "'$word' does not give a version such as 6.12" ;;
		needs=*) known_topic "$ROOT/series" "${word#*=}" && [[ -z $2 ]] || has "$2" "${word#*=}" ;;
		esac || return
	done
}

# list_jobs TABLE VERSION TOPICS DIRECTORIES: the jobs, of those directories or of all, for a
# kernel of that version with those topics or all.
list_jobs() {
	local all topic dir table name machines options command machine tags unknown=
	all=$(rows "$ROOT/ci/machines")
	while read -r machine _ tags _; do
		holds "$2" "$3" "$tags" || unknown+=,$machine
	done <<<"$all"
	while read -r topic dir; do
		[[ -f $dir/$1 ]] || continue
		has "${4:-$topic}" "$topic" || continue
		table=$(rows "$dir/$1")
		while read -r name machines options command; do
			[[ -n $command ]] || die "$dir/$1: '$name' needs machines, options and a command"
			holds "$2" "$3" "$options" || continue
			machines=$(expand_machines "$all" "$machines")
			for machine in ${machines//,/ }; do
				has "$unknown" "$machine" || echo "$topic $name $machine $options $command"
			done
		done <<<"$table"
	done < <(job_dirs | awk 'NR == FNR { place[$1] = NR; next } { print $1 in place ? place[$1] : 999, $0 }' \
		<(topics "$ROOT/series") - | sort -sn -k 1,1 | cut -d ' ' -f 2-)
}

# with_option OPTION [-v]: keeps the jobs that have it, or that lack it.
with_option() { grep "${@:2}" -E "^\S+ \S+ \S+ (\S+,)?$1[, ]" || true; }

# with_field N LIST: keeps the jobs whose Nth field is in the list, or all if that is empty.
with_field() { LIST=$2 awk -v n="$1" 'ENVIRON["LIST"] == "" || index("," ENVIRON["LIST"] ",", "," $n ",")'; }

# Turns each test of a feature into one that must fail on the unpatched kernel,
# on the first of its machines. It boots alone, as it may well hang.
as_unpatched() {
	with_option guard -v | awk 'NF && $3 != "host" && !seen[$1, $2]++ {
		$4 = $4 ",unpatched,alone"
		print
	}'
}

# Spreads the jobs that would share a machine's plain boot over a boot for each core.
across_cores() {
	local topic name machine options command n=0 cores
	cores=$(nproc)
	while read -r topic name machine options command; do
		[[ $machine == host || $(shared_options "$name" "$options") != - ]] || options+=,part=$((n++ % cores + 1))
		[[ -z $topic ]] || echo "$topic $name $machine $options $command"
	done
}
