# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# What a configuration that is not ours can run.

# lacks OUT REQUIREMENTS WORD...: says which option that kernel lacks for any of those words, if any.
lacks() {
	local pattern options word wanted=
	while read -r pattern options; do
		for word in "${@:3}"; do
			# shellcheck disable=SC2053 # it is a pattern
			[[ $word != $pattern ]] || wanted+=" $options"
		done
	done <<<"$2"
	awk -F = -v wanted="$wanted" -v modules=" $(names "$ROOT/ci/modules" | xargs) " '
		$2 == "y" || ($2 == "m" && index(modules, " " substr($1, 8) " ")) { on[$1] = 1 }
		END {
			count = split(wanted, option, " ")
			for (i = 1; i <= count; i++) {
				off = sub(/^!/, "", option[i])
				if (off == (("CONFIG_" option[i]) in on)) {
					print "needs CONFIG_" option[i] (off ? " off" : "=y")
					exit
				}
			}
		}' "$1/.config"
}

# with_config OPTIONS CONFIG: a job's options for that kernel. A user's may be far slower than ours.
with_config() {
	local seconds
	seconds=$(value "timeout=$(default_timeout),$1" timeout)
	if is_users_config "$2"; then
		echo "${1//timeout=$seconds/-},timeout=$((seconds * 4)),config=$2"
	else
		echo "$1,config=$2"
	fi
}

# runnable_jobs TREE CONFIG TOTALS: passes on the jobs that can run, on that configuration or else
# on their own. Reports each other as skipped, and adds it to the file TOTALS.
runnable_jobs() {
	local requirements machines topic name machine options command config tags words why
	local -A outs=()
	requirements=$(rows "$ROOT/ci/requirements") machines=$(rows "$ROOT/ci/machines")
	while read -r topic name machine options command; do
		[[ -n $topic ]] || continue
		read -r _ config tags _ < <(grep "^${machine//+/[+]}\s" <<<"$machines" || echo host "${2:-le}" -)
		IFS=, read -ra words <<<"$topic/$name,$machine,$tags,$options"
		config=$(value "config=$config,$options${2:+,config=$2}" config)
		[[ -v outs[$config] ]] || outs[$config]=$(need_dot_config "$1" "$config")
		why=$(lacks "${outs[$config]}" "$requirements" "${words[@]}")
		if [[ -z $why ]]; then
			[[ -z $2 || $machine == host ]] || options=$(with_config "$options" "$2")
			echo "$topic $name $machine $options $command"
		else
			printf 'skip  %-14s %s: %s\n' "$machine" "$topic/$name" "$why" >&2
			echo '0 0 1' >>"$3"
		fi
	done
}

# need_bootable OUT MACHINE OPTIONS
need_bootable() {
	local tags words why
	read -r _ _ tags _ < <(machine_row "$2")
	# Ours may ask for a lockdep kernel by name, and get the user's instead.
	IFS=, read -ra words < <(sed -E 's/config=[^,]*//g' <<<"$2,$tags,$3")
	why=$(lacks "$1" "$(rows "$ROOT/ci/requirements")" "${words[@]}")
	[[ -z $why ]] || die "this boot of $2 $why, and $1/.config does not have that"
}
