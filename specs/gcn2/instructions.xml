<instructions extends="gcn1">
  <remove names="buffer_atomic_rsub buffer_atomic_rsub_x2 buffer_wbinvl1_sc"/>
  <family name="SMRD" group="SMEM">
    <i op="29" name="s_dcache_inv_vol"/>
  </family>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="23" name="v_trunc_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="24" name="v_ceil_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="25" name="v_rndne_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="26" name="v_floor_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="69" name="v_log_legacy_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="70" name="v_exp_legacy_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="370" name="v_qsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64"/>
    <i op="373" name="v_mqsad_u32_u8" args="vdst:u32x4 src0:b64 src1:u8x4 src2:u32x4:vgpr"/>
    <i op="374" name="v_mad_u64_u32" args="vdst:u64 sdst:mask src0:u32 src1:u32 src2:u64"/>
    <i op="375" name="v_mad_i64_i32" args="vdst:i64 sdst:mask src0:i32 src1:i32 src2:i64"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="20" name="ds_nop" has="no_gds no_offset"/>
    <i op="24" name="ds_gws_sema_release_all" has="gds_only" reads="m0"/>
    <i op="52" name="ds_wrap_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" reads="m0" in="ATOMIC"/>
    <i op="126" name="ds_condxchg32_rtn_b64" args="vdst:b64 addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="222" name="ds_write_b96" args="addr data0:b32x3" reads="m0" in="STORE"/>
    <i op="223" name="ds_write_b128" args="addr data0:b32x4" reads="m0" in="STORE"/>
    <i op="254" name="ds_read_b96" args="vdst:b32x3 addr" reads="m0" in="LOAD"/>
    <i op="255" name="ds_read_b128" args="vdst:b32x4 addr" reads="m0" in="LOAD"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="112" name="buffer_wbinvl1_vol"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="8" name="flat_load_ubyte" args="vdst:u8 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="9" name="flat_load_sbyte" args="vdst:i8 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="10" name="flat_load_ushort" args="vdst:u16 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="11" name="flat_load_sshort" args="vdst:i16 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="12" name="flat_load_dword" args="vdst:b32 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="13" name="flat_load_dwordx2" args="vdst:b32x2 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="14" name="flat_load_dwordx4" args="vdst:b32x4 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="15" name="flat_load_dwordx3" args="vdst:b32x3 vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="24" name="flat_store_byte" args="vaddr vdata:b8" has="store" reads="flat_scratch" in="STORE"/>
    <i op="26" name="flat_store_short" args="vaddr vdata:b16" has="store" reads="flat_scratch" in="STORE"/>
    <i op="28" name="flat_store_dword" args="vaddr vdata:b32" has="store" reads="flat_scratch" in="STORE"/>
    <i op="29" name="flat_store_dwordx2" args="vaddr vdata:b32x2" has="store" reads="flat_scratch" in="STORE"/>
    <i op="30" name="flat_store_dwordx4" args="vaddr vdata:b32x4" has="store" reads="flat_scratch" in="STORE"/>
    <i op="31" name="flat_store_dwordx3" args="vaddr vdata:b32x3" has="store" reads="flat_scratch" in="STORE"/>
    <i op="48" name="flat_atomic_swap" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="49" name="flat_atomic_cmpswap" args="vdst:b32 vaddr vdata:b32x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="50" name="flat_atomic_add" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="51" name="flat_atomic_sub" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="53" name="flat_atomic_smin" args="vdst:i32 vaddr vdata:i32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="54" name="flat_atomic_umin" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="55" name="flat_atomic_smax" args="vdst:i32 vaddr vdata:i32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="56" name="flat_atomic_umax" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="57" name="flat_atomic_and" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="58" name="flat_atomic_or" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="59" name="flat_atomic_xor" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="60" name="flat_atomic_inc" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="61" name="flat_atomic_dec" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="62" name="flat_atomic_fcmpswap" args="vdst:f32 vaddr vdata:f32x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="63" name="flat_atomic_fmin" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="64" name="flat_atomic_fmax" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="80" name="flat_atomic_swap_x2" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="81" name="flat_atomic_cmpswap_x2" args="vdst:b64 vaddr vdata:b64x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="82" name="flat_atomic_add_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="83" name="flat_atomic_sub_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="85" name="flat_atomic_smin_x2" args="vdst:i64 vaddr vdata:i64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="86" name="flat_atomic_umin_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="87" name="flat_atomic_smax_x2" args="vdst:i64 vaddr vdata:i64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="88" name="flat_atomic_umax_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="89" name="flat_atomic_and_x2" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="90" name="flat_atomic_or_x2" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="91" name="flat_atomic_xor_x2" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="92" name="flat_atomic_inc_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="93" name="flat_atomic_dec_x2" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="94" name="flat_atomic_fcmpswap_x2" args="vdst:f64 vaddr vdata:f64x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="95" name="flat_atomic_fmin_x2" args="vdst:f64 vaddr vdata:f64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="96" name="flat_atomic_fmax_x2" args="vdst:f64 vaddr vdata:f64" has="atomic" reads="flat_scratch" in="ATOMIC"/>
  </family>
</instructions>
