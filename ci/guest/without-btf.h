/* SPDX-License-Identifier: GPL-2.0 */
/* For bpftrace --include: the types that it would find in BTF. With BTF, init empties this. */
#define u16 unsigned short
#define u32 unsigned int
#define u64 unsigned long long
#define pid_t int
#define bool unsigned char
