<instructions extends="cdna3">
  <family name="VOP1" group="VALU" reads="exec">
    <i op="88" name="v_prng_b32" args="vdst:b32 src0:b32"/>
    <i op="89" name="v_permlane16_swap_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_dpp no_sdwa lane_flags"/>
    <i op="90" name="v_permlane32_swap_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_dpp no_sdwa lane_flags"/>
    <i op="91" name="v_cvt_f32_bf16" args="vdst:f32 src0:bf16" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="22" name="v_dot2c_f32_bf16" args="vdst:f32:inout src0:bf16x2 src1:bf16x2" has="no_sdwa clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="563" name="v_bitop3_b16" args="vdst:b16 src0:b16 src1:b16 src2:b16" has="bitop3 op_sel"/>
    <i op="564" name="v_bitop3_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32" has="bitop3"/>
    <i op="565" name="v_cvt_scalef32_pk_fp8_f32" args="vdst:fp8x4:inout src0:f32 src1:f32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="566" name="v_cvt_scalef32_pk_bf8_f32" args="vdst:bf8x4:inout src0:f32 src1:f32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="567" name="v_cvt_scalef32_sr_fp8_f32" args="vdst:fp8x4:inout src0:f32 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="568" name="v_cvt_scalef32_sr_bf8_f32" args="vdst:bf8x4:inout src0:f32 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="569" name="v_cvt_scalef32_pk_f32_fp8" args="vdst:f32x2 src0:fp8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="570" name="v_cvt_scalef32_pk_f32_bf8" args="vdst:f32x2 src0:bf8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="571" name="v_cvt_scalef32_f32_fp8" args="vdst:f32 src0:fp8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="572" name="v_cvt_scalef32_f32_bf8" args="vdst:f32 src0:bf8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="573" name="v_cvt_scalef32_pk_fp4_f32" args="vdst:fp4x8:inout src0:f32 src1:f32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="574" name="v_cvt_scalef32_sr_pk_fp4_f32" args="vdst:fp4x8:inout src0:f32x2:vgpr src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="575" name="v_cvt_scalef32_pk_f32_fp4" args="vdst:f32x2 src0:fp4x8 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="576" name="v_cvt_scalef32_pk_fp8_f16" args="vdst:fp8x4:inout src0:f16x2 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="577" name="v_cvt_scalef32_pk_bf8_f16" args="vdst:bf8x4:inout src0:f16x2 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="578" name="v_cvt_scalef32_sr_fp8_f16" args="vdst:fp8x4:inout src0:f16 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="579" name="v_cvt_scalef32_sr_bf8_f16" args="vdst:bf8x4:inout src0:f16 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="580" name="v_cvt_scalef32_pk_fp8_bf16" args="vdst:fp8x4:inout src0:bf16x2 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="581" name="v_cvt_scalef32_pk_bf8_bf16" args="vdst:bf8x4:inout src0:bf16x2 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="582" name="v_cvt_scalef32_sr_fp8_bf16" args="vdst:fp8x4:inout src0:bf16 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="583" name="v_cvt_scalef32_sr_bf8_bf16" args="vdst:bf8x4:inout src0:bf16 src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="584" name="v_cvt_scalef32_pk_f16_fp8" args="vdst:f16x2 src0:fp8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="585" name="v_cvt_scalef32_pk_f16_bf8" args="vdst:f16x2 src0:bf8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="586" name="v_cvt_scalef32_f16_fp8" args="vdst:f16x2:inout src0:fp8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="587" name="v_cvt_scalef32_f16_bf8" args="vdst:f16x2:inout src0:bf8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="588" name="v_cvt_scalef32_pk_fp4_f16" args="vdst:fp4x8:inout src0:f16x2 src1:f32" has="op_sel_all" in="FLOATING_POINT"/>
    <i op="589" name="v_cvt_scalef32_pk_fp4_bf16" args="vdst:fp4x8:inout src0:bf16x2 src1:f32" has="op_sel_all" in="FLOATING_POINT"/>
    <i op="590" name="v_cvt_scalef32_sr_pk_fp4_f16" args="vdst:fp4x8:inout src0:b32:signs src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="591" name="v_cvt_scalef32_sr_pk_fp4_bf16" args="vdst:fp4x8:inout src0:b32:signs src1:u32 src2:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="592" name="v_cvt_scalef32_pk_f16_fp4" args="vdst:f16x2 src0:fp4x8 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="593" name="v_cvt_scalef32_pk_bf16_fp4" args="vdst:bf16x2 src0:fp4x8 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="594" name="v_cvt_scalef32_2xpk16_fp6_f32" args="vdst:fp6x32 src0:f32x16:no_signs:vgpr src1:f32x16:no_signs:vgpr src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="595" name="v_cvt_scalef32_2xpk16_bf6_f32" args="vdst:bf6x32 src0:f32x16:no_signs:vgpr src1:f32x16:no_signs:vgpr src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="596" name="v_cvt_scalef32_sr_pk32_fp6_f32" args="vdst:fp6x32 src0:f32x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="597" name="v_cvt_scalef32_sr_pk32_bf6_f32" args="vdst:bf6x32 src0:f32x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="598" name="v_cvt_scalef32_pk32_f32_fp6" args="vdst:f32x32 src0:fp6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="599" name="v_cvt_scalef32_pk32_f32_bf6" args="vdst:f32x32 src0:bf6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="600" name="v_cvt_scalef32_pk32_fp6_f16" args="vdst:fp6x32 src0:f16x32:no_signs:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="601" name="v_cvt_scalef32_pk32_fp6_bf16" args="vdst:fp6x32 src0:bf16x32:no_signs:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="602" name="v_cvt_scalef32_pk32_bf6_f16" args="vdst:bf6x32 src0:f16x32:no_signs:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="603" name="v_cvt_scalef32_pk32_bf6_bf16" args="vdst:bf6x32 src0:bf16x32:no_signs:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="604" name="v_cvt_scalef32_sr_pk32_fp6_f16" args="vdst:fp6x32 src0:f16x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="605" name="v_cvt_scalef32_sr_pk32_fp6_bf16" args="vdst:fp6x32 src0:bf16x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="606" name="v_cvt_scalef32_sr_pk32_bf6_f16" args="vdst:bf6x32 src0:f16x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="607" name="v_cvt_scalef32_sr_pk32_bf6_bf16" args="vdst:bf6x32 src0:bf16x32:no_signs:vgpr src1:u32 src2:f32:no_signs" in="FLOATING_POINT"/>
    <i op="608" name="v_cvt_scalef32_pk32_f16_fp6" args="vdst:f16x32 src0:fp6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="609" name="v_cvt_scalef32_pk32_bf16_fp6" args="vdst:bf16x32 src0:fp6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="610" name="v_cvt_scalef32_pk32_f16_bf6" args="vdst:f16x32 src0:bf6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="611" name="v_cvt_scalef32_pk32_bf16_bf6" args="vdst:bf16x32 src0:bf6x32:vgpr src1:f32:no_signs" in="FLOATING_POINT"/>
    <i op="613" name="v_ashr_pk_i8_i32" args="vdst:i8x4 src0:i32 src1:i32 src2:u32" has="op_sel"/>
    <i op="614" name="v_ashr_pk_u8_i32" args="vdst:u8x4 src0:i32 src1:i32 src2:u32" has="op_sel"/>
    <i op="615" name="v_cvt_pk_f16_f32" args="vdst:f16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="616" name="v_cvt_pk_bf16_f32" args="vdst:bf16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="617" name="v_cvt_scalef32_pk_bf16_fp8" args="vdst:bf16x2 src0:fp8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="618" name="v_cvt_scalef32_pk_bf16_bf8" args="vdst:bf16x2 src0:bf8x4 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="678" name="v_cvt_sr_f16_f32" args="vdst:f16x2:inout src0:f32 src1:u32" has="op_sel" in="FLOATING_POINT"/>
    <i op="679" name="v_cvt_sr_bf16_f32" args="vdst:bf16x2:inout src0:f32 src1:u32" has="op_sel" in="FLOATING_POINT"/>
    <i op="680" name="v_minimum3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="681" name="v_maximum3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="26" name="v_dot2_f32_bf16" args="vdst:f32 src0:bf16x2 src1:bf16x2 src2:f32" has="clamp neg" in="FLOATING_POINT"/>
    <i op="27" name="v_pk_minimum3_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="28" name="v_pk_maximum3_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="44" name="v_mfma_ld_scale_b32" args="src0:b32 src1:b32" has="op_sel"/>
  </family>
  <family name="MFMA" group="VALU" reads="exec">
    <i op="45" name="v_mfma_f32_16x16x128_f8f6f4" args="vdst:f32x4 src0:f8f6f4x32 src1:f8f6f4x32 src2:f32x4" has="formats" in="FLOATING_POINT MFMA"/>
    <i op="46" name="v_mfma_f32_32x32x64_f8f6f4" args="vdst:f32x16 src0:f8f6f4x32 src1:f8f6f4x32 src2:f32x16" has="formats" in="FLOATING_POINT MFMA"/>
    <i op="53" name="v_mfma_f32_16x16x32_bf16" args="vdst:f32x4 src0:bf16x8 src1:bf16x8 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="54" name="v_mfma_i32_16x16x64_i8" args="vdst:i32x4 src0:i8x16 src1:i8x16 src2:i32x4" in="MFMA"/>
    <i op="55" name="v_mfma_f32_32x32x16_bf16" args="vdst:f32x16 src0:bf16x8 src1:bf16x8 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="56" name="v_mfma_i32_32x32x32_i8" args="vdst:i32x16 src0:i8x16 src1:i8x16 src2:i32x16" in="MFMA"/>
    <i op="57" name="v_smfmac_f32_16x16x64_bf16" args="vdst:f32x4:inout src0:bf16x8 src1:bf16x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="58" name="v_smfmac_i32_16x16x128_i8" args="vdst:i32x4:inout src0:i8x16 src1:i8x32 src2:b32" has="sparse" in="MFMA"/>
    <i op="59" name="v_smfmac_f32_16x16x128_bf8_bf8" args="vdst:f32x4:inout src0:bf8x16 src1:bf8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="60" name="v_smfmac_f32_16x16x128_bf8_fp8" args="vdst:f32x4:inout src0:bf8x16 src1:fp8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="61" name="v_smfmac_f32_16x16x128_fp8_bf8" args="vdst:f32x4:inout src0:fp8x16 src1:bf8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="67" name="v_smfmac_f32_16x16x128_fp8_fp8" args="vdst:f32x4:inout src0:fp8x16 src1:fp8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="70" name="v_smfmac_f32_32x32x32_bf16" args="vdst:f32x16:inout src0:bf16x8 src1:bf16x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="71" name="v_smfmac_i32_32x32x64_i8" args="vdst:i32x16:inout src0:i8x16 src1:i8x32 src2:b32" has="sparse" in="MFMA"/>
    <i op="75" name="v_smfmac_f32_32x32x64_bf8_bf8" args="vdst:f32x16:inout src0:bf8x16 src1:bf8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="78" name="v_smfmac_f32_32x32x64_bf8_fp8" args="vdst:f32x16:inout src0:bf8x16 src1:fp8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="79" name="v_smfmac_f32_32x32x64_fp8_bf8" args="vdst:f32x16:inout src0:fp8x16 src1:bf8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="83" name="v_smfmac_f32_32x32x64_fp8_fp8" args="vdst:f32x16:inout src0:fp8x16 src1:fp8x32 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="84" name="v_mfma_f32_16x16x32_f16" args="vdst:f32x4 src0:f16x8 src1:f16x8 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="85" name="v_mfma_f32_32x32x16_f16" args="vdst:f32x16 src0:f16x8 src1:f16x8 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="90" name="v_smfmac_f32_16x16x64_f16" args="vdst:f32x4:inout src0:f16x8 src1:f16x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="91" name="v_smfmac_f32_32x32x32_f16" args="vdst:f32x16:inout src0:f16x8 src1:f16x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
  </family>
  <family name="MFMA_SCALE" group="VALU" reads="exec">
    <i op="45" name="v_mfma_scale_f32_16x16x128_f8f6f4" args="vdst:f32x4 src0:f8f6f4x32 src1:f8f6f4x32 src2:f32x4 scale0:b32 scale1:b32" has="formats" in="MFMA"/>
    <i op="46" name="v_mfma_scale_f32_32x32x64_f8f6f4" args="vdst:f32x16 src0:f8f6f4x32 src1:f8f6f4x32 src2:f32x16 scale0:b32 scale1:b32" has="formats" in="MFMA"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="224" name="ds_read_b64_tr_b4" args="vdst:b32x2 addr" in="LOAD"/>
    <i op="225" name="ds_read_b96_tr_b6" args="vdst:b32x3:unaligned_vgpr addr" in="LOAD"/>
    <i op="226" name="ds_read_b64_tr_b8" args="vdst:b8x8 addr" in="LOAD"/>
    <i op="227" name="ds_read_b64_tr_b16" args="vdst:b16x4 addr" in="LOAD"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="22" name="buffer_load_dwordx3" args="vdata:b32x3 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="23" name="buffer_load_dwordx4" args="vdata:b32x4 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="82" name="buffer_atomic_pk_add_bf16" args="vdata:bf16x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="125" name="global_load_lds_dwordx4" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="126" name="global_load_lds_dwordx3" args="vaddr saddr" reads="m0" in="LOAD"/>
  </family>
</instructions>
