<instructions extends="rdna4">
  <remove names="buffer_load_d16_format_x buffer_load_d16_format_xy buffer_load_d16_format_xyz buffer_load_d16_format_xyzw buffer_load_d16_hi_format_x"/>
  <remove names="buffer_load_format_x buffer_load_format_xy buffer_load_format_xyz buffer_load_format_xyzw buffer_store_d16_format_x"/>
  <remove names="buffer_store_d16_format_xy buffer_store_d16_format_xyz buffer_store_d16_format_xyzw buffer_store_d16_hi_format_x buffer_store_format_x"/>
  <remove names="buffer_store_format_xy buffer_store_format_xyz buffer_store_format_xyzw ds_bvh_stack_push4_pop1_rtn_b32 ds_bvh_stack_push8_pop1_rtn_b32"/>
  <remove names="ds_bvh_stack_push8_pop2_rtn_b64 ds_direct_load ds_param_load export global_atomic_ordered_add_b64 global_load_tr_b128 global_load_tr_b64"/>
  <remove names="image_atomic_add_flt image_atomic_add_uint image_atomic_and image_atomic_cmpswap image_atomic_dec_uint image_atomic_inc_uint"/>
  <remove names="image_atomic_max_flt image_atomic_max_int image_atomic_max_uint image_atomic_min_flt image_atomic_min_int image_atomic_min_uint"/>
  <remove names="image_atomic_or image_atomic_pk_add_bf16 image_atomic_pk_add_f16 image_atomic_sub_uint image_atomic_swap image_atomic_xor"/>
  <remove names="image_bvh64_intersect_ray image_bvh8_intersect_ray image_bvh_dual_intersect_ray image_bvh_intersect_ray image_gather4 image_gather4_b"/>
  <remove names="image_gather4_b_cl image_gather4_c image_gather4_c_b image_gather4_c_b_cl image_gather4_c_cl image_gather4_c_l image_gather4_c_lz"/>
  <remove names="image_gather4_c_lz_o image_gather4_cl image_gather4_l image_gather4_lz image_gather4_lz_o image_gather4_o image_gather4h image_get_lod"/>
  <remove names="image_get_resinfo image_load image_load_mip image_load_mip_pck image_load_mip_pck_sgn image_load_pck image_load_pck_sgn image_msaa_load"/>
  <remove names="image_sample image_sample_b image_sample_b_cl image_sample_b_cl_o image_sample_b_o image_sample_c image_sample_c_b image_sample_c_b_cl"/>
  <remove names="image_sample_c_b_cl_o image_sample_c_b_o image_sample_c_cl image_sample_c_cl_o image_sample_c_d image_sample_c_d_cl image_sample_c_d_cl_g16"/>
  <remove names="image_sample_c_d_cl_o image_sample_c_d_cl_o_g16 image_sample_c_d_g16 image_sample_c_d_o image_sample_c_d_o_g16 image_sample_c_l"/>
  <remove names="image_sample_c_l_o image_sample_c_lz image_sample_c_lz_o image_sample_c_o image_sample_cl image_sample_cl_o image_sample_d image_sample_d_cl"/>
  <remove names="image_sample_d_cl_g16 image_sample_d_cl_o image_sample_d_cl_o_g16 image_sample_d_g16 image_sample_d_o image_sample_d_o_g16 image_sample_l"/>
  <remove names="image_sample_l_o image_sample_lz image_sample_lz_o image_sample_o image_store image_store_mip image_store_mip_pck image_store_pck s_call_b64"/>
  <remove names="s_getpc_b64 s_rfe_b64 s_setkill s_setpc_b64 s_swappc_b64 s_wait_bvhcnt s_wait_event s_wait_expcnt s_wait_samplecnt s_waitcnt"/>
  <remove names="tbuffer_load_d16_format_x tbuffer_load_d16_format_xy tbuffer_load_d16_format_xyz tbuffer_load_d16_format_xyzw tbuffer_load_format_x"/>
  <remove names="tbuffer_load_format_xy tbuffer_load_format_xyz tbuffer_load_format_xyzw tbuffer_store_d16_format_x tbuffer_store_d16_format_xy"/>
  <remove names="tbuffer_store_d16_format_xyz tbuffer_store_d16_format_xyzw tbuffer_store_format_x tbuffer_store_format_xy tbuffer_store_format_xyz"/>
  <remove names="tbuffer_store_format_xyzw v_dot2_bf16_bf16 v_dot2_f16_f16 v_dot2_f32_bf16 v_dot2_f32_f16 v_dot4_f32_bf8_bf8 v_dot4_f32_bf8_fp8"/>
  <remove names="v_dot4_f32_fp8_bf8 v_dot4_f32_fp8_fp8 v_dual_and_b32 v_interp_p10_f16_f32 v_interp_p10_f32 v_interp_p10_rtz_f16_f32 v_interp_p2_f16_f32"/>
  <remove names="v_interp_p2_f32 v_interp_p2_rtz_f16_f32"/>
  <family name="SOP1" group="SALU">
    <i op="6" name="s_get_shader_cycles_u64" args="sdst:u64"/>
    <i op="71" name="s_get_pc_i64" args="sdst:i64" reads="pc" alias="s_getpc_b64"/>
    <i op="72" name="s_set_pc_i64" args="ssrc0:i64:sreg" writes="pc" flow="branch indirect" group="BRANCH" alias="s_setpc_b64"/>
    <i op="73" name="s_swap_pc_i64" args="sdst:i64 ssrc0:i64" reads="pc" writes="pc" flow="branch indirect" group="BRANCH" alias="s_swappc_b64"/>
    <i op="74" name="s_rfe_i64" args="ssrc0:i64:sreg" writes="pc" flow="branch indirect" group="TRAP" alias="s_rfe_b64"/>
    <i op="75" name="s_add_pc_i64" args="ssrc0:i64" reads="pc" writes="pc" flow="branch indirect" group="BRANCH"/>
    <i op="87" name="s_wakeup_barrier" args="ssrc0:u32:barrier_id" group="WAVE_CONTROL"/>
  </family>
  <family name="SOPK" group="SALU">
    <i op="20" name="s_call_i64" args="sdst:u64 simm16:i16:label" reads="pc" writes="pc" flow="branch" group="BRANCH" alias="s_call_b64"/>
  </family>
  <family name="SOPP" group="WAVE_CONTROL">
    <i op="4" name="s_monitor_sleep" args="simm16"/>
    <i op="6" name="s_set_vgpr_msb" args="simm16"/>
    <i op="62" name="s_setprio_inc_wg" args="simm16"/>
    <i op="69" name="s_wait_xcnt" args="simm16:bits"/>
    <i op="74" name="s_wait_asynccnt" args="simm16:bits"/>
    <i op="75" name="s_wait_tensorcnt" args="simm16:bits"/>
  </family>
  <family name="VOP1" group="VALU" reads="exec">
    <i op="29" name="v_mov_b64" args="vdst:b64 src0:b64"/>
    <i op="30" name="v_tanh_f32" args="vdst:f32 src0:f32" has="clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="31" name="v_tanh_f16" args="vdst:f16 src0:f16" has="clamp omod op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="47" name="v_rcp_f64" args="vdst:f64 src0:f64" has="no_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="49" name="v_rsq_f64" args="vdst:f64 src0:f64" has="no_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="52" name="v_sqrt_f64" args="vdst:f64 src0:f64" has="no_dpp clamp omod" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="73" name="v_permlane16_swap_b32" args="vdst:b32:inout src0:b32:inout:vgpr" has="no_dpp lane_flags"/>
    <i op="74" name="v_tanh_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="75" name="v_prng_b32" args="vdst:b32 src0:b32"/>
    <i op="108" name="v_cvt_f32_fp8" args="vdst:f32 src0:fp8x4" has="clamp source_byte" in="FLOATING_POINT"/>
    <i op="110" name="v_cvt_pk_f32_fp8" args="vdst:f32x2 src0:fp8x2" has="no_e64_dpp op_sel" in="FLOATING_POINT"/>
    <i op="111" name="v_cvt_pk_f32_bf8" args="vdst:f32x2 src0:bf8x2" has="no_e64_dpp op_sel" in="FLOATING_POINT"/>
    <i op="114" name="v_cvt_f32_bf16" args="vdst:f32 src0:bf16" has="op_sel" in="FLOATING_POINT"/>
    <i op="115" name="v_sat_pk4_i4_i8" args="vdst:i4x4 src0:i8x4" has="op_sel"/>
    <i op="116" name="v_sat_pk4_u4_u8" args="vdst:u4x4 src0:u8x4" has="op_sel"/>
    <i op="117" name="v_cvt_pk_f16_fp8" args="vdst:f16x2 src0:fp8x2" has="bare_e32 bare_e64 op_sel" in="FLOATING_POINT"/>
    <i op="118" name="v_cvt_pk_f16_bf8" args="vdst:f16x2 src0:bf8x2" has="bare_e32 bare_e64 op_sel" in="FLOATING_POINT"/>
    <i op="119" name="v_cvt_f16_fp8" args="vdst:f16 src0:fp8x4" has="op_sel_rest source_byte" in="FLOATING_POINT"/>
    <i op="120" name="v_cvt_f16_bf8" args="vdst:f16 src0:bf8x4" has="op_sel_rest source_byte" in="FLOATING_POINT"/>
    <i op="121" name="v_rcp_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="122" name="v_sqrt_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="123" name="v_rsq_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="124" name="v_log_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="125" name="v_exp_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="126" name="v_sin_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
    <i op="127" name="v_cos_bf16" args="vdst:bf16 src0:bf16" has="op_sel" in="FLOATING_POINT TRANSCENDENTAL"/>
  </family>
  <family name="VOP2" group="VALU" reads="exec">
    <i op="23" name="v_fmac_f64" args="vdst:f64:inout src0:f64 src1:f64" has="clamp omod" in="FLOATING_POINT"/>
    <i op="31" name="v_lshlrev_b64" args="vdst:b64 src0:u32 src1:b64"/>
    <i op="35" name="v_fmamk_f64" args="vdst:f64 src0:f64 literal:f64 src1:f64" in="FLOATING_POINT"/>
    <i op="36" name="v_fmaak_f64" args="vdst:f64 src0:f64 src1:f64 literal:f64" in="FLOATING_POINT"/>
    <i op="40" name="v_add_nc_u64" args="vdst:u64 src0:u64 src1:u64" has="clamp"/>
    <i op="41" name="v_sub_nc_u64" args="vdst:u64 src0:u64 src1:u64" has="clamp"/>
    <i op="42" name="v_mul_u64" args="vdst:u64 src0:u64 src1:u64" has="no_dpp"/>
  </family>
  <family name="VOPC" group="VALU" reads="exec">
    <i op="33" name="v_cmp_lt_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="34" name="v_cmp_eq_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="35" name="v_cmp_le_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="36" name="v_cmp_gt_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="37" name="v_cmp_lg_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="38" name="v_cmp_ge_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="39" name="v_cmp_o_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="40" name="v_cmp_u_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="41" name="v_cmp_nge_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="42" name="v_cmp_nlg_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="43" name="v_cmp_ngt_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="44" name="v_cmp_nle_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="45" name="v_cmp_neq_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="46" name="v_cmp_nlt_f64" args="sdst:mask src0:f64 src1:f64" has="no_dpp clamp" in="FLOATING_POINT"/>
    <i op="81" name="v_cmp_lt_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="82" name="v_cmp_eq_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="83" name="v_cmp_le_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="84" name="v_cmp_gt_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="85" name="v_cmp_ne_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="86" name="v_cmp_ge_i64" args="sdst:mask src0:i64 src1:i64" has="no_dpp"/>
    <i op="89" name="v_cmp_lt_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="90" name="v_cmp_eq_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="91" name="v_cmp_le_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="92" name="v_cmp_gt_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="93" name="v_cmp_ne_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="94" name="v_cmp_ge_u64" args="sdst:mask src0:u64 src1:u64" has="no_dpp"/>
    <i op="127" name="v_cmp_class_f64" args="sdst:mask src0:f64 src1:u32" has="no_dpp" in="FLOATING_POINT"/>
    <i op="161" name="v_cmpx_lt_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="162" name="v_cmpx_eq_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="163" name="v_cmpx_le_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="164" name="v_cmpx_gt_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="165" name="v_cmpx_lg_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="166" name="v_cmpx_ge_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="167" name="v_cmpx_o_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="168" name="v_cmpx_u_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="169" name="v_cmpx_nge_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="170" name="v_cmpx_nlg_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="171" name="v_cmpx_ngt_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="172" name="v_cmpx_nle_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="173" name="v_cmpx_neq_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="174" name="v_cmpx_nlt_f64" args="src0:f64 src1:f64" has="no_dpp clamp exec_result" writes="exec" in="FLOATING_POINT"/>
    <i op="209" name="v_cmpx_lt_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="210" name="v_cmpx_eq_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="211" name="v_cmpx_le_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="212" name="v_cmpx_gt_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="213" name="v_cmpx_ne_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="214" name="v_cmpx_ge_i64" args="src0:i64 src1:i64" has="no_dpp exec_result" writes="exec"/>
    <i op="217" name="v_cmpx_lt_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="218" name="v_cmpx_eq_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="219" name="v_cmpx_le_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="220" name="v_cmpx_gt_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="221" name="v_cmpx_ne_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="222" name="v_cmpx_ge_u64" args="src0:u64 src1:u64" has="no_dpp exec_result" writes="exec"/>
    <i op="255" name="v_cmpx_class_f64" args="src0:f64 src1:u32" has="no_dpp exec_result" writes="exec" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3" group="VALU" reads="exec" has="long_only">
    <i op="563" name="v_bitop3_b16" args="vdst:b16 src0:b16 src1:b16 src2:b16" has="bitop3 op_sel"/>
    <i op="564" name="v_bitop3_b32" args="vdst:b32 src0:b32 src1:b32 src2:b32" has="bitop3"/>
    <i op="565" name="v_mad_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32" has="no_e64_dpp"/>
    <i op="570" name="v_qsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64" has="no_e64_dpp clamp"/>
    <i op="571" name="v_mqsad_pk_u16_u8" args="vdst:b64 src0:b64 src1:u8x4 src2:b64" has="no_e64_dpp clamp"/>
    <i op="573" name="v_mqsad_u32_u8" args="vdst:u32x4 src0:b64 src1:u8x4 src2:u32x4:vgpr" has="no_e64_dpp clamp"/>
    <i op="575" name="v_perm_pk16_b4_u4" args="vdst:b32x2 src0:b32 src1:b32 src2:b32x2" has="no_e64_dpp"/>
    <i op="578" name="v_perm_pk16_b6_u4" args="vdst:b32x3 src0:b32 src1:b32x2 src2:b32x2" has="no_e64_dpp"/>
    <i op="579" name="v_perm_pk16_b8_u4" args="vdst:b32x4 src0:b32x2 src1:b32x2 src2:b32x2" has="no_e64_dpp"/>
    <i op="594" name="v_lshl_add_u64" args="vdst:u64 src0:u64 src1:u32 src2:u64"/>
    <i op="606" name="v_add_max_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32" has="clamp"/>
    <i op="607" name="v_add_max_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32" has="clamp"/>
    <i op="608" name="v_add_min_i32" args="vdst:i32 src0:i32 src1:i32 src2:i32" has="clamp"/>
    <i op="609" name="v_add_min_u32" args="vdst:u32 src0:u32 src1:u32 src2:u32" has="clamp"/>
    <i op="624" name="v_permlane_bcast_b32" args="vdst:b32 src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp"/>
    <i op="625" name="v_permlane_up_b32" args="vdst:b32 src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp"/>
    <i op="626" name="v_permlane_down_b32" args="vdst:b32 src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp"/>
    <i op="627" name="v_permlane_xor_b32" args="vdst:b32 src0:b32:vgpr src1:u32:vop3_ssrc src2:u32:vop3_ssrc" has="no_e64_dpp"/>
    <i op="656" name="v_ashr_pk_i8_i32" args="vdst:i8x4 src0:i32 src1:i32 src2:u32" has="op_sel"/>
    <i op="657" name="v_ashr_pk_u8_i32" args="vdst:u8x4 src0:i32 src1:i32 src2:u32" has="op_sel"/>
    <i op="663" name="v_cvt_scalef32_sr_pk8_fp4_f32" args="vdst:fp4x8 src0:f32x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="664" name="v_cvt_scalef32_sr_pk8_fp8_f32" args="vdst:fp8x8 src0:f32x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="665" name="v_cvt_scalef32_sr_pk8_bf8_f32" args="vdst:bf8x8 src0:f32x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="671" name="v_cvt_scale_pk8_f16_fp4" args="vdst:f16x8 src0:fp4x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="672" name="v_cvt_scale_pk8_bf16_fp4" args="vdst:bf16x8 src0:fp4x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="673" name="v_cvt_scale_pk8_f32_fp4" args="vdst:f32x8 src0:fp4x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="680" name="v_cvt_scale_pk8_f16_fp8" args="vdst:f16x8 src0:fp8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="681" name="v_cvt_scale_pk8_bf16_fp8" args="vdst:bf16x8 src0:fp8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="682" name="v_cvt_scale_pk8_f32_fp8" args="vdst:f32x8 src0:fp8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="683" name="v_cvt_scale_pk8_f16_bf8" args="vdst:f16x8 src0:bf8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="684" name="v_cvt_scale_pk8_bf16_bf8" args="vdst:bf16x8 src0:bf8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="685" name="v_cvt_scale_pk8_f32_bf8" args="vdst:f32x8 src0:bf8x8:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="688" name="v_cvt_scalef32_pk8_fp4_f32" args="vdst:fp4x8 src0:f32x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="691" name="v_cvt_scalef32_pk8_fp4_f16" args="vdst:fp4x8 src0:f16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="692" name="v_cvt_scalef32_pk8_fp8_bf16" args="vdst:fp8x8 src0:bf16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="693" name="v_cvt_scalef32_pk8_bf8_bf16" args="vdst:bf8x8 src0:bf16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="696" name="v_cvt_scalef32_pk8_fp4_bf16" args="vdst:fp4x8 src0:bf16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="697" name="v_cvt_scalef32_sr_pk8_fp4_f16" args="vdst:fp4x8 src0:f16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="700" name="v_cvt_scalef32_sr_pk8_fp4_bf16" args="vdst:fp4x8 src0:bf16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="703" name="v_cvt_scalef32_sr_pk8_fp8_f16" args="vdst:fp8x8 src0:f16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="704" name="v_cvt_scalef32_sr_pk8_fp8_bf16" args="vdst:fp8x8 src0:bf16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="705" name="v_cvt_scalef32_sr_pk8_bf8_f16" args="vdst:bf8x8 src0:f16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="706" name="v_cvt_scalef32_sr_pk8_bf8_bf16" args="vdst:bf8x8 src0:bf16x8:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="707" name="v_cvt_scalef32_pk8_fp8_f32" args="vdst:fp8x8 src0:f32x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="708" name="v_cvt_scalef32_pk8_fp8_f16" args="vdst:fp8x8 src0:f16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="709" name="v_cvt_scalef32_pk8_bf8_f32" args="vdst:bf8x8 src0:f32x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="710" name="v_cvt_scalef32_pk8_bf8_f16" args="vdst:bf8x8 src0:f16x8:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="711" name="v_cvt_scale_pk16_f16_fp6" args="vdst:f16x16 src0:fp6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="712" name="v_cvt_scale_pk16_bf16_fp6" args="vdst:bf16x16 src0:fp6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="713" name="v_cvt_scale_pk16_f32_fp6" args="vdst:f32x16 src0:fp6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="714" name="v_cvt_scale_pk16_f16_bf6" args="vdst:f16x16 src0:bf6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="715" name="v_cvt_scale_pk16_bf16_bf6" args="vdst:bf16x16 src0:bf6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="716" name="v_cvt_scale_pk16_f32_bf6" args="vdst:f32x16 src0:bf6x16:vgpr src1:b32" has="no_e64_dpp scale_sel" in="FLOATING_POINT"/>
    <i op="717" name="v_cvt_scalef32_pk16_fp6_f32" args="vdst:fp6x16 src0:f32x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="718" name="v_cvt_scalef32_pk16_bf6_f32" args="vdst:bf6x16 src0:f32x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="719" name="v_cvt_scalef32_pk16_fp6_f16" args="vdst:fp6x16 src0:f16x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="720" name="v_cvt_scalef32_pk16_bf6_f16" args="vdst:bf6x16 src0:f16x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="721" name="v_cvt_scalef32_pk16_fp6_bf16" args="vdst:fp6x16 src0:bf16x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="722" name="v_cvt_scalef32_pk16_bf6_bf16" args="vdst:bf6x16 src0:bf16x16:no_signs:vgpr src1:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="723" name="v_cvt_scalef32_sr_pk16_fp6_f32" args="vdst:fp6x16 src0:f32x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="724" name="v_cvt_scalef32_sr_pk16_bf6_f32" args="vdst:bf6x16 src0:f32x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="725" name="v_cvt_scalef32_sr_pk16_fp6_f16" args="vdst:fp6x16 src0:f16x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="726" name="v_cvt_scalef32_sr_pk16_bf6_f16" args="vdst:bf6x16 src0:f16x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="727" name="v_cvt_scalef32_sr_pk16_fp6_bf16" args="vdst:fp6x16 src0:bf16x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="728" name="v_cvt_scalef32_sr_pk16_bf6_bf16" args="vdst:bf6x16 src0:bf16x16:no_signs:vgpr src1:u32 src2:f32:no_signs" has="no_e64_dpp" in="FLOATING_POINT"/>
    <i op="762" name="v_mad_nc_u64_u32" args="vdst:u64 src0:u32 src1:u32 src2:u64" has="clamp"/>
    <i op="763" name="v_mad_nc_i64_i32" args="vdst:i64 src0:i32 src1:i32 src2:i64" has="clamp"/>
    <i op="788" name="v_permlane_idx_gen_b32" args="vdst:b32 src0:b32:vgpr src1:u32:vop3_ssrc" has="no_e64_dpp"/>
    <i op="792" name="v_min_u64" args="vdst:u64 src0:u64 src1:u64"/>
    <i op="793" name="v_max_u64" args="vdst:u64 src0:u64 src1:u64"/>
    <i op="794" name="v_min_i64" args="vdst:i64 src0:i64 src1:i64"/>
    <i op="795" name="v_max_i64" args="vdst:i64 src0:i64 src1:i64"/>
    <i op="815" name="v_trig_preop_f64" args="vdst:f64 src0:f64 src1:u32" has="no_e64_dpp clamp omod" in="FLOATING_POINT"/>
    <i op="829" name="v_lshrrev_b64" args="vdst:b64 src0:u32 src1:b64"/>
    <i op="830" name="v_ashrrev_i64" args="vdst:i64 src0:u32 src1:i64"/>
    <i op="873" name="v_cvt_pk_fp8_f32" args="vdst:fp8x2:inout src0:f32 src1:f32" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="875" name="v_cvt_sr_fp8_f32" args="vdst:fp8x4:inout src0:f32 src1:u32" has="clamp result_byte" in="FLOATING_POINT"/>
    <i op="877" name="v_cvt_pk_bf16_f32" args="vdst:bf16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="878" name="v_cvt_sr_pk_bf16_f32" args="vdst:bf16x2 src0:f32 src1:f32 src2:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="879" name="v_cvt_pk_f16_f32" args="vdst:f16x2 src0:f32 src1:f32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="880" name="v_cvt_sr_pk_f16_f32" args="vdst:f16x2 src0:f32 src1:f32 src2:u32" has="clamp omod" in="FLOATING_POINT"/>
    <i op="882" name="v_cvt_pk_fp8_f16" args="vdst:fp8x2 src0:f16x2:src_no_inline" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="883" name="v_cvt_pk_bf8_f16" args="vdst:bf8x2 src0:f16x2:src_no_inline" has="clamp op_sel" in="FLOATING_POINT"/>
    <i op="884" name="v_cvt_sr_fp8_f16" args="vdst:fp8x4:inout src0:f16 src1:u32" has="op_sel_rest result_byte" in="FLOATING_POINT"/>
    <i op="885" name="v_cvt_sr_bf8_f16" args="vdst:bf8x4:inout src0:f16 src1:u32" has="op_sel_rest result_byte" in="FLOATING_POINT"/>
  </family>
  <family name="VOP3P" group="VALU" reads="exec">
    <i op="17" name="v_pk_fma_bf16" args="vdst:bf16x2 src0:bf16x2 src1:bf16x2 src2:bf16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="20" name="v_pk_add_max_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp op_sel"/>
    <i op="21" name="v_pk_add_max_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2 src2:u16x2" has="clamp op_sel"/>
    <i op="31" name="v_pk_fma_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2 src2:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="35" name="v_pk_add_bf16" args="vdst:bf16x2 src0:bf16x2 src1:bf16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="40" name="v_pk_mul_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="41" name="v_pk_add_f32" args="vdst:f32x2 src0:f32x2 src1:f32x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="42" name="v_pk_mul_bf16" args="vdst:bf16x2 src0:bf16x2 src1:bf16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="43" name="v_pk_min_num_bf16" args="vdst:bf16x2 src0:bf16x2 src1:bf16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="44" name="v_pk_max_num_bf16" args="vdst:bf16x2 src0:bf16x2 src1:bf16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="45" name="v_pk_add_min_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp op_sel"/>
    <i op="46" name="v_pk_add_min_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2 src2:u16x2" has="clamp op_sel"/>
    <i op="47" name="v_pk_max3_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp op_sel"/>
    <i op="48" name="v_pk_max3_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2 src2:u16x2" has="clamp op_sel"/>
    <i op="49" name="v_pk_min3_i16" args="vdst:i16x2 src0:i16x2 src1:i16x2 src2:i16x2" has="clamp op_sel"/>
    <i op="50" name="v_pk_min3_u16" args="vdst:u16x2 src0:u16x2 src1:u16x2 src2:u16x2" has="clamp op_sel"/>
    <i op="54" name="v_pk_minimum3_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="55" name="v_pk_maximum3_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="56" name="v_pk_min3_num_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="57" name="v_pk_max3_num_f16" args="vdst:f16x2 src0:f16x2 src1:f16x2 src2:f16x2" has="clamp neg op_sel" in="FLOATING_POINT"/>
    <i op="61" name="v_fma_mix_f32_bf16" args="vdst:f32 src0:bf16 src1:bf16 src2:bf16" has="dpp clamp mix" in="FLOATING_POINT"/>
    <i op="62" name="v_fma_mixlo_bf16" args="vdst:bf16x2:inout src0:bf16 src1:bf16 src2:bf16" has="dpp clamp mix" in="FLOATING_POINT"/>
    <i op="63" name="v_fma_mixhi_bf16" args="vdst:bf16x2:inout src0:bf16 src1:bf16 src2:bf16" has="dpp clamp mix" in="FLOATING_POINT"/>
  </family>
  <family name="WMMA" group="VALU" reads="exec">
    <i op="51" name="v_wmma_f32_16x16x128_f8f6f4" args="vdst:f32x8 src0:f8f6f4x64 src1:f8f6f4x64 src2:f32x8" has="formats neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="64" name="v_wmma_f32_16x16x16_f16" args="vdst:f32x8 src0:f16x8 src1:f16x8 src2:f32x8" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="65" name="v_wmma_f32_16x16x16_bf16" args="vdst:f32x8 src0:bf16x8 src1:bf16x8 src2:f32x8" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="66" name="v_wmma_f16_16x16x16_f16" args="vdst:f16x8 src0:f16x8 src1:f16x8 src2:f16x8" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="67" name="v_wmma_bf16_16x16x16_bf16" args="vdst:bf16x8 src0:bf16x8 src1:bf16x8 src2:bf16x8" has="neg_hi neg_lo signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="68" name="v_wmma_i32_16x16x16_iu8" args="vdst:i32x8 src0:iu8x8 src1:iu8x8 src2:i32x8" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="69" name="v_wmma_i32_16x16x16_iu4" args="vdst:i32x8 src0:iu4x8 src1:iu4x8 src2:i32x8" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="70" name="v_wmma_f32_16x16x16_fp8_fp8" args="vdst:f32x8 src0:fp8x8 src1:fp8x8 src2:f32x8" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="71" name="v_wmma_f32_16x16x16_fp8_bf8" args="vdst:f32x8 src0:fp8x8 src1:bf8x8 src2:f32x8" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="72" name="v_wmma_f32_16x16x16_bf8_fp8" args="vdst:f32x8 src0:bf8x8 src1:fp8x8 src2:f32x8" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="73" name="v_wmma_f32_16x16x16_bf8_bf8" args="vdst:f32x8 src0:bf8x8 src1:bf8x8 src2:f32x8" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
    <i op="74" name="v_wmma_i32_16x16x32_iu4" args="vdst:i32x8 src0:iu4x16 src1:iu4x16 src2:i32x8" has="clamp neg_lo signed_ab" in="WMMA"/>
    <i op="80" name="v_swmmac_f32_16x16x32_f16" args="vdst:f32x8:inout src0:f16x8 src1:f16x16 src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="81" name="v_swmmac_f32_16x16x32_bf16" args="vdst:f32x8:inout src0:bf16x8 src1:bf16x16 src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="82" name="v_swmmac_f16_16x16x32_f16" args="vdst:f16x8:inout src0:f16x8 src1:f16x16 src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="83" name="v_swmmac_bf16_16x16x32_bf16" args="vdst:bf16x8:inout src0:bf16x8 src1:bf16x16 src2:b32" has="index_key neg_hi neg_lo signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="84" name="v_swmmac_i32_16x16x32_iu8" args="vdst:i32x8:inout src0:iu8x8 src1:iu8x16 src2:b32" has="clamp index_key neg_lo signed_ab sparse" in="WMMA"/>
    <i op="85" name="v_swmmac_i32_16x16x32_iu4" args="vdst:i32x8:inout src0:iu4x8 src1:iu4x16 src2:b32" has="clamp index_key neg_lo signed_ab sparse" in="WMMA"/>
    <i op="86" name="v_swmmac_i32_16x16x64_iu4" args="vdst:i32x8:inout src0:iu4x16 src1:iu4x32 src2:b32" has="clamp neg_lo signed_ab sparse" in="WMMA"/>
    <i op="87" name="v_swmmac_f32_16x16x32_fp8_fp8" args="vdst:f32x8:inout src0:fp8x8 src1:fp8x16 src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="88" name="v_swmmac_f32_16x16x32_fp8_bf8" args="vdst:f32x8:inout src0:fp8x8 src1:bf8x16 src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="89" name="v_swmmac_f32_16x16x32_bf8_fp8" args="vdst:f32x8:inout src0:bf8x8 src1:fp8x16 src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="90" name="v_swmmac_f32_16x16x32_bf8_bf8" args="vdst:f32x8:inout src0:bf8x8 src1:bf8x16 src2:b32" has="index_key sparse" in="FLOATING_POINT WMMA"/>
    <i op="93" name="v_wmma_f32_16x16x4_f32" args="vdst:f32x8 src0:f32x2 src1:f32x2 src2:f32x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="96" name="v_wmma_f32_16x16x32_f16" args="vdst:f32x8 src0:f16x16 src1:f16x16 src2:f32x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="97" name="v_wmma_f16_16x16x32_f16" args="vdst:f16x8 src0:f16x16 src1:f16x16 src2:f16x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="98" name="v_wmma_f32_16x16x32_bf16" args="vdst:f32x8 src0:bf16x16 src1:bf16x16 src2:f32x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="99" name="v_wmma_bf16_16x16x32_bf16" args="vdst:bf16x8 src0:bf16x16 src1:bf16x16 src2:bf16x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="100" name="v_wmma_bf16f32_16x16x32_bf16" args="vdst:bf16x8 src0:bf16x16 src1:bf16x16 src2:f32x8" has="neg_hi neg_lo reuse signed_ab signed_c" in="FLOATING_POINT WMMA"/>
    <i op="101" name="v_swmmac_f32_16x16x64_f16" args="vdst:f32x8:inout src0:f16x16 src1:f16x32 src2:b32" has="index_key neg_hi neg_lo reuse signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="102" name="v_swmmac_f32_16x16x64_bf16" args="vdst:f32x8:inout src0:bf16x16 src1:bf16x32 src2:b32" has="index_key neg_hi neg_lo reuse signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="103" name="v_swmmac_f16_16x16x64_f16" args="vdst:f16x8:inout src0:f16x16 src1:f16x32 src2:b32" has="index_key neg_hi neg_lo reuse signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="104" name="v_swmmac_bf16_16x16x64_bf16" args="vdst:bf16x8:inout src0:bf16x16 src1:bf16x32 src2:b32" has="index_key neg_hi neg_lo reuse signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="105" name="v_swmmac_bf16f32_16x16x64_bf16" args="vdst:bf16x16:inout src0:bf16x16 src1:bf16x32 src2:b32" has="index_key neg_hi neg_lo reuse signed_ab sparse" in="FLOATING_POINT WMMA"/>
    <i op="106" name="v_wmma_f32_16x16x64_fp8_fp8" args="vdst:f32x8 src0:fp8x32 src1:fp8x32 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="107" name="v_wmma_f32_16x16x64_fp8_bf8" args="vdst:f32x8 src0:fp8x32 src1:bf8x32 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="108" name="v_wmma_f32_16x16x64_bf8_fp8" args="vdst:f32x8 src0:bf8x32 src1:fp8x32 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="109" name="v_wmma_f32_16x16x64_bf8_bf8" args="vdst:f32x8 src0:bf8x32 src1:bf8x32 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="110" name="v_wmma_f16_16x16x64_fp8_fp8" args="vdst:f16x8 src0:fp8x32 src1:fp8x32 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="111" name="v_wmma_f16_16x16x64_fp8_bf8" args="vdst:f16x8 src0:fp8x32 src1:bf8x32 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="112" name="v_wmma_f16_16x16x64_bf8_fp8" args="vdst:f16x8 src0:bf8x32 src1:fp8x32 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="113" name="v_wmma_f16_16x16x64_bf8_bf8" args="vdst:f16x8 src0:bf8x32 src1:bf8x32 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="114" name="v_wmma_i32_16x16x64_iu8" args="vdst:i32x8 src0:iu8x32 src1:iu8x32 src2:i32x8" has="clamp neg_lo reuse signed_ab" in="WMMA"/>
    <i op="115" name="v_swmmac_f32_16x16x128_fp8_fp8" args="vdst:f32x8:inout src0:fp8x32 src1:fp8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="116" name="v_swmmac_f32_16x16x128_fp8_bf8" args="vdst:f32x8:inout src0:fp8x32 src1:bf8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="117" name="v_swmmac_f32_16x16x128_bf8_fp8" args="vdst:f32x8:inout src0:bf8x32 src1:fp8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="118" name="v_swmmac_f32_16x16x128_bf8_bf8" args="vdst:f32x8:inout src0:bf8x32 src1:bf8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="119" name="v_swmmac_f16_16x16x128_fp8_fp8" args="vdst:f16x8:inout src0:fp8x32 src1:fp8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="120" name="v_swmmac_f16_16x16x128_fp8_bf8" args="vdst:f16x8:inout src0:fp8x32 src1:bf8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="121" name="v_swmmac_f16_16x16x128_bf8_fp8" args="vdst:f16x8:inout src0:bf8x32 src1:fp8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="122" name="v_swmmac_f16_16x16x128_bf8_bf8" args="vdst:f16x8:inout src0:bf8x32 src1:bf8x64 src2:b32x2" has="index_key reuse sparse" in="FLOATING_POINT WMMA"/>
    <i op="123" name="v_swmmac_i32_16x16x128_iu8" args="vdst:i32x8:inout src0:iu8x32 src1:iu8x64 src2:b32x2" has="clamp index_key neg_lo reuse signed_ab sparse" in="WMMA"/>
    <i op="128" name="v_wmma_f32_16x16x128_fp8_fp8" args="vdst:f32x8 src0:fp8x64 src1:fp8x64 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="129" name="v_wmma_f32_16x16x128_fp8_bf8" args="vdst:f32x8 src0:fp8x64 src1:bf8x64 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="130" name="v_wmma_f32_16x16x128_bf8_fp8" args="vdst:f32x8 src0:bf8x64 src1:fp8x64 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="131" name="v_wmma_f32_16x16x128_bf8_bf8" args="vdst:f32x8 src0:bf8x64 src1:bf8x64 src2:f32x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="132" name="v_wmma_f16_16x16x128_fp8_fp8" args="vdst:f16x8 src0:fp8x64 src1:fp8x64 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="133" name="v_wmma_f16_16x16x128_fp8_bf8" args="vdst:f16x8 src0:fp8x64 src1:bf8x64 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="134" name="v_wmma_f16_16x16x128_bf8_fp8" args="vdst:f16x8 src0:bf8x64 src1:fp8x64 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="135" name="v_wmma_f16_16x16x128_bf8_bf8" args="vdst:f16x8 src0:bf8x64 src1:bf8x64 src2:f16x8" has="neg_hi neg_lo reuse signed_c" in="FLOATING_POINT WMMA"/>
    <i op="136" name="v_wmma_f32_32x16x128_f4" args="vdst:f32x16 src0:fp4x128 src1:fp4x64 src2:f32x16" has="neg_hi neg_lo signed_c" in="FLOATING_POINT WMMA"/>
  </family>
  <family name="WMMA_SCALE" group="VALU" reads="exec">
    <i op="51" name="v_wmma_scale16_f32_16x16x128_f8f6f4" args="vdst:f32x8 src0:f8f6f4x64 src1:f8f6f4x64 src2:f32x8 scale0:b64 scale1:b64" has="formats neg_hi neg_lo scale16 signed_c" in="WMMA"/>
    <i op="51" name="v_wmma_scale_f32_16x16x128_f8f6f4" args="vdst:f32x8 src0:f8f6f4x64 src1:f8f6f4x64 src2:f32x8 scale0:b32 scale1:b32" has="formats neg_hi neg_lo signed_c" in="WMMA"/>
    <i op="136" name="v_wmma_scale16_f32_32x16x128_f4" args="vdst:f32x16 src0:fp4x128 src1:fp4x64 src2:f32x16 scale0:b64 scale1:b64" has="neg_hi neg_lo scale16 signed_c" in="WMMA"/>
    <i op="136" name="v_wmma_scale_f32_32x16x128_f4" args="vdst:f32x16 src0:fp4x128 src1:fp4x64 src2:f32x16 scale0:b32 scale1:b32" has="neg_hi neg_lo signed_c" in="WMMA"/>
  </family>
  <family name="LOAD_SCALE" group="VALU" reads="exec">
    <i op="53" name="v_wmma_ld_scale_paired_b32" args="scale0:b32 scale1:b32" in="WMMA"/>
    <i op="58" name="v_wmma_ld_scale16_paired_b64" args="scale0:b64 scale1:b64" in="WMMA"/>
  </family>
  <family name="VOPD" group="VALU" reads="exec">
    <i op="16" name="v_dual_add_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="vopd3_x y_only"/>
    <i op="17" name="v_dual_lshlrev_b32" args="vdst:b32 src0:b32 src1:b32" has="vopd3_x y_only"/>
    <i op="18" name="v_dual_bitop2_b32" args="vdst:b32 src0:b32 src1:b32" has="bitop3 vopd3_only y_only"/>
    <i op="19" name="v_dual_fma_f32" args="vdst:f32 src0:f32 src1:f32 src2:f32" has="vopd3_only vopd3_x y_only" in="FLOATING_POINT"/>
    <i op="20" name="v_dual_sub_nc_u32" args="vdst:u32 src0:u32 src1:u32" has="vopd3_x y_only"/>
    <i op="21" name="v_dual_lshrrev_b32" args="vdst:b32 src0:b32 src1:b32" has="vopd3_x y_only"/>
    <i op="22" name="v_dual_ashrrev_i32" args="vdst:i32 src0:i32 src1:i32" has="vopd3_x y_only"/>
    <i op="23" name="v_dual_max_i32" args="vdst:i32 src0:i32 src1:i32" has="y_only"/>
    <i op="24" name="v_dual_min_i32" args="vdst:i32 src0:i32 src1:i32" has="y_only"/>
    <i op="32" name="v_dual_fma_f64" args="vdst:f64 src0:f64 src1:f64 src2:f64" has="vopd3_only vopd3_x x_only y_only" in="FLOATING_POINT"/>
    <i op="33" name="v_dual_add_f64" args="vdst:f64 src0:f64 src1:f64" has="vopd3_only vopd3_x x_only y_only" in="FLOATING_POINT"/>
    <i op="34" name="v_dual_mul_f64" args="vdst:f64 src0:f64 src1:f64" has="vopd3_only vopd3_x x_only y_only" in="FLOATING_POINT"/>
    <i op="35" name="v_dual_max_num_f64" args="vdst:f64 src0:f64 src1:f64" has="vopd3_only vopd3_x x_only y_only" in="FLOATING_POINT"/>
    <i op="36" name="v_dual_min_num_f64" args="vdst:f64 src0:f64 src1:f64" has="vopd3_only vopd3_x x_only y_only" in="FLOATING_POINT"/>
  </family>
  <family name="VOPD3" group="VALU" reads="exec">
    <i op="13" name="v_dual_dot2acc_f32_bf16" args="vdst:f32:inout src0:bf16x2 src1:bf16x2" in="FLOATING_POINT"/>
  </family>
  <family name="DS" group="VMEM" in="DATA_SHARE" reads="exec">
    <i op="84" name="ds_add_f64" args="addr data0:f64" in="ATOMIC"/>
    <i op="86" name="ds_atomic_async_barrier_arrive_b64" args="addr" in="ATOMIC"/>
    <i op="116" name="ds_add_rtn_f64" args="vdst:f64 addr data0:f64" in="ATOMIC"/>
    <i op="117" name="ds_atomic_barrier_arrive_rtn_b64" args="vdst:b64 addr data0:b64" in="ATOMIC"/>
    <i op="250" name="ds_load_tr4_b64" args="vdst:b64 addr" in="LOAD"/>
    <i op="251" name="ds_load_tr6_b96" args="vdst:b32x3:unaligned_vgpr addr" in="LOAD"/>
    <i op="252" name="ds_load_tr16_b128" args="vdst:b32x4 addr" in="LOAD"/>
    <i op="253" name="ds_load_tr8_b64" args="vdst:b64 addr" in="LOAD"/>
  </family>
  <family name="MUBUF" group="VMEM" in="BUFFER" reads="exec">
    <i op="85" name="buffer_atomic_add_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC"/>
    <i op="91" name="buffer_atomic_min_num_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_min_f64"/>
    <i op="92" name="buffer_atomic_max_num_f64" args="vdata:f64 vaddr srsrc soffset" has="atomic" in="ATOMIC" alias="buffer_atomic_max_f64"/>
  </family>
  <family name="TENSOR" group="VMEM">
    <i op="196" name="tensor_load_to_lds" args="vaddr0:b32x4 vaddr1:b32x8 vaddr2:b32x4 vaddr3:b32x4" in="LOAD"/>
    <i op="197" name="tensor_store_from_lds" args="vaddr0:b32x4 vaddr1:b32x8 vaddr2:b32x4 vaddr3:b32x4" has="store" in="STORE"/>
  </family>
  <family name="FLAT" group="VMEM" in="FLAT" reads="exec">
    <i op="16" name="flat_load_u8" args="vdst:u8 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte"/>
    <i op="17" name="flat_load_i8" args="vdst:i8 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte"/>
    <i op="18" name="flat_load_u16" args="vdst:u16 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_ushort"/>
    <i op="19" name="flat_load_i16" args="vdst:i16 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_sshort"/>
    <i op="20" name="flat_load_b32" args="vdst:b32 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_dword"/>
    <i op="21" name="flat_load_b64" args="vdst:b64 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx2"/>
    <i op="22" name="flat_load_b96" args="vdst:b32x3 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx3"/>
    <i op="23" name="flat_load_b128" args="vdst:b32x4 vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_dwordx4"/>
    <i op="24" name="flat_store_b8" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_byte"/>
    <i op="25" name="flat_store_b16" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_short"/>
    <i op="26" name="flat_store_b32" args="vaddr vdata:b32 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dword"/>
    <i op="27" name="flat_store_b64" args="vaddr vdata:b64 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx2"/>
    <i op="28" name="flat_store_b96" args="vaddr vdata:b32x3 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx3"/>
    <i op="29" name="flat_store_b128" args="vaddr vdata:b32x4 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_dwordx4"/>
    <i op="30" name="flat_load_d16_u8" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte_d16"/>
    <i op="31" name="flat_load_d16_i8" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte_d16"/>
    <i op="32" name="flat_load_d16_b16" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_short_d16"/>
    <i op="33" name="flat_load_d16_hi_u8" args="vdst:u8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_ubyte_d16_hi"/>
    <i op="34" name="flat_load_d16_hi_i8" args="vdst:i8:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_sbyte_d16_hi"/>
    <i op="35" name="flat_load_d16_hi_b16" args="vdst:b16:inout vaddr saddr" reads="flat_scratch" in="LOAD" alias="flat_load_short_d16_hi"/>
    <i op="36" name="flat_store_d16_hi_b8" args="vaddr vdata:b8 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_byte_d16_hi"/>
    <i op="37" name="flat_store_d16_hi_b16" args="vaddr vdata:b16 saddr" has="store" reads="flat_scratch" in="STORE" alias="flat_store_short_d16_hi"/>
    <i op="51" name="flat_atomic_swap_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_swap"/>
    <i op="52" name="flat_atomic_cmpswap_b32" args="vdst:b32 vaddr vdata:b32x2 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_cmpswap"/>
    <i op="53" name="flat_atomic_add_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_add"/>
    <i op="54" name="flat_atomic_sub_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_sub"/>
    <i op="55" name="flat_atomic_sub_clamp_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="56" name="flat_atomic_min_i32" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smin"/>
    <i op="57" name="flat_atomic_min_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umin"/>
    <i op="58" name="flat_atomic_max_i32" args="vdst:i32 vaddr vdata:i32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smax"/>
    <i op="59" name="flat_atomic_max_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umax"/>
    <i op="60" name="flat_atomic_and_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_and"/>
    <i op="61" name="flat_atomic_or_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_or"/>
    <i op="62" name="flat_atomic_xor_b32" args="vdst:b32 vaddr vdata:b32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_xor"/>
    <i op="63" name="flat_atomic_inc_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_inc"/>
    <i op="64" name="flat_atomic_dec_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_dec"/>
    <i op="65" name="flat_atomic_swap_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_swap_x2"/>
    <i op="66" name="flat_atomic_cmpswap_b64" args="vdst:b64 vaddr vdata:b64x2 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_cmpswap_x2"/>
    <i op="67" name="flat_atomic_add_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_add_x2"/>
    <i op="68" name="flat_atomic_sub_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_sub_x2"/>
    <i op="69" name="flat_atomic_min_i64" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smin_x2"/>
    <i op="70" name="flat_atomic_min_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umin_x2"/>
    <i op="71" name="flat_atomic_max_i64" args="vdst:i64 vaddr vdata:i64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_smax_x2"/>
    <i op="72" name="flat_atomic_max_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_umax_x2"/>
    <i op="73" name="flat_atomic_and_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_and_x2"/>
    <i op="74" name="flat_atomic_or_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_or_x2"/>
    <i op="75" name="flat_atomic_xor_b64" args="vdst:b64 vaddr vdata:b64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_xor_x2"/>
    <i op="76" name="flat_atomic_inc_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_inc_x2"/>
    <i op="77" name="flat_atomic_dec_u64" args="vdst:u64 vaddr vdata:u64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_dec_x2"/>
    <i op="80" name="flat_atomic_cond_sub_u32" args="vdst:u32 vaddr vdata:u32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="81" name="flat_atomic_min_num_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_fmin flat_atomic_min_f32"/>
    <i op="82" name="flat_atomic_max_num_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_fmax flat_atomic_max_f32"/>
    <i op="85" name="flat_atomic_add_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="86" name="flat_atomic_add_f32" args="vdst:f32 vaddr vdata:f32 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="89" name="flat_atomic_pk_add_f16" args="vdst:f16x2 vaddr vdata:f16x2 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="90" name="flat_atomic_pk_add_bf16" args="vdst:bf16x2 vaddr vdata:bf16x2 saddr" has="atomic" reads="flat_scratch" in="ATOMIC"/>
    <i op="91" name="flat_atomic_min_num_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_min_f64"/>
    <i op="92" name="flat_atomic_max_num_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" reads="flat_scratch" in="ATOMIC" alias="flat_atomic_max_f64"/>
    <i op="93" name="flat_prefetch_b8" args="vaddr saddr" reads="flat_scratch"/>
    <i op="112" name="flat_load_monitor_b32" args="vdst:b32 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="113" name="flat_load_monitor_b64" args="vdst:b64 vaddr saddr" reads="flat_scratch" in="LOAD"/>
    <i op="114" name="flat_load_monitor_b128" args="vdst:b32x4 vaddr saddr" reads="flat_scratch" in="LOAD"/>
  </family>
  <family name="GLOBAL" group="VMEM" in="FLAT" reads="exec">
    <i op="85" name="global_atomic_add_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC"/>
    <i op="87" name="global_load_tr16_b128" args="vdst:b32x4 vaddr saddr" in="LOAD" alias="global_load_tr_b128"/>
    <i op="88" name="global_load_tr8_b64" args="vdst:b64 vaddr saddr" in="LOAD" alias="global_load_tr_b64"/>
    <i op="91" name="global_atomic_min_num_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_min_f64"/>
    <i op="92" name="global_atomic_max_num_f64" args="vdst:f64 vaddr vdata:f64 saddr" has="atomic" in="ATOMIC" alias="global_atomic_max_f64"/>
    <i op="93" name="global_prefetch_b8" args="vaddr saddr"/>
    <i op="95" name="global_load_async_to_lds_b8" args="lds_address vaddr saddr" in="LOAD"/>
    <i op="96" name="global_load_async_to_lds_b32" args="lds_address vaddr saddr" in="LOAD"/>
    <i op="97" name="global_load_async_to_lds_b64" args="lds_address vaddr saddr" in="LOAD"/>
    <i op="98" name="global_load_async_to_lds_b128" args="lds_address vaddr saddr" in="LOAD"/>
    <i op="99" name="global_store_async_from_lds_b8" args="vaddr lds_address saddr" has="store" in="STORE"/>
    <i op="100" name="global_store_async_from_lds_b32" args="vaddr lds_address saddr" has="store" in="STORE"/>
    <i op="101" name="global_store_async_from_lds_b64" args="vaddr lds_address saddr" has="store" in="STORE"/>
    <i op="102" name="global_store_async_from_lds_b128" args="vaddr lds_address saddr" has="store" in="STORE"/>
    <i op="103" name="cluster_load_b32" args="vdst:b32 vaddr saddr" reads="m0" in="LOAD"/>
    <i op="104" name="cluster_load_b64" args="vdst:b64 vaddr saddr" reads="m0" in="LOAD"/>
    <i op="105" name="cluster_load_b128" args="vdst:b32x4 vaddr saddr" reads="m0" in="LOAD"/>
    <i op="106" name="cluster_load_async_to_lds_b8" args="lds_address vaddr saddr" reads="m0" in="LOAD"/>
    <i op="107" name="cluster_load_async_to_lds_b32" args="lds_address vaddr saddr" reads="m0" in="LOAD"/>
    <i op="108" name="cluster_load_async_to_lds_b64" args="lds_address vaddr saddr" reads="m0" in="LOAD"/>
    <i op="109" name="cluster_load_async_to_lds_b128" args="lds_address vaddr saddr" reads="m0" in="LOAD"/>
    <i op="110" name="tensor_save" args="saddr" has="saddr_only store"/>
    <i op="111" name="tensor_stop" has="cache store"/>
    <i op="112" name="global_load_monitor_b32" args="vdst:b32 vaddr saddr" in="LOAD"/>
    <i op="113" name="global_load_monitor_b64" args="vdst:b64 vaddr saddr" in="LOAD"/>
    <i op="114" name="global_load_monitor_b128" args="vdst:b32x4 vaddr saddr" in="LOAD"/>
    <i op="115" name="global_load_tr4_b64" args="vdst:b64 vaddr saddr" in="LOAD"/>
    <i op="116" name="global_load_tr6_b96" args="vdst:b32x3:unaligned_vgpr vaddr saddr" in="LOAD"/>
  </family>
</instructions>
