// The source of pal.o: llvm-mc -triple=amdgcn-amd-amdpal -mcpu=gfx1030 -filetype=obj pal.s -o pal.o
.text
.type _amdgpu_ps_main,@function
_amdgpu_ps_main:
	s_endpgm
.amdgpu_pal_metadata
amdpal.pipelines:
  - .hardware_stages:
      .ps:
        .entry_point: _amdgpu_ps_main
        .wavefront_size: 64
        .vgpr_count: 3
        .sgpr_count: 6
        .lds_size: 128
        .scratch_memory_size: 16
.end_amdgpu_pal_metadata
