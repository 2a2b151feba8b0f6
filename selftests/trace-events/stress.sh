#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With every event of the series on, through each kind of consumer, the kernel
# survives MMU-heavy work, sampling, CPU hotplug, and at last a kexec.
# A hang or a warning is for ci/series to see.
. /lib.sh

tracing=/sys/kernel/tracing
systems='powerpc exceptions perf_trace_counters'
events=$(cd $tracing/events && for system in $systems; do ls -d "$system"/*/; done | sed 's,/$,,')

cat >/tmp/load <<'EOF'
set -e
workload exec 20 &
workload segments 256 &
workload huge 4 &
perf record -q -g -o /dev/null --no-bpf-event -e cycles -c 2000000 workload fault 1000
for job in $(jobs -p); do wait $job; done
# Under stress_hpt, this hangs the unpatched kernel too, with no tracing at all.
if ! grep -q stress_hpt /proc/cmdline; then
	echo 0 >/sys/devices/system/cpu/cpu3/online
	echo 1 >/sys/devices/system/cpu/cpu3/online
fi
echo load done
EOF
echo $((65536 / $(awk '/Hugepagesize/ { print $2 }' /proc/meminfo))) >/proc/sys/vm/nr_hugepages

# load [WRAPPER...]: bpftrace takes the command as one word.
load() {
	case $* in
	*-c) prints 'load done' "$@" '/bin/sh /tmp/load' ;;
	*) prints 'load done' "$@" /bin/sh /tmp/load ;;
	esac
}

tracefs_on() {
	echo global >$tracing/trace_clock
	echo 1 >$tracing/options/stacktrace
	echo 1 >$tracing/options/userstacktrace
	for system in $systems; do echo 1 >"$tracing/events/$system/enable" || return; done
}
through_tracefs() {
	tracefs_on && load && echo 0 >$tracing/events/enable && grep -q page_fault_user $tracing/trace
}

triggers() {
	for event in $events; do echo "$1hist:keys=common_pid" >>"$tracing/events/$event/trigger" || return; done
}
through_hist() {
	triggers '' && load && grep -q hitcount: $tracing/events/exceptions/page_fault_user/hist && triggers '!'
}

through_perf() {
	load perf record -a -g --overwrite --no-bpf-event -o /tmp/perf.data -e "$(echo "$events" | tr / : | paste -sd ,)"
}

through_bpf() {
	load bpftrace -o /tmp/bpf -e "$(echo "$events" | tr / : | sed 's/^/tracepoint:/' | paste -sd ,)"' {
		@[probe] = count(); @stacks[kstack(4), ustack(4)] = count() }' -c &&
		grep '^@.tracepoint:exceptions:page_fault_user.: [1-9]' /tmp/bpf
}

check 'tracefs, with the global clock and stack traces' through_tracefs
check 'hist triggers' through_hist
check 'perf, with call chains' through_perf
check BPF through_bpf
check 'raw tracepoints, with their data in vmalloc space' faulting_handlers_test

# The next kernel reports the last result, and ends this job.
mkdir -p /tmp/next/usr/bin /tmp/next/dev && cd /tmp/next || exit
cp -a /bin /sbin /init . && cp -a /usr/bin/setsid usr/bin
cat >job <<EOF
echo "ok $((results + 1)) kexec"
echo "1..$((results + 1))"
echo "@@ end $JOB $((failures != 0))"
EOF
find . | cpio -o -H newc >/tmp/initrd 2>/dev/null
kexec -l /vmlinux --initrd=/tmp/initrd --append="$(cat /proc/cmdline)" || exit
tracefs_on && triggers '' && kexec -e
