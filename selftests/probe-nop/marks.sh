#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# In the built code, each tlbie has one Probe-Nop before it, and with the option
# off, the patch that adds the marks changes no instruction.
. "$ROOT/ci/guest/lib.sh"

# marks OBJDUMP FILE...: prints the numbers of tlbie, of marked ones, and of marks.
# The alternatives that are patched in at boot replace a tlbie that is counted.
marks() {
	"$1" -d --no-show-raw-insn -M raw,power9 "${@:2}" | awk '
		/^Disassembly of section/ { alternative = /__ftr_alt/ }
		alternative || !/^ +[0-9a-f]+:/ { next }
		$2 == "tlbie" { tlbie++; marked += previous }
		{ previous = $2 == "and" && $3 == "r0,r0,r0"; all += previous }
		END { print tlbie + 0, marked + 0, all + 0 }'
}

configs='be le'
[[ $SAME_KERNEL != *"'--config'"* ]] || configs=yours
for config in $configs; do
	[[ $config == yours ]] || set -- --config "$config"
	out=$(dirname "$(on_same_kernel build "$@" 2>/dev/null)")
	for object in hash_native radix_tlb pgtable; do
		check "$config: one mark for each tlbie in $object.o" \
			prints '^([1-9][0-9]*) \1 \1$' marks "${CROSS}objdump" "$out/arch/powerpc/mm/book3s64/$object.o"
	done
	mapfile -t objects < <(find "$out/arch/powerpc" -name '*.o' ! -path '*/vdso/*')
	check "$config: and in all of arch/powerpc" prints '^([1-9][0-9]*) \1 \1$' marks "${CROSS}objdump" "${objects[@]}"
done

# code COMMIT OBJECT: compiled as kbuild did, with that commit's files and the option off.
code() {
	local source=arch/powerpc/mm/book3s64/$2.c command
	mkdir -p "$1/asm"
	git -C "$TREE" show "$1:arch/powerpc/include/asm/ppc-opcode.h" >"$1/asm/ppc-opcode.h"
	git -C "$TREE" show "$1:$source" >"$1/$2.c"
	command=$(sed -n '1s/^[^=]*:= //p' "$out/${source%/*}/.$2.o.cmd")
	command=${command%% -c -o *}
	command=${command/ -nostdinc / -nostdinc -I$PWD/$1 -I$TREE/${source%/*} }
	command=${command/ -Wp,-MMD,*.o.d / }
	(cd "$out" && eval "$command -include $OLDPWD/off.h -c -o $OLDPWD/code.o $OLDPWD/$1/$2.c") &&
		"${CROSS}objdump" -d code.o
}

unchanged() {
	code "$patch^" "$1" >before && code "$patch" "$1" >after && grep -q tlbie after && diff before after
}

patch=$(git -C "$TREE" log --reverse --format=%H -S PPC_PROBE_NOP_TLBIE base.. -- arch/powerpc/Kconfig.debug)
echo '#undef CONFIG_PPC_PROBE_NOP_TLBIE' >off.h
for object in hash_native radix_tlb pgtable; do
	check "with the option off, $object.o is unchanged" unchanged $object
done

printf '#include <asm/ppc-opcode.h>\nPROBENOP()\n' |
	"${CROSS}gcc" -m32 -mbig-endian -D__ASSEMBLY__ -I"$TREE/arch/powerpc/include" -x assembler-with-cpp -c -o 32.o -
check 'it assembles for 32-bit' prints '7c 00 00 38\s+and +r0,r0,r0' "${CROSS}objdump" -d -M raw 32.o
finish
