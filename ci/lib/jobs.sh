# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The job tables of the topics ("tests", "demo" and "bench"), and running them.
# A job is a line: TOPIC NAME MACHINE OPTIONS COMMAND.

# expand_machines LIST: the machines that have one of its names or tags.
expand_machines() {
	local word words found
	IFS=, read -ra words <<<"${1,,}"
	for word in "${words[@]}"; do
		found=$(rows "$ROOT/ci/machines" | awk -v word="$word" '
			word == "all" || $1 == word || index("," $3 ",", "," word ",") { print $1 }')
		[[ $word != host ]] || found=host
		[[ -n $found ]] || die "unknown machine '$word'" "Known: $(names "$ROOT/ci/machines" | xargs)"
		echo "$found"
	done | awk '!seen[$0]++'
}

# holds WORDS: are the conditions among these options or tags met by BASE and TOPICS?
holds() {
	local word words
	IFS=, read -ra words <<<"${1,,}"
	for word in "${words[@]}"; do
		case $word in
		main) [[ $BASE == "$(main_base)" && -z $TOPICS ]] ;;
		since=+([0-9]).+([0-9])) at_least "$BASE" "${word#*=}" ;;
		since=*) die "'$word' does not give a version such as 6.12" ;;
		needs=*) known_topic "${word#*=}" && [[ -z $TOPICS ]] || has "$TOPICS" "${word#*=}" ;;
		esac || return
	done
}

# list_jobs TABLE: the jobs for $TREE that --topic, --only, --job, --full and --machine select.
list_jobs() {
	local file topic table name machines options command machine only='' order tags unknown=
	[[ ! -v OPT[machine] ]] || only=$(expand_machines "${OPT[machine]}" | paste -sd ,)
	[[ ! -v OPT[topic] || -d $TESTS/${OPT[topic],,} ]] || known_topic "${OPT[topic],,}"
	while read -r machine _ tags _; do
		holds "$tags" || unknown+=,$machine
	done < <(rows "$ROOT/ci/machines")
	order=$({ topics && ls "$TESTS"; } | awk '!seen[$0]++')
	for topic in $order; do
		file=$TESTS/$topic/$1
		[[ -f $file && ${OPT[topic]:-$topic} == @("$topic"|"${topic^^}") ]] || continue
		[[ ! -v OPT[only] ]] || has "${OPT[only],,}" "$topic" || continue
		table=$(rows "$file")
		while read -r name machines options command; do
			[[ -n $command ]] || die "$file: '$name' needs machines, options and a command"
			[[ ${OPT[job]:-$name} == "$name" ]] || continue
			holds "$options" || continue
			machines=$(expand_machines "$machines")
			[[ -v OPT[full] || -v OPT[job] ]] || ! has "$options" full || continue
			for machine in $machines; do
				[[ -z $only ]] || has "$only" "$machine" || continue
				has "$unknown" "$machine" || echo "$topic $name $machine $options $command"
			done
		done <<<"$table"
	done
}

# The options of a job that decide which boot it belongs to.
boot_options() {
	tr , '\n' <<<"$2" | sed -E -e '/^(full|slow|guard|main|(since|needs)=.*|-)$/d' -e "s/^alone$/alone=$1/" | sort |
		paste -sd , | sed 's/^$/-/'
}

# plan_boots JOBS: prepares a directory for each boot, and sets BOOTS to them.
# Jobs with the same machine and options share one.
plan_boots() {
	local topic name machine options command dir
	BOOTS=()
	rm -rf "$TMP/boots" "$TMP"/ready.*
	while read -r topic name machine options command; do
		options=$(boot_options "$name" "$options")
		dir=$TMP/boots/$machine,${options//\//-}
		dir=${dir%,-}
		if [[ ! -d $dir ]]; then
			mkdir -p "$dir/root"
			echo "$machine $options" >"$dir/how"
			BOOTS+=("$dir")
			[[ $machine == host ]] || { select_machine "$machine" "$options" && prepare_boot "$dir"; }
		fi
		add_job "$dir" "$topic/$name" "$topic" "$command"
	done <<<"$1"
}

# A job on the host has the same markers as one in a guest.
run_job() {
	local status=0 scratch
	scratch=$(mktemp -d "$TMP/job.XXXXXX")
	echo "@@ begin $1"
	(cd "$scratch" && ROOT=$ROOT TREE=$TREE BASE=$BASE TOPICS=$TOPICS PRISTINE=$PRISTINE TMPDIR=$scratch \
		PATH=$TESTS/$2:$PATH timeout --foreground 4h bash -c "$3") </dev/null 2>&1 || status=$?
	echo "@@ end $1 $status"
}

console_log() { echo "$LOGS/console-$BASE-${1##*/}.log"; }

run_boot() {
	local machine options
	read -r machine options <"$1/how"
	if [[ $machine == host ]]; then
		# shellcheck source=/dev/null
		. "$1/root/job"
		echo '@@ done'
	else
		select_machine "$machine" "$options"
		run_guest "$1"
	fi >"$(console_log "$1")"
}

# run_boots REPORT: runs all BOOTS, a core each, and REPORT DIR as each one ends.
run_boots() {
	local dir pid
	local -A running=()
	local todo=("${BOOTS[@]}")
	say "Running ${#BOOTS[@]} boots of Linux $RELEASE"
	while ((${#todo[@]} + ${#running[@]})); do
		if ((${#todo[@]} && ${#running[@]} < JOBS)); then
			run_boot "${todo[0]}" &
			running[$!]=${todo[0]}
			todo=("${todo[@]:1}")
		else
			# The verdict comes from the console, which shows a failure here too.
			wait -n -p pid "${!running[@]}" || true
			dir=${running[$pid]}
			unset "running[$pid]"
			"$1" "$dir"
		fi
	done
}
