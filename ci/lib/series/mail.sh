# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# One topic as a posting, in files. Nothing here can send. POST is a scratch
# repository, with the tag "upstream", what the topic needs as the branch "needs",
# and the topic on top of that.

post_git() { unconfigured git -C "$@"; }

# b4 sees no mail server in this configuration, and is never run without -o.
post_b4() { (cd "$1" && unconfigured b4 --offline-mode "${@:2}"); }

# open_post FROM COMMIT POST NAME EMAIL PATCH...: with only the directories that the patches touch.
open_post() {
	borrow "${@:1:3}"
	post_git "$3" config user.name "$4"
	post_git "$3" config user.email "$5"
	sed -nE 's,^diff --git a/(\S+)/[^/ ]+ .*,\1,p' "${@:6}" | LC_ALL=C sort -ru |
		# A directory brings the files of those above it, and everything below it.
		awk '!index(below, "," $0 "/") { print; below = below "," $0 "/" }' |
		post_git "$3" sparse-checkout set --cone --sparse-index --stdin
	post_git "$3" reset -q --hard "$(commit_of "$1" "$2")"
	post_git "$3" tag upstream
}

# post_branch POST STORE BRANCH ONTO SIGNOFF VARIANT...: ONTO names the kernel, for a message.
post_branch() {
	local variant before count
	post_git "$1" checkout -q -B "$3"
	for variant in "${@:6}"; do
		before=$(commit_of "$1" HEAD)
		count=$(unconfigured apply_choices "$1" "$2" "$variant")
		((count)) || die "error: ${variant##*[:/]} does not apply to $4"
		# git am passes over a patch that the tree already has.
		[[ -z $5 || $(commit_of "$1" HEAD) == "$before" ]] ||
			post_git "$1" commit -q --amend --no-edit --reset-author --signoff
	done
}

# posting_variants TOPICS [COMMITS]: their patches, as that directory has them, or else as patches/ does.
posting_variants() {
	local patches patch
	[[ -n $1 ]] || return 0
	lines patches series_patches "$ROOT/series" "$1"
	for patch in "${patches[@]}"; do
		if [[ -z ${2:-} ]]; then
			echo "$(main_base):${patch#"$ROOT/patches/"}"
		elif [[ -f $2/${patch##*/} ]]; then
			echo "-:$2/${patch##*/}"
		fi
	done
}

# earlier_patches DIR: the mails of an earlier posting that hold a patch.
earlier_patches() { grep -l '^diff --git' "$1"/*.eml </dev/null; }

# posting_version DIR
posting_version() {
	[[ -n $(earlier_patches "$1") ]] || die "$1 holds no posting"
	{ sed -nE 's/^Subject: \[[^]]* v([0-9]+).*/\1/p' "$1"/*.eml && echo 1; } | sed -n 1p
}

# range_diff POST TOPIC DIR
range_diff() {
	local mails
	lines mails earlier_patches "$3"
	post_git "$1" checkout -q -B earlier needs
	post_git "$1" am -q -3 "${mails[@]}" >&2 || die "error: the posting in $3 does not apply here"
	post_git "$1" checkout -q "$2"
	printf '\nRange-diff against v%s:\n\n' "$(posting_version "$3")"
	post_git "$1" range-diff --no-color needs..earlier "needs..$2"
}

# recipients TREE PATCH...: get_maintainer.pl does not count an architecture's trace
# events as tracing.
recipients() (
	files=()
	! grep -qE '^\+.*(TRACE_EVENT|TP_printk|CREATE_TRACE_POINTS|trace_[a-z_]+_enabled\()' "${@:2}" ||
		files=(kernel/trace/trace_events.c)
	cd "$1" || exit
	{
		scripts/get_maintainer.pl --nogit --nogit-fallback --nofixes --roles --norolestats "${@:2}"
		((${#files[@]} == 0)) ||
			scripts/get_maintainer.pl --nogit --nogit-fallback --roles --norolestats -f "${files[@]}"
	} | sed -E -e 's/^(.*>) \((maintainer|supporter).*/To: \1/; t' \
		-e 's/^(.*>|[^ ]+) \(.*/Cc: \1/' | sort -ru | awk '!seen[$NF]++'
)

# cover_text TOPIC NEEDS
cover_text() {
	local topic
	text "$ROOT/patches/covers/$1.txt"
	[[ -z $2 ]] || printf '\nThis applies on top of:\n\n'
	for topic in ${2//,/ }; do
		text "$ROOT/patches/covers/$topic.txt" | sed -n '1s/^/  /p'
	done
}

# base_lines POST: b4 names the commit under the topic, which only exists here.
base_lines() {
	echo "base-commit: $(post_git "$1" rev-parse upstream)"
	post_git "$1" log -p --reverse upstream..needs | git patch-id --stable |
		sed 's/ .*//; s/^/prerequisite-patch-id: /'
}

# write_mails POST TOPIC VERSION COVER BASE-LINES OUT
write_mails() {
	local mails
	post_git "$1" config b4.prep-cover-strategy branch-description
	post_git "$1" config b4.send-endpoint-web none
	# Without a Kconfig, b4 does not take this for a kernel and pick kernel.org's endpoint.
	post_git "$1" sparse-checkout set --no-cone '/nothing'
	post_b4 "$1" prep --enroll needs
	post_git "$1" config "branch.$2.description" "$4"
	post_b4 "$1" prep --force-revision "$3"
	post_b4 "$1" send --no-sign -o "$6"
	mails=("$6"/*.eml)
	printf %s "${5:+$5$'\n'}" | sed -i -e '/^base-commit: /{r /dev/stdin' -e 'd}' "${mails[0]}"
	# Debian 12's b4 cannot read back a Subject that is folded.
	perl -0pi -e '1 while s/\A((?:.+\n)*?Subject:.*)\n(?=[ \t])/$1/' "${mails[@]}"
}
