// The source of mesa.o: llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx1030 -filetype=obj mesa.s -o mesa.o
.text
.amdgpu_hsa_kernel old
old:
.amd_kernel_code_t
wavefront_sgpr_count=14
workitem_vgpr_count=9
workgroup_group_segment_byte_size=512
workitem_private_segment_byte_size=48
.end_amd_kernel_code_t
s_endpgm
