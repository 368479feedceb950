<instructions extends="gcn5">
  <family name="VOP2" group="VALU" reads="exec">
    <i op="55" name="v_dot2c_f32_f16" args="vdst:f32:inout src0:f16x2 src1:f16x2" has="no_sdwa clamp omod" in="FLOATING_POINT"/>
    <i op="56" name="v_dot2c_i32_i16" args="vdst:i32:inout src0:i16x2 src1:i16x2" has="no_sdwa clamp"/>
    <i op="57" name="v_dot4c_i32_i8" args="vdst:i32:inout src0:i8x4 src1:i8x4" has="no_sdwa clamp"/>
    <i op="58" name="v_dot8c_i32_i4" args="vdst:i32:inout src0:i4x8 src1:i4x8" has="no_sdwa clamp"/>
    <i op="60" name="v_pk_fmac_f16" args="vdst:f16x2:inout src0:f16x2 src1:f16x2" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="88" name="v_accvgpr_read_b32" args="vdst:b32 src0:b32:agpr" alias="v_accvgpr_read"/>
    <i op="89" name="v_accvgpr_write_b32" args="vdst:b32:agpr src0:b32:vgpr_or_inline" alias="v_accvgpr_write"/>
  </family>
  <family name="MFMA" group="VALU" reads="exec">
    <i op="64" name="v_mfma_f32_32x32x1f32" args="vdst:f32x32 src0:f32 src1:f32 src2:f32x32" in="FLOATING_POINT MFMA"/>
    <i op="65" name="v_mfma_f32_16x16x1f32" args="vdst:f32x16 src0:f32 src1:f32 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="66" name="v_mfma_f32_4x4x1f32" args="vdst:f32x4 src0:f32 src1:f32 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="68" name="v_mfma_f32_32x32x2f32" args="vdst:f32x16 src0:f32 src1:f32 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="69" name="v_mfma_f32_16x16x4f32" args="vdst:f32x4 src0:f32 src1:f32 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="72" name="v_mfma_f32_32x32x4f16" args="vdst:f32x32 src0:f16x4 src1:f16x4 src2:f32x32" in="FLOATING_POINT MFMA"/>
    <i op="73" name="v_mfma_f32_16x16x4f16" args="vdst:f32x16 src0:f16x4 src1:f16x4 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="74" name="v_mfma_f32_4x4x4f16" args="vdst:f32x4 src0:f16x4 src1:f16x4 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="76" name="v_mfma_f32_32x32x8f16" args="vdst:f32x16 src0:f16x4 src1:f16x4 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="77" name="v_mfma_f32_16x16x16f16" args="vdst:f32x4 src0:f16x4 src1:f16x4 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="80" name="v_mfma_i32_32x32x4i8" args="vdst:i32x32 src0:i8x4 src1:i8x4 src2:i32x32" in="MFMA"/>
    <i op="81" name="v_mfma_i32_16x16x4i8" args="vdst:i32x16 src0:i8x4 src1:i8x4 src2:i32x16" in="MFMA"/>
    <i op="82" name="v_mfma_i32_4x4x4i8" args="vdst:i32x4 src0:i8x4 src1:i8x4 src2:i32x4" in="MFMA"/>
    <i op="84" name="v_mfma_i32_32x32x8i8" args="vdst:i32x16 src0:i8x4 src1:i8x4 src2:i32x16" in="MFMA"/>
    <i op="85" name="v_mfma_i32_16x16x16i8" args="vdst:i32x4 src0:i8x4 src1:i8x4 src2:i32x4" in="MFMA"/>
    <i op="104" name="v_mfma_f32_32x32x2bf16" args="vdst:f32x32 src0:bf16x2 src1:bf16x2 src2:f32x32" in="FLOATING_POINT MFMA"/>
    <i op="105" name="v_mfma_f32_16x16x2bf16" args="vdst:f32x16 src0:bf16x2 src1:bf16x2 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="107" name="v_mfma_f32_4x4x2bf16" args="vdst:f32x4 src0:bf16x2 src1:bf16x2 src2:f32x4" in="FLOATING_POINT MFMA"/>
    <i op="108" name="v_mfma_f32_32x32x4bf16" args="vdst:f32x16 src0:bf16x2 src1:bf16x2 src2:f32x16" in="FLOATING_POINT MFMA"/>
    <i op="109" name="v_mfma_f32_16x16x8bf16" args="vdst:f32x4 src0:bf16x2 src1:bf16x2 src2:f32x4" in="FLOATING_POINT MFMA"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="77" name="buffer_atomic_add_f32" args="vdata:f32 vaddr srsrc soffset" has="atomic never_returns" in="ATOMIC"/>
    <i op="78" name="buffer_atomic_pk_add_f16" args="vdata:f16x2 vaddr srsrc soffset" has="atomic never_returns" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="77" name="global_atomic_add_f32" args="vaddr vdata:f32 saddr" has="atomic never_returns" in="ATOMIC"/>
    <i op="78" name="global_atomic_pk_add_f16" args="vaddr vdata:f16x2 saddr" has="atomic never_returns" in="ATOMIC"/>
  </family>
</instructions>
