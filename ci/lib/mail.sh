# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=bash
# mail: one topic as a posting, in files. Nothing here can send.

post_git() { unconfigured git -C "$TMP/post" "$@"; }

# b4 sees no mail server in this configuration, and is never run without -o.
post_b4() { (cd "$TMP/post" && unconfigured b4 --offline-mode "$@"); }

# empty_dir DIR: makes it, or else wants it empty, and prints its full path.
empty_dir() {
	[[ ! -e $1 || (-d $1 && -z $(ls -A -- "$1")) ]] || die "$1 is not an empty directory"
	mkdir -p -- "$1"
	realpath -- "$1"
}

# Sets SENDER_NAME and SENDER_EMAIL: whoever signs off, or else the patches' author.
find_sender() {
	local author
	if [[ -v OPT[signoff] ]]; then
		SENDER_NAME=$(git -C "${OPT[tree]:-.}" config --default '' user.name)
		SENDER_EMAIL=$(git -C "${OPT[tree]:-.}" config --default '' user.email)
		[[ -n $SENDER_NAME && -n $SENDER_EMAIL ]] ||
			die "--signoff needs user.name and user.email in git's configuration"
	else
		author=$(git mailinfo /dev/null /dev/null <"${PATCHES[0]}")
		SENDER_NAME=$(sed -n 's/^Author: //p' <<<"$author")
		SENDER_EMAIL=$(sed -n 's/^Email: //p' <<<"$author")
	fi
}

# scratch_clone FROM DIR: a clone that has only the directories that the patches touch.
scratch_clone() {
	plain_git clone -q --shared --no-checkout "$1" "$2"
	sed -nE 's,^diff --git a/(\S+)/[^/ ]+ .*,\1,p' "${PATCHES[@]}" | LC_ALL=C sort -ru |
		# A directory brings the files of those above it, and everything below it.
		awk '!index(below, "," $0 "/") { print; below = below "," $0 "/" }' |
		plain_git -C "$2" sparse-checkout set --sparse-index --stdin
	plain_git -C "$2" reset -q --hard
}

post_am() {
	post_git am -q -3 "$1" || die "error: ${1#"$ROOT/"} does not apply to ${OPT[tree]:-Linux $RELEASE}"
}

# Leaves what the topic needs as the branch "needs", and the topic on top of it.
apply_for_posting() {
	local patch before
	scratch_clone "${OPT[tree]:-$PRISTINE}" "$TMP/post"
	# For the blobs that a three-way merge needs
	echo "$TREE/.git/objects" >>"$TMP/post/.git/objects/info/alternates"
	post_git config user.name "$SENDER_NAME"
	post_git config user.email "$SENDER_EMAIL"
	post_git tag -f upstream
	post_git checkout -q -B needs
	[[ -z $NEEDS ]] || select_patches "$NEEDS"
	for patch in ${NEEDS:+"${PATCHES[@]}"}; do
		post_am "$patch"
	done

	post_git checkout -q -B "$TOPIC"
	select_patches "$TOPIC"
	for patch in "${PATCHES[@]}"; do
		before=$(post_git rev-parse HEAD)
		post_am "$patch"
		# git am passes over a patch that the tree already has.
		[[ $(post_git rev-parse HEAD) != "$before" ]] || continue
		[[ ! -v OPT[signoff] ]] || post_git commit -q --amend --no-edit --reset-author --signoff
	done
}

# The mails of an earlier posting that hold a patch.
earlier_patches() { grep -l '^diff --git' "${OPT[previous]}"/*.eml; }

range_diff() {
	local mails
	mapfile -t mails < <(earlier_patches)
	post_git checkout -q -B earlier needs
	post_git am -q -3 "${mails[@]}" >&2 || die "error: the posting in ${OPT[previous]} does not apply here"
	post_git checkout -q "$TOPIC"
	printf '\nRange-diff against v%s:\n\n' "$EARLIER_VERSION"
	post_git range-diff --no-color needs..earlier "needs..$TOPIC"
}

# get_maintainer.pl does not count an architecture's trace events as tracing.
recipients() {
	local files=()
	! grep -qE '^\+.*(TRACE_EVENT|TP_printk|CREATE_TRACE_POINTS|trace_[a-z_]+_enabled\()' "${PATCHES[@]}" ||
		files=(kernel/trace/trace_events.c)
	cd "${OPT[tree]:-$TREE}" || exit
	{
		scripts/get_maintainer.pl --nogit --nogit-fallback --nofixes --roles --norolestats "${PATCHES[@]}"
		((${#files[@]} == 0)) ||
			scripts/get_maintainer.pl --nogit --nogit-fallback --roles --norolestats -f "${files[@]}"
	} | sed -E -e 's/^(.*>) \((maintainer|supporter).*/To: \1/; t' \
		-e 's/^(.*>|[^ ]+) \(.*/Cc: \1/' | sort -ru | awk '!seen[$NF]++'
}

write_cover() {
	text "$ROOT/patches/covers/$TOPIC.txt"
	if [[ -n $NEEDS ]]; then
		printf '\nThis applies on top of:\n\n'
		for topic in ${NEEDS//,/ }; do
			text "$ROOT/patches/covers/$topic.txt" | sed -n '1s/^/  /p'
		done
	fi
	[[ -v OPT[tree] ]] || printf '\nThe patches are against Linux %s.\n' "$RELEASE"
	[[ ! -v OPT[previous] ]] || range_diff
	echo
	(recipients)
	[[ ! -v OPT[signoff] ]] || echo "Signed-off-by: $SENDER_NAME <$SENDER_EMAIL>"
}

# b4 names the commit under the topic, which only exists here.
correct_base() {
	if [[ -v OPT[tree] ]]; then
		echo "base-commit: $(post_git rev-parse upstream)"
		post_git log -p --reverse upstream..needs | git patch-id --stable |
			sed 's/ .*//; s/^/prerequisite-patch-id: /'
	fi >"$TMP/base"
	sed -i -e "/^base-commit: /{r $TMP/base" -e 'd}' "$1"
}

write_posting() {
	local cover mails
	apply_for_posting
	cover=$(write_cover)
	post_git config b4.prep-cover-strategy branch-description
	post_git config b4.send-endpoint-web none
	# Without a Kconfig, b4 does not take this for a kernel and pick kernel.org's endpoint.
	post_git sparse-checkout set --no-cone '/nothing'
	post_b4 prep --enroll needs
	post_git config "branch.$TOPIC.description" "$cover"
	post_b4 prep --force-revision "$VERSION"
	post_b4 send --no-sign -o "$TMP/mails"
	mails=("$TMP"/mails/*.eml)
	correct_base "${mails[0]}"
	# Debian 12's b4 cannot read back a Subject that is folded.
	perl -0pi -e '1 while s/\A((?:.+\n)*?Subject:.*)\n(?=[ \t])/$1/' "${mails[@]}"
}

cmd_mail() {
	local dir
	options 'topic= output= tree= version= previous= signoff' "$@"
	[[ -v OPT[topic] && -v OPT[output] ]] || usage_error "mail needs --topic and -o"
	TOPIC=${OPT[topic],,}
	select_tree
	known_topic "$TOPIC"
	NEEDS=$(with_needs "$TOPIC")
	NEEDS=${NEEDS%?(,)"$TOPIC"}
	need_packages apply mail

	EARLIER_VERSION=0
	if [[ -v OPT[previous] ]]; then
		[[ -n $(earlier_patches </dev/null) ]] || die "${OPT[previous]} holds no posting"
		EARLIER_VERSION=$(sed -nE 's/^Subject: \[[^]]* v([0-9]+).*/\1/p' "${OPT[previous]}"/*.eml | sed -n 1p)
		EARLIER_VERSION=${EARLIER_VERSION:-1}
		OPT[previous]=$(realpath -- "${OPT[previous]}")
	fi
	VERSION=${OPT[version]:-$((EARLIER_VERSION + 1))}
	VERSION=${VERSION#[vV]}
	[[ $VERSION =~ ^[1-9][0-9]?$ ]] || usage_error "--version takes a number from 1 to 99"
	if [[ -v OPT[tree] ]]; then
		[[ -x ${OPT[tree]}/scripts/get_maintainer.pl && -e ${OPT[tree]}/.git ]] ||
			die "${OPT[tree]} is not a git checkout of Linux"
		OPT[tree]=$(realpath -- "${OPT[tree]}")
	fi
	find_sender
	dir=$(empty_dir "${OPT[output]}")

	need_tree
	[[ -z $(unexported) ]] || say "The posting is of patches/. $TREE also holds $(unexported)."
	step "Writing the posting of $TOPIC" write_posting
	mv "$TMP"/mails/*.eml "$dir"
	printf '%s\n' "$dir"/*.eml
}
