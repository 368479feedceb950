// The source of kernels.o and kernels.co:
//   llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj kernels.s -o kernels.o
//   ld.lld -shared --strip-all kernels.o -o kernels.co
.text
	s_nop 1
.p2align 8
.globl _Z4fillPfi
.protected _Z4fillPfi
.type _Z4fillPfi,@function
_Z4fillPfi:
	s_nop 2
again:
	s_cbranch_scc1 again
	s_branch done
.type table,@object
table:
	.long 0xffffffff, 0x12345678
.size table, 8
	s_nop 3
done:
	s_endpgm
.size _Z4fillPfi, .-_Z4fillPfi

.type f,@function
f:
	s_nop 4
inner:
	s_setpc_b64 s[30:31]

// No size, no type and no metadata, as in much assembly.
.p2align 8
.globl bare
.protected bare
bare:
	s_endpgm

.rodata
.p2align 6
.amdhsa_kernel _Z4fillPfi
	.amdhsa_next_free_vgpr 5
	.amdhsa_next_free_sgpr 7
	.amdhsa_wavefront_size32 1
.end_amdhsa_kernel
.amdhsa_kernel bare
	.amdhsa_next_free_vgpr 1
	.amdhsa_next_free_sgpr 1
	.amdhsa_wavefront_size32 0
	.amdhsa_group_segment_fixed_size 96
	.amdhsa_private_segment_fixed_size 12
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: _Z4fillPfi
    .symbol: _Z4fillPfi.kd
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .max_flat_workgroup_size: 256
    .wavefront_size: 32
    .vgpr_count: 5
    .agpr_count: 2
    .sgpr_count: 7
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 48
.end_amdgpu_metadata
