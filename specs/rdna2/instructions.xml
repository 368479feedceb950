<instructions extends="rdna1">
  <remove names="ds_add_src2_f32 ds_add_src2_u32 ds_add_src2_u64 ds_and_src2_b32 ds_and_src2_b64 ds_dec_src2_u32 ds_dec_src2_u64 ds_inc_src2_u32"/>
  <remove names="ds_inc_src2_u64 ds_max_src2_f32 ds_max_src2_f64 ds_max_src2_i32 ds_max_src2_i64 ds_max_src2_u32 ds_max_src2_u64 ds_min_src2_f32"/>
  <remove names="ds_min_src2_f64 ds_min_src2_i32 ds_min_src2_i64 ds_min_src2_u32 ds_min_src2_u64 ds_or_src2_b32 ds_or_src2_b64 ds_rsub_src2_u32"/>
  <remove names="ds_rsub_src2_u64 ds_sub_src2_u32 ds_sub_src2_u64 ds_write_src2_b32 ds_write_src2_b64 ds_xor_src2_b32 ds_xor_src2_b64 s_atomic_add"/>
  <remove names="s_atomic_add_x2 s_atomic_and s_atomic_and_x2 s_atomic_cmpswap s_atomic_cmpswap_x2 s_atomic_dec s_atomic_dec_x2 s_atomic_inc s_atomic_inc_x2"/>
  <remove names="s_atomic_or s_atomic_or_x2 s_atomic_smax s_atomic_smax_x2 s_atomic_smin s_atomic_smin_x2 s_atomic_sub s_atomic_sub_x2 s_atomic_swap"/>
  <remove names="s_atomic_swap_x2 s_atomic_umax s_atomic_umax_x2 s_atomic_umin s_atomic_umin_x2 s_atomic_xor s_atomic_xor_x2 s_buffer_atomic_add"/>
  <remove names="s_buffer_atomic_add_x2 s_buffer_atomic_and s_buffer_atomic_and_x2 s_buffer_atomic_cmpswap s_buffer_atomic_cmpswap_x2 s_buffer_atomic_dec"/>
  <remove names="s_buffer_atomic_dec_x2 s_buffer_atomic_inc s_buffer_atomic_inc_x2 s_buffer_atomic_or s_buffer_atomic_or_x2 s_buffer_atomic_smax"/>
  <remove names="s_buffer_atomic_smax_x2 s_buffer_atomic_smin s_buffer_atomic_smin_x2 s_buffer_atomic_sub s_buffer_atomic_sub_x2 s_buffer_atomic_swap"/>
  <remove names="s_buffer_atomic_swap_x2 s_buffer_atomic_umax s_buffer_atomic_umax_x2 s_buffer_atomic_umin s_buffer_atomic_umin_x2 s_buffer_atomic_xor"/>
  <remove names="s_buffer_atomic_xor_x2 s_buffer_store_dword s_buffer_store_dwordx2 s_buffer_store_dwordx4 s_dcache_discard s_dcache_discard_x2 s_dcache_wb"/>
  <remove names="s_get_waveid_in_workgroup s_scratch_load_dword s_scratch_load_dwordx2 s_scratch_load_dwordx4 s_scratch_store_dword s_scratch_store_dwordx2"/>
  <remove names="s_scratch_store_dwordx4 s_store_dword s_store_dwordx2 s_store_dwordx4 v_mac_f32 v_mac_legacy_f32 v_mad_f32 v_mad_legacy_f32 v_madak_f32"/>
  <remove names="v_madmk_f32 v_mul_lo_i32"/>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="6" name="v_fmac_legacy_f32" args="vdst:f32:inout src0:f32 src1:f32" has="no_dpp no_sdwa clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="320" name="v_fma_legacy_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="52" name="buffer_atomic_csub" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="22" name="global_load_dword_addtid" args="vdst:b32 saddr" in="LOAD"/>
    <i op="23" name="global_store_dword_addtid" args="vdata:b32 saddr" has="store" in="STORE"/>
    <i op="52" name="global_atomic_csub" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
  </family>
</instructions>
