#!/bin/bash
# SPDX-License-Identifier: GPL-2.0
# PROBENOP() is "and 0,0,0", in C and in assembly. It expands to a .long, so the
# host's compiler can say, and no kernel is built.
. "$ROOT/ci/guest/lib.sh"

cat >c.c <<'END'
#include <asm/ppc-opcode.h>
asm(".data; " PROBENOP());
END
cat >assembly.S <<'END'
#define __ASSEMBLY__
#include <asm/ppc-opcode.h>
.data
PROBENOP()
END

words() {
	gcc -I"$TREE/arch/powerpc/include" -c -o probe.o "$1" &&
		objcopy -O binary -j .data probe.o probe.bin && od -An -tx4 probe.bin
}

for source in c.c assembly.S; do
	check "the encoding in $source" prints '^ 7c000038$' words $source
done
finish
