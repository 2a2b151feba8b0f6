# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# The kernel and the jobs that the options of several commands choose.

chosen_base() { base_row "${OPT[base]:-$(main_base)}" | awk '{ print $1 }'; }

# chosen_topics BASE [TOPICS]: those, or the ones of --only, with what they need.
chosen_topics() { with_needs "$(series_file "$1")" "${OPT[only]:-${2:-}}"; }

chosen_config() { [[ ! -v OPT[config] ]] || name_config "${OPT[config]}"; }

# chosen_tree BASE [TOPICS]: brings it up to date, and prints its path. The caller has the lock.
chosen_tree() {
	local topics tree
	if [[ -v OPT[tree] ]]; then
		tree=$(user_tree "${OPT[tree]}")
		# A run that a test starts is to see what the test sees.
		if [[ -z ${WORK_LOCK:-} && -d $(mirror_path "$tree") ]]; then
			mirror_path "$tree"
		else
			need_mirror "$tree"
		fi
		return
	fi
	topics=$(chosen_topics "$@")
	tree=$(tree_path "$1" "$topics")
	# One tree serves for every choice, so that each builds only what differs.
	[[ ! -v OPT[only] ]] || tree=$(tree_path "$1" only)
	need_tree "$tree" "$1" "$topics"
	echo "$tree"
}

# ready_machine GROUP...: those groups of packages, and what a whole run is sure to need.
ready_machine() {
	need_packages "$@"
	[[ -n ${ARGS[*]}${OPT[config]:-}${OPT[machine]:-}${OPT[job]:-}${OPT[topic]:-}${OPT[only]:-} ]] || need_userland be
}

# ready_tree BASE GROUP...: as chosen_tree, with those groups of packages. On a new machine,
# unpacking the base leaves a core free for that.
ready_tree() {
	if [[ -v OPT[tree] ]] || ! have git || ! have xz || ! have keyring:; then
		need_packages git "${@:2}"
		chosen_tree "$1"
	else
		together ready_machine "${@:2}" -- chosen_tree "$1"
	fi
}

# tree_topics TREE BASE: those that it has, or nothing for all.
tree_topics() { if [[ -v OPT[tree] ]]; then topics_in "$1"; else chosen_topics "$2"; fi; }

# same_kernel BASE: the options that choose this kernel again, one a line.
same_kernel() {
	if [[ -v OPT[tree] ]]; then
		printf '%s\n' --tree "$(realpath -- "${OPT[tree]}")"
	else
		printf '%s\n' --base "$1" ${OPT[only]:+--only "${OPT[only]}"}
	fi
	[[ ! -v OPT[config] ]] || printf '%s\n' --config "$(chosen_config)"
}

# say_added TREE CONFIG: what a user's configuration had to be given.
say_added() {
	local out
	is_users_config "$2" || return 0
	out=$(need_dot_config "$1" "$2")
	[[ ! -s $out/added ]] || say "Added to the configuration: $(xargs <"$out/added")"
}

# chosen_machines: those of --machine, or else all that are emulated, and the host.
chosen_machines() {
	local all
	all=$(rows "$ROOT/ci/machines")
	has "${OPT[machine]:-}" kvm || all=$(grep -v '^kvm\s' <<<"$all")
	expand_machines "$all" "${OPT[machine]:-all,host}"
}

# check_choice: refuses a wrong name before anything is built.
check_choice() {
	local topic=${OPT[topic]:-}
	chosen_machines >/dev/null
	[[ -z $topic ]] || has "$(job_dirs | cut -d ' ' -f 1 | paste -sd ,)" "${topic,,}" || known_topic "$ROOT/series" "${topic,,}"
}

# chosen_jobs TABLE TREE TOPICS: those that --topic, --only, --job, --full and --machine select.
chosen_jobs() {
	local dirs=${OPT[topic]:-${OPT[only]:-$3}} jobs
	jobs=$(list_jobs "$1" "$(kernel_version "$2")" "$3" "${dirs,,}" | with_field 2 "${OPT[job]:-}" |
		with_field 3 "$(chosen_machines)")
	[[ -v OPT[full] || -v OPT[job] ]] || jobs=$(with_option full -v <<<"$jobs")
	[[ ! -v OPT[tree] && ! -v OPT[config] ]] || jobs=$(with_option project -v <<<"$jobs")
	# Those boot machines of their own choice, in both byte orders.
	[[ ! -v OPT[config] ]] || jobs=$(awk '$3 != "host" || $4 !~ /(^|,)main(,|$)/' <<<"$jobs")
	echo "$jobs"
}

# for_this_kernel TREE TOTALS: with --tree or --config, keeps the jobs that it can run.
for_this_kernel() {
	local config
	config=$(chosen_config)
	say_added "$1" "$config"
	if [[ -v OPT[tree] || -v OPT[config] ]]; then
		runnable_jobs "$1" "$config" "$2"
	else
		sed '/^$/d'
	fi
}

# chosen_boots TREE BASE TOPICS JOBS
chosen_boots() {
	local again
	lines again same_kernel "$2"
	plan_boots "$1" "$3" "$4" "${again[@]}"
}

# table_boots TABLE OUT [FILTER]: the boots for the chosen jobs of that table, which pass
# through the filter, and are left in the file OUT.
table_boots() {
	local base tree topics
	check_choice
	base=$(chosen_base)
	tree=$(ready_tree "$base" build boot)
	topics=$(tree_topics "$tree" "$base")
	chosen_jobs "$1" "$tree" "$topics" | for_this_kernel "$tree" /dev/null | "${3:-cat}" >"$2"
	[[ -s $2 ]] || die "no job of the '$1' tables matches these options and this kernel"
	chosen_boots "$tree" "$base" "$topics" "$(<"$2")"
}
