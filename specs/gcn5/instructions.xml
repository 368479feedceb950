<instructions extends="gcn3">
  <remove names="v_addc_u32 v_movreld_b32 v_movrels_b32 v_movrelsd_b32 v_subb_u32 v_subbrev_u32"/>
  <family name="SOP1" group="SALU">
    <i op="51" name="s_andn1_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="52" name="s_orn1_saveexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="53" name="s_andn1_wrexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="54" name="s_andn2_wrexec_b64" args="sdst:b64 ssrc0:b64" reads="exec" writes="exec scc"/>
    <i op="55" name="s_bitreplicate_b64_b32" args="sdst:b64 ssrc0:b32"/>
  </family>
  <family name="SOP2" group="SALU">
    <i op="44" name="s_mul_hi_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32"/>
    <i op="45" name="s_mul_hi_i32" args="sdst:i32 ssrc0:i32 ssrc1:i32"/>
    <i op="46" name="s_lshl1_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="47" name="s_lshl2_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="48" name="s_lshl3_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="49" name="s_lshl4_add_u32" args="sdst:u32 ssrc0:u32 ssrc1:u32" writes="scc"/>
    <i op="50" name="s_pack_ll_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="51" name="s_pack_lh_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
    <i op="52" name="s_pack_hh_b32_b16" args="sdst:b16x2 ssrc0:b16x2 ssrc1:b16x2"/>
  </family>
  <family name="SOPK" group="SALU">
    <i op="21" name="s_call_b64" args="sdst:u64 simm16:i16:label" reads="pc" writes="pc" flow="branch" group="BRANCH"/>
  </family>
  <family name="SOPP" group="WAVE_CONTROL">
    <i op="30" name="s_endpgm_ordered_ps_done" flow="terminator"/>
  </family>
  <family name="SMEM" group="SMEM">
    <i op="5" name="s_scratch_load_dword" args="sdata:b32 sbase soffset offset" in="LOAD"/>
    <i op="6" name="s_scratch_load_dwordx2" args="sdata:b32x2 sbase soffset offset" in="LOAD"/>
    <i op="7" name="s_scratch_load_dwordx4" args="sdata:b32x4 sbase soffset offset" in="LOAD"/>
    <i op="21" name="s_scratch_store_dword" args="sdata:b32:in sbase soffset offset" in="STORE"/>
    <i op="22" name="s_scratch_store_dwordx2" args="sdata:b32x2:in sbase soffset offset" in="STORE"/>
    <i op="23" name="s_scratch_store_dwordx4" args="sdata:b32x4:in sbase soffset offset" in="STORE"/>
    <i op="40" name="s_dcache_discard" args="sbase soffset offset"/>
    <i op="41" name="s_dcache_discard_x2" args="sbase soffset offset"/>
    <i op="64" name="s_buffer_atomic_swap" args="sdata:b32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="65" name="s_buffer_atomic_cmpswap" args="sdata:b32x2:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="66" name="s_buffer_atomic_add" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="67" name="s_buffer_atomic_sub" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="68" name="s_buffer_atomic_smin" args="sdata:i32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="69" name="s_buffer_atomic_umin" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="70" name="s_buffer_atomic_smax" args="sdata:i32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="71" name="s_buffer_atomic_umax" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="72" name="s_buffer_atomic_and" args="sdata:b32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="73" name="s_buffer_atomic_or" args="sdata:b32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="74" name="s_buffer_atomic_xor" args="sdata:b32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="75" name="s_buffer_atomic_inc" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="76" name="s_buffer_atomic_dec" args="sdata:u32:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="96" name="s_buffer_atomic_swap_x2" args="sdata:b64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="97" name="s_buffer_atomic_cmpswap_x2" args="sdata:b64x2:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="98" name="s_buffer_atomic_add_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="99" name="s_buffer_atomic_sub_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="100" name="s_buffer_atomic_smin_x2" args="sdata:i64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="101" name="s_buffer_atomic_umin_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="102" name="s_buffer_atomic_smax_x2" args="sdata:i64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="103" name="s_buffer_atomic_umax_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="104" name="s_buffer_atomic_and_x2" args="sdata:b64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="105" name="s_buffer_atomic_or_x2" args="sdata:b64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="106" name="s_buffer_atomic_xor_x2" args="sdata:b64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="107" name="s_buffer_atomic_inc_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="108" name="s_buffer_atomic_dec_x2" args="sdata:u64:in sbase:buffer:descriptor soffset offset" has="atomic buffered" in="ATOMIC"/>
    <i op="128" name="s_atomic_swap" args="sdata:b32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="129" name="s_atomic_cmpswap" args="sdata:b32x2:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="130" name="s_atomic_add" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="131" name="s_atomic_sub" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="132" name="s_atomic_smin" args="sdata:i32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="133" name="s_atomic_umin" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="134" name="s_atomic_smax" args="sdata:i32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="135" name="s_atomic_umax" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="136" name="s_atomic_and" args="sdata:b32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="137" name="s_atomic_or" args="sdata:b32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="138" name="s_atomic_xor" args="sdata:b32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="139" name="s_atomic_inc" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="140" name="s_atomic_dec" args="sdata:u32:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="160" name="s_atomic_swap_x2" args="sdata:b64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="161" name="s_atomic_cmpswap_x2" args="sdata:b64x2:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="162" name="s_atomic_add_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="163" name="s_atomic_sub_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="164" name="s_atomic_smin_x2" args="sdata:i64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="165" name="s_atomic_umin_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="166" name="s_atomic_smax_x2" args="sdata:i64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="167" name="s_atomic_umax_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="168" name="s_atomic_and_x2" args="sdata:b64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="169" name="s_atomic_or_x2" args="sdata:b64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="170" name="s_atomic_xor_x2" args="sdata:b64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="171" name="s_atomic_inc_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
    <i op="172" name="s_atomic_dec_x2" args="sdata:u64:in sbase soffset offset" has="atomic" in="ATOMIC"/>
  </family>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="7" name="v_cvt_u32_f32" args="vdst:u32 src0:f32" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="8" name="v_cvt_i32_f32" args="vdst:i32 src0:f32" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="55" name="v_screen_partition_4se_b32" args="vdst:b32 src0:b32"/>
    <i op="59" name="v_cvt_u16_f16" args="vdst:u16 src0:f16" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="60" name="v_cvt_i16_f16" args="vdst:i16 src0:f16" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="67" name="v_frexp_exp_i16_f16" args="vdst:i16 src0:f16" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="77" name="v_cvt_norm_i16_f16" args="vdst:i16 src0:f16" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="78" name="v_cvt_norm_u16_f16" args="vdst:u16 src0:f16" has="clamp integer_result omod" in="FLOATING_POINT"/>
    <i op="79" name="v_sat_pk_u8_i16" args="vdst:u8x2 src0:i16x2"/>
    <i op="81" name="v_swap_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_e64 no_dpp no_sdwa"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="22" name="v_mac_f32" args="vdst:f32:inout src0:f32 src1:f32" has="no_sdwa clamp omod" in="FLOATING_POINT"/>
    <i op="25" name="v_add_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp"/>
    <i op="26" name="v_sub_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp"/>
    <i op="27" name="v_subrev_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32" has="clamp reversed"/>
    <i op="28" name="v_addc_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp"/>
    <i op="29" name="v_subb_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp"/>
    <i op="30" name="v_subbrev_co_u32" args="vdst:u32 sdst:mask src0:u32 src1:u32 src2:mask" has="clamp reversed"/>
    <i op="35" name="v_mac_f16" args="vdst:f16:inout src0:f16 src1:f16" has="no_sdwa clamp omod" in="FLOATING_POINT"/>
    <i op="52" name="v_add_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp"/>
    <i op="53" name="v_sub_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp"/>
    <i op="54" name="v_subrev_u32" args="vdst:u32 src0:u32 src1:u32" has="clamp reversed"/>
    <i op="59" name="v_fmac_f32" args="vdst:f32:inout src0:f32 src1:f32" has="no_sdwa clamp omod" in="FLOATING_POINT" on="dot"/>
    <i op="61" name="v_xnor_b32" args="vdst:b32 src0:b32 src1:b32" on="dot"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="462" name="v_alignbit_b32" args="vdst:b32 src0:b32 src1:b32 src2:u32" has="clamp op_sel"/>
    <i op="463" name="v_alignbyte_b32" args="vdst:b32 src0:b32 src1:b32 src2:u32" has="clamp op_sel"/>
    <i op="490" name="v_mad_legacy_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod" in="FLOATING_POINT"/>
    <i op="491" name="v_mad_legacy_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp"/>
    <i op="492" name="v_mad_legacy_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp"/>
    <i op="494" name="v_fma_legacy_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod" in="FLOATING_POINT"/>
    <i op="495" name="v_div_fixup_legacy_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod" in="FLOATING_POINT"/>
    <i op="497" name="v_mad_u32_u16" args="vdst:u32 src0:u16 src1:u16 src2:u32" has="clamp op_sel"/>
    <i op="498" name="v_mad_i32_i16" args="vdst:i32 src0:i16 src1:i16 src2:i32" has="clamp op_sel"/>
    <i op="499" name="v_xad_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="500" name="v_min3_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="501" name="v_min3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="502" name="v_min3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="503" name="v_max3_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="504" name="v_max3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="505" name="v_max3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="506" name="v_med3_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="507" name="v_med3_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="508" name="v_med3_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="509" name="v_lshl_add_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="510" name="v_add_lshl_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="511" name="v_add3_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32"/>
    <i op="512" name="v_lshl_or_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="513" name="v_and_or_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="514" name="v_or3_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32"/>
    <i op="515" name="v_mad_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="516" name="v_mad_u16" args="vdst:u16 src0:u16 src1:u16 src2:u16" has="clamp op_sel"/>
    <i op="517" name="v_mad_i16" args="vdst:i16 src0:i16 src1:i16 src2:i16" has="clamp op_sel"/>
    <i op="518" name="v_fma_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="519" name="v_div_fixup_f16" args="vdst:f16 src0:f16 src1:f16 src2:f16" has="clamp omod op_sel" in="FLOATING_POINT"/>
    <i op="630" name="v_interp_p2_legacy_f16" args="vdst:f16 vsrc:f32 attr src2:f32:vgpr" has="clamp high" reads="m0" in="FLOATING_POINT"/>
    <i op="631" name="v_interp_p2_f16" args="vdst:f16 vsrc:f32 attr src2:f32:vgpr" has="clamp high op_sel_last" in="FLOATING_POINT"/>
    <i op="665" name="v_cvt_pknorm_i16_f16" args="vdst:i16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="666" name="v_cvt_pknorm_u16_f16" args="vdst:u16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="668" name="v_add_i32" args="vdst:i32 src0:i32 src1:i32" has="clamp"/>
    <i op="669" name="v_sub_i32" args="vdst:i32 src0:i32 src1:i32" has="clamp"/>
    <i op="670" name="v_add_i16" args="vdst:i16 src0:i16 src1:i16" has="clamp op_sel"/>
    <i op="671" name="v_sub_i16" args="vdst:i16 src0:i16 src1:i16" has="clamp op_sel"/>
    <i op="672" name="v_pack_b32_f16" args="vdst:f16x2 src0:f16 src1:f16" has="clamp op_sel" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="0" name="v_pk_mad_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp neg op_sel"/>
    <i op="1" name="v_pk_mul_lo_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2" has="clamp neg op_sel"/>
    <i op="2" name="v_pk_add_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="3" name="v_pk_sub_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2" has="clamp neg op_sel"/>
    <i op="4" name="v_pk_lshlrev_b16" args="vdst:b16x2 src0:u16x2 src1:b16x2" has="clamp neg op_sel reversed"/>
    <i op="5" name="v_pk_lshrrev_b16" args="vdst:b16x2 src0:u16x2 src1:b16x2" has="clamp neg op_sel reversed"/>
    <i op="6" name="v_pk_ashrrev_i16" args="vdst:i16x2 src0:u16x2 src1:i16x2" has="clamp neg op_sel reversed"/>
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
    <i op="17" name="v_pk_min_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="18" name="v_pk_max_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="32" name="v_fma_mix_f32" args="vdst:f32 src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="fma_mix"/>
    <i op="32" name="v_mad_mix_f32" args="vdst:f32 src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="mad_mix"/>
    <i op="33" name="v_fma_mixlo_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="fma_mix"/>
    <i op="33" name="v_mad_mixlo_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="mad_mix"/>
    <i op="34" name="v_fma_mixhi_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="fma_mix"/>
    <i op="34" name="v_mad_mixhi_f16" args="vdst:f16x2:inout src0:f16 src1:f16 src2:f16" has="clamp mix" in="FLOATING_POINT" on="mad_mix"/>
    <i op="35" name="v_dot2_f32_f16" args="vdst:f32 src0:f16x2 src1:f16x2 src2:f32" has="clamp neg op_sel" in="FLOATING_POINT" on="dot"/>
    <i op="38" name="v_dot2_i32_i16" args="vdst:i32 src0:i16x2 src1:i16x2 src2:i32" has="clamp neg op_sel" on="dot"/>
    <i op="39" name="v_dot2_u32_u16" args="vdst:u32 src0:u16x2 src1:u16x2 src2:u32" has="clamp neg op_sel" on="dot"/>
    <i op="40" name="v_dot4_i32_i8" args="vdst:i32 src0:i8x4 src1:i8x4 src2:i32" has="clamp neg" on="dot"/>
    <i op="41" name="v_dot4_u32_u8" args="vdst:u32 src0:u8x4 src1:u8x4 src2:u32" has="clamp neg" on="dot"/>
    <i op="42" name="v_dot8_i32_i4" args="vdst:i32 src0:i4x8 src1:i4x8 src2:i32" has="clamp neg" on="dot"/>
    <i op="43" name="v_dot8_u32_u4" args="vdst:u32 src0:u4x8 src1:u4x8 src2:u32" has="clamp neg" on="dot"/>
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
    <i op="13" name="ds_write_b32" args="addr data0:b32" in="STORE"/>
    <i op="14" name="ds_write2_b32" args="addr data0:b32 data1:b32" has="two_offsets" in="STORE"/>
    <i op="15" name="ds_write2st64_b32" args="addr data0:b32 data1:b32" has="two_offsets" in="STORE"/>
    <i op="16" name="ds_cmpst_b32" args="addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="17" name="ds_cmpst_f32" args="addr data0:f32 data1:f32" in="ATOMIC"/>
    <i op="18" name="ds_min_f32" args="addr data0:f32" in="ATOMIC"/>
    <i op="19" name="ds_max_f32" args="addr data0:f32" in="ATOMIC"/>
    <i op="21" name="ds_add_f32" args="addr data0:f32" in="ATOMIC"/>
    <i op="29" name="ds_write_addtid_b32" args="data0:b32" reads="m0" in="STORE"/>
    <i op="30" name="ds_write_b8" args="addr data0:b8" in="STORE"/>
    <i op="31" name="ds_write_b16" args="addr data0:b16" in="STORE"/>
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
    <i op="45" name="ds_wrxchg_rtn_b32" args="vdst:b32 addr data0:b32" in="ATOMIC"/>
    <i op="46" name="ds_wrxchg2_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" in="ATOMIC"/>
    <i op="47" name="ds_wrxchg2st64_rtn_b32" args="vdst:b32x2 addr data0:b32 data1:b32" has="two_offsets" in="ATOMIC"/>
    <i op="48" name="ds_cmpst_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="49" name="ds_cmpst_rtn_f32" args="vdst:f32 addr data0:f32 data1:f32" in="ATOMIC"/>
    <i op="50" name="ds_min_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC"/>
    <i op="51" name="ds_max_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC"/>
    <i op="52" name="ds_wrap_rtn_b32" args="vdst:b32 addr data0:b32 data1:b32" in="ATOMIC"/>
    <i op="53" name="ds_add_rtn_f32" args="vdst:f32 addr data0:f32" in="ATOMIC"/>
    <i op="54" name="ds_read_b32" args="vdst:b32 addr" in="LOAD"/>
    <i op="55" name="ds_read2_b32" args="vdst:b32x2 addr" has="two_offsets" in="LOAD"/>
    <i op="56" name="ds_read2st64_b32" args="vdst:b32x2 addr" has="two_offsets" in="LOAD"/>
    <i op="57" name="ds_read_i8" args="vdst:i8 addr" in="LOAD"/>
    <i op="58" name="ds_read_u8" args="vdst:u8 addr" in="LOAD"/>
    <i op="59" name="ds_read_i16" args="vdst:i16 addr" in="LOAD"/>
    <i op="60" name="ds_read_u16" args="vdst:u16 addr" in="LOAD"/>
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
    <i op="77" name="ds_write_b64" args="addr data0:b64" in="STORE"/>
    <i op="78" name="ds_write2_b64" args="addr data0:b64 data1:b64" has="two_offsets" in="STORE"/>
    <i op="79" name="ds_write2st64_b64" args="addr data0:b64 data1:b64" has="two_offsets" in="STORE"/>
    <i op="80" name="ds_cmpst_b64" args="addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="81" name="ds_cmpst_f64" args="addr data0:f64 data1:f64" in="ATOMIC"/>
    <i op="82" name="ds_min_f64" args="addr data0:f64" in="ATOMIC"/>
    <i op="83" name="ds_max_f64" args="addr data0:f64" in="ATOMIC"/>
    <i op="84" name="ds_write_b8_d16_hi" args="addr data0:b8" in="STORE"/>
    <i op="85" name="ds_write_b16_d16_hi" args="addr data0:b16" in="STORE"/>
    <i op="86" name="ds_read_u8_d16" args="vdst:u8:inout addr" in="LOAD"/>
    <i op="87" name="ds_read_u8_d16_hi" args="vdst:u8:inout addr" in="LOAD"/>
    <i op="88" name="ds_read_i8_d16" args="vdst:i8:inout addr" in="LOAD"/>
    <i op="89" name="ds_read_i8_d16_hi" args="vdst:i8:inout addr" in="LOAD"/>
    <i op="90" name="ds_read_u16_d16" args="vdst:u16:inout addr" in="LOAD"/>
    <i op="91" name="ds_read_u16_d16_hi" args="vdst:u16:inout addr" in="LOAD"/>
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
    <i op="109" name="ds_wrxchg_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="110" name="ds_wrxchg2_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" in="ATOMIC"/>
    <i op="111" name="ds_wrxchg2st64_rtn_b64" args="vdst:b64x2 addr data0:b64 data1:b64" has="two_offsets" in="ATOMIC"/>
    <i op="112" name="ds_cmpst_rtn_b64" args="vdst:b64 addr data0:b64 data1:b64" in="ATOMIC"/>
    <i op="113" name="ds_cmpst_rtn_f64" args="vdst:f64 addr data0:f64 data1:f64" in="ATOMIC"/>
    <i op="114" name="ds_min_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC"/>
    <i op="115" name="ds_max_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC"/>
    <i op="118" name="ds_read_b64" args="vdst:b64 addr" in="LOAD"/>
    <i op="119" name="ds_read2_b64" args="vdst:b64x2 addr" has="two_offsets" in="LOAD"/>
    <i op="120" name="ds_read2st64_b64" args="vdst:b64x2 addr" has="two_offsets" in="LOAD"/>
    <i op="126" name="ds_condxchg32_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="128" name="ds_add_src2_u32" args="addr" in="ATOMIC"/>
    <i op="129" name="ds_sub_src2_u32" args="addr" in="ATOMIC"/>
    <i op="130" name="ds_rsub_src2_u32" args="addr" in="ATOMIC"/>
    <i op="131" name="ds_inc_src2_u32" args="addr" in="ATOMIC"/>
    <i op="132" name="ds_dec_src2_u32" args="addr" in="ATOMIC"/>
    <i op="133" name="ds_min_src2_i32" args="addr" in="ATOMIC"/>
    <i op="134" name="ds_max_src2_i32" args="addr" in="ATOMIC"/>
    <i op="135" name="ds_min_src2_u32" args="addr" in="ATOMIC"/>
    <i op="136" name="ds_max_src2_u32" args="addr" in="ATOMIC"/>
    <i op="137" name="ds_and_src2_b32" args="addr" in="ATOMIC"/>
    <i op="138" name="ds_or_src2_b32" args="addr" in="ATOMIC"/>
    <i op="139" name="ds_xor_src2_b32" args="addr" in="ATOMIC"/>
    <i op="141" name="ds_write_src2_b32" args="addr" in="STORE"/>
    <i op="146" name="ds_min_src2_f32" args="addr" in="ATOMIC"/>
    <i op="147" name="ds_max_src2_f32" args="addr" in="ATOMIC"/>
    <i op="149" name="ds_add_src2_f32" args="addr" in="ATOMIC"/>
    <i op="182" name="ds_read_addtid_b32" args="vdst:b32" reads="m0" in="LOAD"/>
    <i op="192" name="ds_add_src2_u64" args="addr" in="ATOMIC"/>
    <i op="193" name="ds_sub_src2_u64" args="addr" in="ATOMIC"/>
    <i op="194" name="ds_rsub_src2_u64" args="addr" in="ATOMIC"/>
    <i op="195" name="ds_inc_src2_u64" args="addr" in="ATOMIC"/>
    <i op="196" name="ds_dec_src2_u64" args="addr" in="ATOMIC"/>
    <i op="197" name="ds_min_src2_i64" args="addr" in="ATOMIC"/>
    <i op="198" name="ds_max_src2_i64" args="addr" in="ATOMIC"/>
    <i op="199" name="ds_min_src2_u64" args="addr" in="ATOMIC"/>
    <i op="200" name="ds_max_src2_u64" args="addr" in="ATOMIC"/>
    <i op="201" name="ds_and_src2_b64" args="addr" in="ATOMIC"/>
    <i op="202" name="ds_or_src2_b64" args="addr" in="ATOMIC"/>
    <i op="203" name="ds_xor_src2_b64" args="addr" in="ATOMIC"/>
    <i op="205" name="ds_write_src2_b64" args="addr" in="STORE"/>
    <i op="210" name="ds_min_src2_f64" args="addr" in="ATOMIC"/>
    <i op="211" name="ds_max_src2_f64" args="addr" in="ATOMIC"/>
    <i op="222" name="ds_write_b96" args="addr data0:b32x3" in="STORE"/>
    <i op="223" name="ds_write_b128" args="addr data0:b32x4" in="STORE"/>
    <i op="254" name="ds_read_b96" args="vdst:b32x3 addr" in="LOAD"/>
    <i op="255" name="ds_read_b128" args="vdst:b32x4 addr" in="LOAD"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="25" name="buffer_store_byte_d16_hi" args="vdata:b8 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="27" name="buffer_store_short_d16_hi" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE"/>
    <i op="32" name="buffer_load_ubyte_d16" args="vdata:u8:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="33" name="buffer_load_ubyte_d16_hi" args="vdata:u8:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="34" name="buffer_load_sbyte_d16" args="vdata:i8:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="35" name="buffer_load_sbyte_d16_hi" args="vdata:i8:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="36" name="buffer_load_short_d16" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="37" name="buffer_load_short_d16_hi" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="38" name="buffer_load_format_d16_hi_x" args="vdata:b16:inout vaddr srsrc soffset" has="tfe" in="LOAD"/>
    <i op="39" name="buffer_store_format_d16_hi_x" args="vdata:b16 vaddr srsrc soffset" has="store" in="STORE"/>
  </family>
  <family name="MIMG" group="VMEM" in="TEXTURE" reads="exec">
    <i op="66" name="image_gather4h" args="vdata vaddr srsrc ssamp" has="d16 gather" in="SAMPLE"/>
    <i op="74" name="image_gather4h_pck" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
    <i op="75" name="image_gather8h_pck" args="vdata vaddr srsrc ssamp" in="SAMPLE"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="25" name="flat_store_byte_d16_hi" args="vaddr vdata:b8" has="store" reads="flat_scratch" in="STORE"/>
    <i op="27" name="flat_store_short_d16_hi" args="vaddr vdata:b16" has="store" reads="flat_scratch" in="STORE"/>
    <i op="32" name="flat_load_ubyte_d16" args="vdst:u8:inout vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="33" name="flat_load_ubyte_d16_hi" args="vdst:u8:inout vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="34" name="flat_load_sbyte_d16" args="vdst:i8:inout vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="35" name="flat_load_sbyte_d16_hi" args="vdst:i8:inout vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="36" name="flat_load_short_d16" args="vdst:b16:inout vaddr" reads="flat_scratch" in="LOAD"/>
    <i op="37" name="flat_load_short_d16_hi" args="vdst:b16:inout vaddr" reads="flat_scratch" in="LOAD"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="global_load_ubyte" args="vdst:u8 vaddr saddr" has="lds" in="LOAD"/>
    <i op="17" name="global_load_sbyte" args="vdst:i8 vaddr saddr" has="lds" in="LOAD"/>
    <i op="18" name="global_load_ushort" args="vdst:u16 vaddr saddr" has="lds" in="LOAD"/>
    <i op="19" name="global_load_sshort" args="vdst:i16 vaddr saddr" has="lds" in="LOAD"/>
    <i op="20" name="global_load_dword" args="vdst:b32 vaddr saddr" has="lds" in="LOAD"/>
    <i op="21" name="global_load_dwordx2" args="vdst:b32x2 vaddr saddr" in="LOAD"/>
    <i op="22" name="global_load_dwordx3" args="vdst:b32x3 vaddr saddr" in="LOAD"/>
    <i op="23" name="global_load_dwordx4" args="vdst:b32x4 vaddr saddr" in="LOAD"/>
    <i op="24" name="global_store_byte" args="vaddr vdata:b8 saddr" has="store" in="STORE"/>
    <i op="25" name="global_store_byte_d16_hi" args="vaddr vdata:b8 saddr" has="store" in="STORE"/>
    <i op="26" name="global_store_short" args="vaddr vdata:b16 saddr" has="store" in="STORE"/>
    <i op="27" name="global_store_short_d16_hi" args="vaddr vdata:b16 saddr" has="store" in="STORE"/>
    <i op="28" name="global_store_dword" args="vaddr vdata:b32 saddr" has="store" in="STORE"/>
    <i op="29" name="global_store_dwordx2" args="vaddr vdata:b32x2 saddr" has="store" in="STORE"/>
    <i op="30" name="global_store_dwordx3" args="vaddr vdata:b32x3 saddr" has="store" in="STORE"/>
    <i op="31" name="global_store_dwordx4" args="vaddr vdata:b32x4 saddr" has="store" in="STORE"/>
    <i op="32" name="global_load_ubyte_d16" args="vdst:u8:inout vaddr saddr" in="LOAD"/>
    <i op="33" name="global_load_ubyte_d16_hi" args="vdst:u8:inout vaddr saddr" in="LOAD"/>
    <i op="34" name="global_load_sbyte_d16" args="vdst:i8:inout vaddr saddr" in="LOAD"/>
    <i op="35" name="global_load_sbyte_d16_hi" args="vdst:i8:inout vaddr saddr" in="LOAD"/>
    <i op="36" name="global_load_short_d16" args="vdst:b16:inout vaddr saddr" in="LOAD"/>
    <i op="37" name="global_load_short_d16_hi" args="vdst:b16:inout vaddr saddr" in="LOAD"/>
    <i op="64" name="global_atomic_swap" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC"/>
    <i op="65" name="global_atomic_cmpswap" args="vdst:b32 vaddr vdata:b32x2 saddr" has="atomic" in="ATOMIC"/>
    <i op="66" name="global_atomic_add" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="67" name="global_atomic_sub" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="68" name="global_atomic_smin" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" in="ATOMIC"/>
    <i op="69" name="global_atomic_umin" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="70" name="global_atomic_smax" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" in="ATOMIC"/>
    <i op="71" name="global_atomic_umax" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="72" name="global_atomic_and" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC"/>
    <i op="73" name="global_atomic_or" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC"/>
    <i op="74" name="global_atomic_xor" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" in="ATOMIC"/>
    <i op="75" name="global_atomic_inc" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="76" name="global_atomic_dec" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" in="ATOMIC"/>
    <i op="96" name="global_atomic_swap_x2" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC"/>
    <i op="97" name="global_atomic_cmpswap_x2" args="vdst:b64 vaddr vdata:b64x2 saddr" has="atomic" in="ATOMIC"/>
    <i op="98" name="global_atomic_add_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
    <i op="99" name="global_atomic_sub_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
    <i op="100" name="global_atomic_smin_x2" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" in="ATOMIC"/>
    <i op="101" name="global_atomic_umin_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
    <i op="102" name="global_atomic_smax_x2" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" in="ATOMIC"/>
    <i op="103" name="global_atomic_umax_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
    <i op="104" name="global_atomic_and_x2" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC"/>
    <i op="105" name="global_atomic_or_x2" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC"/>
    <i op="106" name="global_atomic_xor_x2" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" in="ATOMIC"/>
    <i op="107" name="global_atomic_inc_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
    <i op="108" name="global_atomic_dec_x2" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" in="ATOMIC"/>
  </family>
  <family name="SCRATCH" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="scratch_load_ubyte" args="vdst:u8 vaddr saddr" has="lds" reads="flat_scratch" in="LOAD"/>
    <i op="17" name="scratch_load_sbyte" args="vdst:i8 vaddr saddr" has="lds" reads="flat_scratch" in="LOAD"/>
    <i op="18" name="scratch_load_ushort" args="vdst:u16 vaddr saddr" has="lds" reads="flat_scratch" in="LOAD"/>
    <i op="19" name="scratch_load_sshort" args="vdst:i16 vaddr saddr" has="lds" reads="flat_scratch" in="LOAD"/>
    <i op="20" name="scratch_load_dword" args="vdst:b32 vaddr saddr" has="lds" reads="flat_scratch" in="LOAD"/>
    <i op="21" name="scratch_load_dwordx2" args="vdst:b32x2 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="22" name="scratch_load_dwordx3" args="vdst:b32x3 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="23" name="scratch_load_dwordx4" args="vdst:b32x4 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="24" name="scratch_store_byte" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="25" name="scratch_store_byte_d16_hi" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="26" name="scratch_store_short" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="27" name="scratch_store_short_d16_hi" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="28" name="scratch_store_dword" args="vaddr vdata:b32 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="29" name="scratch_store_dwordx2" args="vaddr vdata:b32x2 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="30" name="scratch_store_dwordx3" args="vaddr vdata:b32x3 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="31" name="scratch_store_dwordx4" args="vaddr vdata:b32x4 saddr" has="store" reads="flat_scratch" in="STORE"/>
    <i op="32" name="scratch_load_ubyte_d16" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="33" name="scratch_load_ubyte_d16_hi" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="34" name="scratch_load_sbyte_d16" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="35" name="scratch_load_sbyte_d16_hi" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="36" name="scratch_load_short_d16" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="37" name="scratch_load_short_d16_hi" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD"/>
  </family>
</instructions>
