#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The riscv, csky and Pentium 4 drivers take the generic ids that they have an
# event for, and refuse the rest. No guest has these PMUs, so each driver's table
# and lookup are cut out of its source and run here.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/selftests/stall-ids/source-lib.sh"

# What the lookups use of an event
event='struct hw_perf_event { int idx; };
struct perf_event {
	struct { u32 type; u64 config; bool exclude_user, exclude_kernel; } attr;
	struct hw_perf_event hw;
};'

main='int main(void)
{
	printf("takes");
	for (int id = 0; id < PERF_COUNT_HW_MAX; id++)
		if (takes(id))
			printf(" %d", id);
	printf("\n");
	return 0;
}'

riscv() {
	local driver=drivers/perf/riscv_pmu_sbi.c

	# The function around it differs from base to base, so this takes the one case.
	program riscv <<-END
		$event
		$(piece arch/riscv/include/asm/sbi.h '^enum sbi_pmu_(hw_generic_events_t|event_type) ')
		$(piece "$driver" '^struct sbi_pmu_event_data \{')
		$(piece "$driver" '^static .* pmu_hw_event_map\[')
		static int map(struct perf_event *event, u64 config)
		{
			int ret = -ENOENT;

			switch (PERF_TYPE_HARDWARE) {
			$(sed -n '/^\tcase PERF_TYPE_HARDWARE:/,/break;/p' "$TREE/$driver")
			}
			return ret;
		}
		static bool takes(int id)
		{
			return map(&(struct perf_event){ .attr.config = id }, id) != -EINVAL;
		}
		$main
	END
}

csky() {
	local driver=arch/csky/kernel/perf_event.c

	program csky <<-END
		$event
		static struct { u32 hpcr; } csky_pmu;
		static void *hw_raw_read_mapping[1];
		static int csky_pmu_cache_event(u64 config) { return 0; }
		$(grep -E '^#define (HW|CACHE)_OP_UNSUPPORTED' "$TREE/$driver")
		$(piece "$driver" '^static const int csky_pmu_hw_map\[')
		$(piece "$driver" '^static int csky_pmu_event_init\(')
		static bool takes(int id)
		{
			return csky_pmu_event_init(&(struct perf_event){ .attr.config = id }) != -ENOENT;
		}
		$main
	END
}

p4() {
	local driver=arch/x86/events/intel/p4.c

	# The x86 core refuses an id that maps to 0.
	program p4 <<-END
		$(grep -v '^#include' "$TREE/arch/x86/include/asm/perf_event_p4.h")
		$(grep -hE '^#define (MSR_P4_|P4_CNTR_LIMIT)' "$TREE"/{arch/x86/include/asm/msr-index.h,"$driver"})
		$(piece "$driver" '^struct p4_event_bind \{')
		$(piece "$driver" '^static struct p4_event_bind p4_event_bind_map\[')
		$(piece "$driver" '^static u64 p4_general_events\[')
		$(piece "$driver" '^static struct p4_event_bind \*p4_config_get_bind\(')
		$(piece "$driver" '^static u64 p4_pmu_event_map\(')
		static bool takes(int id) { return p4_pmu_event_map(id); }
		$main
	END
}

check 'riscv refuses the ids beyond its table' prints '^takes 0 1 2 3 4 5 6 7 8 9$' riscv
check 'csky refuses the ids that its table does not list' prints '^takes 0 1 4 5$' csky
check 'Pentium 4 refuses the ids that have no mapping' prints '^takes 0 1 2 3 4 5 6$' p4
finish
