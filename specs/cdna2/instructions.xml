<instructions extends="cdna1">
  <remove names="ds_add_src2_f32 ds_add_src2_u32 ds_add_src2_u64 ds_and_src2_b32 ds_and_src2_b64 ds_dec_src2_u32 ds_dec_src2_u64 ds_inc_src2_u32"/>
  <remove names="ds_inc_src2_u64 ds_max_src2_f32 ds_max_src2_f64 ds_max_src2_i32 ds_max_src2_i64 ds_max_src2_u32 ds_max_src2_u64 ds_min_src2_f32"/>
  <remove names="ds_min_src2_f64 ds_min_src2_i32 ds_min_src2_i64 ds_min_src2_u32 ds_min_src2_u64 ds_or_src2_b32 ds_or_src2_b64 ds_ordered_count"/>
  <remove names="ds_rsub_src2_u32 ds_rsub_src2_u64 ds_sub_src2_u32 ds_sub_src2_u64 ds_write_src2_b32 ds_write_src2_b64 ds_xor_src2_b32 ds_xor_src2_b64 exp"/>
  <remove names="image_gather4 image_gather4_b image_gather4_b_cl image_gather4_b_cl_o image_gather4_b_o image_gather4_c image_gather4_c_b"/>
  <remove names="image_gather4_c_b_cl image_gather4_c_b_cl_o image_gather4_c_b_o image_gather4_c_cl image_gather4_c_cl_o image_gather4_c_l"/>
  <remove names="image_gather4_c_l_o image_gather4_c_lz image_gather4_c_lz_o image_gather4_c_o image_gather4_cl image_gather4_cl_o image_gather4_l"/>
  <remove names="image_gather4_l_o image_gather4_lz image_gather4_lz_o image_gather4_o image_gather4h image_gather4h_pck image_gather8h_pck image_get_lod"/>
  <remove names="image_sample_b image_sample_b_cl image_sample_b_cl_o image_sample_b_o image_sample_c image_sample_c_b image_sample_c_b_cl"/>
  <remove names="image_sample_c_b_cl_o image_sample_c_b_o image_sample_c_cd image_sample_c_cd_cl image_sample_c_cd_cl_o image_sample_c_cd_o image_sample_c_cl"/>
  <remove names="image_sample_c_cl_o image_sample_c_d image_sample_c_d_cl image_sample_c_d_cl_o image_sample_c_d_o image_sample_c_l image_sample_c_l_o"/>
  <remove names="image_sample_c_lz image_sample_c_lz_o image_sample_c_o image_sample_cd image_sample_cd_cl image_sample_cd_cl_o image_sample_cd_o"/>
  <remove names="image_sample_cl image_sample_cl_o image_sample_d image_sample_d_cl image_sample_d_cl_o image_sample_d_o image_sample_l image_sample_l_o"/>
  <remove names="image_sample_lz image_sample_lz_o image_sample_o v_interp_mov_f32 v_interp_p1_f32 v_interp_p1ll_f16 v_interp_p1lv_f16 v_interp_p2_f16"/>
  <remove names="v_interp_p2_f32 v_interp_p2_legacy_f16"/>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="82" name="v_accvgpr_mov_b32" args="vdst:b32:agpr src0:b32:agpr" has="no_e64 no_dpp no_sdwa"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="4" name="v_fmac_f64" args="vdst:f64:inout src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="673" name="v_mul_legacy_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="48" name="v_pk_fma_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2 src2:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="49" name="v_pk_mul_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="50" name="v_pk_add_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="51" name="v_pk_mov_b32" args="vdst:b32x2 src0:b32x2 src1:b32x2" has="clamp neg op_sel"/>
    <i op="89" name="v_accvgpr_write_b32" args="vdst:b32:agpr src0:b32:src_inline" alias="v_accvgpr_write"/>
  </family>
  <family name="MFMA" group="VALU" reads="exec">
    <i op="99" name="v_mfma_f32_32x32x4bf16_1k" args="vdst:f32x32 src0:bf16x4 src1:bf16x4 src2:f32x32" in="FLOATING_POINT MFMA"/>
    <i op="100" name="v_mfma_f32_16x16x4bf16_1k" args="vdst:f32x16 src0:bf16x4 src1:bf16x4 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="101" name="v_mfma_f32_4x4x4bf16_1k" args="vdst:f32x4 src0:bf16x4 src1:bf16x4 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="102" name="v_mfma_f32_32x32x8bf16_1k" args="vdst:f32x16 src0:bf16x4 src1:bf16x4 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="103" name="v_mfma_f32_16x16x16bf16_1k" args="vdst:f32x4 src0:bf16x4 src1:bf16x4 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="110" name="v_mfma_f64_16x16x4f64" args="vdst:f64x4 src0:f64 src1:f64 src2:f64x4" in="FLOATING_POINT MFMA"/>
    <i op="111" name="v_mfma_f64_4x4x4f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" in="FLOATING_POINT MFMA"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="92" name="ds_add_f64" args="addr data0:f64" in="ATOMIC"/>
    <i op="124" name="ds_add_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="40" name="buffer_wbl2"/>
    <i op="41" name="buffer_invl2"/>
    <i op="77" name="buffer_atomic_add_f32" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="78" name="buffer_atomic_pk_add_f16" args="vdata:f16x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="79" name="buffer_atomic_add_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="80" name="buffer_atomic_min_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="81" name="buffer_atomic_max_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="79" name="flat_atomic_add_f64" args="vdst:f64 vaddr vdata:f64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="80" name="flat_atomic_min_f64" args="vdst:f64 vaddr vdata:f64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="81" name="flat_atomic_max_f64" args="vdst:f64 vaddr vdata:f64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="77" name="global_atomic_add_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" in="ATOMIC"/>
    <i op="78" name="global_atomic_pk_add_f16" args="vdst:f16x2 vaddr vdata:f16x2 saddr" has="atomic" in="ATOMIC"/>
    <i op="79" name="global_atomic_add_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC"/>
    <i op="80" name="global_atomic_min_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC"/>
    <i op="81" name="global_atomic_max_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC"/>
  </family>
</instructions>
