<instructions extends="cdna2">
  <remove names="buffer_invl2 buffer_store_lds_dword buffer_wbinvl1 buffer_wbinvl1_vol image_atomic_add image_atomic_and image_atomic_cmpswap"/>
  <remove names="image_atomic_dec image_atomic_inc image_atomic_or image_atomic_smax image_atomic_smin image_atomic_sub image_atomic_swap image_atomic_umax"/>
  <remove names="image_atomic_umin image_atomic_xor image_get_resinfo image_load image_load_mip image_load_mip_pck image_load_mip_pck_sgn image_load_pck"/>
  <remove names="image_load_pck_sgn image_sample image_store image_store_mip image_store_mip_pck image_store_pck v_mac_f32 v_mad_f32 v_mad_legacy_f32"/>
  <remove names="v_madak_f32 v_madmk_f32 v_mfma_f32_16x16x16bf16_1k v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x1f32 v_mfma_f32_16x16x2bf16"/>
  <remove names="v_mfma_f32_16x16x4bf16_1k v_mfma_f32_16x16x4f16 v_mfma_f32_16x16x4f32 v_mfma_f32_16x16x8bf16 v_mfma_f32_32x32x1f32 v_mfma_f32_32x32x2bf16"/>
  <remove names="v_mfma_f32_32x32x2f32 v_mfma_f32_32x32x4bf16 v_mfma_f32_32x32x4bf16_1k v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x8bf16_1k v_mfma_f32_32x32x8f16"/>
  <remove names="v_mfma_f32_4x4x1f32 v_mfma_f32_4x4x2bf16 v_mfma_f32_4x4x4bf16_1k v_mfma_f32_4x4x4f16 v_mfma_f64_16x16x4f64 v_mfma_f64_4x4x4f64"/>
  <remove names="v_mfma_i32_16x16x16i8 v_mfma_i32_16x16x4i8 v_mfma_i32_32x32x4i8 v_mfma_i32_32x32x8i8 v_mfma_i32_4x4x4i8"/>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="56" name="v_mov_b64" args="vdst:b64 src0:b64"/>
    <i op="84" name="v_cvt_f32_fp8" args="vdst:f32 src0:fp8x4" has="clamp omod sdwa_source_only" in="FLOATING_POINT" on="fp8"/>
    <i op="85" name="v_cvt_f32_bf8" args="vdst:f32 src0:bf8x4" has="clamp omod sdwa_source_only" in="FLOATING_POINT" on="fp8"/>
    <i op="86" name="v_cvt_pk_f32_fp8" args="vdst:f32x2 src0:fp8x4" has="clamp omod sdwa_source_only" in="FLOATING_POINT" on="fp8"/>
    <i op="87" name="v_cvt_pk_f32_bf8" args="vdst:f32x2 src0:bf8x4" has="clamp omod sdwa_source_only" in="FLOATING_POINT" on="fp8"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="23" name="v_fmamk_f32" args="vdst:f32 src0:f32 literal:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="24" name="v_fmaak_f32" args="vdst:f32 src0:f32 src1:f32 literal:f32" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="520" name="v_lshl_add_u64" args="vdst:u64 src0:u64 src1:u32 src2:u64"/>
    <i op="674" name="v_cvt_pk_fp8_f32" args="vdst:fp8x2:inout src0:f32 src1:f32" has="op_sel" in="FLOATING_POINT" on="fp8"/>
    <i op="675" name="v_cvt_pk_bf8_f32" args="vdst:bf8x2:inout src0:f32 src1:f32" has="op_sel" in="FLOATING_POINT" on="fp8"/>
    <i op="676" name="v_cvt_sr_fp8_f32" args="vdst:fp8x4:inout src0:f32 src1:u32" has="op_sel_all" in="FLOATING_POINT" on="fp8"/>
    <i op="677" name="v_cvt_sr_bf8_f32" args="vdst:bf8x4:inout src0:f32 src1:u32" has="op_sel_all" in="FLOATING_POINT" on="fp8"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="35" name="v_dot2_f32_f16" args="vdst:f32 src0:f16x2 src1:f16x2 src2:f32" has="clamp neg" in="FLOATING_POINT"/>
    <i op="38" name="v_dot2_i32_i16" args="vdst:i32 src0:i16x2 src1:i16x2 src2:i32" has="clamp neg"/>
    <i op="39" name="v_dot2_u32_u16" args="vdst:u32 src0:u16x2 src1:u16x2 src2:u32" has="clamp neg"/>
  </family>
  <family name="MFMA" group="VALU" reads="exec">
    <i op="62" name="v_mfma_f32_16x16x8_xf32" args="vdst:f32x4 src0:xf32x2 src1:xf32x2 src2:f32x4" in="FLOATING_POINT MFMA" on="xf32"/>
    <i op="63" name="v_mfma_f32_32x32x4_xf32" args="vdst:f32x16 src0:xf32x2 src1:xf32x2 src2:f32x16" in="FLOATING_POINT MFMA" on="xf32"/>
    <i op="64" name="v_mfma_f32_32x32x1_2b_f32" args="vdst:f32x32 src0:f32 src1:f32 src2:f32x32" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x1f32"/>
    <i op="65" name="v_mfma_f32_16x16x1_4b_f32" args="vdst:f32x16 src0:f32 src1:f32 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x1f32"/>
    <i op="66" name="v_mfma_f32_4x4x1_16b_f32" args="vdst:f32x4 src0:f32 src1:f32 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_4x4x1f32"/>
    <i op="68" name="v_mfma_f32_32x32x2_f32" args="vdst:f32x16 src0:f32 src1:f32 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x2f32"/>
    <i op="69" name="v_mfma_f32_16x16x4_f32" args="vdst:f32x4 src0:f32 src1:f32 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x4f32"/>
    <i op="72" name="v_mfma_f32_32x32x4_2b_f16" args="vdst:f32x32 src0:f16x4 src1:f16x4 src2:f32x32" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x4f16"/>
    <i op="73" name="v_mfma_f32_16x16x4_4b_f16" args="vdst:f32x16 src0:f16x4 src1:f16x4 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x4f16"/>
    <i op="74" name="v_mfma_f32_4x4x4_16b_f16" args="vdst:f32x4 src0:f16x4 src1:f16x4 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_4x4x4f16"/>
    <i op="76" name="v_mfma_f32_32x32x8_f16" args="vdst:f32x16 src0:f16x4 src1:f16x4 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x8f16"/>
    <i op="77" name="v_mfma_f32_16x16x16_f16" args="vdst:f32x4 src0:f16x4 src1:f16x4 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x16f16"/>
    <i op="80" name="v_mfma_i32_32x32x4_2b_i8" args="vdst:i32x32 src0:i8x4 src1:i8x4 src2:i32x32" in="MFMA" alias="v_mfma_i32_32x32x4i8"/>
    <i op="81" name="v_mfma_i32_16x16x4_4b_i8" args="vdst:i32x16 src0:i8x4 src1:i8x4 src2:i32x16" in="MFMA" alias="v_mfma_i32_16x16x4i8"/>
    <i op="82" name="v_mfma_i32_4x4x4_16b_i8" args="vdst:i32x4 src0:i8x4 src1:i8x4 src2:i32x4" in="MFMA" alias="v_mfma_i32_4x4x4i8"/>
    <i op="86" name="v_mfma_i32_32x32x16_i8" args="vdst:i32x16 src0:i8x8 src1:i8x8 src2:i32x16" in="MFMA"/>
    <i op="87" name="v_mfma_i32_16x16x32_i8" args="vdst:i32x4 src0:i8x8 src1:i8x8 src2:i32x4" in="MFMA"/>
    <i op="93" name="v_mfma_f32_32x32x4_2b_bf16" args="vdst:f32x32 src0:bf16x4 src1:bf16x4 src2:f32x32" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x4bf16_1k"/>
    <i op="94" name="v_mfma_f32_16x16x4_4b_bf16" args="vdst:f32x16 src0:bf16x4 src1:bf16x4 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x4bf16_1k"/>
    <i op="95" name="v_mfma_f32_4x4x4_16b_bf16" args="vdst:f32x4 src0:bf16x4 src1:bf16x4 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_4x4x4bf16_1k"/>
    <i op="96" name="v_mfma_f32_32x32x8_bf16" args="vdst:f32x16 src0:bf16x4 src1:bf16x4 src2:f32x16" in="FLOATING_POINT MFMA" alias="v_mfma_f32_32x32x8bf16_1k"/>
    <i op="97" name="v_mfma_f32_16x16x16_bf16" args="vdst:f32x4 src0:bf16x4 src1:bf16x4 src2:f32x4" in="FLOATING_POINT MFMA" alias="v_mfma_f32_16x16x16bf16_1k"/>
    <i op="98" name="v_smfmac_f32_16x16x32_f16" args="vdst:f32x4:inout src0:f16x4 src1:f16x8 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="100" name="v_smfmac_f32_32x32x16_f16" args="vdst:f32x16:inout src0:f16x4 src1:f16x8 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="102" name="v_smfmac_f32_16x16x32_bf16" args="vdst:f32x4:inout src0:bf16x4 src1:bf16x8 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="104" name="v_smfmac_f32_32x32x16_bf16" args="vdst:f32x16:inout src0:bf16x4 src1:bf16x8 src2:b32" has="sparse" in="FLOATING_POINT MFMA"/>
    <i op="106" name="v_smfmac_i32_16x16x64_i8" args="vdst:i32x4:inout src0:i8x8 src1:i8x16 src2:b32" has="sparse" in="MFMA"/>
    <i op="108" name="v_smfmac_i32_32x32x32_i8" args="vdst:i32x16:inout src0:i8x8 src1:i8x16 src2:b32" has="sparse" in="MFMA"/>
    <i op="110" name="v_mfma_f64_16x16x4_f64" args="vdst:f64x4 src0:f64 src1:f64 src2:f64x4" has="negates" in="FLOATING_POINT MFMA" alias="v_mfma_f64_16x16x4f64"/>
    <i op="111" name="v_mfma_f64_4x4x4_4b_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="negates" in="FLOATING_POINT MFMA" alias="v_mfma_f64_4x4x4f64"/>
    <i op="112" name="v_mfma_f32_16x16x32_bf8_bf8" args="vdst:f32x4 src0:bf8x8 src1:bf8x8 src2:f32x4" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="113" name="v_mfma_f32_16x16x32_bf8_fp8" args="vdst:f32x4 src0:bf8x8 src1:fp8x8 src2:f32x4" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="114" name="v_mfma_f32_16x16x32_fp8_bf8" args="vdst:f32x4 src0:fp8x8 src1:bf8x8 src2:f32x4" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="115" name="v_mfma_f32_16x16x32_fp8_fp8" args="vdst:f32x4 src0:fp8x8 src1:fp8x8 src2:f32x4" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="116" name="v_mfma_f32_32x32x16_bf8_bf8" args="vdst:f32x16 src0:bf8x8 src1:bf8x8 src2:f32x16" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="117" name="v_mfma_f32_32x32x16_bf8_fp8" args="vdst:f32x16 src0:bf8x8 src1:fp8x8 src2:f32x16" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="118" name="v_mfma_f32_32x32x16_fp8_bf8" args="vdst:f32x16 src0:fp8x8 src1:bf8x8 src2:f32x16" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="119" name="v_mfma_f32_32x32x16_fp8_fp8" args="vdst:f32x16 src0:fp8x8 src1:fp8x8 src2:f32x16" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="120" name="v_smfmac_f32_16x16x64_bf8_bf8" args="vdst:f32x4:inout src0:bf8x8 src1:bf8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="121" name="v_smfmac_f32_16x16x64_bf8_fp8" args="vdst:f32x4:inout src0:bf8x8 src1:fp8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="122" name="v_smfmac_f32_16x16x64_fp8_bf8" args="vdst:f32x4:inout src0:fp8x8 src1:bf8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="123" name="v_smfmac_f32_16x16x64_fp8_fp8" args="vdst:f32x4:inout src0:fp8x8 src1:fp8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="124" name="v_smfmac_f32_32x32x32_bf8_bf8" args="vdst:f32x16:inout src0:bf8x8 src1:bf8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="125" name="v_smfmac_f32_32x32x32_bf8_fp8" args="vdst:f32x16:inout src0:bf8x8 src1:fp8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="126" name="v_smfmac_f32_32x32x32_fp8_bf8" args="vdst:f32x16:inout src0:fp8x8 src1:bf8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
    <i op="127" name="v_smfmac_f32_32x32x32_fp8_fp8" args="vdst:f32x16:inout src0:fp8x8 src1:fp8x16 src2:b32" has="sparse" in="FLOATING_POINT MFMA" on="fp8"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="23" name="ds_pk_add_f16" args="addr data0:f16x2" in="ATOMIC"/>
    <i op="24" name="ds_pk_add_bf16" args="addr data0:bf16x2" in="ATOMIC"/>
    <i op="183" name="ds_pk_add_rtn_f16" args="vdst:f16x2 addr data0:f16x2" in="ATOMIC"/>
    <i op="184" name="ds_pk_add_rtn_bf16" args="vdst:bf16x2 addr data0:bf16x2" in="ATOMIC"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="40" name="buffer_wbl2" has="cache"/>
    <i op="41" name="buffer_inv" has="cache"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="77" name="flat_atomic_add_f32" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="78" name="flat_atomic_pk_add_f16" args="vdst:f16x2 vaddr vdata:f16x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="82" name="flat_atomic_pk_add_bf16" args="vdst:bf16x2 vaddr vdata:bf16x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="global_load_ubyte" args="vdst:u8 vaddr saddr" in="LOAD"/>
    <i op="17" name="global_load_sbyte" args="vdst:i8 vaddr saddr" in="LOAD"/>
    <i op="18" name="global_load_ushort" args="vdst:u16 vaddr saddr" in="LOAD"/>
    <i op="19" name="global_load_sshort" args="vdst:i16 vaddr saddr" in="LOAD"/>
    <i op="20" name="global_load_dword" args="vdst:b32 vaddr saddr" in="LOAD"/>
    <i op="38" name="global_load_lds_ubyte" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="39" name="global_load_lds_sbyte" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="40" name="global_load_lds_ushort" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="41" name="global_load_lds_sshort" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="42" name="global_load_lds_dword" args="vaddr saddr" reads="m0" in="LOAD"/>
    <i op="82" name="global_atomic_pk_add_bf16" args="vdst:bf16x2 vaddr vdata:bf16x2 saddr" has="atomic" in="ATOMIC"/>
  </family>
  <family name="SCRATCH" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="scratch_load_ubyte" args="vdst:u8 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="17" name="scratch_load_sbyte" args="vdst:i8 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="18" name="scratch_load_ushort" args="vdst:u16 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="19" name="scratch_load_sshort" args="vdst:i16 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="20" name="scratch_load_dword" args="vdst:b32 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="38" name="scratch_load_lds_ubyte" args="vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
    <i op="39" name="scratch_load_lds_sbyte" args="vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
    <i op="40" name="scratch_load_lds_ushort" args="vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
    <i op="41" name="scratch_load_lds_sshort" args="vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
    <i op="42" name="scratch_load_lds_dword" args="vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
  </family>
</instructions>
