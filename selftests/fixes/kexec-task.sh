#!/bin/sh
# SPDX-License-Identifier: GPL-2.0
# kexec copies an image over the task_struct of the task that calls it, and the
# image stays whole. The image itself reports that, and ends the boot.
set -e
cd /sys/kernel/tracing

echo 'p:born wake_up_new_task task=%gpr3:x64' >kprobe_events
echo 1 >events/kprobes/born/enable
mkfifo /tmp/task
{ read -r task </tmp/task && exec kexec-over-task "$task" "$JOB"; } &
echo 0 >events/kprobes/born/enable

sed -n 's/.* task=//p' trace | tail -n 1 >/tmp/task
wait $!
