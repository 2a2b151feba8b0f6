#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# The four ids have their numbers, which are ABI, and the tools' tables have the
# right name at each. bindings.sh builds the tools themselves, which takes minutes.
. "$ROOT/ci/guest/lib.sh"
. "$ROOT/selftests/stall-ids/source-lib.sh"

header=include/uapi/linux/perf_event.h
names=(stalled-cycles-{fixed-point,load-store,instruction-fetch,branch})
read -ra constants < <(tr a-z- A-Z_ <<<"${names[*]/#/COUNT_HW_}")

numbers() {
	program numbers <<-END
		int main(void) { printf("%d %d %d %d\n" $(printf ', PERF_%s' "${constants[@]}")); }
	END
}

# names_in FILE TABLE: its entries for the ids 10 to 13.
names_in() {
	program "$2" <<-END
		$(piece "$1" "^const char .*$2\[")
		int main(void) { printf("%s %s %s %s\n", $2[10], $2[11], $2[12], $2[13]); }
	END
}

binding_constants() { sed -nE 's/^\tPERF_CONST\((COUNT_HW_\w+)\),$/\1/p' "$TREE/tools/perf/util/python.c" | sort; }
stub_constants() { sed -nE 's/^(COUNT_HW_\w+): int$/\1/p' "$TREE/tools/perf/python/perf.pyi" | sort; }

check 'the ids are 10 to 13' prints '^10 11 12 13$' numbers
check "the tools' copy of the header has the same ids" \
	diff <(piece $header '^enum perf_hw_id ') <(piece tools/$header '^enum perf_hw_id ')
check 'perf names an event that has only its id' \
	prints "^${names[*]}\$" names_in tools/perf/util/evsel.c evsel__hw_names
for constant in "${constants[@]}"; do
	check "the Python binding lists $constant" prints "^$constant\$" binding_constants
done

# An older bpftool has no names for events, and an older perf no type stubs.
! since 6.12 ||
	check 'bpftool names the ids' prints "^${names[*]}\$" names_in tools/bpf/bpftool/link.c event_symbols_hw
! since 7.3 ||
	check "the type stubs have the binding's constants" diff <(binding_constants) <(stub_constants)
finish
