<instructions>
  <family name="SOP1" group="SALU">
    <i op="3" name="s_mov_b32" args="sdst:b32 ssrc0:b32"/>
    <i op="4" name="s_mov_b64" args="sdst:b64 ssrc0:b64"/>
    <i op="5" name="s_cmov_b32" args="sdst:b32:inout ssrc0:b32" reads="scc"/>
    <i op="6" name="s_cmov_b64" args="sdst:b64:inout ssrc0:b64" reads="scc"/>
    <i op="7" name="s_not_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="8" name="s_not_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="9" name="s_wqm_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="10" name="s_wqm_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="11" name="s_brev_b32" args="sdst:b32 ssrc0:b32"/>
    <i op="12" name="s_brev_b64" args="sdst:b64 ssrc0:b64"/>
    <i op="13" name="s_bcnt0_i32_b32" args="sdst:i32 ssrc0:b32" writes="scc"/>
    <i op="14" name="s_bcnt0_i32_b64" args="sdst:i32 ssrc0:b64" writes="scc"/>
    <i op="15" name="s_bcnt1_i32_b32" args="sdst:i32 ssrc0:b32" writes="scc"/>
    <i op="16" name="s_bcnt1_i32_b64" args="sdst:i32 ssrc0:b64" writes="scc"/>
    <i op="17" name="s_ff0_i32_b32" args="sdst:i32 ssrc0:b32"/>
    <i op="18" name="s_ff0_i32_b64" args="sdst:i32 ssrc0:b64"/>
    <i op="19" name="s_ff1_i32_b32" args="sdst:i32 ssrc0:b32"/>
    <i op="20" name="s_ff1_i32_b64" args="sdst:i32 ssrc0:b64"/>
    <i op="21" name="s_flbit_i32_b32" args="sdst:i32 ssrc0:b32"/>
    <i op="22" name="s_flbit_i32_b64" args="sdst:i32 ssrc0:b64"/>
    <i op="23" name="s_flbit_i32" args="sdst:i32 ssrc0:i32"/>
    <i op="24" name="s_flbit_i32_i64" args="sdst:i32 ssrc0:i64"/>
    <i op="25" name="s_sext_i32_i8" args="sdst:i32 ssrc0:i32"/>
    <i op="26" name="s_sext_i32_i16" args="sdst:i32 ssrc0:i32"/>
    <i op="27" name="s_bitset0_b32" args="sdst:b32:inout ssrc0:u32"/>
    <i op="28" name="s_bitset0_b64" args="sdst:b64:inout ssrc0:u32"/>
    <i op="29" name="s_bitset1_b32" args="sdst:b32:inout ssrc0:u32"/>
    <i op="30" name="s_bitset1_b64" args="sdst:b64:inout ssrc0:u32"/>
    <i op="31" name="s_getpc_b64" args="sdst:b64" reads="pc"/>
    <i op="32" name="s_setpc_b64" args="ssrc0:b64:sreg" writes="pc" flow="branch indirect" group="BRANCH"/>
    <i op="33" name="s_swappc_b64" args="sdst:b64 ssrc0:b64" reads="pc" writes="pc" flow="branch indirect" group="BRANCH"/>
    <i op="34" name="s_rfe_b64" args="ssrc0:b64:sreg" writes="pc" flow="branch indirect" group="TRAP"/>
    <i op="36" name="s_and_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="37" name="s_or_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="38" name="s_xor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="39" name="s_andn2_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="40" name="s_orn2_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="41" name="s_nand_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="42" name="s_nor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="43" name="s_xnor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="44" name="s_quadmask_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="45" name="s_quadmask_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="46" name="s_movrels_b32" args="sdst:b32 ssrc0:b32:ssrc_register" reads="m0"/>
    <i op="47" name="s_movrels_b64" args="sdst:b64 ssrc0:b64:sreg" reads="m0"/>
    <i op="48" name="s_movreld_b32" args="sdst:b32 ssrc0:b32" reads="m0"/>
    <i op="49" name="s_movreld_b64" args="sdst:b64 ssrc0:b64" reads="m0"/>
    <i op="50" name="s_cbranch_join" args="ssrc0:u32:ssrc_register" reads="exec" writes="exec pc" flow="branch conditional indirect" group="BRANCH"/>
    <i op="52" name="s_abs_i32" args="sdst:i32 ssrc0:i32" writes="scc"/>
  </family>
  <family name="SOP2" group="SALU">
    <i op="0" name="s_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="1" name="s_sub_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="2" name="s_add_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="3" name="s_sub_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="4" name="s_addc_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" reads="scc" writes="scc"/>
    <i op="5" name="s_subb_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" reads="scc" writes="scc"/>
    <i op="6" name="s_min_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="7" name="s_min_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="8" name="s_max_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="9" name="s_max_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="10" name="s_cselect_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" reads="scc"/>
    <i op="11" name="s_cselect_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" reads="scc"/>
    <i op="14" name="s_and_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="15" name="s_and_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="16" name="s_or_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="17" name="s_or_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="18" name="s_xor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="19" name="s_xor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="20" name="s_andn2_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="21" name="s_andn2_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="22" name="s_orn2_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="23" name="s_orn2_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="24" name="s_nand_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="25" name="s_nand_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="26" name="s_nor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="27" name="s_nor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="28" name="s_xnor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="29" name="s_xnor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="30" name="s_lshl_b32" args="sdst:b32 ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="31" name="s_lshl_b64" args="sdst:b64 ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="32" name="s_lshr_b32" args="sdst:b32 ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="33" name="s_lshr_b64" args="sdst:b64 ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="34" name="s_ashr_i32" args="sdst:i32 ssrc0:i32 ssrc1:u32" writes="scc"/>
    <i op="35" name="s_ashr_i64" args="sdst:i64 ssrc0:i64 ssrc1:u32" writes="scc"/>
    <i op="36" name="s_bfm_b32" args="sdst:b32 ssrc0:u32 ssrc1:u32"/>
    <i op="37" name="s_bfm_b64" args="sdst:b64 ssrc0:u32 ssrc1:u32"/>
    <i op="38" name="s_mul_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32"/>
    <i op="39" name="s_bfe_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="40" name="s_bfe_i32" args="sdst:i32 ssrc0:i32 ssrc1:u32" writes="scc"/>
    <i op="41" name="s_bfe_u64" args="sdst:u64 ssrc0:u64 ssrc1:u32" writes="scc"/>
    <i op="42" name="s_bfe_i64" args="sdst:i64 ssrc0:i64 ssrc1:u32" writes="scc"/>
    <i op="43" name="s_cbranch_g_fork" args="ssrc0:b64:ssrc_inline ssrc1:u64:ssrc_inline" reads="exec" writes="exec pc" flow="branch conditional indirect" group="BRANCH"/>
    <i op="44" name="s_absdiff_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
  </family>
  <family name="SOPC" group="SALU">
    <i op="0" name="s_cmp_eq_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="1" name="s_cmp_lg_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="2" name="s_cmp_gt_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="3" name="s_cmp_ge_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="4" name="s_cmp_lt_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="5" name="s_cmp_le_i32" args="ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="6" name="s_cmp_eq_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="7" name="s_cmp_lg_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="8" name="s_cmp_gt_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="9" name="s_cmp_ge_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="10" name="s_cmp_lt_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="11" name="s_cmp_le_u32" args="ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="12" name="s_bitcmp0_b32" args="ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="13" name="s_bitcmp1_b32" args="ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="14" name="s_bitcmp0_b64" args="ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="15" name="s_bitcmp1_b64" args="ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="16" name="s_setvskip" args="ssrc0:u32 ssrc1:u32" group="WAVE_CONTROL"/>
  </family>
  <family name="SOPK" group="SALU">
    <i op="0" name="s_movk_i32" args="sdst:i32 simm16:i16"/>
    <i op="2" name="s_cmovk_i32" args="sdst:i32:inout simm16:i16" reads="scc"/>
    <i op="3" name="s_cmpk_eq_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="4" name="s_cmpk_lg_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="5" name="s_cmpk_gt_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="6" name="s_cmpk_ge_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="7" name="s_cmpk_lt_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="8" name="s_cmpk_le_i32" args="sdst:i32:in simm16:i16" writes="scc"/>
    <i op="9" name="s_cmpk_eq_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="10" name="s_cmpk_lg_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="11" name="s_cmpk_gt_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="12" name="s_cmpk_ge_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="13" name="s_cmpk_lt_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="14" name="s_cmpk_le_u32" args="sdst:u32:in simm16:u16:hex" writes="scc"/>
    <i op="15" name="s_addk_i32" args="sdst:i32:inout simm16:i16" writes="scc"/>
    <i op="16" name="s_mulk_i32" args="sdst:i32:inout simm16:i16"/>
    <i op="17" name="s_cbranch_i_fork" args="sdst:b64:in simm16:i16:label" reads="exec pc" writes="exec pc" flow="branch conditional" group="BRANCH"/>
    <i op="18" name="s_getreg_b32" args="sdst simm16:hwreg"/>
    <i op="19" name="s_setreg_b32" args="simm16:hwreg sdst:in"/>
    <i op="21" name="s_setreg_imm32_b32" args="simm16:hwreg literal"/>
  </family>
  <family name="SOPP" group="WAVE_CONTROL">
    <i op="0" name="s_nop" args="simm16"/>
    <i op="1" name="s_endpgm" args="simm16" has="optional" flow="terminator"/>
    <i op="2" name="s_branch" args="simm16:i16:label" reads="pc" writes="pc" flow="branch" group="BRANCH"/>
    <i op="4" name="s_cbranch_scc0" args="simm16:i16:label" reads="pc scc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="5" name="s_cbranch_scc1" args="simm16:i16:label" reads="pc scc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="6" name="s_cbranch_vccz" args="simm16:i16:label" reads="pc vcc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="7" name="s_cbranch_vccnz" args="simm16:i16:label" reads="pc vcc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="8" name="s_cbranch_execz" args="simm16:i16:label" reads="exec pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="9" name="s_cbranch_execnz" args="simm16:i16:label" reads="exec pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="10" name="s_barrier"/>
    <i op="11" name="s_setkill" args="simm16"/>
    <i op="12" name="s_waitcnt" args="simm16:waitcnt"/>
    <i op="13" name="s_sethalt" args="simm16"/>
    <i op="14" name="s_sleep" args="simm16"/>
    <i op="15" name="s_setprio" args="simm16"/>
    <i op="16" name="s_sendmsg" args="simm16:sendmsg" reads="exec m0" group="MESSAGE"/>
    <i op="17" name="s_sendmsghalt" args="simm16:sendmsg" reads="exec m0" group="MESSAGE"/>
    <i op="18" name="s_trap" args="simm16" group="TRAP"/>
    <i op="19" name="s_icache_inv"/>
    <i op="20" name="s_incperflevel" args="simm16"/>
    <i op="21" name="s_decperflevel" args="simm16"/>
    <i op="22" name="s_ttracedata" reads="m0" group="MESSAGE"/>
    <i op="23" name="s_cbranch_cdbgsys" args="simm16:i16:label" reads="pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="24" name="s_cbranch_cdbguser" args="simm16:i16:label" reads="pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="25" name="s_cbranch_cdbgsys_or_user" args="simm16:i16:label" reads="pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="26" name="s_cbranch_cdbgsys_and_user" args="simm16:i16:label" reads="pc" writes="pc" flow="branch conditional" group="BRANCH"/>
  </family>
  <family name="SMRD" group="SMEM">
    <i op="0" name="s_load_dword" args="sdata:b32 sbase soffset offset" in="LOAD"/>
    <i op="1" name="s_load_dwordx2" args="sdata:b32x2 sbase soffset offset" in="LOAD"/>
    <i op="2" name="s_load_dwordx4" args="sdata:b32x4 sbase soffset offset" in="LOAD"/>
    <i op="3" name="s_load_dwordx8" args="sdata:b32x8 sbase soffset offset" in="LOAD"/>
    <i op="4" name="s_load_dwordx16" args="sdata:b32x16 sbase soffset offset" in="LOAD"/>
    <i op="8" name="s_buffer_load_dword" args="sdata:b32 sbase:buffer:descriptor soffset offset" in="LOAD"/>
    <i op="9" name="s_buffer_load_dwordx2" args="sdata:b32x2 sbase:buffer:descriptor soffset offset" in="LOAD"/>
    <i op="10" name="s_buffer_load_dwordx4" args="sdata:b32x4 sbase:buffer:descriptor soffset offset" in="LOAD"/>
    <i op="11" name="s_buffer_load_dwordx8" args="sdata:b32x8 sbase:buffer:descriptor soffset offset" in="LOAD"/>
    <i op="12" name="s_buffer_load_dwordx16" args="sdata:b32x16 sbase:buffer:descriptor soffset offset" in="LOAD"/>
    <i op="30" name="s_memtime" args="sdata:u64"/>
    <i op="31" name="s_dcache_inv"/>
  </family>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="0" name="v_nop" has="bare"/>
    <i op="1" name="v_mov_b32" args="vdst:b32 src0:b32"/>
    <i op="2" name="v_readfirstlane_b32" args="sdst:b32 src0:b32:vgpr_or_lds" has="no_e64 lane_access"/>
    <i op="3" name="v_cvt_i32_f64" args="vdst:i32 src0:f64" has="omod" in="FLOATING_POINT"/>
    <i op="4" name="v_cvt_f64_i32" args="vdst:f64 src0:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="5" name="v_cvt_f32_i32" args="vdst:f32 src0:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="6" name="v_cvt_f32_u32" args="vdst:f32 src0:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="7" name="v_cvt_u32_f32" args="vdst:u32 src0:f32" has="omod" in="FLOATING_POINT"/>
    <i op="8" name="v_cvt_i32_f32" args="vdst:i32 src0:f32" has="omod" in="FLOATING_POINT"/>
    <i op="10" name="v_cvt_f16_f32" args="vdst:f16 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="11" name="v_cvt_f32_f16" args="vdst:f32 src0:f16" has="clamp omod" in="FLOATING_POINT"/>
    <i op="12" name="v_cvt_rpi_i32_f32" args="vdst:i32 src0:f32" in="FLOATING_POINT"/>
    <i op="13" name="v_cvt_flr_i32_f32" args="vdst:i32 src0:f32" in="FLOATING_POINT"/>
    <i op="14" name="v_cvt_off_f32_i4" args="vdst:f32 src0:i4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="15" name="v_cvt_f32_f64" args="vdst:f32 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="16" name="v_cvt_f64_f32" args="vdst:f64 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="17" name="v_cvt_f32_ubyte0" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="18" name="v_cvt_f32_ubyte1" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="19" name="v_cvt_f32_ubyte2" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="20" name="v_cvt_f32_ubyte3" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="21" name="v_cvt_u32_f64" args="vdst:u32 src0:f64" has="omod" in="FLOATING_POINT"/>
    <i op="22" name="v_cvt_f64_u32" args="vdst:f64 src0:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="32" name="v_fract_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="33" name="v_trunc_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="34" name="v_ceil_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="35" name="v_rndne_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="36" name="v_floor_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="37" name="v_exp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="38" name="v_log_clamp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="39" name="v_log_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="40" name="v_rcp_clamp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="41" name="v_rcp_legacy_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="42" name="v_rcp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="43" name="v_rcp_iflag_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="44" name="v_rsq_clamp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="45" name="v_rsq_legacy_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="46" name="v_rsq_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="47" name="v_rcp_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="48" name="v_rcp_clamp_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="49" name="v_rsq_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="50" name="v_rsq_clamp_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="51" name="v_sqrt_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="52" name="v_sqrt_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="53" name="v_sin_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="54" name="v_cos_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="55" name="v_not_b32" args="vdst:b32 src0:b32"/>
    <i op="56" name="v_bfrev_b32" args="vdst:b32 src0:b32"/>
    <i op="57" name="v_ffbh_u32" args="vdst:u32 src0:u32"/>
    <i op="58" name="v_ffbl_b32" args="vdst:b32 src0:b32"/>
    <i op="59" name="v_ffbh_i32" args="vdst:i32 src0:i32"/>
    <i op="60" name="v_frexp_exp_i32_f64" args="vdst:i32 src0:f64" has="omod" in="FLOATING_POINT"/>
    <i op="61" name="v_frexp_mant_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="62" name="v_fract_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="63" name="v_frexp_exp_i32_f32" args="vdst:i32 src0:f32" in="FLOATING_POINT"/>
    <i op="64" name="v_frexp_mant_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="65" name="v_clrexcp" has="bare"/>
    <i op="66" name="v_movreld_b32" args="vdst:b32 src0:b32" has="uses_m0" reads="m0"/>
    <i op="67" name="v_movrels_b32" args="vdst:b32 src0:b32:vgpr" reads="m0"/>
    <i op="68" name="v_movrelsd_b32" args="vdst:b32 src0:b32:vgpr" reads="m0"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="0" name="v_cndmask_b32" args="vdst:b32 src0:b32:signs src1:b32:signs src2:mask"/>
    <i op="1" name="v_readlane_b32" args="sdst:b32 src0:b32:vgpr_or_lds src1:u32" has="no_e64 lane_access"/>
    <i op="2" name="v_writelane_b32" args="vdst:b32:inout src0:b32:lane_value src1:u32" has="no_e64 lane_access"/>
    <i op="3" name="v_add_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="4" name="v_sub_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="5" name="v_subrev_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod reversed" in="FLOATING_POINT"/>
    <i op="6" name="v_mac_legacy_f32" args="vdst:f32:inout src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="7" name="v_mul_legacy_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="8" name="v_mul_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="9" name="v_mul_i32_i24" args="vdst:i32 src0:i24 src1:i24"/>
    <i op="10" name="v_mul_hi_i32_i24" args="vdst:i32 src0:i24 src1:i24"/>
    <i op="11" name="v_mul_u32_u24" args="vdst:u32 src0:u24 src1:u24"/>
    <i op="12" name="v_mul_hi_u32_u24" args="vdst:u32 src0:u24 src1:u24"/>
    <i op="13" name="v_min_legacy_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="14" name="v_max_legacy_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="15" name="v_min_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="16" name="v_max_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="17" name="v_min_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="18" name="v_max_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="19" name="v_min_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="20" name="v_max_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="21" name="v_lshr_b32" args="vdst:b32 src0:b32 src1:u32"/>
    <i op="22" name="v_lshrrev_b32" args="vdst:b32 src0:u32 src1:b32" has="reversed"/>
    <i op="23" name="v_ashr_i32" args="vdst:i32 src0:i32 src1:u32"/>
    <i op="24" name="v_ashrrev_i32" args="vdst:i32 src0:u32 src1:i32" has="reversed"/>
    <i op="25" name="v_lshl_b32" args="vdst:b32 src0:b32 src1:u32"/>
    <i op="26" name="v_lshlrev_b32" args="vdst:b32 src0:u32 src1:b32" has="reversed"/>
    <i op="27" name="v_and_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="28" name="v_or_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="29" name="v_xor_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="30" name="v_bfm_b32" args="vdst:b32 src0:u32 src1:u32"/>
    <i op="31" name="v_mac_f32" args="vdst:f32:inout src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="32" name="v_madmk_f32" args="vdst:f32 src0:f32 literal:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="33" name="v_madak_f32" args="vdst:f32 src0:f32 src1:f32 literal:f32" in="FLOATING_POINT"/>
    <i op="34" name="v_bcnt_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="35" name="v_mbcnt_lo_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="36" name="v_mbcnt_hi_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="37" name="v_add_i32" args="vdst:i32 sdst:mask src0:i32 src1:i32" alias="v_add_co_u32"/>
    <i op="38" name="v_sub_i32" args="vdst:i32 sdst:mask src0:i32 src1:i32" alias="v_sub_co_u32"/>
    <i op="39" name="v_subrev_i32" args="vdst:i32 sdst:mask src0:i32 src1:i32" has="reversed" alias="v_subrev_co_u32"/>
    <i op="40" name="v_addc_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask"/>
    <i op="41" name="v_subb_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask"/>
    <i op="42" name="v_subbrev_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="reversed"/>
    <i op="43" name="v_ldexp_f32" args="vdst:f32 src0:f32 src1:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="44" name="v_cvt_pkaccum_u8_f32" args="vdst:u8x4:inout src0:f32 src1:u32" in="FLOATING_POINT"/>
    <i op="45" name="v_cvt_pknorm_i16_f32" args="vdst:i16x2 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="46" name="v_cvt_pknorm_u16_f32" args="vdst:u16x2 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="47" name="v_cvt_pkrtz_f16_f32" args="vdst:f16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="48" name="v_cvt_pk_u16_u32" args="vdst:u16x2 src0:u32 src1:u32"/>
    <i op="49" name="v_cvt_pk_i16_i32" args="vdst:i16x2 src0:i32 src1:i32"/>
  </family>
  <family name="VOPC" group="VALU" reads="exec">
    <i op="0" name="v_cmp_f_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="1" name="v_cmp_lt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="2" name="v_cmp_eq_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="3" name="v_cmp_le_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="4" name="v_cmp_gt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="5" name="v_cmp_lg_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="6" name="v_cmp_ge_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="7" name="v_cmp_o_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="8" name="v_cmp_u_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="9" name="v_cmp_nge_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="10" name="v_cmp_nlg_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="11" name="v_cmp_ngt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="12" name="v_cmp_nle_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="13" name="v_cmp_neq_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="14" name="v_cmp_nlt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="15" name="v_cmp_tru_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="16" name="v_cmpx_f_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="17" name="v_cmpx_lt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="18" name="v_cmpx_eq_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="19" name="v_cmpx_le_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="20" name="v_cmpx_gt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="21" name="v_cmpx_lg_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="22" name="v_cmpx_ge_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="23" name="v_cmpx_o_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="24" name="v_cmpx_u_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="25" name="v_cmpx_nge_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="26" name="v_cmpx_nlg_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="27" name="v_cmpx_ngt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="28" name="v_cmpx_nle_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="29" name="v_cmpx_neq_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="30" name="v_cmpx_nlt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="31" name="v_cmpx_tru_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="32" name="v_cmp_f_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="33" name="v_cmp_lt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="34" name="v_cmp_eq_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="35" name="v_cmp_le_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="36" name="v_cmp_gt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="37" name="v_cmp_lg_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="38" name="v_cmp_ge_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="39" name="v_cmp_o_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="40" name="v_cmp_u_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="41" name="v_cmp_nge_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="42" name="v_cmp_nlg_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="43" name="v_cmp_ngt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="44" name="v_cmp_nle_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="45" name="v_cmp_neq_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="46" name="v_cmp_nlt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="47" name="v_cmp_tru_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="48" name="v_cmpx_f_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="49" name="v_cmpx_lt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="50" name="v_cmpx_eq_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="51" name="v_cmpx_le_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="52" name="v_cmpx_gt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="53" name="v_cmpx_lg_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="54" name="v_cmpx_ge_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="55" name="v_cmpx_o_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="56" name="v_cmpx_u_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="57" name="v_cmpx_nge_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="58" name="v_cmpx_nlg_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="59" name="v_cmpx_ngt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="60" name="v_cmpx_nle_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="61" name="v_cmpx_neq_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="62" name="v_cmpx_nlt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="63" name="v_cmpx_tru_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="64" name="v_cmps_f_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="65" name="v_cmps_lt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="66" name="v_cmps_eq_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="67" name="v_cmps_le_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="68" name="v_cmps_gt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="69" name="v_cmps_lg_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="70" name="v_cmps_ge_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="71" name="v_cmps_o_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="72" name="v_cmps_u_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="73" name="v_cmps_nge_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="74" name="v_cmps_nlg_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="75" name="v_cmps_ngt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="76" name="v_cmps_nle_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="77" name="v_cmps_neq_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="78" name="v_cmps_nlt_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="79" name="v_cmps_tru_f32" args="sdst:mask src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="80" name="v_cmpsx_f_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="81" name="v_cmpsx_lt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="82" name="v_cmpsx_eq_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="83" name="v_cmpsx_le_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="84" name="v_cmpsx_gt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="85" name="v_cmpsx_lg_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="86" name="v_cmpsx_ge_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="87" name="v_cmpsx_o_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="88" name="v_cmpsx_u_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="89" name="v_cmpsx_nge_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="90" name="v_cmpsx_nlg_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="91" name="v_cmpsx_ngt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="92" name="v_cmpsx_nle_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="93" name="v_cmpsx_neq_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="94" name="v_cmpsx_nlt_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="95" name="v_cmpsx_tru_f32" args="sdst:mask src0:f32 src1:f32" writes="exec" in="FLOATING_POINT"/>
    <i op="96" name="v_cmps_f_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="97" name="v_cmps_lt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="98" name="v_cmps_eq_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="99" name="v_cmps_le_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="100" name="v_cmps_gt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="101" name="v_cmps_lg_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="102" name="v_cmps_ge_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="103" name="v_cmps_o_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="104" name="v_cmps_u_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="105" name="v_cmps_nge_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="106" name="v_cmps_nlg_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="107" name="v_cmps_ngt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="108" name="v_cmps_nle_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="109" name="v_cmps_neq_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="110" name="v_cmps_nlt_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="111" name="v_cmps_tru_f64" args="sdst:mask src0:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="112" name="v_cmpsx_f_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="113" name="v_cmpsx_lt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="114" name="v_cmpsx_eq_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="115" name="v_cmpsx_le_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="116" name="v_cmpsx_gt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="117" name="v_cmpsx_lg_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="118" name="v_cmpsx_ge_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="119" name="v_cmpsx_o_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="120" name="v_cmpsx_u_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="121" name="v_cmpsx_nge_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="122" name="v_cmpsx_nlg_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="123" name="v_cmpsx_ngt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="124" name="v_cmpsx_nle_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="125" name="v_cmpsx_neq_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="126" name="v_cmpsx_nlt_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="127" name="v_cmpsx_tru_f64" args="sdst:mask src0:f64 src1:f64" writes="exec" in="FLOATING_POINT"/>
    <i op="128" name="v_cmp_f_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="129" name="v_cmp_lt_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="130" name="v_cmp_eq_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="131" name="v_cmp_le_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="132" name="v_cmp_gt_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="133" name="v_cmp_ne_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="134" name="v_cmp_ge_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="135" name="v_cmp_t_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="136" name="v_cmp_class_f32" args="sdst:mask src0:f32 src1:u32" in="FLOATING_POINT"/>
    <i op="144" name="v_cmpx_f_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="145" name="v_cmpx_lt_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="146" name="v_cmpx_eq_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="147" name="v_cmpx_le_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="148" name="v_cmpx_gt_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="149" name="v_cmpx_ne_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="150" name="v_cmpx_ge_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="151" name="v_cmpx_t_i32" args="sdst:mask src0:i32 src1:i32" writes="exec"/>
    <i op="152" name="v_cmpx_class_f32" args="sdst:mask src0:f32 src1:u32" writes="exec" in="FLOATING_POINT"/>
    <i op="160" name="v_cmp_f_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="161" name="v_cmp_lt_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="162" name="v_cmp_eq_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="163" name="v_cmp_le_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="164" name="v_cmp_gt_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="165" name="v_cmp_ne_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="166" name="v_cmp_ge_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="167" name="v_cmp_t_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="168" name="v_cmp_class_f64" args="sdst:mask src0:f64 src1:u32" in="FLOATING_POINT"/>
    <i op="176" name="v_cmpx_f_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="177" name="v_cmpx_lt_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="178" name="v_cmpx_eq_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="179" name="v_cmpx_le_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="180" name="v_cmpx_gt_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="181" name="v_cmpx_ne_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="182" name="v_cmpx_ge_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="183" name="v_cmpx_t_i64" args="sdst:mask src0:i64 src1:i64" writes="exec"/>
    <i op="184" name="v_cmpx_class_f64" args="sdst:mask src0:f64 src1:u32" writes="exec" in="FLOATING_POINT"/>
    <i op="192" name="v_cmp_f_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="193" name="v_cmp_lt_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="194" name="v_cmp_eq_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="195" name="v_cmp_le_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="196" name="v_cmp_gt_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="197" name="v_cmp_ne_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="198" name="v_cmp_ge_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="199" name="v_cmp_t_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="208" name="v_cmpx_f_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="209" name="v_cmpx_lt_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="210" name="v_cmpx_eq_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="211" name="v_cmpx_le_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="212" name="v_cmpx_gt_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="213" name="v_cmpx_ne_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="214" name="v_cmpx_ge_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="215" name="v_cmpx_t_u32" args="sdst:mask src0:u32 src1:u32" writes="exec"/>
    <i op="224" name="v_cmp_f_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="225" name="v_cmp_lt_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="226" name="v_cmp_eq_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="227" name="v_cmp_le_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="228" name="v_cmp_gt_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="229" name="v_cmp_ne_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="230" name="v_cmp_ge_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="231" name="v_cmp_t_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="240" name="v_cmpx_f_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="241" name="v_cmpx_lt_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="242" name="v_cmpx_eq_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="243" name="v_cmpx_le_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="244" name="v_cmpx_gt_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="245" name="v_cmpx_ne_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="246" name="v_cmpx_ge_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
    <i op="247" name="v_cmpx_t_u64" args="sdst:mask src0:u64 src1:u64" writes="exec"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="320" name="v_mad_legacy_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="321" name="v_mad_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="322" name="v_mad_i32_i24" args="vdst:i32 src0:i24 src1:i24 src2:i32"/>
    <i op="323" name="v_mad_u32_u24" args="vdst:u32 src0:u24 src1:u24 src2:u32"/>
    <i op="324" name="v_cubeid_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="325" name="v_cubesc_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="326" name="v_cubetc_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="327" name="v_cubema_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="328" name="v_bfe_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="329" name="v_bfe_i32" args="vdst:i32 src0:i32 src1:u32 src2:u32"/>
    <i op="330" name="v_bfi_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="331" name="v_fma_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="332" name="v_fma_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="333" name="v_lerp_u8" args="vdst:u8x4 src0:u8x4 src1:u8x4 src2:b32"/>
    <i op="334" name="v_alignbit_b32" args="vdst:b32 src0:b32 src1:b32 src2:u32"/>
    <i op="335" name="v_alignbyte_b32" args="vdst:b32 src0:b32 src1:b32 src2:u32"/>
    <i op="336" name="v_mullit_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="337" name="v_min3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="338" name="v_min3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="339" name="v_min3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="340" name="v_max3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="341" name="v_max3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="342" name="v_max3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="343" name="v_med3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="344" name="v_med3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="345" name="v_med3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="346" name="v_sad_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32"/>
    <i op="347" name="v_sad_hi_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32"/>
    <i op="348" name="v_sad_u16" args="vdst:u32 src0:u16x2 src1:u16x2 src2:u32"/>
    <i op="349" name="v_sad_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="350" name="v_cvt_pk_u8_f32" args="vdst:u8x4 src0:f32 src1:u32 src2:u8x4" in="FLOATING_POINT"/>
    <i op="351" name="v_div_fixup_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="352" name="v_div_fixup_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="353" name="v_lshl_b64" args="vdst:b64 src0:b64 src1:u32"/>
    <i op="354" name="v_lshr_b64" args="vdst:b64 src0:b64 src1:u32"/>
    <i op="355" name="v_ashr_i64" args="vdst:i64 src0:i64 src1:u32"/>
    <i op="356" name="v_add_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="357" name="v_mul_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="358" name="v_min_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="359" name="v_max_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="360" name="v_ldexp_f64" args="vdst:f64 src0:f64 src1:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="361" name="v_mul_lo_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="362" name="v_mul_hi_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="363" name="v_mul_lo_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="364" name="v_mul_hi_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="365" name="v_div_scale_f32" args="vdst:f32 sdst:mask src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="366" name="v_div_scale_f64" args="vdst:f64 sdst:mask src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="367" name="v_div_fmas_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod uses_vcc" reads="vcc" in="FLOATING_POINT"/>
    <i op="368" name="v_div_fmas_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod uses_vcc" reads="vcc" in="FLOATING_POINT"/>
    <i op="369" name="v_msad_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32"/>
    <i op="371" name="v_mqsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64"/>
    <i op="372" name="v_trig_preop_f64" args="vdst:f64 src0:f64 src1:u32" has="clamp omod" in="FLOATING_POINT"/>
  </family>
  <family name="VINTRP" group="VALU" reads="exec">
    <i op="0" name="v_interp_p1_f32" args="vdst:f32 vsrc:f32 attr" has="bare" reads="m0" in="FLOATING_POINT"/>
    <i op="1" name="v_interp_p2_f32" args="vdst:f32:inout vsrc:f32 attr" has="bare" reads="m0" in="FLOATING_POINT"/>
    <i op="2" name="v_interp_mov_f32" args="vdst:f32 param attr" has="bare" reads="m0" in="FLOATING_POINT"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="0" name="ds_add_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="1" name="ds_sub_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="2" name="ds_rsub_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="3" name="ds_inc_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="4" name="ds_dec_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="5" name="ds_min_i32" args="addr data0:i32" reads="m0" in="ATOMIC"/>
    <i op="6" name="ds_max_i32" args="addr data0:i32" reads="m0" in="ATOMIC"/>
    <i op="7" name="ds_min_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="8" name="ds_max_u32" args="addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="9" name="ds_and_b32" args="addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="10" name="ds_or_b32" args="addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="11" name="ds_xor_b32" args="addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="12" name="ds_mskor_b32" args="addr data0:b32 data1:b32" reads="m0" in="ATOMIC"/>
    <i op="13" name="ds_write_b32" args="addr data0:b32" reads="m0" in="STORE"/>
    <i op="14" name="ds_write2_b32" args="addr data0:b32 data1:b32" has="two_offsets" reads="m0" in="STORE"/>
    <i op="15" name="ds_write2st64_b32" args="addr data0:b32 data1:b32" has="two_offsets" reads="m0" in="STORE"/>
    <i op="16" name="ds_cmpst_b32" args="addr data0:b32 data1:b32" reads="m0" in="ATOMIC"/>
    <i op="17" name="ds_cmpst_f32" args="addr data0:f32 data1:f32" reads="m0" in="ATOMIC"/>
    <i op="18" name="ds_min_f32" args="addr data0:f32" reads="m0" in="ATOMIC"/>
    <i op="19" name="ds_max_f32" args="addr data0:f32" reads="m0" in="ATOMIC"/>
    <i op="25" name="ds_gws_init" args="data0:b32" has="gds_only gws" reads="m0"/>
    <i op="26" name="ds_gws_sema_v" has="gds_only" reads="m0"/>
    <i op="27" name="ds_gws_sema_br" args="data0:b32" has="gds_only gws" reads="m0"/>
    <i op="28" name="ds_gws_sema_p" has="gds_only" reads="m0"/>
    <i op="29" name="ds_gws_barrier" args="data0:b32" has="gds_only gws" reads="m0"/>
    <i op="30" name="ds_write_b8" args="addr data0:b8" reads="m0" in="STORE"/>
    <i op="31" name="ds_write_b16" args="addr data0:b16" reads="m0" in="STORE"/>
    <i op="32" name="ds_add_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="33" name="ds_sub_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="34" name="ds_rsub_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="35" name="ds_inc_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="36" name="ds_dec_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="37" name="ds_min_rtn_i32" args="vdst:i32 addr data0:i32" reads="m0" in="ATOMIC"/>
    <i op="38" name="ds_max_rtn_i32" args="vdst:i32 addr data0:i32" reads="m0" in="ATOMIC"/>
    <i op="39" name="ds_min_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="40" name="ds_max_rtn_u32" args="vdst:u32 addr data0:u32" reads="m0" in="ATOMIC"/>
    <i op="41" name="ds_and_rtn_b32" args="vdst:b32 addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="42" name="ds_or_rtn_b32" args="vdst:b32 addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="43" name="ds_xor_rtn_b32" args="vdst:b32 addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="44" name="ds_mskor_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" reads="m0" in="ATOMIC"/>
    <i op="45" name="ds_wrxchg_rtn_b32" args="vdst:b32 addr data0:b32" reads="m0" in="ATOMIC"/>
    <i op="46" name="ds_wrxchg2_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" reads="m0" in="ATOMIC"/>
    <i op="47" name="ds_wrxchg2st64_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" reads="m0" in="ATOMIC"/>
    <i op="48" name="ds_cmpst_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" reads="m0" in="ATOMIC"/>
    <i op="49" name="ds_cmpst_rtn_f32" args="vdst:f32 addr data0:f32 data1:f32" reads="m0" in="ATOMIC"/>
    <i op="50" name="ds_min_rtn_f32" args="vdst:f32 addr data0:f32" reads="m0" in="ATOMIC"/>
    <i op="51" name="ds_max_rtn_f32" args="vdst:f32 addr data0:f32" reads="m0" in="ATOMIC"/>
    <i op="53" name="ds_swizzle_b32" args="vdst:b32 addr" has="swizzle"/>
    <i op="54" name="ds_read_b32" args="vdst:b32 addr" reads="m0" in="LOAD"/>
    <i op="55" name="ds_read2_b32" args="vdst:b32x2 addr" has="two_offsets" reads="m0" in="LOAD"/>
    <i op="56" name="ds_read2st64_b32" args="vdst:b32x2 addr" has="two_offsets" reads="m0" in="LOAD"/>
    <i op="57" name="ds_read_i8" args="vdst:i8 addr" reads="m0" in="LOAD"/>
    <i op="58" name="ds_read_u8" args="vdst:u8 addr" reads="m0" in="LOAD"/>
    <i op="59" name="ds_read_i16" args="vdst:i16 addr" reads="m0" in="LOAD"/>
    <i op="60" name="ds_read_u16" args="vdst:u16 addr" reads="m0" in="LOAD"/>
    <i op="61" name="ds_consume" args="vdst:b32" reads="m0" in="ATOMIC"/>
    <i op="62" name="ds_append" args="vdst:b32" reads="m0" in="ATOMIC"/>
    <i op="63" name="ds_ordered_count" args="vdst:b32 addr" has="gds_only" reads="m0" in="ATOMIC"/>
    <i op="64" name="ds_add_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="65" name="ds_sub_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="66" name="ds_rsub_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="67" name="ds_inc_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="68" name="ds_dec_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="69" name="ds_min_i64" args="addr data0:i64" reads="m0" in="ATOMIC"/>
    <i op="70" name="ds_max_i64" args="addr data0:i64" reads="m0" in="ATOMIC"/>
    <i op="71" name="ds_min_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="72" name="ds_max_u64" args="addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="73" name="ds_and_b64" args="addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="74" name="ds_or_b64" args="addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="75" name="ds_xor_b64" args="addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="76" name="ds_mskor_b64" args="addr data0:b64 data1:b64" reads="m0" in="ATOMIC"/>
    <i op="77" name="ds_write_b64" args="addr data0:b64" reads="m0" in="STORE"/>
    <i op="78" name="ds_write2_b64" args="addr data0:b64 data1:b64" has="two_offsets" reads="m0" in="STORE"/>
    <i op="79" name="ds_write2st64_b64" args="addr data0:b64 data1:b64" has="two_offsets" reads="m0" in="STORE"/>
    <i op="80" name="ds_cmpst_b64" args="addr data0:b64 data1:b64" reads="m0" in="ATOMIC"/>
    <i op="81" name="ds_cmpst_f64" args="addr data0:f64 data1:f64" reads="m0" in="ATOMIC"/>
    <i op="82" name="ds_min_f64" args="addr data0:f64" reads="m0" in="ATOMIC"/>
    <i op="83" name="ds_max_f64" args="addr data0:f64" reads="m0" in="ATOMIC"/>
    <i op="96" name="ds_add_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="97" name="ds_sub_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="98" name="ds_rsub_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="99" name="ds_inc_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="100" name="ds_dec_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="101" name="ds_min_rtn_i64" args="vdst:i64 addr data0:i64" reads="m0" in="ATOMIC"/>
    <i op="102" name="ds_max_rtn_i64" args="vdst:i64 addr data0:i64" reads="m0" in="ATOMIC"/>
    <i op="103" name="ds_min_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="104" name="ds_max_rtn_u64" args="vdst:u64 addr data0:u64" reads="m0" in="ATOMIC"/>
    <i op="105" name="ds_and_rtn_b64" args="vdst:b64 addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="106" name="ds_or_rtn_b64" args="vdst:b64 addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="107" name="ds_xor_rtn_b64" args="vdst:b64 addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="108" name="ds_mskor_rtn_b64" args="vdst:b64 addr data0:b64 data1:b64" reads="m0" in="ATOMIC"/>
    <i op="109" name="ds_wrxchg_rtn_b64" args="vdst:b64 addr data0:b64" reads="m0" in="ATOMIC"/>
    <i op="110" name="ds_wrxchg2_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" reads="m0" in="ATOMIC"/>
    <i op="111" name="ds_wrxchg2st64_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" reads="m0" in="ATOMIC"/>
    <i op="112" name="ds_cmpst_rtn_b64" args="vdst:b64 addr data0:b64 data1:b64" reads="m0" in="ATOMIC"/>
    <i op="113" name="ds_cmpst_rtn_f64" args="vdst:f64 addr data0:f64 data1:f64" reads="m0" in="ATOMIC"/>
    <i op="114" name="ds_min_rtn_f64" args="vdst:f64 addr data0:f64" reads="m0" in="ATOMIC"/>
    <i op="115" name="ds_max_rtn_f64" args="vdst:f64 addr data0:f64" reads="m0" in="ATOMIC"/>
    <i op="118" name="ds_read_b64" args="vdst:b64 addr" reads="m0" in="LOAD"/>
    <i op="119" name="ds_read2_b64" args="vdst:b64x2 addr" has="two_offsets" reads="m0" in="LOAD"/>
    <i op="120" name="ds_read2st64_b64" args="vdst:b64x2 addr" has="two_offsets" reads="m0" in="LOAD"/>
    <i op="128" name="ds_add_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="129" name="ds_sub_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="130" name="ds_rsub_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="131" name="ds_inc_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="132" name="ds_dec_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="133" name="ds_min_src2_i32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="134" name="ds_max_src2_i32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="135" name="ds_min_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="136" name="ds_max_src2_u32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="137" name="ds_and_src2_b32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="138" name="ds_or_src2_b32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="139" name="ds_xor_src2_b32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="141" name="ds_write_src2_b32" args="addr" reads="m0" in="STORE"/>
    <i op="146" name="ds_min_src2_f32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="147" name="ds_max_src2_f32" args="addr" reads="m0" in="ATOMIC"/>
    <i op="192" name="ds_add_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="193" name="ds_sub_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="194" name="ds_rsub_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="195" name="ds_inc_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="196" name="ds_dec_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="197" name="ds_min_src2_i64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="198" name="ds_max_src2_i64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="199" name="ds_min_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="200" name="ds_max_src2_u64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="201" name="ds_and_src2_b64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="202" name="ds_or_src2_b64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="203" name="ds_xor_src2_b64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="205" name="ds_write_src2_b64" args="addr" reads="m0" in="STORE"/>
    <i op="210" name="ds_min_src2_f64" args="addr" reads="m0" in="ATOMIC"/>
    <i op="211" name="ds_max_src2_f64" args="addr" reads="m0" in="ATOMIC"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="0" name="buffer_load_format_x" args="vdata:b32 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="1" name="buffer_load_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="2" name="buffer_load_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="3" name="buffer_load_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="4" name="buffer_store_format_x" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="5" name="buffer_store_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="6" name="buffer_store_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="7" name="buffer_store_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="8" name="buffer_load_ubyte" args="vdata:u8 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="9" name="buffer_load_sbyte" args="vdata:i8 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="10" name="buffer_load_ushort" args="vdata:u16 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="11" name="buffer_load_sshort" args="vdata:i16 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="12" name="buffer_load_dword" args="vdata:b32 vaddr srsrc soffset" has="lds tfe" in="LOAD"/>
    <i op="13" name="buffer_load_dwordx2" args="vdata:b32x2 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="14" name="buffer_load_dwordx4" args="vdata:b32x4 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="15" name="buffer_load_dwordx3" args="vdata:b32x3 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="24" name="buffer_store_byte" args="vdata:b8 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="26" name="buffer_store_short" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="28" name="buffer_store_dword" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="29" name="buffer_store_dwordx2" args="vdata:b32x2 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="30" name="buffer_store_dwordx4" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="31" name="buffer_store_dwordx3" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="48" name="buffer_atomic_swap" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="49" name="buffer_atomic_cmpswap" args="vdata:b32x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="50" name="buffer_atomic_add" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="51" name="buffer_atomic_sub" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="52" name="buffer_atomic_rsub" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="53" name="buffer_atomic_smin" args="vdata:i32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="54" name="buffer_atomic_umin" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="55" name="buffer_atomic_smax" args="vdata:i32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="56" name="buffer_atomic_umax" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="57" name="buffer_atomic_and" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="58" name="buffer_atomic_or" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="59" name="buffer_atomic_xor" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="60" name="buffer_atomic_inc" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="61" name="buffer_atomic_dec" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="62" name="buffer_atomic_fcmpswap" args="vdata:f32x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="63" name="buffer_atomic_fmin" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="64" name="buffer_atomic_fmax" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="80" name="buffer_atomic_swap_x2" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="81" name="buffer_atomic_cmpswap_x2" args="vdata:b64x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="82" name="buffer_atomic_add_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="83" name="buffer_atomic_sub_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="84" name="buffer_atomic_rsub_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="85" name="buffer_atomic_smin_x2" args="vdata:i64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="86" name="buffer_atomic_umin_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="87" name="buffer_atomic_smax_x2" args="vdata:i64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="88" name="buffer_atomic_umax_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="89" name="buffer_atomic_and_x2" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="90" name="buffer_atomic_or_x2" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="91" name="buffer_atomic_xor_x2" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="92" name="buffer_atomic_inc_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="93" name="buffer_atomic_dec_x2" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="94" name="buffer_atomic_fcmpswap_x2" args="vdata:f64x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="95" name="buffer_atomic_fmin_x2" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="96" name="buffer_atomic_fmax_x2" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="112" name="buffer_wbinvl1_sc"/>
    <i op="113" name="buffer_wbinvl1"/>
  </family>
  <family name="MTBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="0" name="tbuffer_load_format_x" args="vdata:b32 vaddr srsrc soffset" in="LOAD"/>
    <i op="1" name="tbuffer_load_format_xy" args="vdata:b32x2 vaddr srsrc soffset" in="LOAD"/>
    <i op="2" name="tbuffer_load_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" in="LOAD"/>
    <i op="3" name="tbuffer_load_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" in="LOAD"/>
    <i op="4" name="tbuffer_store_format_x" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="5" name="tbuffer_store_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="6" name="tbuffer_store_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="7" name="tbuffer_store_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE"/>
  </family>
  <family name="MIMG" group="VMEM" in="TEXTURE" reads="exec">
    <i op="0" name="image_load" args="vdata vaddr srsrc" in="LOAD"/>
    <i op="1" name="image_load_mip" args="vdata vaddr srsrc" has="lod" in="LOAD"/>
    <i op="2" name="image_load_pck" args="vdata vaddr srsrc" in="LOAD"/>
    <i op="3" name="image_load_pck_sgn" args="vdata vaddr srsrc" in="LOAD"/>
    <i op="4" name="image_load_mip_pck" args="vdata vaddr srsrc" has="lod" in="LOAD"/>
    <i op="5" name="image_load_mip_pck_sgn" args="vdata vaddr srsrc" has="lod" in="LOAD"/>
    <i op="8" name="image_store" args="vdata vaddr srsrc" has="store" in="STORE"/>
    <i op="9" name="image_store_mip" args="vdata vaddr srsrc" has="lod store" in="STORE"/>
    <i op="10" name="image_store_pck" args="vdata vaddr srsrc" has="store" in="STORE"/>
    <i op="11" name="image_store_mip_pck" args="vdata vaddr srsrc" has="lod store" in="STORE"/>
    <i op="14" name="image_get_resinfo" args="vdata vaddr srsrc" has="lod no_coordinates"/>
    <i op="15" name="image_atomic_swap" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="16" name="image_atomic_cmpswap" args="vdata vaddr srsrc" has="atomic compare_swap" in="ATOMIC"/>
    <i op="17" name="image_atomic_add" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="18" name="image_atomic_sub" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="19" name="image_atomic_rsub" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="20" name="image_atomic_smin" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="21" name="image_atomic_umin" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="22" name="image_atomic_smax" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="23" name="image_atomic_umax" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="24" name="image_atomic_and" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="25" name="image_atomic_or" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="26" name="image_atomic_xor" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="27" name="image_atomic_inc" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="28" name="image_atomic_dec" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="29" name="image_atomic_fcmpswap" args="vdata vaddr srsrc" has="atomic compare_swap" in="ATOMIC"/>
    <i op="30" name="image_atomic_fmin" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="31" name="image_atomic_fmax" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="32" name="image_sample" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
    <i op="33" name="image_sample_cl" args="vdata vaddr srsrc ssamp" has="lod" in="SAMPLE"/>
    <i op="34" name="image_sample_d" args="vdata vaddr srsrc ssamp" has="gradients" in="SAMPLE"/>
    <i op="35" name="image_sample_d_cl" args="vdata vaddr srsrc ssamp" has="gradients lod" in="SAMPLE"/>
    <i op="36" name="image_sample_l" args="vdata vaddr srsrc ssamp" has="lod" in="SAMPLE"/>
    <i op="37" name="image_sample_b" args="vdata vaddr srsrc ssamp" has="bias" in="SAMPLE"/>
    <i op="38" name="image_sample_b_cl" args="vdata vaddr srsrc ssamp" has="bias lod" in="SAMPLE"/>
    <i op="39" name="image_sample_lz" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
    <i op="40" name="image_sample_c" args="vdata vaddr srsrc ssamp" has="compare" in="SAMPLE"/>
    <i op="41" name="image_sample_c_cl" args="vdata vaddr srsrc ssamp" has="compare lod" in="SAMPLE"/>
    <i op="42" name="image_sample_c_d" args="vdata vaddr srsrc ssamp" has="compare gradients" in="SAMPLE"/>
    <i op="43" name="image_sample_c_d_cl" args="vdata vaddr srsrc ssamp" has="compare gradients lod" in="SAMPLE"/>
    <i op="44" name="image_sample_c_l" args="vdata vaddr srsrc ssamp" has="compare lod" in="SAMPLE"/>
    <i op="45" name="image_sample_c_b" args="vdata vaddr srsrc ssamp" has="bias compare" in="SAMPLE"/>
    <i op="46" name="image_sample_c_b_cl" args="vdata vaddr srsrc ssamp" has="bias compare lod" in="SAMPLE"/>
    <i op="47" name="image_sample_c_lz" args="vdata vaddr srsrc ssamp" has="compare" in="SAMPLE"/>
    <i op="48" name="image_sample_o" args="vdata vaddr srsrc ssamp" has="texel_offset" in="SAMPLE"/>
    <i op="49" name="image_sample_cl_o" args="vdata vaddr srsrc ssamp" has="lod texel_offset" in="SAMPLE"/>
    <i op="50" name="image_sample_d_o" args="vdata vaddr srsrc ssamp" has="gradients texel_offset" in="SAMPLE"/>
    <i op="51" name="image_sample_d_cl_o" args="vdata vaddr srsrc ssamp" has="gradients lod texel_offset" in="SAMPLE"/>
    <i op="52" name="image_sample_l_o" args="vdata vaddr srsrc ssamp" has="lod texel_offset" in="SAMPLE"/>
    <i op="53" name="image_sample_b_o" args="vdata vaddr srsrc ssamp" has="bias texel_offset" in="SAMPLE"/>
    <i op="54" name="image_sample_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias lod texel_offset" in="SAMPLE"/>
    <i op="55" name="image_sample_lz_o" args="vdata vaddr srsrc ssamp" has="texel_offset" in="SAMPLE"/>
    <i op="56" name="image_sample_c_o" args="vdata vaddr srsrc ssamp" has="compare texel_offset" in="SAMPLE"/>
    <i op="57" name="image_sample_c_cl_o" args="vdata vaddr srsrc ssamp" has="compare lod texel_offset" in="SAMPLE"/>
    <i op="58" name="image_sample_c_d_o" args="vdata vaddr srsrc ssamp" has="compare gradients texel_offset" in="SAMPLE"/>
    <i op="59" name="image_sample_c_d_cl_o" args="vdata vaddr srsrc ssamp" has="compare gradients lod texel_offset" in="SAMPLE"/>
    <i op="60" name="image_sample_c_l_o" args="vdata vaddr srsrc ssamp" has="compare lod texel_offset" in="SAMPLE"/>
    <i op="61" name="image_sample_c_b_o" args="vdata vaddr srsrc ssamp" has="bias compare texel_offset" in="SAMPLE"/>
    <i op="62" name="image_sample_c_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias compare lod texel_offset" in="SAMPLE"/>
    <i op="63" name="image_sample_c_lz_o" args="vdata vaddr srsrc ssamp" has="compare texel_offset" in="SAMPLE"/>
    <i op="64" name="image_gather4" args="vdata vaddr srsrc ssamp" has="gather" in="SAMPLE"/>
    <i op="65" name="image_gather4_cl" args="vdata vaddr srsrc ssamp" has="gather lod" in="SAMPLE"/>
    <i op="68" name="image_gather4_l" args="vdata vaddr srsrc ssamp" has="gather lod" in="SAMPLE"/>
    <i op="69" name="image_gather4_b" args="vdata vaddr srsrc ssamp" has="bias gather" in="SAMPLE"/>
    <i op="70" name="image_gather4_b_cl" args="vdata vaddr srsrc ssamp" has="bias gather lod" in="SAMPLE"/>
    <i op="71" name="image_gather4_lz" args="vdata vaddr srsrc ssamp" has="gather" in="SAMPLE"/>
    <i op="72" name="image_gather4_c" args="vdata vaddr srsrc ssamp" has="compare gather" in="SAMPLE"/>
    <i op="73" name="image_gather4_c_cl" args="vdata vaddr srsrc ssamp" has="compare gather lod" in="SAMPLE"/>
    <i op="76" name="image_gather4_c_l" args="vdata vaddr srsrc ssamp" has="compare gather lod" in="SAMPLE"/>
    <i op="77" name="image_gather4_c_b" args="vdata vaddr srsrc ssamp" has="bias compare gather" in="SAMPLE"/>
    <i op="78" name="image_gather4_c_b_cl" args="vdata vaddr srsrc ssamp" has="bias compare gather lod" in="SAMPLE"/>
    <i op="79" name="image_gather4_c_lz" args="vdata vaddr srsrc ssamp" has="compare gather" in="SAMPLE"/>
    <i op="80" name="image_gather4_o" args="vdata vaddr srsrc ssamp" has="gather texel_offset" in="SAMPLE"/>
    <i op="81" name="image_gather4_cl_o" args="vdata vaddr srsrc ssamp" has="gather lod texel_offset" in="SAMPLE"/>
    <i op="84" name="image_gather4_l_o" args="vdata vaddr srsrc ssamp" has="gather lod texel_offset" in="SAMPLE"/>
    <i op="85" name="image_gather4_b_o" args="vdata vaddr srsrc ssamp" has="bias gather texel_offset" in="SAMPLE"/>
    <i op="86" name="image_gather4_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias gather lod texel_offset" in="SAMPLE"/>
    <i op="87" name="image_gather4_lz_o" args="vdata vaddr srsrc ssamp" has="gather texel_offset" in="SAMPLE"/>
    <i op="88" name="image_gather4_c_o" args="vdata vaddr srsrc ssamp" has="compare gather texel_offset" in="SAMPLE"/>
    <i op="89" name="image_gather4_c_cl_o" args="vdata vaddr srsrc ssamp" has="compare gather lod texel_offset" in="SAMPLE"/>
    <i op="92" name="image_gather4_c_l_o" args="vdata vaddr srsrc ssamp" has="compare gather lod texel_offset" in="SAMPLE"/>
    <i op="93" name="image_gather4_c_b_o" args="vdata vaddr srsrc ssamp" has="bias compare gather texel_offset" in="SAMPLE"/>
    <i op="94" name="image_gather4_c_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias compare gather lod texel_offset" in="SAMPLE"/>
    <i op="95" name="image_gather4_c_lz_o" args="vdata vaddr srsrc ssamp" has="compare gather texel_offset" in="SAMPLE"/>
    <i op="96" name="image_get_lod" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
    <i op="104" name="image_sample_cd" args="vdata vaddr srsrc ssamp" has="gradients" in="SAMPLE"/>
    <i op="105" name="image_sample_cd_cl" args="vdata vaddr srsrc ssamp" has="gradients lod" in="SAMPLE"/>
    <i op="106" name="image_sample_c_cd" args="vdata vaddr srsrc ssamp" has="compare gradients" in="SAMPLE"/>
    <i op="107" name="image_sample_c_cd_cl" args="vdata vaddr srsrc ssamp" has="compare gradients lod" in="SAMPLE"/>
    <i op="108" name="image_sample_cd_o" args="vdata vaddr srsrc ssamp" has="gradients texel_offset" in="SAMPLE"/>
    <i op="109" name="image_sample_cd_cl_o" args="vdata vaddr srsrc ssamp" has="gradients lod texel_offset" in="SAMPLE"/>
    <i op="110" name="image_sample_c_cd_o" args="vdata vaddr srsrc ssamp" has="compare gradients texel_offset" in="SAMPLE"/>
    <i op="111" name="image_sample_c_cd_cl_o" args="vdata vaddr srsrc ssamp" has="compare gradients lod texel_offset" in="SAMPLE"/>
  </family>
  <family name="EXP" group="EXPORT" reads="exec">
    <i name="exp" args="target vsrc0 vsrc1 vsrc2 vsrc3"/>
  </family>
</instructions>
