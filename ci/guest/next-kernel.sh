# SPDX-License-Identifier: GPL-2.0
# shellcheck shell=sh
# For a test that ends in a kexec.

# kexec_load() needs this, which 6.18 only has with CONFIG_CRASH_RESERVE.
kernel_end=/proc/device-tree/chosen/linux,kernel-end
if [ ! -e $kernel_end ] && ! grep -qw arch_kexec_kernel_image_probe /proc/kallsyms; then
	echo '1..0 # SKIP this kernel needs CONFIG_KEXEC_FILE for it'
	exit 4
fi

# load_next_kernel: its one job is to report that this job has passed.
load_next_kernel() (
	set -e
	[ -e $kernel_end ] || set -- -s
	mkdir -p /tmp/next/usr/bin /tmp/next/dev
	cd /tmp/next
	cp -a /bin /sbin /init .
	printf 'echo "%s"\n' 'ok 1 kexec' 1..1 "@@ end $JOB 0" >job
	find . | cpio -o -H newc >/tmp/initrd 2>/dev/null
	kexec "$@" -l /vmlinux --initrd=/tmp/initrd --append="$(cat /proc/cmdline)"
)
