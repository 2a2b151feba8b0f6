#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# With every event of the series on, through each kind of consumer, the kernel
# survives MMU-heavy work, sampling and CPU hotplug.
# A hang or a warning is for ci/series to see.
. /lib.sh
. /tests/trace-events/all-events.sh

cat >/tmp/load <<'EOF'
set -e
workload exec 20 &
workload segments 256 &
workload flush 200 &
workload contend 2000 &
! grep -q Hugepagesize /proc/meminfo || workload huge 4 &
perf record -q -g -o /dev/null --no-bpf-event -e cycles -c 2000000 workload fault 1000
for job in $(jobs -p); do wait $job; done
echo 0 >/sys/devices/system/cpu/cpu3/online
echo 1 >/sys/devices/system/cpu/cpu3/online
echo load done
EOF
# QEMU's powernv9 offers no huge page size.
size=$(awk '/Hugepagesize/ { print $2 }' /proc/meminfo)
[ -z "$size" ] || echo $((65536 / size)) >/proc/sys/vm/nr_hugepages

# load [WRAPPER...]: bpftrace takes the command as one word.
load() {
	case $* in
	*-c) prints 'load done' "$@" '/bin/sh /tmp/load' ;;
	*) prints 'load done' "$@" /bin/sh /tmp/load ;;
	esac
}

through_tracefs() {
	tracefs_on && load && echo 0 >"$tracing/events/enable" && grep -q page_fault_user "$tracing/trace"
}

through_hist() {
	triggers '' && load && grep -q hitcount: "$tracing/events/exceptions/page_fault_user/hist" && triggers '!'
}

through_perf() {
	load perf record -a -g --overwrite --no-bpf-event -o /tmp/perf.data -e "$event_list"
}

through_bpf() {
	# On 6.1.176, a kernel stack of limited depth corrupts memory, whatever the tracepoint.
	kstack=kstack
	! since 6.12 || kstack='kstack(4)'
	actions="@[probe] = count(); @stacks[$kstack, ustack(4)] = count()"
	counted='^@.tracepoint:exceptions:page_fault_user.: [1-9]'
	# Before 6.15, lockdep objects to any use of a BPF hash map in an NMI. A lone count is an array.
	if ! since 6.15 && grep -qw lock_acquire /proc/kallsyms; then
		actions="@ = count(); \$kernel = $kstack; \$user = ustack(4)" counted='^@: [1-9]'
	fi
	load bpftrace -o /tmp/bpf -e "$(echo "$events" | tr / : | sed 's/^/tracepoint:/' | paste -sd ,) { $actions }" -c &&
		grep "$counted" /tmp/bpf
}

check 'tracefs, with the global clock and stack traces' through_tracefs
check 'hist triggers' through_hist
check 'perf, with call chains' through_perf
check BPF through_bpf
check 'each consumer, with the data of perf and BPF in vmalloc space' faulting_handlers_test

check_lockdep
finish
