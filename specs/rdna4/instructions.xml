<instructions>
  <family name="SOP1" group="SALU">
    <i op="0" name="s_mov_b32" args="sdst:b32 ssrc0:b32"/>
    <i op="1" name="s_mov_b64" args="sdst:b64 ssrc0:b64"/>
    <i op="2" name="s_cmov_b32" args="sdst:b32:inout ssrc0:b32" reads="scc"/>
    <i op="3" name="s_cmov_b64" args="sdst:b64:inout ssrc0:b64" reads="scc"/>
    <i op="4" name="s_brev_b32" args="sdst:b32 ssrc0:b32"/>
    <i op="5" name="s_brev_b64" args="sdst:b64 ssrc0:b64"/>
    <i op="8" name="s_ctz_i32_b32" args="sdst:i32 ssrc0:b32" alias="s_ff1_i32_b32"/>
    <i op="9" name="s_ctz_i32_b64" args="sdst:i32 ssrc0:b64" alias="s_ff1_i32_b64"/>
    <i op="10" name="s_clz_i32_u32" args="sdst:i32 ssrc0:u32" alias="s_flbit_i32_b32"/>
    <i op="11" name="s_clz_i32_u64" args="sdst:i32 ssrc0:u64" alias="s_flbit_i32_b64"/>
    <i op="12" name="s_cls_i32" args="sdst:i32 ssrc0:i32" alias="s_flbit_i32"/>
    <i op="13" name="s_cls_i32_i64" args="sdst:i32 ssrc0:i64" alias="s_flbit_i32_i64"/>
    <i op="14" name="s_sext_i32_i8" args="sdst:i32 ssrc0:i32"/>
    <i op="15" name="s_sext_i32_i16" args="sdst:i32 ssrc0:i32"/>
    <i op="16" name="s_bitset0_b32" args="sdst:b32:inout ssrc0:u32"/>
    <i op="17" name="s_bitset0_b64" args="sdst:b64:inout ssrc0:u32"/>
    <i op="18" name="s_bitset1_b32" args="sdst:b32:inout ssrc0:u32"/>
    <i op="19" name="s_bitset1_b64" args="sdst:b64:inout ssrc0:u32"/>
    <i op="20" name="s_bitreplicate_b64_b32" args="sdst:b64 ssrc0:b32"/>
    <i op="21" name="s_abs_i32" args="sdst:i32 ssrc0:i32" writes="scc"/>
    <i op="22" name="s_bcnt0_i32_b32" args="sdst:i32 ssrc0:b32" writes="scc"/>
    <i op="23" name="s_bcnt0_i32_b64" args="sdst:i32 ssrc0:b64" writes="scc"/>
    <i op="24" name="s_bcnt1_i32_b32" args="sdst:i32 ssrc0:b32" writes="scc"/>
    <i op="25" name="s_bcnt1_i32_b64" args="sdst:i32 ssrc0:b64" writes="scc"/>
    <i op="26" name="s_quadmask_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="27" name="s_quadmask_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="28" name="s_wqm_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="29" name="s_wqm_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="30" name="s_not_b32" args="sdst:b32 ssrc0:b32" writes="scc"/>
    <i op="31" name="s_not_b64" args="sdst:b64 ssrc0:b64" writes="scc"/>
    <i op="32" name="s_and_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="33" name="s_and_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="34" name="s_or_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="35" name="s_or_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="36" name="s_xor_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="37" name="s_xor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="38" name="s_nand_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="39" name="s_nand_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="40" name="s_nor_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="41" name="s_nor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="42" name="s_xnor_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc"/>
    <i op="43" name="s_xnor_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="44" name="s_and_not0_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_andn1_saveexec_b32"/>
    <i op="45" name="s_and_not0_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_andn1_saveexec_b64"/>
    <i op="46" name="s_or_not0_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_orn1_saveexec_b32"/>
    <i op="47" name="s_or_not0_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_orn1_saveexec_b64"/>
    <i op="48" name="s_and_not1_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_andn2_saveexec_b32"/>
    <i op="49" name="s_and_not1_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_andn2_saveexec_b64"/>
    <i op="50" name="s_or_not1_saveexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_orn2_saveexec_b32"/>
    <i op="51" name="s_or_not1_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_orn2_saveexec_b64"/>
    <i op="52" name="s_and_not0_wrexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_andn1_wrexec_b32"/>
    <i op="53" name="s_and_not0_wrexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_andn1_wrexec_b64"/>
    <i op="54" name="s_and_not1_wrexec_b32" args="sdst:b32 ssrc0:b32" reads="exec" writes="exec scc" alias="s_andn2_wrexec_b32"/>
    <i op="55" name="s_and_not1_wrexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc" alias="s_andn2_wrexec_b64"/>
    <i op="64" name="s_movrels_b32" args="sdst:b32 ssrc0:b32:ssrc_register" reads="m0"/>
    <i op="65" name="s_movrels_b64" args="sdst:b64 ssrc0:b64:sreg" reads="m0"/>
    <i op="66" name="s_movreld_b32" args="sdst:b32 ssrc0:b32" reads="m0"/>
    <i op="67" name="s_movreld_b64" args="sdst:b64 ssrc0:b64" reads="m0"/>
    <i op="68" name="s_movrelsd_2_b32" args="sdst:b32 ssrc0:b32" reads="m0"/>
    <i op="71" name="s_getpc_b64" args="sdst:b64" reads="pc"/>
    <i op="72" name="s_setpc_b64" args="ssrc0:b64:sreg" writes="pc" flow="branch indirect" group="BRANCH"/>
    <i op="73" name="s_swappc_b64" args="sdst:b64 ssrc0:b64" reads="pc" writes="pc" flow="branch indirect" group="BRANCH"/>
    <i op="74" name="s_rfe_b64" args="ssrc0:b64:sreg" writes="pc" flow="branch indirect" group="TRAP"/>
    <i op="76" name="s_sendmsg_rtn_b32" args="sdst:b32 message" group="MESSAGE"/>
    <i op="77" name="s_sendmsg_rtn_b64" args="sdst:b64 message" group="MESSAGE"/>
    <i op="78" name="s_barrier_signal" args="ssrc0:u32:barrier_id" group="WAVE_CONTROL"/>
    <i op="79" name="s_barrier_signal_isfirst" args="ssrc0:u32:barrier_id" reads="scc" writes="scc" group="WAVE_CONTROL"/>
    <i op="80" name="s_get_barrier_state" args="sdst:u32 ssrc0:u32:barrier_id" group="WAVE_CONTROL"/>
    <i op="81" name="s_barrier_init" args="ssrc0:u32:barrier_id" reads="m0" group="WAVE_CONTROL"/>
    <i op="82" name="s_barrier_join" args="ssrc0:u32:barrier_id" group="WAVE_CONTROL"/>
    <i op="83" name="s_alloc_vgpr" args="ssrc0:u32" writes="scc" group="WAVE_CONTROL"/>
    <i op="88" name="s_sleep_var" args="ssrc0:u32" group="WAVE_CONTROL"/>
    <i op="96" name="s_ceil_f32" args="sdst:f32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="97" name="s_floor_f32" args="sdst:f32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="98" name="s_trunc_f32" args="sdst:f32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="99" name="s_rndne_f32" args="sdst:f32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="100" name="s_cvt_f32_i32" args="sdst:f32 ssrc0:i32" in="FLOATING_POINT"/>
    <i op="101" name="s_cvt_f32_u32" args="sdst:f32 ssrc0:u32" in="FLOATING_POINT"/>
    <i op="102" name="s_cvt_i32_f32" args="sdst:i32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="103" name="s_cvt_u32_f32" args="sdst:u32 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="104" name="s_cvt_f16_f32" args="sdst:f16 ssrc0:f32" in="FLOATING_POINT"/>
    <i op="105" name="s_cvt_f32_f16" args="sdst:f32 ssrc0:b32" in="FLOATING_POINT"/>
    <i op="106" name="s_cvt_hi_f32_f16" args="sdst:f32 ssrc0:b32" in="FLOATING_POINT"/>
    <i op="107" name="s_ceil_f16" args="sdst:f16 ssrc0:b32" in="FLOATING_POINT"/>
    <i op="108" name="s_floor_f16" args="sdst:f16 ssrc0:b32" in="FLOATING_POINT"/>
    <i op="109" name="s_trunc_f16" args="sdst:f16 ssrc0:b32" in="FLOATING_POINT"/>
    <i op="110" name="s_rndne_f16" args="sdst:f16 ssrc0:b32" in="FLOATING_POINT"/>
  </family>
  <family name="SOP2" group="SALU">
    <i op="0" name="s_add_co_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc" alias="s_add_u32"/>
    <i op="1" name="s_sub_co_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc" alias="s_sub_u32"/>
    <i op="2" name="s_add_co_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc" alias="s_add_i32"/>
    <i op="3" name="s_sub_co_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc" alias="s_sub_i32"/>
    <i op="4" name="s_add_co_ci_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" reads="scc" writes="scc" alias="s_addc_u32"/>
    <i op="5" name="s_sub_co_ci_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" reads="scc" writes="scc" alias="s_subb_u32"/>
    <i op="6" name="s_absdiff_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="8" name="s_lshl_b32" args="sdst:b32 ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="9" name="s_lshl_b64" args="sdst:b64 ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="10" name="s_lshr_b32" args="sdst:b32 ssrc0:b32 ssrc1:u32" writes="scc"/>
    <i op="11" name="s_lshr_b64" args="sdst:b64 ssrc0:b64 ssrc1:u32" writes="scc"/>
    <i op="12" name="s_ashr_i32" args="sdst:i32 ssrc0:i32 ssrc1:u32" writes="scc"/>
    <i op="13" name="s_ashr_i64" args="sdst:i64 ssrc0:i64 ssrc1:u32" writes="scc"/>
    <i op="14" name="s_lshl1_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="15" name="s_lshl2_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="16" name="s_lshl3_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="17" name="s_lshl4_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="18" name="s_min_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="19" name="s_min_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="20" name="s_max_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32" writes="scc"/>
    <i op="21" name="s_max_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="22" name="s_and_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="23" name="s_and_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="24" name="s_or_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="25" name="s_or_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="26" name="s_xor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="27" name="s_xor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="28" name="s_nand_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="29" name="s_nand_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="30" name="s_nor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="31" name="s_nor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="32" name="s_xnor_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc"/>
    <i op="33" name="s_xnor_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc"/>
    <i op="34" name="s_and_not1_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc" alias="s_andn2_b32"/>
    <i op="35" name="s_and_not1_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc" alias="s_andn2_b64"/>
    <i op="36" name="s_or_not1_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" writes="scc" alias="s_orn2_b32"/>
    <i op="37" name="s_or_not1_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" writes="scc" alias="s_orn2_b64"/>
    <i op="38" name="s_bfe_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="39" name="s_bfe_i32" args="sdst:i32 ssrc0:i32 ssrc1:u32" writes="scc"/>
    <i op="40" name="s_bfe_u64" args="sdst:u64 ssrc0:u64 ssrc1:u32" writes="scc"/>
    <i op="41" name="s_bfe_i64" args="sdst:i64 ssrc0:i64 ssrc1:u32" writes="scc"/>
    <i op="42" name="s_bfm_b32" args="sdst:b32 ssrc0:u32 ssrc1:u32"/>
    <i op="43" name="s_bfm_b64" args="sdst:b64 ssrc0:u32 ssrc1:u32"/>
    <i op="44" name="s_mul_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32"/>
    <i op="45" name="s_mul_hi_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32"/>
    <i op="46" name="s_mul_hi_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32"/>
    <i op="48" name="s_cselect_b32" args="sdst:b32 ssrc0:b32 ssrc1:b32" reads="scc"/>
    <i op="49" name="s_cselect_b64" args="sdst:b64 ssrc0:b64 ssrc1:b64" reads="scc"/>
    <i op="50" name="s_pack_ll_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="51" name="s_pack_lh_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="52" name="s_pack_hh_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="53" name="s_pack_hl_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="64" name="s_add_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="65" name="s_sub_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="66" name="s_min_num_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT" alias="s_min_f32"/>
    <i op="67" name="s_max_num_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT" alias="s_max_f32"/>
    <i op="68" name="s_mul_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="69" name="s_fmaak_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32 literal:f32" in="FLOATING_POINT"/>
    <i op="70" name="s_fmamk_f32" args="sdst:f32 ssrc0:f32 literal:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="71" name="s_fmac_f32" args="sdst:f32:inout ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="72" name="s_cvt_pk_rtz_f16_f32" args="sdst:f16x2 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="73" name="s_add_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="74" name="s_sub_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="75" name="s_min_num_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT" alias="s_min_f16"/>
    <i op="76" name="s_max_num_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT" alias="s_max_f16"/>
    <i op="77" name="s_mul_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="78" name="s_fmac_f16" args="sdst:f16:inout ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="79" name="s_minimum_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="80" name="s_maximum_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="81" name="s_minimum_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="82" name="s_maximum_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="83" name="s_add_nc_u64" args="sdst:u64 ssrc0:u64 ssrc1:u64"/>
    <i op="84" name="s_sub_nc_u64" args="sdst:u64 ssrc0:u64 ssrc1:u64"/>
    <i op="85" name="s_mul_u64" args="sdst:u64 ssrc0:u64 ssrc1:u64"/>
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
    <i op="16" name="s_cmp_eq_u64" args="ssrc0:u64 ssrc1:u64" writes="scc"/>
    <i op="17" name="s_cmp_lg_u64" args="ssrc0:u64 ssrc1:u64" writes="scc"/>
    <i op="65" name="s_cmp_lt_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="66" name="s_cmp_eq_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="67" name="s_cmp_le_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="68" name="s_cmp_gt_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="69" name="s_cmp_lg_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="70" name="s_cmp_ge_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="71" name="s_cmp_o_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="72" name="s_cmp_u_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="73" name="s_cmp_nge_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="74" name="s_cmp_nlg_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="75" name="s_cmp_ngt_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="76" name="s_cmp_nle_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="77" name="s_cmp_neq_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="78" name="s_cmp_nlt_f32" args="ssrc0:f32 ssrc1:f32" writes="scc" in="FLOATING_POINT"/>
    <i op="81" name="s_cmp_lt_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="82" name="s_cmp_eq_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="83" name="s_cmp_le_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="84" name="s_cmp_gt_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="85" name="s_cmp_lg_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="86" name="s_cmp_ge_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="87" name="s_cmp_o_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="88" name="s_cmp_u_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="89" name="s_cmp_nge_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="90" name="s_cmp_nlg_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="91" name="s_cmp_ngt_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="92" name="s_cmp_nle_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="93" name="s_cmp_neq_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
    <i op="94" name="s_cmp_nlt_f16" args="ssrc0:b16 ssrc1:b16" writes="scc" in="FLOATING_POINT"/>
  </family>
  <family name="SOPK" group="SALU">
    <i op="0" name="s_movk_i32" args="sdst:i32 simm16:i16"/>
    <i op="1" name="s_version" args="simm16:version" group="WAVE_CONTROL"/>
    <i op="2" name="s_cmovk_i32" args="sdst:i32:inout simm16:i16" reads="scc"/>
    <i op="15" name="s_addk_co_i32" args="sdst:i32:inout simm16:i16" writes="scc" alias="s_addk_i32"/>
    <i op="16" name="s_mulk_i32" args="sdst:i32:inout simm16:i16"/>
    <i op="17" name="s_getreg_b32" args="sdst simm16:hwreg"/>
    <i op="18" name="s_setreg_b32" args="simm16:hwreg sdst:in"/>
    <i op="19" name="s_setreg_imm32_b32" args="simm16:hwreg literal"/>
    <i op="20" name="s_call_b64" args="sdst:u64 simm16:i16:label" reads="pc" writes="pc" flow="branch" group="BRANCH"/>
  </family>
  <family name="SOPP" group="WAVE_CONTROL">
    <i op="0" name="s_nop" args="simm16"/>
    <i op="1" name="s_setkill" args="simm16"/>
    <i op="2" name="s_sethalt" args="simm16"/>
    <i op="3" name="s_sleep" args="simm16"/>
    <i op="5" name="s_clause" args="simm16:bits"/>
    <i op="7" name="s_delay_alu" args="simm16:delay_alu"/>
    <i op="8" name="s_wait_alu" args="simm16:depctr" alias="s_waitcnt_depctr"/>
    <i op="9" name="s_waitcnt" args="simm16:waitcnt"/>
    <i op="10" name="s_wait_idle"/>
    <i op="11" name="s_wait_event" args="simm16:bits"/>
    <i op="16" name="s_trap" args="simm16" group="TRAP"/>
    <i op="17" name="s_round_mode" args="simm16:bits"/>
    <i op="18" name="s_denorm_mode" args="simm16"/>
    <i op="20" name="s_barrier_wait" args="simm16"/>
    <i op="21" name="s_barrier_leave" writes="scc"/>
    <i op="31" name="s_code_end"/>
    <i op="32" name="s_branch" args="simm16:i16:label" reads="pc" writes="pc" flow="branch" group="BRANCH"/>
    <i op="33" name="s_cbranch_scc0" args="simm16:i16:label" reads="pc scc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="34" name="s_cbranch_scc1" args="simm16:i16:label" reads="pc scc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="35" name="s_cbranch_vccz" args="simm16:i16:label" reads="pc vcc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="36" name="s_cbranch_vccnz" args="simm16:i16:label" reads="pc vcc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="37" name="s_cbranch_execz" args="simm16:i16:label" reads="exec pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="38" name="s_cbranch_execnz" args="simm16:i16:label" reads="exec pc" writes="pc" flow="branch conditional" group="BRANCH"/>
    <i op="48" name="s_endpgm" args="simm16" has="optional" flow="terminator"/>
    <i op="49" name="s_endpgm_saved" flow="terminator"/>
    <i op="52" name="s_wakeup"/>
    <i op="53" name="s_setprio" args="simm16"/>
    <i op="54" name="s_sendmsg" args="simm16:sendmsg" reads="exec m0" group="MESSAGE"/>
    <i op="55" name="s_sendmsghalt" args="simm16:sendmsg" reads="exec m0" group="MESSAGE"/>
    <i op="56" name="s_incperflevel" args="simm16"/>
    <i op="57" name="s_decperflevel" args="simm16"/>
    <i op="58" name="s_ttracedata" reads="m0" group="MESSAGE"/>
    <i op="59" name="s_ttracedata_imm" args="simm16:bits" group="MESSAGE"/>
    <i op="60" name="s_icache_inv"/>
    <i op="64" name="s_wait_loadcnt" args="simm16:bits"/>
    <i op="65" name="s_wait_storecnt" args="simm16:bits"/>
    <i op="66" name="s_wait_samplecnt" args="simm16:bits"/>
    <i op="67" name="s_wait_bvhcnt" args="simm16:bits"/>
    <i op="68" name="s_wait_expcnt" args="simm16:bits"/>
    <i op="70" name="s_wait_dscnt" args="simm16:bits"/>
    <i op="71" name="s_wait_kmcnt" args="simm16:bits"/>
    <i op="72" name="s_wait_loadcnt_dscnt" args="simm16:bits"/>
    <i op="73" name="s_wait_storecnt_dscnt" args="simm16:bits"/>
  </family>
  <family name="SMEM" group="SMEM">
    <i op="0" name="s_load_b32" args="sdata:b32 sbase soffset offset" in="LOAD" alias="s_load_dword"/>
    <i op="1" name="s_load_b64" args="sdata:b64 sbase soffset offset" in="LOAD" alias="s_load_dwordx2"/>
    <i op="2" name="s_load_b128" args="sdata:b32x4 sbase soffset offset" in="LOAD" alias="s_load_dwordx4"/>
    <i op="3" name="s_load_b256" args="sdata:b32x8 sbase soffset offset" in="LOAD" alias="s_load_dwordx8"/>
    <i op="4" name="s_load_b512" args="sdata:b32x16 sbase soffset offset" in="LOAD" alias="s_load_dwordx16"/>
    <i op="5" name="s_load_b96" args="sdata:b32x3 sbase soffset offset" in="LOAD"/>
    <i op="8" name="s_load_i8" args="sdata:i8 sbase soffset offset" in="LOAD"/>
    <i op="9" name="s_load_u8" args="sdata:u8 sbase soffset offset" in="LOAD"/>
    <i op="10" name="s_load_i16" args="sdata:i16 sbase soffset offset" in="LOAD"/>
    <i op="11" name="s_load_u16" args="sdata:u16 sbase soffset offset" in="LOAD"/>
    <i op="16" name="s_buffer_load_b32" args="sdata:b32 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD" alias="s_buffer_load_dword"/>
    <i op="17" name="s_buffer_load_b64" args="sdata:b64 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD" alias="s_buffer_load_dwordx2"/>
    <i op="18" name="s_buffer_load_b128" args="sdata:b32x4 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD" alias="s_buffer_load_dwordx4"/>
    <i op="19" name="s_buffer_load_b256" args="sdata:b32x8 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD" alias="s_buffer_load_dwordx8"/>
    <i op="20" name="s_buffer_load_b512" args="sdata:b32x16 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD" alias="s_buffer_load_dwordx16"/>
    <i op="21" name="s_buffer_load_b96" args="sdata:b32x3 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD"/>
    <i op="24" name="s_buffer_load_i8" args="sdata:i8 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD"/>
    <i op="25" name="s_buffer_load_u8" args="sdata:u8 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD"/>
    <i op="26" name="s_buffer_load_i16" args="sdata:i16 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD"/>
    <i op="27" name="s_buffer_load_u16" args="sdata:u16 sbase:buffer:descriptor soffset offset" has="buffered" in="LOAD"/>
    <i op="33" name="s_dcache_inv"/>
    <i op="34" name="s_atc_probe" args="probe sbase soffset offset"/>
    <i op="35" name="s_atc_probe_buffer" args="probe sbase:buffer:descriptor soffset offset" has="buffered"/>
    <i op="36" name="s_prefetch_inst" args="sbase offset soffset length"/>
    <i op="37" name="s_prefetch_inst_pc_rel" args="offset soffset length" reads="pc"/>
    <i op="38" name="s_prefetch_data" args="sbase offset soffset length"/>
    <i op="39" name="s_buffer_prefetch_data" args="sbase:buffer:descriptor offset soffset length" has="buffered"/>
    <i op="40" name="s_prefetch_data_pc_rel" args="offset soffset length" reads="pc"/>
  </family>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="0" name="v_nop" has="no_dpp bare"/>
    <i op="1" name="v_mov_b32" args="vdst:b32 src0:b32"/>
    <i op="2" name="v_readfirstlane_b32" args="sdst:b32 src0:b32:vgpr_or_lds" has="no_e64 no_dpp lane_access"/>
    <i op="3" name="v_cvt_i32_f64" args="vdst:i32 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="4" name="v_cvt_f64_i32" args="vdst:f64 src0:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="5" name="v_cvt_f32_i32" args="vdst:f32 src0:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="6" name="v_cvt_f32_u32" args="vdst:f32 src0:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="7" name="v_cvt_u32_f32" args="vdst:u32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="8" name="v_cvt_i32_f32" args="vdst:i32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="10" name="v_cvt_f16_f32" args="vdst:f16 src0:f32" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="11" name="v_cvt_f32_f16" args="vdst:f32 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="12" name="v_cvt_nearest_i32_f32" args="vdst:i32 src0:f32" has="clamp" in="FLOATING_POINT" alias="v_cvt_rpi_i32_f32"/>
    <i op="13" name="v_cvt_floor_i32_f32" args="vdst:i32 src0:f32" has="clamp" in="FLOATING_POINT" alias="v_cvt_flr_i32_f32"/>
    <i op="14" name="v_cvt_off_f32_i4" args="vdst:f32 src0:i4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="15" name="v_cvt_f32_f64" args="vdst:f32 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="16" name="v_cvt_f64_f32" args="vdst:f64 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="17" name="v_cvt_f32_ubyte0" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="18" name="v_cvt_f32_ubyte1" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="19" name="v_cvt_f32_ubyte2" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="20" name="v_cvt_f32_ubyte3" args="vdst:f32 src0:u8x4" has="clamp omod" in="FLOATING_POINT"/>
    <i op="21" name="v_cvt_u32_f64" args="vdst:u32 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="22" name="v_cvt_f64_u32" args="vdst:f64 src0:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="23" name="v_trunc_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="24" name="v_ceil_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="25" name="v_rndne_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="26" name="v_floor_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="27" name="v_pipeflush" has="no_dpp bare"/>
    <i op="28" name="v_mov_b16" args="vdst:b16 src0:b16" has="op_sel named_halves"/>
    <i op="32" name="v_fract_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="33" name="v_trunc_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="34" name="v_ceil_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="35" name="v_rndne_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="36" name="v_floor_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="37" name="v_exp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="39" name="v_log_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="42" name="v_rcp_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="43" name="v_rcp_iflag_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="46" name="v_rsq_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="47" name="v_rcp_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="49" name="v_rsq_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="51" name="v_sqrt_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="52" name="v_sqrt_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="53" name="v_sin_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="54" name="v_cos_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="55" name="v_not_b32" args="vdst:b32 src0:b32"/>
    <i op="56" name="v_bfrev_b32" args="vdst:b32 src0:b32"/>
    <i op="57" name="v_clz_i32_u32" args="vdst:i32 src0:u32" alias="v_ffbh_u32"/>
    <i op="58" name="v_ctz_i32_b32" args="vdst:i32 src0:b32" alias="v_ffbl_b32"/>
    <i op="59" name="v_cls_i32" args="vdst:i32 src0:i32" alias="v_ffbh_i32"/>
    <i op="60" name="v_frexp_exp_i32_f64" args="vdst:i32 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="61" name="v_frexp_mant_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="62" name="v_fract_f64" args="vdst:f64 src0:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="63" name="v_frexp_exp_i32_f32" args="vdst:i32 src0:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="64" name="v_frexp_mant_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="66" name="v_movreld_b32" args="vdst:b32 src0:b32" has="uses_m0" reads="m0"/>
    <i op="67" name="v_movrels_b32" args="vdst:b32 src0:b32:vgpr" reads="m0"/>
    <i op="68" name="v_movrelsd_b32" args="vdst:b32 src0:b32:vgpr" reads="m0"/>
    <i op="72" name="v_movrelsd_2_b32" args="vdst:b32 src0:b32:vgpr" reads="m0"/>
    <i op="80" name="v_cvt_f16_u16" args="vdst:f16 src0:u16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="81" name="v_cvt_f16_i16" args="vdst:f16 src0:i16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="82" name="v_cvt_u16_f16" args="vdst:u16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="83" name="v_cvt_i16_f16" args="vdst:i16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="84" name="v_rcp_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="85" name="v_sqrt_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="86" name="v_rsq_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="87" name="v_log_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="88" name="v_exp_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="89" name="v_frexp_mant_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="90" name="v_frexp_exp_i16_f16" args="vdst:i16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="91" name="v_floor_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="92" name="v_ceil_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="93" name="v_trunc_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="94" name="v_rndne_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="95" name="v_fract_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="96" name="v_sin_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="97" name="v_cos_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="98" name="v_sat_pk_u8_i16" args="vdst:u8x2 src0:i16x2" has="op_sel"/>
    <i op="99" name="v_cvt_norm_i16_f16" args="vdst:i16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="100" name="v_cvt_norm_u16_f16" args="vdst:u16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="101" name="v_swap_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_e64 no_dpp"/>
    <i op="102" name="v_swap_b16" args="vdst:b16:inout src0:b16:inout:vgpr" has="no_e64 no_dpp named_halves"/>
    <i op="103" name="v_permlane64_b32" args="vdst:b32 src0:b32:vgpr" has="no_e64 no_dpp"/>
    <i op="104" name="v_swaprel_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_e64 no_dpp" reads="m0"/>
    <i op="105" name="v_not_b16" args="vdst:b16 src0:b16" has="op_sel"/>
    <i op="106" name="v_cvt_i32_i16" args="vdst:i32 src0:i16" has="op_sel"/>
    <i op="107" name="v_cvt_u32_u16" args="vdst:u32 src0:u16" has="op_sel"/>
    <i op="108" name="v_cvt_f32_fp8" args="vdst:f32 src0:fp8x4" has="source_byte" in="FLOATING_POINT"/>
    <i op="109" name="v_cvt_f32_bf8" args="vdst:f32 src0:bf8x4" has="source_byte" in="FLOATING_POINT"/>
    <i op="110" name="v_cvt_pk_f32_fp8" args="vdst:f32x2 src0:fp8x2" has="op_sel" in="FLOATING_POINT"/>
    <i op="111" name="v_cvt_pk_f32_bf8" args="vdst:f32x2 src0:bf8x2" has="op_sel" in="FLOATING_POINT"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="1" name="v_cndmask_b32" args="vdst:b32 src0:b32:signs src1:b32:signs src2:mask"/>
    <i op="2" name="v_add_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="3" name="v_add_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="4" name="v_sub_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="5" name="v_subrev_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="6" name="v_mul_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="7" name="v_mul_dx9_zero_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT" alias="v_mul_legacy_f32"/>
    <i op="8" name="v_mul_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="9" name="v_mul_i32_i24" args="vdst:i32 src0:i24 src1:i24" has="clamp"/>
    <i op="10" name="v_mul_hi_i32_i24" args="vdst:i32 src0:i24 src1:i24"/>
    <i op="11" name="v_mul_u32_u24" args="vdst:u32 src0:u24 src1:u24" has="clamp"/>
    <i op="12" name="v_mul_hi_u32_u24" args="vdst:u32 src0:u24 src1:u24"/>
    <i op="13" name="v_min_num_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT" alias="v_min_f64"/>
    <i op="14" name="v_max_num_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT" alias="v_max_f64"/>
    <i op="17" name="v_min_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="18" name="v_max_i32" args="vdst:i32 src0:i32 src1:i32"/>
    <i op="19" name="v_min_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="20" name="v_max_u32" args="vdst:u32 src0:u32 src1:u32"/>
    <i op="21" name="v_min_num_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT" alias="v_min_f32"/>
    <i op="22" name="v_max_num_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT" alias="v_max_f32"/>
    <i op="24" name="v_lshlrev_b32" args="vdst:b32 src0:u32 src1:b32"/>
    <i op="25" name="v_lshrrev_b32" args="vdst:b32 src0:u32 src1:b32"/>
    <i op="26" name="v_ashrrev_i32" args="vdst:i32 src0:u32 src1:i32"/>
    <i op="27" name="v_and_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="28" name="v_or_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="29" name="v_xor_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="30" name="v_xnor_b32" args="vdst:b32 src0:b32 src1:b32"/>
    <i op="31" name="v_lshlrev_b64" args="vdst:b64 src0:u32 src1:b64" has="one_scalar"/>
    <i op="32" name="v_add_co_ci_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp"/>
    <i op="33" name="v_sub_co_ci_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp"/>
    <i op="34" name="v_subrev_co_ci_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp"/>
    <i op="37" name="v_add_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp" alias="v_add_u32"/>
    <i op="38" name="v_sub_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp" alias="v_sub_u32"/>
    <i op="39" name="v_subrev_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp" alias="v_subrev_u32"/>
    <i op="43" name="v_fmac_f32" args="vdst:f32:inout src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="44" name="v_fmamk_f32" args="vdst:f32 src0:f32 literal:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="45" name="v_fmaak_f32" args="vdst:f32 src0:f32 src1:f32 literal:f32" in="FLOATING_POINT"/>
    <i op="47" name="v_cvt_pk_rtz_f16_f32" args="vdst:f16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT" alias="v_cvt_pkrtz_f16_f32"/>
    <i op="48" name="v_min_num_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_min_f16"/>
    <i op="49" name="v_max_num_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_max_f16"/>
    <i op="50" name="v_add_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="51" name="v_sub_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="52" name="v_subrev_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="53" name="v_mul_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="54" name="v_fmac_f16" args="vdst:f16:inout src0:f16 src1:f16" has="clamp omod op_sel_all" in="FLOATING_POINT"/>
    <i op="55" name="v_fmamk_f16" args="vdst:f16 src0:f16 literal:f16 src1:f16" in="FLOATING_POINT"/>
    <i op="56" name="v_fmaak_f16" args="vdst:f16 src0:f16 src1:f16 literal:f16" in="FLOATING_POINT"/>
    <i op="59" name="v_ldexp_f16" args="vdst:f16 src0:f16 src1:i16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="60" name="v_pk_fmac_f16" args="vdst:f16x2:inout src0:f16pair src1:f16pair" has="no_e64 no_dpp" in="FLOATING_POINT"/>
  </family>
  <family name="ILLEGAL" group="VALU">
    <i op="0" name="v_illegal" reads="exec"/>
  </family>
  <family name="VOPC" group="VALU" reads="exec">
    <i op="1" name="v_cmp_lt_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="2" name="v_cmp_eq_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="3" name="v_cmp_le_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="4" name="v_cmp_gt_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="5" name="v_cmp_lg_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="6" name="v_cmp_ge_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="7" name="v_cmp_o_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="8" name="v_cmp_u_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="9" name="v_cmp_nge_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="10" name="v_cmp_nlg_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="11" name="v_cmp_ngt_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="12" name="v_cmp_nle_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="13" name="v_cmp_neq_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="14" name="v_cmp_nlt_f16" args="sdst:mask src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="17" name="v_cmp_lt_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="18" name="v_cmp_eq_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="19" name="v_cmp_le_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="20" name="v_cmp_gt_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="21" name="v_cmp_lg_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="22" name="v_cmp_ge_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="23" name="v_cmp_o_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="24" name="v_cmp_u_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="25" name="v_cmp_nge_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="26" name="v_cmp_nlg_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="27" name="v_cmp_ngt_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="28" name="v_cmp_nle_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="29" name="v_cmp_neq_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="30" name="v_cmp_nlt_f32" args="sdst:mask src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="33" name="v_cmp_lt_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="34" name="v_cmp_eq_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="35" name="v_cmp_le_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="36" name="v_cmp_gt_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="37" name="v_cmp_lg_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="38" name="v_cmp_ge_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="39" name="v_cmp_o_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="40" name="v_cmp_u_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="41" name="v_cmp_nge_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="42" name="v_cmp_nlg_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="43" name="v_cmp_ngt_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="44" name="v_cmp_nle_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="45" name="v_cmp_neq_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="46" name="v_cmp_nlt_f64" args="sdst:mask src0:f64 src1:f64" has="clamp" in="FLOATING_POINT"/>
    <i op="49" name="v_cmp_lt_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="50" name="v_cmp_eq_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="51" name="v_cmp_le_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="52" name="v_cmp_gt_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="53" name="v_cmp_ne_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="54" name="v_cmp_ge_i16" args="sdst:mask src0:i16 src1:i16" has="op_sel"/>
    <i op="57" name="v_cmp_lt_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="58" name="v_cmp_eq_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="59" name="v_cmp_le_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="60" name="v_cmp_gt_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="61" name="v_cmp_ne_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="62" name="v_cmp_ge_u16" args="sdst:mask src0:u16 src1:u16" has="op_sel"/>
    <i op="65" name="v_cmp_lt_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="66" name="v_cmp_eq_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="67" name="v_cmp_le_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="68" name="v_cmp_gt_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="69" name="v_cmp_ne_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="70" name="v_cmp_ge_i32" args="sdst:mask src0:i32 src1:i32"/>
    <i op="73" name="v_cmp_lt_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="74" name="v_cmp_eq_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="75" name="v_cmp_le_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="76" name="v_cmp_gt_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="77" name="v_cmp_ne_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="78" name="v_cmp_ge_u32" args="sdst:mask src0:u32 src1:u32"/>
    <i op="81" name="v_cmp_lt_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="82" name="v_cmp_eq_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="83" name="v_cmp_le_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="84" name="v_cmp_gt_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="85" name="v_cmp_ne_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="86" name="v_cmp_ge_i64" args="sdst:mask src0:i64 src1:i64"/>
    <i op="89" name="v_cmp_lt_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="90" name="v_cmp_eq_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="91" name="v_cmp_le_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="92" name="v_cmp_gt_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="93" name="v_cmp_ne_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="94" name="v_cmp_ge_u64" args="sdst:mask src0:u64 src1:u64"/>
    <i op="125" name="v_cmp_class_f16" args="sdst:mask src0:f16 src1:b16:signs" has="op_sel" in="FLOATING_POINT"/>
    <i op="126" name="v_cmp_class_f32" args="sdst:mask src0:f32 src1:u32" in="FLOATING_POINT"/>
    <i op="127" name="v_cmp_class_f64" args="sdst:mask src0:f64 src1:u32" in="FLOATING_POINT"/>
    <i op="129" name="v_cmpx_lt_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="130" name="v_cmpx_eq_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="131" name="v_cmpx_le_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="132" name="v_cmpx_gt_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="133" name="v_cmpx_lg_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="134" name="v_cmpx_ge_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="135" name="v_cmpx_o_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="136" name="v_cmpx_u_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="137" name="v_cmpx_nge_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="138" name="v_cmpx_nlg_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="139" name="v_cmpx_ngt_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="140" name="v_cmpx_nle_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="141" name="v_cmpx_neq_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="142" name="v_cmpx_nlt_f16" args="src0:f16 src1:f16" has="clamp exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="145" name="v_cmpx_lt_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="146" name="v_cmpx_eq_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="147" name="v_cmpx_le_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="148" name="v_cmpx_gt_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="149" name="v_cmpx_lg_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="150" name="v_cmpx_ge_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="151" name="v_cmpx_o_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="152" name="v_cmpx_u_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="153" name="v_cmpx_nge_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="154" name="v_cmpx_nlg_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="155" name="v_cmpx_ngt_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="156" name="v_cmpx_nle_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="157" name="v_cmpx_neq_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="158" name="v_cmpx_nlt_f32" args="src0:f32 src1:f32" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="161" name="v_cmpx_lt_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="162" name="v_cmpx_eq_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="163" name="v_cmpx_le_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="164" name="v_cmpx_gt_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="165" name="v_cmpx_lg_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="166" name="v_cmpx_ge_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="167" name="v_cmpx_o_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="168" name="v_cmpx_u_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="169" name="v_cmpx_nge_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="170" name="v_cmpx_nlg_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="171" name="v_cmpx_ngt_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="172" name="v_cmpx_nle_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="173" name="v_cmpx_neq_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="174" name="v_cmpx_nlt_f64" args="src0:f64 src1:f64" has="clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="177" name="v_cmpx_lt_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="178" name="v_cmpx_eq_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="179" name="v_cmpx_le_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="180" name="v_cmpx_gt_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="181" name="v_cmpx_ne_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="182" name="v_cmpx_ge_i16" args="src0:i16 src1:i16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="185" name="v_cmpx_lt_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="186" name="v_cmpx_eq_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="187" name="v_cmpx_le_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="188" name="v_cmpx_gt_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="189" name="v_cmpx_ne_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="190" name="v_cmpx_ge_u16" args="src0:u16 src1:u16" has="exec_result op_sel_sources" writes="exec"/>
    <i op="193" name="v_cmpx_lt_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="194" name="v_cmpx_eq_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="195" name="v_cmpx_le_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="196" name="v_cmpx_gt_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="197" name="v_cmpx_ne_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="198" name="v_cmpx_ge_i32" args="src0:i32 src1:i32" has="exec_result" writes="exec"/>
    <i op="201" name="v_cmpx_lt_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="202" name="v_cmpx_eq_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="203" name="v_cmpx_le_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="204" name="v_cmpx_gt_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="205" name="v_cmpx_ne_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="206" name="v_cmpx_ge_u32" args="src0:u32 src1:u32" has="exec_result" writes="exec"/>
    <i op="209" name="v_cmpx_lt_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="210" name="v_cmpx_eq_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="211" name="v_cmpx_le_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="212" name="v_cmpx_gt_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="213" name="v_cmpx_ne_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="214" name="v_cmpx_ge_i64" args="src0:i64 src1:i64" has="exec_result" writes="exec"/>
    <i op="217" name="v_cmpx_lt_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="218" name="v_cmpx_eq_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="219" name="v_cmpx_le_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="220" name="v_cmpx_gt_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="221" name="v_cmpx_ne_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="222" name="v_cmpx_ge_u64" args="src0:u64 src1:u64" has="exec_result" writes="exec"/>
    <i op="253" name="v_cmpx_class_f16" args="src0:f16 src1:b16:signs" has="exec_result op_sel_sources" writes="exec" in="FLOATING_POINT"/>
    <i op="254" name="v_cmpx_class_f32" args="src0:f32 src1:u32" has="exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="255" name="v_cmpx_class_f64" args="src0:f64 src1:u32" has="exec_result" writes="exec" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="521" name="v_fma_dx9_zero_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="no_e64_dpp clamp omod" in="FLOATING_POINT" alias="v_fma_legacy_f32"/>
    <i op="522" name="v_mad_i32_i24" args="vdst:i32 src0:i24 src1:i24 src2:i32" has="clamp"/>
    <i op="523" name="v_mad_u32_u24" args="vdst:u32 src0:u24 src1:u24 src2:u32" has="clamp"/>
    <i op="524" name="v_cubeid_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="525" name="v_cubesc_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="526" name="v_cubetc_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="527" name="v_cubema_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="528" name="v_bfe_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="529" name="v_bfe_i32" args="vdst:i32 src0:i32 src1:u32 src2:u32"/>
    <i op="530" name="v_bfi_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="531" name="v_fma_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="532" name="v_fma_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="533" name="v_lerp_u8" args="vdst:u8x4 src0:u8x4 src1:u8x4 src2:b32"/>
    <i op="534" name="v_alignbit_b32" args="vdst:b32 src0:b32 src1:b32 src2:u16" has="clamp op_sel"/>
    <i op="535" name="v_alignbyte_b32" args="vdst:b32 src0:b32 src1:b32 src2:u16" has="clamp op_sel"/>
    <i op="536" name="v_mullit_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="538" name="v_min3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="539" name="v_min3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="541" name="v_max3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="542" name="v_max3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="544" name="v_med3_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="545" name="v_med3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="546" name="v_sad_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32" has="clamp"/>
    <i op="547" name="v_sad_hi_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32" has="clamp"/>
    <i op="548" name="v_sad_u16" args="vdst:u32 src0:u16x2 src1:u16x2 src2:u32" has="clamp"/>
    <i op="549" name="v_sad_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32" has="clamp"/>
    <i op="550" name="v_cvt_pk_u8_f32" args="vdst:u8x4 src0:f32 src1:u32 src2:u8x4" has="clamp" in="FLOATING_POINT"/>
    <i op="551" name="v_div_fixup_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="no_e64_dpp clamp omod" in="FLOATING_POINT"/>
    <i op="552" name="v_div_fixup_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="553" name="v_min3_num_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT" alias="v_min3_f32"/>
    <i op="554" name="v_max3_num_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT" alias="v_max3_f32"/>
    <i op="555" name="v_min3_num_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_min3_f16"/>
    <i op="556" name="v_max3_num_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_max3_f16"/>
    <i op="557" name="v_minimum3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="558" name="v_maximum3_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="559" name="v_minimum3_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="560" name="v_maximum3_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="561" name="v_med3_num_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT" alias="v_med3_f32"/>
    <i op="562" name="v_med3_num_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_med3_f16"/>
    <i op="567" name="v_div_fmas_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="no_e64_dpp clamp omod uses_vcc" reads="vcc" in="FLOATING_POINT"/>
    <i op="568" name="v_div_fmas_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="clamp omod uses_vcc" reads="vcc" in="FLOATING_POINT"/>
    <i op="569" name="v_msad_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32" has="clamp"/>
    <i op="570" name="v_qsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64" has="clamp"/>
    <i op="571" name="v_mqsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64" has="clamp"/>
    <i op="573" name="v_mqsad_u32_u8" args="vdst:u32x4 src0:b64 src1:u8x4 src2:u32x4:vgpr" has="clamp"/>
    <i op="576" name="v_xor3_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="577" name="v_mad_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="580" name="v_perm_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="581" name="v_xad_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="582" name="v_lshl_add_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="583" name="v_add_lshl_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="584" name="v_fma_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="586" name="v_min3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="587" name="v_min3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="589" name="v_max3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="590" name="v_max3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="592" name="v_med3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="593" name="v_med3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="595" name="v_mad_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="596" name="v_div_fixup_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="597" name="v_add3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="598" name="v_lshl_or_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="599" name="v_and_or_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="600" name="v_or3_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="601" name="v_mad_u32_u16" args="vdst:u32 src0:u16 src1:u16 src2:u32" has="clamp op_sel"/>
    <i op="602" name="v_mad_i32_i16" args="vdst:i32 src0:i16 src1:i16 src2:i32" has="clamp op_sel"/>
    <i op="603" name="v_permlane16_b32" args="vdst:b32:inout src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp op_sel_sources"/>
    <i op="604" name="v_permlanex16_b32" args="vdst:b32:inout src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp op_sel_sources"/>
    <i op="605" name="v_cndmask_b16" args="vdst:b16 src0:b16:signs src1:b16:signs src2:mask" has="op_sel"/>
    <i op="610" name="v_maxmin_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="611" name="v_minmax_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="612" name="v_maxmin_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="613" name="v_minmax_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32"/>
    <i op="614" name="v_dot2_f16_f16" args="vdst:f16 src0:f16x2 src1:f16x2 src2:f16" has="op_sel packed_sources" in="FLOATING_POINT"/>
    <i op="615" name="v_dot2_bf16_bf16" args="vdst:bf16 src0:bf16x2 src1:bf16x2 src2:bf16" has="op_sel packed_sources" in="FLOATING_POINT"/>
    <i op="616" name="v_minmax_num_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT" alias="v_minmax_f32"/>
    <i op="617" name="v_maxmin_num_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT" alias="v_maxmin_f32"/>
    <i op="618" name="v_minmax_num_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_minmax_f16"/>
    <i op="619" name="v_maxmin_num_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT" alias="v_maxmin_f16"/>
    <i op="620" name="v_minimummaximum_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="621" name="v_maximumminimum_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="622" name="v_minimummaximum_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="623" name="v_maximumminimum_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="640" name="v_s_exp_f32" args="sdst:f32 src0:f32:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="641" name="v_s_exp_f16" args="sdst:f16 src0:f16:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="642" name="v_s_log_f32" args="sdst:f32 src0:f32:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="643" name="v_s_log_f16" args="sdst:f16 src0:f16:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="644" name="v_s_rcp_f32" args="sdst:f32 src0:f32:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="645" name="v_s_rcp_f16" args="sdst:f16 src0:f16:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="646" name="v_s_rsq_f32" args="sdst:f32 src0:f32:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="647" name="v_s_rsq_f16" args="sdst:f16 src0:f16:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="648" name="v_s_sqrt_f32" args="sdst:f32 src0:f32:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="649" name="v_s_sqrt_f16" args="sdst:f16 src0:f16:vop3_ssrc" has="no_e64_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="764" name="v_div_scale_f32" args="vdst:f32 sdst:mask src0:f32 src1:f32 src2:f32" has="no_e64_dpp clamp omod" in="FLOATING_POINT"/>
    <i op="765" name="v_div_scale_f64" args="vdst:f64 sdst:mask src0:f64 src1:f64 src2:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="766" name="v_mad_co_u64_u32" args="vdst:u64 sdst:mask src0:u32 src1:u32 src2:u64" has="clamp" alias="v_mad_u64_u32"/>
    <i op="767" name="v_mad_co_i64_i32" args="vdst:i64 sdst:mask src0:i32 src1:i32 src2:i64" has="clamp" alias="v_mad_i64_i32"/>
    <i op="768" name="v_add_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp"/>
    <i op="769" name="v_sub_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp"/>
    <i op="770" name="v_subrev_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp"/>
    <i op="771" name="v_add_nc_u16" args="vdst:u16 src0:u16 src1:u16" has="clamp op_sel"/>
    <i op="772" name="v_sub_nc_u16" args="vdst:u16 src0:u16 src1:u16" has="clamp op_sel"/>
    <i op="773" name="v_mul_lo_u16" args="vdst:u16 src0:u16 src1:u16" has="op_sel"/>
    <i op="774" name="v_cvt_pk_i16_f32" args="vdst:i16x2 src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="775" name="v_cvt_pk_u16_f32" args="vdst:u16x2 src0:f32 src1:f32" has="clamp" in="FLOATING_POINT"/>
    <i op="777" name="v_max_u16" args="vdst:u16 src0:u16 src1:u16" has="op_sel"/>
    <i op="778" name="v_max_i16" args="vdst:i16 src0:i16 src1:i16" has="op_sel"/>
    <i op="779" name="v_min_u16" args="vdst:u16 src0:u16 src1:u16" has="op_sel"/>
    <i op="780" name="v_min_i16" args="vdst:i16 src0:i16 src1:i16" has="op_sel"/>
    <i op="781" name="v_add_nc_i16" args="vdst:i16 src0:i16 src1:i16" has="clamp op_sel"/>
    <i op="782" name="v_sub_nc_i16" args="vdst:i16 src0:i16 src1:i16" has="clamp op_sel"/>
    <i op="783" name="v_permlane16_var_b32" args="vdst:b32:inout src0:b32:vgpr src1:u32:vgpr" has="no_e64_dpp op_sel_sources"/>
    <i op="784" name="v_permlanex16_var_b32" args="vdst:b32:inout src0:b32:vgpr src1:u32:vgpr" has="no_e64_dpp op_sel_sources"/>
    <i op="785" name="v_pack_b32_f16" args="vdst:f16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="786" name="v_cvt_pk_norm_i16_f16" args="vdst:i16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT" alias="v_cvt_pknorm_i16_f16"/>
    <i op="787" name="v_cvt_pk_norm_u16_f16" args="vdst:u16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT" alias="v_cvt_pknorm_u16_f16"/>
    <i op="796" name="v_ldexp_f32" args="vdst:f32 src0:f32 src1:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="797" name="v_bfm_b32" args="vdst:b32 src0:u32 src1:u32"/>
    <i op="798" name="v_bcnt_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="799" name="v_mbcnt_lo_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="800" name="v_mbcnt_hi_u32_b32" args="vdst:u32 src0:b32 src1:u32"/>
    <i op="801" name="v_cvt_pk_norm_i16_f32" args="vdst:i16x2 src0:f32 src1:f32" has="clamp" in="FLOATING_POINT" alias="v_cvt_pknorm_i16_f32"/>
    <i op="802" name="v_cvt_pk_norm_u16_f32" args="vdst:u16x2 src0:f32 src1:f32" has="clamp" in="FLOATING_POINT" alias="v_cvt_pknorm_u16_f32"/>
    <i op="803" name="v_cvt_pk_u16_u32" args="vdst:u16x2 src0:u32 src1:u32"/>
    <i op="804" name="v_cvt_pk_i16_i32" args="vdst:i16x2 src0:i32 src1:i32"/>
    <i op="805" name="v_sub_nc_i32" args="vdst:i32 src0:i32 src1:i32" has="clamp" alias="v_sub_i32"/>
    <i op="806" name="v_add_nc_i32" args="vdst:i32 src0:i32 src1:i32" has="clamp" alias="v_add_i32"/>
    <i op="811" name="v_ldexp_f64" args="vdst:f64 src0:f64 src1:i32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="812" name="v_mul_lo_u32" args="vdst:u32 src0:u32 src1:u32" has="no_e64_dpp"/>
    <i op="813" name="v_mul_hi_u32" args="vdst:u32 src0:u32 src1:u32" has="no_e64_dpp"/>
    <i op="814" name="v_mul_hi_i32" args="vdst:i32 src0:i32 src1:i32" has="no_e64_dpp"/>
    <i op="815" name="v_trig_preop_f64" args="vdst:f64 src0:f64 src1:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="824" name="v_lshlrev_b16" args="vdst:b16 src0:u16 src1:b16" has="op_sel"/>
    <i op="825" name="v_lshrrev_b16" args="vdst:b16 src0:u16 src1:b16" has="op_sel"/>
    <i op="826" name="v_ashrrev_i16" args="vdst:i16 src0:u16 src1:i16" has="op_sel"/>
    <i op="829" name="v_lshrrev_b64" args="vdst:b64 src0:u32 src1:b64" has="one_scalar"/>
    <i op="830" name="v_ashrrev_i64" args="vdst:i64 src0:u32 src1:i64" has="one_scalar"/>
    <i op="833" name="v_minimum_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="834" name="v_maximum_f64" args="vdst:f64 src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="864" name="v_readlane_b32" args="sdst:b32 src0:b32:vgpr_or_lds src1:u32:ssrc_inline" has="no_e64_dpp"/>
    <i op="865" name="v_writelane_b32" args="vdst:b32:inout src0:b32:lane_value src1:u32:ssrc_inline" has="no_e64_dpp lane_access"/>
    <i op="866" name="v_and_b16" args="vdst:b16 src0:b16 src1:b16" has="op_sel"/>
    <i op="867" name="v_or_b16" args="vdst:b16 src0:b16 src1:b16" has="op_sel"/>
    <i op="868" name="v_xor_b16" args="vdst:b16 src0:b16 src1:b16" has="op_sel"/>
    <i op="869" name="v_minimum_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="870" name="v_maximum_f32" args="vdst:f32 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="871" name="v_minimum_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="872" name="v_maximum_f16" args="vdst:f16 src0:f16 src1:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="873" name="v_cvt_pk_fp8_f32" args="vdst:fp8x2:inout src0:f32 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="874" name="v_cvt_pk_bf8_f32" args="vdst:bf8x2:inout src0:f32 src1:f32" has="op_sel" in="FLOATING_POINT"/>
    <i op="875" name="v_cvt_sr_fp8_f32" args="vdst:fp8x4:inout src0:f32 src1:u32" has="result_byte" in="FLOATING_POINT"/>
    <i op="876" name="v_cvt_sr_bf8_f32" args="vdst:bf8x4:inout src0:f32 src1:u32" has="result_byte" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="0" name="v_pk_mad_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp neg op_sel"/>
    <i op="1" name="v_pk_mul_lo_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="2" name="v_pk_add_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="3" name="v_pk_sub_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="4" name="v_pk_lshlrev_b16" args="vdst:b16x2 src0:u16x2 src1:b16x2" has="clamp neg op_sel"/>
    <i op="5" name="v_pk_lshrrev_b16" args="vdst:b16x2 src0:u16x2 src1:b16x2" has="clamp neg op_sel"/>
    <i op="6" name="v_pk_ashrrev_i16" args="vdst:i16x2 src0:u16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="7" name="v_pk_max_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="8" name="v_pk_min_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="9" name="v_pk_mad_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2 src2:u16x2" has="clamp neg op_sel"/>
    <i op="10" name="v_pk_add_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="11" name="v_pk_sub_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="12" name="v_pk_max_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="13" name="v_pk_min_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="14" name="v_pk_fma_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="15" name="v_pk_add_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="16" name="v_pk_mul_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="19" name="v_dot2_f32_f16" args="vdst:f32 src0:f16x2 src1:f16x2 src2:f32" has="dpp clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="22" name="v_dot4_i32_iu8" args="vdst:i32 src0:iu8x4 src1:iu8x4 src2:i32" has="clamp neg" alias="v_dot4_i32_i8"/>
    <i op="23" name="v_dot4_u32_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32" has="clamp neg"/>
    <i op="24" name="v_dot8_i32_iu4" args="vdst:i32 src0:iu4x8 src1:iu4x8 src2:i32" has="clamp neg" alias="v_dot8_i32_i4"/>
    <i op="25" name="v_dot8_u32_u4" args="vdst:u32 src0:u4x8 src1:u4x8 src2:u32" has="clamp neg"/>
    <i op="26" name="v_dot2_f32_bf16" args="vdst:f32 src0:bf16x2 src1:bf16x2 src2:f32" has="dpp clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="27" name="v_pk_min_num_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT" alias="v_pk_min_f16"/>
    <i op="28" name="v_pk_max_num_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT" alias="v_pk_max_f16"/>
    <i op="29" name="v_pk_minimum_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="30" name="v_pk_maximum_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="32" name="v_fma_mix_f32" args="vdst:f32 src0:f16 src1:f16 src2:f16" has="dpp clamp mix" in="FLOATING_POINT"/>
    <i op="33" name="v_fma_mixlo_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="dpp clamp mix" in="FLOATING_POINT"/>
    <i op="34" name="v_fma_mixhi_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="dpp clamp mix" in="FLOATING_POINT"/>
    <i op="36" name="v_dot4_f32_fp8_bf8" args="vdst:f32 src0:fp8x4 src1:bf8x4 src2:f32" has="dpp neg only_c_signed" in="FLOATING_POINT"/>
    <i op="37" name="v_dot4_f32_bf8_fp8" args="vdst:f32 src0:bf8x4 src1:fp8x4 src2:f32" has="dpp neg only_c_signed" in="FLOATING_POINT"/>
    <i op="38" name="v_dot4_f32_fp8_fp8" args="vdst:f32 src0:fp8x4 src1:fp8x4 src2:f32" has="dpp neg only_c_signed" in="FLOATING_POINT"/>
    <i op="39" name="v_dot4_f32_bf8_bf8" args="vdst:f32 src0:bf8x4 src1:bf8x4 src2:f32" has="dpp neg only_c_signed" in="FLOATING_POINT"/>
  </family>
  <family name="WMMA" group="VALU" reads="exec">
    <i op="64" name="v_wmma_f32_16x16x16_f16" args="vdst:f32x8:=per_wave src0:f16x8:=per_wave src1:f16x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="65" name="v_wmma_f32_16x16x16_bf16" args="vdst:f32x8:=per_wave src0:bf16x8:=per_wave src1:bf16x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="66" name="v_wmma_f16_16x16x16_f16" args="vdst:f16x8:=per_wave src0:f16x8:=per_wave src1:f16x8:=per_wave src2:f16x8:=per_wave" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="67" name="v_wmma_bf16_16x16x16_bf16" args="vdst:bf16x8:=per_wave src0:bf16x8:=per_wave src1:bf16x8:=per_wave src2:bf16x8:=per_wave" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="68" name="v_wmma_i32_16x16x16_iu8" args="vdst:i32x8:=per_wave src0:iu8x8:=per_wave src1:iu8x8:=per_wave src2:i32x8:=per_wave" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="69" name="v_wmma_i32_16x16x16_iu4" args="vdst:i32x8:=per_wave src0:iu4x8 src1:iu4x8 src2:i32x8:=per_wave" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="70" name="v_wmma_f32_16x16x16_fp8_fp8" args="vdst:f32x8:=per_wave src0:fp8x8:=per_wave src1:fp8x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="71" name="v_wmma_f32_16x16x16_fp8_bf8" args="vdst:f32x8:=per_wave src0:fp8x8:=per_wave src1:bf8x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="72" name="v_wmma_f32_16x16x16_bf8_fp8" args="vdst:f32x8:=per_wave src0:bf8x8:=per_wave src1:fp8x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="73" name="v_wmma_f32_16x16x16_bf8_bf8" args="vdst:f32x8:=per_wave src0:bf8x8:=per_wave src1:bf8x8:=per_wave src2:f32x8:=per_wave" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="74" name="v_wmma_i32_16x16x32_iu4" args="vdst:i32x8:=per_wave src0:iu4x16:=per_wave src1:iu4x16:=per_wave src2:i32x8:=per_wave" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="80" name="v_swmmac_f32_16x16x32_f16" args="vdst:f32x8:inout:=per_wave src0:f16x8:=per_wave src1:f16x16:=per_wave src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="81" name="v_swmmac_f32_16x16x32_bf16" args="vdst:f32x8:inout:=per_wave src0:bf16x8:=per_wave src1:bf16x16:=per_wave src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="82" name="v_swmmac_f16_16x16x32_f16" args="vdst:f16x8:inout:=per_wave src0:f16x8:=per_wave src1:f16x16:=per_wave src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="83" name="v_swmmac_bf16_16x16x32_bf16" args="vdst:bf16x8:inout:=per_wave src0:bf16x8:=per_wave src1:bf16x16:=per_wave src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="84" name="v_swmmac_i32_16x16x32_iu8" args="vdst:i32x8:inout:=per_wave src0:iu8x8:=per_wave src1:iu8x16:=per_wave src2:b32" has="clamp index_key neg_lo signed_ab sparse" in="WMMA"/>
    <i op="85" name="v_swmmac_i32_16x16x32_iu4" args="vdst:i32x8:inout:=per_wave src0:iu4x8 src1:iu4x16:=per_wave src2:b32" has="clamp index_key neg_lo signed_ab sparse" in="WMMA"/>
    <i op="86" name="v_swmmac_i32_16x16x64_iu4" args="vdst:i32x8:inout:=per_wave src0:iu4x16:=per_wave src1:iu4x32:=per_wave src2:b32" has="clamp neg_lo signed_ab sparse" in="WMMA"/>
    <i op="87" name="v_swmmac_f32_16x16x32_fp8_fp8" args="vdst:f32x8:inout:=per_wave src0:fp8x8:=per_wave src1:fp8x16:=per_wave src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="88" name="v_swmmac_f32_16x16x32_fp8_bf8" args="vdst:f32x8:inout:=per_wave src0:fp8x8:=per_wave src1:bf8x16:=per_wave src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="89" name="v_swmmac_f32_16x16x32_bf8_fp8" args="vdst:f32x8:inout:=per_wave src0:bf8x8:=per_wave src1:fp8x16:=per_wave src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="90" name="v_swmmac_f32_16x16x32_bf8_bf8" args="vdst:f32x8:inout:=per_wave src0:bf8x8:=per_wave src1:bf8x16:=per_wave src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
  </family>
  <family name="VOPD" group="VALU" reads="exec">
    <i op="0" name="v_dual_fmac_f32" args="vdst:f32:inout src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="1" name="v_dual_fmaak_f32" args="vdst:f32 src0:f32 src1:f32 literal:f32" in="FLOATING_POINT"/>
    <i op="2" name="v_dual_fmamk_f32" args="vdst:f32 src0:f32 literal:f32 src1:f32" has="middle_literal" in="FLOATING_POINT"/>
    <i op="3" name="v_dual_mul_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="4" name="v_dual_add_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="5" name="v_dual_sub_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="6" name="v_dual_subrev_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="7" name="v_dual_mul_dx9_zero_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="8" name="v_dual_mov_b32" args="vdst:b32 src0:b32"/>
    <i op="9" name="v_dual_cndmask_b32" args="vdst:b32 src0:b32:signs src1:b32:signs src2:mask" reads="vcc"/>
    <i op="10" name="v_dual_max_num_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="11" name="v_dual_min_num_f32" args="vdst:f32 src0:f32 src1:f32" in="FLOATING_POINT"/>
    <i op="12" name="v_dual_dot2acc_f32_f16" args="vdst:f32:inout src0:f16x2 src1:f16x2" in="FLOATING_POINT"/>
    <i op="13" name="v_dual_dot2acc_f32_bf16" args="vdst:f32:inout src0:bf16x2 src1:bf16x2" in="FLOATING_POINT"/>
    <i op="16" name="v_dual_add_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="y_only"/>
    <i op="17" name="v_dual_lshlrev_b32" args="vdst:b32 src0:b32 src1:b32" has="y_only"/>
    <i op="18" name="v_dual_and_b32" args="vdst:b32 src0:b32 src1:b32" has="y_only"/>
  </family>
  <family name="VINTERP" group="VALU" reads="exec">
    <i op="0" name="v_interp_p10_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" reads="m0" in="FLOATING_POINT"/>
    <i op="1" name="v_interp_p2_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" reads="m0" in="FLOATING_POINT"/>
    <i op="2" name="v_interp_p10_f16_f32" args="vdst:f32 src0:f16 src1:f32 src2:f16" has="op_sel" reads="m0" in="FLOATING_POINT"/>
    <i op="3" name="v_interp_p2_f16_f32" args="vdst:f16 src0:f16 src1:f32 src2:f32" has="op_sel" reads="m0" in="FLOATING_POINT"/>
    <i op="4" name="v_interp_p10_rtz_f16_f32" args="vdst:f32 src0:f16 src1:f32 src2:f16" has="op_sel" reads="m0" in="FLOATING_POINT"/>
    <i op="5" name="v_interp_p2_rtz_f16_f32" args="vdst:f16 src0:f16 src1:f32 src2:f32" has="op_sel" reads="m0" in="FLOATING_POINT"/>
  </family>
  <family name="LDSDIR" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="0" name="ds_param_load" args="vdst attr" reads="m0" alias="lds_param_load"/>
    <i op="1" name="ds_direct_load" args="vdst" reads="m0" alias="lds_direct_load"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="0" name="ds_add_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="1" name="ds_sub_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="2" name="ds_rsub_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="3" name="ds_inc_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="4" name="ds_dec_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="5" name="ds_min_i32" args="addr data0:i32" in="ATOMIC"/>
    <i op="6" name="ds_max_i32" args="addr data0:i32" in="ATOMIC"/>
    <i op="7" name="ds_min_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="8" name="ds_max_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="9" name="ds_and_b32" args="addr data0:b32" in="ATOMIC"/>
    <i op="10" name="ds_or_b32" args="addr data0:b32" in="ATOMIC"/>
    <i op="11" name="ds_xor_b32" args="addr data0:b32" in="ATOMIC"/>
    <i op="12" name="ds_mskor_b32" args="addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="13" name="ds_store_b32" args="addr data0:b32" in="STORE" alias="ds_write_b32"/>
    <i op="14" name="ds_store_2addr_b32" args="addr data0:b32 data1:b32" has="two_offsets" in="STORE" alias="ds_write2_b32"/>
    <i op="15" name="ds_store_2addr_stride64_b32" args="addr data0:b32 data1:b32" has="two_offsets" in="STORE" alias="ds_write2st64_b32"/>
    <i op="16" name="ds_cmpstore_b32" args="addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="18" name="ds_min_num_f32" args="addr data0:f32" in="ATOMIC" alias="ds_min_f32"/>
    <i op="19" name="ds_max_num_f32" args="addr data0:f32" in="ATOMIC" alias="ds_max_f32"/>
    <i op="20" name="ds_nop" has="no_offset"/>
    <i op="21" name="ds_add_f32" args="addr data0:f32" in="ATOMIC"/>
    <i op="30" name="ds_store_b8" args="addr data0:b8" in="STORE" alias="ds_write_b8"/>
    <i op="31" name="ds_store_b16" args="addr data0:b16" in="STORE" alias="ds_write_b16"/>
    <i op="32" name="ds_add_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="33" name="ds_sub_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="34" name="ds_rsub_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="35" name="ds_inc_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="36" name="ds_dec_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="37" name="ds_min_rtn_i32" args="vdst:i32 addr data0:i32" in="ATOMIC"/>
    <i op="38" name="ds_max_rtn_i32" args="vdst:i32 addr data0:i32" in="ATOMIC"/>
    <i op="39" name="ds_min_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="40" name="ds_max_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="41" name="ds_and_rtn_b32" args="vdst:b32 addr data0:b32" in="ATOMIC"/>
    <i op="42" name="ds_or_rtn_b32" args="vdst:b32 addr data0:b32" in="ATOMIC"/>
    <i op="43" name="ds_xor_rtn_b32" args="vdst:b32 addr data0:b32" in="ATOMIC"/>
    <i op="44" name="ds_mskor_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="45" name="ds_storexchg_rtn_b32" args="vdst:b32 addr data0:b32" in="ATOMIC" alias="ds_wrxchg_rtn_b32"/>
    <i op="46" name="ds_storexchg_2addr_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" in="ATOMIC" alias="ds_wrxchg2_rtn_b32"/>
    <i op="47" name="ds_storexchg_2addr_stride64_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" in="ATOMIC" alias="ds_wrxchg2st64_rtn_b32"/>
    <i op="48" name="ds_cmpstore_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="50" name="ds_min_num_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC" alias="ds_min_rtn_f32"/>
    <i op="51" name="ds_max_num_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC" alias="ds_max_rtn_f32"/>
    <i op="53" name="ds_swizzle_b32" args="vdst:b32 addr" has="swizzle"/>
    <i op="54" name="ds_load_b32" args="vdst:b32 addr" in="LOAD" alias="ds_read_b32"/>
    <i op="55" name="ds_load_2addr_b32" args="vdst:b32x2 addr" has="two_offsets" in="LOAD" alias="ds_read2_b32"/>
    <i op="56" name="ds_load_2addr_stride64_b32" args="vdst:b32x2 addr" has="two_offsets" in="LOAD" alias="ds_read2st64_b32"/>
    <i op="57" name="ds_load_i8" args="vdst:i8 addr" in="LOAD" alias="ds_read_i8"/>
    <i op="58" name="ds_load_u8" args="vdst:u8 addr" in="LOAD" alias="ds_read_u8"/>
    <i op="59" name="ds_load_i16" args="vdst:i16 addr" in="LOAD" alias="ds_read_i16"/>
    <i op="60" name="ds_load_u16" args="vdst:u16 addr" in="LOAD" alias="ds_read_u16"/>
    <i op="61" name="ds_consume" args="vdst:b32" reads="m0" in="ATOMIC"/>
    <i op="62" name="ds_append" args="vdst:b32" reads="m0" in="ATOMIC"/>
    <i op="64" name="ds_add_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="65" name="ds_sub_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="66" name="ds_rsub_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="67" name="ds_inc_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="68" name="ds_dec_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="69" name="ds_min_i64" args="addr data0:i64" in="ATOMIC"/>
    <i op="70" name="ds_max_i64" args="addr data0:i64" in="ATOMIC"/>
    <i op="71" name="ds_min_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="72" name="ds_max_u64" args="addr data0:u64" in="ATOMIC"/>
    <i op="73" name="ds_and_b64" args="addr data0:b64" in="ATOMIC"/>
    <i op="74" name="ds_or_b64" args="addr data0:b64" in="ATOMIC"/>
    <i op="75" name="ds_xor_b64" args="addr data0:b64" in="ATOMIC"/>
    <i op="76" name="ds_mskor_b64" args="addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="77" name="ds_store_b64" args="addr data0:b64" in="STORE" alias="ds_write_b64"/>
    <i op="78" name="ds_store_2addr_b64" args="addr data0:b64 data1:b64" has="two_offsets" in="STORE" alias="ds_write2_b64"/>
    <i op="79" name="ds_store_2addr_stride64_b64" args="addr data0:b64 data1:b64" has="two_offsets" in="STORE" alias="ds_write2st64_b64"/>
    <i op="80" name="ds_cmpstore_b64" args="addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="82" name="ds_min_num_f64" args="addr data0:f64" in="ATOMIC" alias="ds_min_f64"/>
    <i op="83" name="ds_max_num_f64" args="addr data0:f64" in="ATOMIC" alias="ds_max_f64"/>
    <i op="96" name="ds_add_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="97" name="ds_sub_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="98" name="ds_rsub_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="99" name="ds_inc_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="100" name="ds_dec_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="101" name="ds_min_rtn_i64" args="vdst:i64 addr data0:i64" in="ATOMIC"/>
    <i op="102" name="ds_max_rtn_i64" args="vdst:i64 addr data0:i64" in="ATOMIC"/>
    <i op="103" name="ds_min_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="104" name="ds_max_rtn_u64" args="vdst:u64 addr data0:u64" in="ATOMIC"/>
    <i op="105" name="ds_and_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="106" name="ds_or_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="107" name="ds_xor_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="108" name="ds_mskor_rtn_b64" args="vdst:b64 addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="109" name="ds_storexchg_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC" alias="ds_wrxchg_rtn_b64"/>
    <i op="110" name="ds_storexchg_2addr_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" in="ATOMIC" alias="ds_wrxchg2_rtn_b64"/>
    <i op="111" name="ds_storexchg_2addr_stride64_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" in="ATOMIC" alias="ds_wrxchg2st64_rtn_b64"/>
    <i op="112" name="ds_cmpstore_rtn_b64" args="vdst:b64 addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="114" name="ds_min_num_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC" alias="ds_min_rtn_f64"/>
    <i op="115" name="ds_max_num_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC" alias="ds_max_rtn_f64"/>
    <i op="118" name="ds_load_b64" args="vdst:b64 addr" in="LOAD" alias="ds_read_b64"/>
    <i op="119" name="ds_load_2addr_b64" args="vdst:b64x2 addr" has="two_offsets" in="LOAD" alias="ds_read2_b64"/>
    <i op="120" name="ds_load_2addr_stride64_b64" args="vdst:b64x2 addr" has="two_offsets" in="LOAD" alias="ds_read2st64_b64"/>
    <i op="121" name="ds_add_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC"/>
    <i op="126" name="ds_condxchg32_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="152" name="ds_cond_sub_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="153" name="ds_sub_clamp_u32" args="addr data0:u32" in="ATOMIC"/>
    <i op="154" name="ds_pk_add_f16" args="addr data0:f16x2" in="ATOMIC"/>
    <i op="155" name="ds_pk_add_bf16" args="addr data0:bf16x2" in="ATOMIC"/>
    <i op="160" name="ds_store_b8_d16_hi" args="addr data0:b8" in="STORE" alias="ds_write_b8_d16_hi"/>
    <i op="161" name="ds_store_b16_d16_hi" args="addr data0:b16" in="STORE" alias="ds_write_b16_d16_hi"/>
    <i op="162" name="ds_load_u8_d16" args="vdst:u8:inout addr" in="LOAD" alias="ds_read_u8_d16"/>
    <i op="163" name="ds_load_u8_d16_hi" args="vdst:u8:inout addr" in="LOAD" alias="ds_read_u8_d16_hi"/>
    <i op="164" name="ds_load_i8_d16" args="vdst:i8:inout addr" in="LOAD" alias="ds_read_i8_d16"/>
    <i op="165" name="ds_load_i8_d16_hi" args="vdst:i8:inout addr" in="LOAD" alias="ds_read_i8_d16_hi"/>
    <i op="166" name="ds_load_u16_d16" args="vdst:u16:inout addr" in="LOAD" alias="ds_read_u16_d16"/>
    <i op="167" name="ds_load_u16_d16_hi" args="vdst:u16:inout addr" in="LOAD" alias="ds_read_u16_d16_hi"/>
    <i op="168" name="ds_cond_sub_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="169" name="ds_sub_clamp_rtn_u32" args="vdst:u32 addr data0:u32" in="ATOMIC"/>
    <i op="170" name="ds_pk_add_rtn_f16" args="vdst:f16x2 addr data0:f16x2" in="ATOMIC"/>
    <i op="171" name="ds_pk_add_rtn_bf16" args="vdst:bf16x2 addr data0:bf16x2" in="ATOMIC"/>
    <i op="176" name="ds_store_addtid_b32" args="data0:b32" reads="m0" in="STORE" alias="ds_write_addtid_b32"/>
    <i op="177" name="ds_load_addtid_b32" args="vdst:b32" reads="m0" in="LOAD" alias="ds_read_addtid_b32"/>
    <i op="178" name="ds_permute_b32" args="vdst:b32 addr data0:b32"/>
    <i op="179" name="ds_bpermute_b32" args="vdst:b32 addr data0:b32"/>
    <i op="205" name="ds_bpermute_fi_b32" args="vdst:b32 addr data0:b32"/>
    <i op="222" name="ds_store_b96" args="addr data0:b32x3" in="STORE" alias="ds_write_b96"/>
    <i op="223" name="ds_store_b128" args="addr data0:b32x4" in="STORE" alias="ds_write_b128"/>
    <i op="224" name="ds_bvh_stack_push4_pop1_rtn_b32" args="vdst:b32:inout addr:inout data0:b32 data1:b32x4" alias="ds_bvh_stack_rtn_b32"/>
    <i op="225" name="ds_bvh_stack_push8_pop1_rtn_b32" args="vdst:b32:inout addr:inout data0:b32 data1:b32x8"/>
    <i op="226" name="ds_bvh_stack_push8_pop2_rtn_b64" args="vdst:b64:inout addr:inout data0:b32 data1:b64x4"/>
    <i op="254" name="ds_load_b96" args="vdst:b32x3 addr" in="LOAD" alias="ds_read_b96"/>
    <i op="255" name="ds_load_b128" args="vdst:b32x4 addr" in="LOAD" alias="ds_read_b128"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="0" name="buffer_load_format_x" args="vdata:b32 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="1" name="buffer_load_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="2" name="buffer_load_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="3" name="buffer_load_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="4" name="buffer_store_format_x" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="5" name="buffer_store_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="6" name="buffer_store_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="7" name="buffer_store_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="8" name="buffer_load_d16_format_x" args="vdata:b16 vaddr srsrc soffset" has="d16 tfe" in="LOAD" alias="buffer_load_format_d16_x"/>
    <i op="9" name="buffer_load_d16_format_xy" args="vdata:b16x2 vaddr srsrc soffset" has="d16 tfe" in="LOAD" alias="buffer_load_format_d16_xy"/>
    <i op="10" name="buffer_load_d16_format_xyz" args="vdata:b16x3 vaddr srsrc soffset" has="d16 tfe" in="LOAD" alias="buffer_load_format_d16_xyz"/>
    <i op="11" name="buffer_load_d16_format_xyzw" args="vdata:b16x4 vaddr srsrc soffset" has="d16 tfe" in="LOAD" alias="buffer_load_format_d16_xyzw"/>
    <i op="12" name="buffer_store_d16_format_x" args="vdata:b16 vaddr srsrc soffset" has="d16 store" in="STORE" alias="buffer_store_format_d16_x"/>
    <i op="13" name="buffer_store_d16_format_xy" args="vdata:b16x2 vaddr srsrc soffset" has="d16 store" in="STORE" alias="buffer_store_format_d16_xy"/>
    <i op="14" name="buffer_store_d16_format_xyz" args="vdata:b16x3 vaddr srsrc soffset" has="d16 store" in="STORE" alias="buffer_store_format_d16_xyz"/>
    <i op="15" name="buffer_store_d16_format_xyzw" args="vdata:b16x4 vaddr srsrc soffset" has="d16 store" in="STORE" alias="buffer_store_format_d16_xyzw"/>
    <i op="16" name="buffer_load_u8" args="vdata:u8 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_ubyte"/>
    <i op="17" name="buffer_load_i8" args="vdata:i8 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_sbyte"/>
    <i op="18" name="buffer_load_u16" args="vdata:u16 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_ushort"/>
    <i op="19" name="buffer_load_i16" args="vdata:i16 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_sshort"/>
    <i op="20" name="buffer_load_b32" args="vdata:b32 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_dword"/>
    <i op="21" name="buffer_load_b64" args="vdata:b64 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_dwordx2"/>
    <i op="22" name="buffer_load_b96" args="vdata:b32x3 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_dwordx3"/>
    <i op="23" name="buffer_load_b128" args="vdata:b32x4 vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_dwordx4"/>
    <i op="24" name="buffer_store_b8" args="vdata:b8 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_byte"/>
    <i op="25" name="buffer_store_b16" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_short"/>
    <i op="26" name="buffer_store_b32" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_dword"/>
    <i op="27" name="buffer_store_b64" args="vdata:b64 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_dwordx2"/>
    <i op="28" name="buffer_store_b96" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_dwordx3"/>
    <i op="29" name="buffer_store_b128" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_dwordx4"/>
    <i op="30" name="buffer_load_d16_u8" args="vdata:u8:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_ubyte_d16"/>
    <i op="31" name="buffer_load_d16_i8" args="vdata:i8:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_sbyte_d16"/>
    <i op="32" name="buffer_load_d16_b16" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_short_d16"/>
    <i op="33" name="buffer_load_d16_hi_u8" args="vdata:u8:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_ubyte_d16_hi"/>
    <i op="34" name="buffer_load_d16_hi_i8" args="vdata:i8:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_sbyte_d16_hi"/>
    <i op="35" name="buffer_load_d16_hi_b16" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_short_d16_hi"/>
    <i op="36" name="buffer_store_d16_hi_b8" args="vdata:b8 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_byte_d16_hi"/>
    <i op="37" name="buffer_store_d16_hi_b16" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_short_d16_hi"/>
    <i op="38" name="buffer_load_d16_hi_format_x" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD" alias="buffer_load_format_d16_hi_x"/>
    <i op="39" name="buffer_store_d16_hi_format_x" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE" alias="buffer_store_format_d16_hi_x"/>
    <i op="51" name="buffer_atomic_swap_b32" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_swap"/>
    <i op="52" name="buffer_atomic_cmpswap_b32" args="vdata:b32x2 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_cmpswap"/>
    <i op="53" name="buffer_atomic_add_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_add"/>
    <i op="54" name="buffer_atomic_sub_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_sub"/>
    <i op="55" name="buffer_atomic_sub_clamp_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_csub buffer_atomic_csub_u32"/>
    <i op="56" name="buffer_atomic_min_i32" args="vdata:i32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_smin"/>
    <i op="57" name="buffer_atomic_min_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_umin"/>
    <i op="58" name="buffer_atomic_max_i32" args="vdata:i32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_smax"/>
    <i op="59" name="buffer_atomic_max_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_umax"/>
    <i op="60" name="buffer_atomic_and_b32" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_and"/>
    <i op="61" name="buffer_atomic_or_b32" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_or"/>
    <i op="62" name="buffer_atomic_xor_b32" args="vdata:b32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_xor"/>
    <i op="63" name="buffer_atomic_inc_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_inc"/>
    <i op="64" name="buffer_atomic_dec_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_dec"/>
    <i op="65" name="buffer_atomic_swap_b64" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_swap_x2"/>
    <i op="66" name="buffer_atomic_cmpswap_b64" args="vdata:b64x2 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_cmpswap_x2"/>
    <i op="67" name="buffer_atomic_add_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_add_x2"/>
    <i op="68" name="buffer_atomic_sub_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_sub_x2"/>
    <i op="69" name="buffer_atomic_min_i64" args="vdata:i64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_smin_x2"/>
    <i op="70" name="buffer_atomic_min_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_umin_x2"/>
    <i op="71" name="buffer_atomic_max_i64" args="vdata:i64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_smax_x2"/>
    <i op="72" name="buffer_atomic_max_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_umax_x2"/>
    <i op="73" name="buffer_atomic_and_b64" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_and_x2"/>
    <i op="74" name="buffer_atomic_or_b64" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_or_x2"/>
    <i op="75" name="buffer_atomic_xor_b64" args="vdata:b64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_xor_x2"/>
    <i op="76" name="buffer_atomic_inc_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_inc_x2"/>
    <i op="77" name="buffer_atomic_dec_u64" args="vdata:u64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_dec_x2"/>
    <i op="80" name="buffer_atomic_cond_sub_u32" args="vdata:u32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="81" name="buffer_atomic_min_num_f32" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_fmin buffer_atomic_min_f32"/>
    <i op="82" name="buffer_atomic_max_num_f32" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_fmax buffer_atomic_max_f32"/>
    <i op="86" name="buffer_atomic_add_f32" args="vdata:f32 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="89" name="buffer_atomic_pk_add_f16" args="vdata:f16x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="90" name="buffer_atomic_pk_add_bf16" args="vdata:bf16x2 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
  </family>
  <family name="MTBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="128" name="tbuffer_load_format_x" args="vdata:b32 vaddr srsrc soffset" in="LOAD"/>
    <i op="129" name="tbuffer_load_format_xy" args="vdata:b32x2 vaddr srsrc soffset" in="LOAD"/>
    <i op="130" name="tbuffer_load_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" in="LOAD"/>
    <i op="131" name="tbuffer_load_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" in="LOAD"/>
    <i op="132" name="tbuffer_store_format_x" args="vdata:b32 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="133" name="tbuffer_store_format_xy" args="vdata:b32x2 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="134" name="tbuffer_store_format_xyz" args="vdata:b32x3 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="135" name="tbuffer_store_format_xyzw" args="vdata:b32x4 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="136" name="tbuffer_load_d16_format_x" args="vdata:b16 vaddr srsrc soffset" has="d16" in="LOAD" alias="tbuffer_load_format_d16_x"/>
    <i op="137" name="tbuffer_load_d16_format_xy" args="vdata:b16x2 vaddr srsrc soffset" has="d16" in="LOAD" alias="tbuffer_load_format_d16_xy"/>
    <i op="138" name="tbuffer_load_d16_format_xyz" args="vdata:b16x3 vaddr srsrc soffset" has="d16" in="LOAD" alias="tbuffer_load_format_d16_xyz"/>
    <i op="139" name="tbuffer_load_d16_format_xyzw" args="vdata:b16x4 vaddr srsrc soffset" has="d16" in="LOAD" alias="tbuffer_load_format_d16_xyzw"/>
    <i op="140" name="tbuffer_store_d16_format_x" args="vdata:b16 vaddr srsrc soffset" has="d16 store" in="STORE" alias="tbuffer_store_format_d16_x"/>
    <i op="141" name="tbuffer_store_d16_format_xy" args="vdata:b16x2 vaddr srsrc soffset" has="d16 store" in="STORE" alias="tbuffer_store_format_d16_xy"/>
    <i op="142" name="tbuffer_store_d16_format_xyz" args="vdata:b16x3 vaddr srsrc soffset" has="d16 store" in="STORE" alias="tbuffer_store_format_d16_xyz"/>
    <i op="143" name="tbuffer_store_d16_format_xyzw" args="vdata:b16x4 vaddr srsrc soffset" has="d16 store" in="STORE" alias="tbuffer_store_format_d16_xyzw"/>
  </family>
  <family name="VIMAGE" group="VMEM" in="TEXTURE" reads="exec">
    <i op="0" name="image_load" args="vdata vaddr srsrc" has="d16" in="LOAD"/>
    <i op="1" name="image_load_mip" args="vdata vaddr srsrc" has="d16 lod" in="LOAD"/>
    <i op="2" name="image_load_pck" args="vdata vaddr srsrc" in="LOAD"/>
    <i op="3" name="image_load_pck_sgn" args="vdata vaddr srsrc" in="LOAD"/>
    <i op="4" name="image_load_mip_pck" args="vdata vaddr srsrc" has="lod" in="LOAD"/>
    <i op="5" name="image_load_mip_pck_sgn" args="vdata vaddr srsrc" has="lod" in="LOAD"/>
    <i op="6" name="image_store" args="vdata vaddr srsrc" has="d16 store" in="STORE"/>
    <i op="7" name="image_store_mip" args="vdata vaddr srsrc" has="d16 lod store" in="STORE"/>
    <i op="8" name="image_store_pck" args="vdata vaddr srsrc" has="store" in="STORE"/>
    <i op="9" name="image_store_mip_pck" args="vdata vaddr srsrc" has="lod store" in="STORE"/>
    <i op="10" name="image_atomic_swap" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="11" name="image_atomic_cmpswap" args="vdata vaddr srsrc" has="atomic compare_swap" in="ATOMIC"/>
    <i op="12" name="image_atomic_add_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_add"/>
    <i op="13" name="image_atomic_sub_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_sub"/>
    <i op="14" name="image_atomic_min_int" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_smin"/>
    <i op="15" name="image_atomic_min_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_umin"/>
    <i op="16" name="image_atomic_max_int" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_smax"/>
    <i op="17" name="image_atomic_max_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_umax"/>
    <i op="18" name="image_atomic_and" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="19" name="image_atomic_or" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="20" name="image_atomic_xor" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="21" name="image_atomic_inc_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_inc"/>
    <i op="22" name="image_atomic_dec_uint" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_dec"/>
    <i op="23" name="image_get_resinfo" args="vdata vaddr srsrc" has="lod no_coordinates"/>
    <i op="25" name="image_bvh_intersect_ray" args="vdata:b32x4 vaddr srsrc:b32x4" has="bvh_node" in="BVH"/>
    <i op="26" name="image_bvh64_intersect_ray" args="vdata:b32x4 vaddr srsrc:b32x4" has="bvh_node wide_node" in="BVH"/>
    <i op="128" name="image_bvh_dual_intersect_ray" args="vdata:b32x10 vaddr srsrc:b32x4" has="bvh_node instanced two_nodes" in="BVH"/>
    <i op="129" name="image_bvh8_intersect_ray" args="vdata:b32x10 vaddr srsrc:b32x4" has="bvh_node instanced" in="BVH"/>
    <i op="131" name="image_atomic_add_flt" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="132" name="image_atomic_min_flt" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_fmin"/>
    <i op="133" name="image_atomic_max_flt" args="vdata vaddr srsrc" has="atomic" in="ATOMIC" alias="image_atomic_fmax"/>
    <i op="134" name="image_atomic_pk_add_f16" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
    <i op="135" name="image_atomic_pk_add_bf16" args="vdata vaddr srsrc" has="atomic" in="ATOMIC"/>
  </family>
  <family name="VSAMPLE" group="VMEM" in="TEXTURE" reads="exec">
    <i op="24" name="image_msaa_load" args="vdata vaddr srsrc" has="d16 gather multisampled" in="LOAD"/>
    <i op="27" name="image_sample" args="vdata vaddr srsrc ssamp" has="d16" in="SAMPLE"/>
    <i op="28" name="image_sample_d" args="vdata vaddr srsrc ssamp" has="d16 gradients" in="SAMPLE"/>
    <i op="29" name="image_sample_l" args="vdata vaddr srsrc ssamp" has="d16 lod" in="SAMPLE"/>
    <i op="30" name="image_sample_b" args="vdata vaddr srsrc ssamp" has="bias d16" in="SAMPLE"/>
    <i op="31" name="image_sample_lz" args="vdata vaddr srsrc ssamp" has="d16" in="SAMPLE"/>
    <i op="32" name="image_sample_c" args="vdata vaddr srsrc ssamp" has="compare d16" in="SAMPLE"/>
    <i op="33" name="image_sample_c_d" args="vdata vaddr srsrc ssamp" has="compare d16 gradients" in="SAMPLE"/>
    <i op="34" name="image_sample_c_l" args="vdata vaddr srsrc ssamp" has="compare d16 lod" in="SAMPLE"/>
    <i op="35" name="image_sample_c_b" args="vdata vaddr srsrc ssamp" has="bias compare d16" in="SAMPLE"/>
    <i op="36" name="image_sample_c_lz" args="vdata vaddr srsrc ssamp" has="compare d16" in="SAMPLE"/>
    <i op="37" name="image_sample_o" args="vdata vaddr srsrc ssamp" has="d16 texel_offset" in="SAMPLE"/>
    <i op="38" name="image_sample_d_o" args="vdata vaddr srsrc ssamp" has="d16 gradients texel_offset" in="SAMPLE"/>
    <i op="39" name="image_sample_l_o" args="vdata vaddr srsrc ssamp" has="d16 lod texel_offset" in="SAMPLE"/>
    <i op="40" name="image_sample_b_o" args="vdata vaddr srsrc ssamp" has="bias d16 texel_offset" in="SAMPLE"/>
    <i op="41" name="image_sample_lz_o" args="vdata vaddr srsrc ssamp" has="d16 texel_offset" in="SAMPLE"/>
    <i op="42" name="image_sample_c_o" args="vdata vaddr srsrc ssamp" has="compare d16 texel_offset" in="SAMPLE"/>
    <i op="43" name="image_sample_c_d_o" args="vdata vaddr srsrc ssamp" has="compare d16 gradients texel_offset" in="SAMPLE"/>
    <i op="44" name="image_sample_c_l_o" args="vdata vaddr srsrc ssamp" has="compare d16 lod texel_offset" in="SAMPLE"/>
    <i op="45" name="image_sample_c_b_o" args="vdata vaddr srsrc ssamp" has="bias compare d16 texel_offset" in="SAMPLE"/>
    <i op="46" name="image_sample_c_lz_o" args="vdata vaddr srsrc ssamp" has="compare d16 texel_offset" in="SAMPLE"/>
    <i op="47" name="image_gather4" args="vdata vaddr srsrc ssamp" has="d16 gather" in="SAMPLE"/>
    <i op="48" name="image_gather4_l" args="vdata vaddr srsrc ssamp" has="d16 gather lod" in="SAMPLE"/>
    <i op="49" name="image_gather4_b" args="vdata vaddr srsrc ssamp" has="bias d16 gather" in="SAMPLE"/>
    <i op="50" name="image_gather4_lz" args="vdata vaddr srsrc ssamp" has="d16 gather" in="SAMPLE"/>
    <i op="51" name="image_gather4_c" args="vdata vaddr srsrc ssamp" has="compare d16 gather" in="SAMPLE"/>
    <i op="52" name="image_gather4_c_lz" args="vdata vaddr srsrc ssamp" has="compare d16 gather" in="SAMPLE"/>
    <i op="53" name="image_gather4_o" args="vdata vaddr srsrc ssamp" has="d16 gather texel_offset" in="SAMPLE"/>
    <i op="54" name="image_gather4_lz_o" args="vdata vaddr srsrc ssamp" has="d16 gather texel_offset" in="SAMPLE"/>
    <i op="55" name="image_gather4_c_lz_o" args="vdata vaddr srsrc ssamp" has="compare d16 gather texel_offset" in="SAMPLE"/>
    <i op="56" name="image_get_lod" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
    <i op="57" name="image_sample_d_g16" args="vdata vaddr srsrc ssamp" has="d16 g16 gradients" in="SAMPLE"/>
    <i op="58" name="image_sample_c_d_g16" args="vdata vaddr srsrc ssamp" has="compare d16 g16 gradients" in="SAMPLE"/>
    <i op="59" name="image_sample_d_o_g16" args="vdata vaddr srsrc ssamp" has="d16 g16 gradients texel_offset" in="SAMPLE"/>
    <i op="60" name="image_sample_c_d_o_g16" args="vdata vaddr srsrc ssamp" has="compare d16 g16 gradients texel_offset" in="SAMPLE"/>
    <i op="64" name="image_sample_cl" args="vdata vaddr srsrc ssamp" has="d16 lod" in="SAMPLE"/>
    <i op="65" name="image_sample_d_cl" args="vdata vaddr srsrc ssamp" has="d16 gradients lod" in="SAMPLE"/>
    <i op="66" name="image_sample_b_cl" args="vdata vaddr srsrc ssamp" has="bias d16 lod" in="SAMPLE"/>
    <i op="67" name="image_sample_c_cl" args="vdata vaddr srsrc ssamp" has="compare d16 lod" in="SAMPLE"/>
    <i op="68" name="image_sample_c_d_cl" args="vdata vaddr srsrc ssamp" has="compare d16 gradients lod" in="SAMPLE"/>
    <i op="69" name="image_sample_c_b_cl" args="vdata vaddr srsrc ssamp" has="bias compare d16 lod" in="SAMPLE"/>
    <i op="70" name="image_sample_cl_o" args="vdata vaddr srsrc ssamp" has="d16 lod texel_offset" in="SAMPLE"/>
    <i op="71" name="image_sample_d_cl_o" args="vdata vaddr srsrc ssamp" has="d16 gradients lod texel_offset" in="SAMPLE"/>
    <i op="72" name="image_sample_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias d16 lod texel_offset" in="SAMPLE"/>
    <i op="73" name="image_sample_c_cl_o" args="vdata vaddr srsrc ssamp" has="compare d16 lod texel_offset" in="SAMPLE"/>
    <i op="74" name="image_sample_c_d_cl_o" args="vdata vaddr srsrc ssamp" has="compare d16 gradients lod texel_offset" in="SAMPLE"/>
    <i op="75" name="image_sample_c_b_cl_o" args="vdata vaddr srsrc ssamp" has="bias compare d16 lod texel_offset" in="SAMPLE"/>
    <i op="84" name="image_sample_c_d_cl_g16" args="vdata vaddr srsrc ssamp" has="compare d16 g16 gradients lod" in="SAMPLE"/>
    <i op="85" name="image_sample_d_cl_o_g16" args="vdata vaddr srsrc ssamp" has="d16 g16 gradients lod texel_offset" in="SAMPLE"/>
    <i op="86" name="image_sample_c_d_cl_o_g16" args="vdata vaddr srsrc ssamp" has="compare d16 g16 gradients lod texel_offset" in="SAMPLE"/>
    <i op="95" name="image_sample_d_cl_g16" args="vdata vaddr srsrc ssamp" has="d16 g16 gradients lod" in="SAMPLE"/>
    <i op="96" name="image_gather4_cl" args="vdata vaddr srsrc ssamp" has="d16 gather lod" in="SAMPLE"/>
    <i op="97" name="image_gather4_b_cl" args="vdata vaddr srsrc ssamp" has="bias d16 gather lod" in="SAMPLE"/>
    <i op="98" name="image_gather4_c_cl" args="vdata vaddr srsrc ssamp" has="compare d16 gather lod" in="SAMPLE"/>
    <i op="99" name="image_gather4_c_l" args="vdata vaddr srsrc ssamp" has="compare d16 gather lod" in="SAMPLE"/>
    <i op="100" name="image_gather4_c_b" args="vdata vaddr srsrc ssamp" has="bias compare d16 gather" in="SAMPLE"/>
    <i op="101" name="image_gather4_c_b_cl" args="vdata vaddr srsrc ssamp" has="bias compare d16 gather lod" in="SAMPLE"/>
    <i op="144" name="image_gather4h" args="vdata vaddr srsrc ssamp" has="d16 gather" in="SAMPLE"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="flat_load_u8" args="vdst:u8 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte"/>
    <i op="17" name="flat_load_i8" args="vdst:i8 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte"/>
    <i op="18" name="flat_load_u16" args="vdst:u16 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_ushort"/>
    <i op="19" name="flat_load_i16" args="vdst:i16 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_sshort"/>
    <i op="20" name="flat_load_b32" args="vdst:b32 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_dword"/>
    <i op="21" name="flat_load_b64" args="vdst:b64 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx2"/>
    <i op="22" name="flat_load_b96" args="vdst:b32x3 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx3"/>
    <i op="23" name="flat_load_b128" args="vdst:b32x4 vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx4"/>
    <i op="24" name="flat_store_b8" args="vaddr vdata:b8" has="store" reads="flat_scratch" in="STORE" alias="flat_store_byte"/>
    <i op="25" name="flat_store_b16" args="vaddr vdata:b16" has="store" reads="flat_scratch" in="STORE" alias="flat_store_short"/>
    <i op="26" name="flat_store_b32" args="vaddr vdata:b32" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dword"/>
    <i op="27" name="flat_store_b64" args="vaddr vdata:b64" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx2"/>
    <i op="28" name="flat_store_b96" args="vaddr vdata:b32x3" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx3"/>
    <i op="29" name="flat_store_b128" args="vaddr vdata:b32x4" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx4"/>
    <i op="30" name="flat_load_d16_u8" args="vdst:u8:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte_d16"/>
    <i op="31" name="flat_load_d16_i8" args="vdst:i8:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte_d16"/>
    <i op="32" name="flat_load_d16_b16" args="vdst:b16:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_short_d16"/>
    <i op="33" name="flat_load_d16_hi_u8" args="vdst:u8:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte_d16_hi"/>
    <i op="34" name="flat_load_d16_hi_i8" args="vdst:i8:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte_d16_hi"/>
    <i op="35" name="flat_load_d16_hi_b16" args="vdst:b16:inout vaddr" reads="flat_scratch" in="LOAD" alias="flat_load_short_d16_hi"/>
    <i op="36" name="flat_store_d16_hi_b8" args="vaddr vdata:b8" has="store" reads="flat_scratch" in="STORE" alias="flat_store_byte_d16_hi"/>
    <i op="37" name="flat_store_d16_hi_b16" args="vaddr vdata:b16" has="store" reads="flat_scratch" in="STORE" alias="flat_store_short_d16_hi"/>
    <i op="51" name="flat_atomic_swap_b32" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_swap"/>
    <i op="52" name="flat_atomic_cmpswap_b32" args="vdst:b32 vaddr vdata:b32x2" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_cmpswap"/>
    <i op="53" name="flat_atomic_add_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_add"/>
    <i op="54" name="flat_atomic_sub_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_sub"/>
    <i op="55" name="flat_atomic_sub_clamp_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="56" name="flat_atomic_min_i32" args="vdst:i32 vaddr vdata:i32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smin"/>
    <i op="57" name="flat_atomic_min_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umin"/>
    <i op="58" name="flat_atomic_max_i32" args="vdst:i32 vaddr vdata:i32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smax"/>
    <i op="59" name="flat_atomic_max_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umax"/>
    <i op="60" name="flat_atomic_and_b32" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_and"/>
    <i op="61" name="flat_atomic_or_b32" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_or"/>
    <i op="62" name="flat_atomic_xor_b32" args="vdst:b32 vaddr vdata:b32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_xor"/>
    <i op="63" name="flat_atomic_inc_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_inc"/>
    <i op="64" name="flat_atomic_dec_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_dec"/>
    <i op="65" name="flat_atomic_swap_b64" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_swap_x2"/>
    <i op="66" name="flat_atomic_cmpswap_b64" args="vdst:b64 vaddr vdata:b64x2" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_cmpswap_x2"/>
    <i op="67" name="flat_atomic_add_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_add_x2"/>
    <i op="68" name="flat_atomic_sub_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_sub_x2"/>
    <i op="69" name="flat_atomic_min_i64" args="vdst:i64 vaddr vdata:i64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smin_x2"/>
    <i op="70" name="flat_atomic_min_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umin_x2"/>
    <i op="71" name="flat_atomic_max_i64" args="vdst:i64 vaddr vdata:i64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smax_x2"/>
    <i op="72" name="flat_atomic_max_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umax_x2"/>
    <i op="73" name="flat_atomic_and_b64" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_and_x2"/>
    <i op="74" name="flat_atomic_or_b64" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_or_x2"/>
    <i op="75" name="flat_atomic_xor_b64" args="vdst:b64 vaddr vdata:b64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_xor_x2"/>
    <i op="76" name="flat_atomic_inc_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_inc_x2"/>
    <i op="77" name="flat_atomic_dec_u64" args="vdst:u64 vaddr vdata:u64" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_dec_x2"/>
    <i op="80" name="flat_atomic_cond_sub_u32" args="vdst:u32 vaddr vdata:u32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="81" name="flat_atomic_min_num_f32" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_fmin flat_atomic_min_f32"/>
    <i op="82" name="flat_atomic_max_num_f32" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_fmax flat_atomic_max_f32"/>
    <i op="86" name="flat_atomic_add_f32" args="vdst:f32 vaddr vdata:f32" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="89" name="flat_atomic_pk_add_f16" args="vdst:f16x2 vaddr vdata:f16x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="90" name="flat_atomic_pk_add_bf16" args="vdst:bf16x2 vaddr vdata:bf16x2" has="atomic" reads="flat_scratch" in="ATOMIC"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="global_load_u8" args="vdst:u8 vaddr saddr" in="LOAD" alias="global_load_ubyte"/>
    <i op="17" name="global_load_i8" args="vdst:i8 vaddr saddr" in="LOAD" alias="global_load_sbyte"/>
    <i op="18" name="global_load_u16" args="vdst:u16 vaddr saddr" in="LOAD" alias="global_load_ushort"/>
    <i op="19" name="global_load_i16" args="vdst:i16 vaddr saddr" in="LOAD" alias="global_load_sshort"/>
    <i op="20" name="global_load_b32" args="vdst:b32 vaddr saddr" in="LOAD" alias="global_load_dword"/>
    <i op="21" name="global_load_b64" args="vdst:b64 vaddr saddr" in="LOAD" alias="global_load_dwordx2"/>
    <i op="22" name="global_load_b96" args="vdst:b32x3 vaddr saddr" in="LOAD" alias="global_load_dwordx3"/>
    <i op="23" name="global_load_b128" args="vdst:b32x4 vaddr saddr" in="LOAD" alias="global_load_dwordx4"/>
    <i op="24" name="global_store_b8" args="vaddr vdata:b8 saddr" has="store" in="STORE" alias="global_store_byte"/>
    <i op="25" name="global_store_b16" args="vaddr vdata:b16 saddr" has="store" in="STORE" alias="global_store_short"/>
    <i op="26" name="global_store_b32" args="vaddr vdata:b32 saddr" has="store" in="STORE" alias="global_store_dword"/>
    <i op="27" name="global_store_b64" args="vaddr vdata:b64 saddr" has="store" in="STORE" alias="global_store_dwordx2"/>
    <i op="28" name="global_store_b96" args="vaddr vdata:b32x3 saddr" has="store" in="STORE" alias="global_store_dwordx3"/>
    <i op="29" name="global_store_b128" args="vaddr vdata:b32x4 saddr" has="store" in="STORE" alias="global_store_dwordx4"/>
    <i op="30" name="global_load_d16_u8" args="vdst:u8:inout vaddr saddr" in="LOAD" alias="global_load_ubyte_d16"/>
    <i op="31" name="global_load_d16_i8" args="vdst:i8:inout vaddr saddr" in="LOAD" alias="global_load_sbyte_d16"/>
    <i op="32" name="global_load_d16_b16" args="vdst:b16:inout vaddr saddr" in="LOAD" alias="global_load_short_d16"/>
    <i op="33" name="global_load_d16_hi_u8" args="vdst:u8:inout vaddr saddr" in="LOAD" alias="global_load_ubyte_d16_hi"/>
    <i op="34" name="global_load_d16_hi_i8" args="vdst:i8:inout vaddr saddr" in="LOAD" alias="global_load_sbyte_d16_hi"/>
    <i op="35" name="global_load_d16_hi_b16" args="vdst:b16:inout vaddr saddr" in="LOAD" alias="global_load_short_d16_hi"/>
    <i op="36" name="global_store_d16_hi_b8" args="vaddr vdata:b8 saddr" has="store" in="STORE" alias="global_store_byte_d16_hi"/>
    <i op="37" name="global_store_d16_hi_b16" args="vaddr vdata:b16 saddr" has="store" in="STORE" alias="global_store_short_d16_hi"/>
    <i op="40" name="global_load_addtid_b32" args="vdst:b32 saddr" in="LOAD" alias="global_load_dword_addtid"/>
    <i op="41" name="global_store_addtid_b32" args="vdata:b32 saddr" has="store" in="STORE" alias="global_store_dword_addtid"/>
    <i op="43" name="global_inv" has="cache"/>
    <i op="44" name="global_wb" has="cache"/>
    <i op="51" name="global_atomic_swap_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_swap"/>
    <i op="52" name="global_atomic_cmpswap_b32" args="vdst:b32 vaddr vdata:b32x2 saddr" has="atomic" in="ATOMIC" alias="global_atomic_cmpswap"/>
    <i op="53" name="global_atomic_add_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_add"/>
    <i op="54" name="global_atomic_sub_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_sub"/>
    <i op="55" name="global_atomic_sub_clamp_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_csub global_atomic_csub_u32"/>
    <i op="56" name="global_atomic_min_i32" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_smin"/>
    <i op="57" name="global_atomic_min_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_umin"/>
    <i op="58" name="global_atomic_max_i32" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_smax"/>
    <i op="59" name="global_atomic_max_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_umax"/>
    <i op="60" name="global_atomic_and_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_and"/>
    <i op="61" name="global_atomic_or_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_or"/>
    <i op="62" name="global_atomic_xor_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_xor"/>
    <i op="63" name="global_atomic_inc_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_inc"/>
    <i op="64" name="global_atomic_dec_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_dec"/>
    <i op="65" name="global_atomic_swap_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_swap_x2"/>
    <i op="66" name="global_atomic_cmpswap_b64" args="vdst:b64 vaddr vdata:b64x2 saddr" has="atomic" in="ATOMIC" alias="global_atomic_cmpswap_x2"/>
    <i op="67" name="global_atomic_add_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_add_x2"/>
    <i op="68" name="global_atomic_sub_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_sub_x2"/>
    <i op="69" name="global_atomic_min_i64" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_smin_x2"/>
    <i op="70" name="global_atomic_min_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_umin_x2"/>
    <i op="71" name="global_atomic_max_i64" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_smax_x2"/>
    <i op="72" name="global_atomic_max_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_umax_x2"/>
    <i op="73" name="global_atomic_and_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_and_x2"/>
    <i op="74" name="global_atomic_or_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_or_x2"/>
    <i op="75" name="global_atomic_xor_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_xor_x2"/>
    <i op="76" name="global_atomic_inc_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_inc_x2"/>
    <i op="77" name="global_atomic_dec_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_dec_x2"/>
    <i op="79" name="global_wbinv" has="cache"/>
    <i op="80" name="global_atomic_cond_sub_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="81" name="global_atomic_min_num_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_fmin global_atomic_min_f32"/>
    <i op="82" name="global_atomic_max_num_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" in="ATOMIC" alias="global_atomic_fmax global_atomic_max_f32"/>
    <i op="83" name="global_load_block" args="vdst:b32x32 vaddr saddr" reads="m0" in="LOAD"/>
    <i op="84" name="global_store_block" args="vaddr vdata:b32x32 saddr" has="store" reads="m0" in="STORE"/>
    <i op="86" name="global_atomic_add_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" in="ATOMIC"/>
    <i op="87" name="global_load_tr_b128" args="vdst:b32x4:=per_wave vaddr saddr" in="LOAD"/>
    <i op="88" name="global_load_tr_b64" args="vdst:b64:=per_wave vaddr saddr" in="LOAD"/>
    <i op="89" name="global_atomic_pk_add_f16" args="vdst:f16x2 vaddr vdata:f16x2 saddr" has="atomic" in="ATOMIC"/>
    <i op="90" name="global_atomic_pk_add_bf16" args="vdst:bf16x2 vaddr vdata:bf16x2 saddr" has="atomic" in="ATOMIC"/>
    <i op="115" name="global_atomic_ordered_add_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC"/>
  </family>
  <family name="SCRATCH" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="scratch_load_u8" args="vdst:u8 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_ubyte"/>
    <i op="17" name="scratch_load_i8" args="vdst:i8 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_sbyte"/>
    <i op="18" name="scratch_load_u16" args="vdst:u16 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_ushort"/>
    <i op="19" name="scratch_load_i16" args="vdst:i16 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_sshort"/>
    <i op="20" name="scratch_load_b32" args="vdst:b32 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_dword"/>
    <i op="21" name="scratch_load_b64" args="vdst:b64 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_dwordx2"/>
    <i op="22" name="scratch_load_b96" args="vdst:b32x3 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_dwordx3"/>
    <i op="23" name="scratch_load_b128" args="vdst:b32x4 vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_dwordx4"/>
    <i op="24" name="scratch_store_b8" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_byte"/>
    <i op="25" name="scratch_store_b16" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_short"/>
    <i op="26" name="scratch_store_b32" args="vaddr vdata:b32 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_dword"/>
    <i op="27" name="scratch_store_b64" args="vaddr vdata:b64 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_dwordx2"/>
    <i op="28" name="scratch_store_b96" args="vaddr vdata:b32x3 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_dwordx3"/>
    <i op="29" name="scratch_store_b128" args="vaddr vdata:b32x4 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_dwordx4"/>
    <i op="30" name="scratch_load_d16_u8" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_ubyte_d16"/>
    <i op="31" name="scratch_load_d16_i8" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_sbyte_d16"/>
    <i op="32" name="scratch_load_d16_b16" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_short_d16"/>
    <i op="33" name="scratch_load_d16_hi_u8" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_ubyte_d16_hi"/>
    <i op="34" name="scratch_load_d16_hi_i8" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_sbyte_d16_hi"/>
    <i op="35" name="scratch_load_d16_hi_b16" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="scratch_load_short_d16_hi"/>
    <i op="36" name="scratch_store_d16_hi_b8" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_byte_d16_hi"/>
    <i op="37" name="scratch_store_d16_hi_b16" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE" alias="scratch_store_short_d16_hi"/>
    <i op="83" name="scratch_load_block" args="vdst:b32x32 vaddr saddr" reads="flat_scratch m0" in="LOAD"/>
    <i op="84" name="scratch_store_block" args="vaddr vdata:b32x32 saddr" has="store" reads="flat_scratch m0" in="STORE"/>
  </family>
  <family name="EXP" group="EXPORT" reads="exec">
    <i name="export" args="target vsrc0 vsrc1 vsrc2 vsrc3" alias="exp"/>
  </family>
</instructions>
