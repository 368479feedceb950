<!-- One instruction under several names, oldest first. "name@arch,arch" holds on those architectures only and beats the bare name. -->
<renames>
  <!-- Scalar bit operations: RDNA 3 numbers the inverted operand from 0 and uses the common names for bit scans -->
  <same names="s_andn2_b32 s_and_not1_b32"/>
  <same names="s_andn2_b64 s_and_not1_b64"/>
  <same names="s_andn1_saveexec_b32 s_and_not0_saveexec_b32"/>
  <same names="s_andn1_saveexec_b64 s_and_not0_saveexec_b64"/>
  <same names="s_andn2_saveexec_b32 s_and_not1_saveexec_b32"/>
  <same names="s_andn2_saveexec_b64 s_and_not1_saveexec_b64"/>
  <same names="s_andn1_wrexec_b32 s_and_not0_wrexec_b32"/>
  <same names="s_andn1_wrexec_b64 s_and_not0_wrexec_b64"/>
  <same names="s_andn2_wrexec_b32 s_and_not1_wrexec_b32"/>
  <same names="s_andn2_wrexec_b64 s_and_not1_wrexec_b64"/>
  <same names="s_orn2_b32 s_or_not1_b32"/>
  <same names="s_orn2_b64 s_or_not1_b64"/>
  <same names="s_orn1_saveexec_b32 s_or_not0_saveexec_b32"/>
  <same names="s_orn1_saveexec_b64 s_or_not0_saveexec_b64"/>
  <same names="s_orn2_saveexec_b32 s_or_not1_saveexec_b32"/>
  <same names="s_orn2_saveexec_b64 s_or_not1_saveexec_b64"/>
  <same names="s_ff1_i32_b32 s_ctz_i32_b32"/>
  <same names="s_ff1_i32_b64 s_ctz_i32_b64"/>
  <same names="s_flbit_i32_b32 s_clz_i32_u32"/>
  <same names="s_flbit_i32_b64 s_clz_i32_u64"/>
  <same names="s_flbit_i32 s_cls_i32"/>
  <same names="s_flbit_i32_i64 s_cls_i32_i64"/>

  <!-- Scalar arithmetic: RDNA 4 marks carries and number-preferring minimum and maximum -->
  <same names="s_add_u32 s_add_co_u32"/>
  <same names="s_sub_u32 s_sub_co_u32"/>
  <same names="s_add_i32 s_add_co_i32"/>
  <same names="s_sub_i32 s_sub_co_i32"/>
  <same names="s_addc_u32 s_add_co_ci_u32"/>
  <same names="s_subb_u32 s_sub_co_ci_u32"/>
  <same names="s_addk_i32 s_addk_co_i32"/>
  <same names="s_min_f16 s_min_num_f16"/>
  <same names="s_min_f32 s_min_num_f32"/>
  <same names="s_max_f16 s_max_num_f16"/>
  <same names="s_max_f32 s_max_num_f32"/>

  <!-- Program control -->
  <same names="s_inst_prefetch s_set_inst_prefetch_distance"/>
  <same names="s_waitcnt_depctr s_wait_alu"/>
  <same names="s_getpc_b64 s_get_pc_i64"/>
  <same names="s_setpc_b64 s_set_pc_i64"/>
  <same names="s_swappc_b64 s_swap_pc_i64"/>
  <same names="s_call_b64 s_call_i64"/>
  <same names="s_rfe_b64 s_rfe_i64"/>

  <!-- Scalar loads: RDNA 3 gives sizes in bits -->
  <same names="s_load_dword s_load_b32"/>
  <same names="s_load_dwordx2 s_load_b64"/>
  <same names="s_load_dwordx4 s_load_b128"/>
  <same names="s_load_dwordx8 s_load_b256"/>
  <same names="s_load_dwordx16 s_load_b512"/>
  <same names="s_buffer_load_dword s_buffer_load_b32"/>
  <same names="s_buffer_load_dwordx2 s_buffer_load_b64"/>
  <same names="s_buffer_load_dwordx4 s_buffer_load_b128"/>
  <same names="s_buffer_load_dwordx8 s_buffer_load_b256"/>
  <same names="s_buffer_load_dwordx16 s_buffer_load_b512"/>

  <!-- Vector addition with a carry: GCN 5 reuses both older spellings for instructions without one -->
  <same names="v_add_i32@gcn1,gcn2 v_add_u32@gcn3 v_add_co_u32"/>
  <same names="v_sub_i32@gcn1,gcn2 v_sub_u32@gcn3 v_sub_co_u32"/>
  <same names="v_subrev_i32@gcn1,gcn2 v_subrev_u32@gcn3 v_subrev_co_u32"/>
  <same names="v_addc_u32 v_addc_co_u32 v_add_co_ci_u32"/>
  <same names="v_subb_u32 v_subb_co_u32 v_sub_co_ci_u32"/>
  <same names="v_subbrev_u32 v_subbrev_co_u32 v_subrev_co_ci_u32"/>
  <same names="v_mad_u64_u32 v_mad_co_u64_u32"/>
  <same names="v_mad_i64_i32 v_mad_co_i64_i32"/>

  <!-- Vector addition without a carry -->
  <same names="v_add_u32 v_add_nc_u32"/>
  <same names="v_sub_u32 v_sub_nc_u32"/>
  <same names="v_subrev_u32 v_subrev_nc_u32"/>
  <same names="v_add_i32 v_add_nc_i32"/>
  <same names="v_sub_i32 v_sub_nc_i32"/>
  <same names="v_add_u16 v_add_nc_u16"/>
  <same names="v_sub_u16 v_sub_nc_u16"/>
  <same names="v_add_i16 v_add_nc_i16"/>
  <same names="v_sub_i16 v_sub_nc_i16"/>

  <!-- GCN 5 keeps these GCN 3 opcodes as "legacy" and gives their names to new ones that take op_sel -->
  <same names="v_mad_f16@gcn3 v_mad_legacy_f16"/>
  <same names="v_mad_u16@gcn3 v_mad_legacy_u16"/>
  <same names="v_mad_i16@gcn3 v_mad_legacy_i16"/>
  <same names="v_fma_f16@gcn3 v_fma_legacy_f16"/>
  <same names="v_div_fixup_f16@gcn3 v_div_fixup_legacy_f16"/>
  <same names="v_interp_p2_f16@gcn3 v_interp_p2_legacy_f16"/>

  <!-- Vector operations that RDNA 3 respells -->
  <same names="v_ffbh_u32 v_clz_i32_u32"/>
  <same names="v_ffbl_b32 v_ctz_i32_b32"/>
  <same names="v_ffbh_i32 v_cls_i32"/>
  <same names="v_cvt_flr_i32_f32 v_cvt_floor_i32_f32"/>
  <same names="v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32"/>
  <same names="v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32"/>
  <same names="v_dot2c_f32_f16 v_dot2acc_f32_f16"/>
  <same names="v_cvt_pknorm_i16_f32 v_cvt_pk_norm_i16_f32"/>
  <same names="v_cvt_pknorm_u16_f32 v_cvt_pk_norm_u16_f32"/>
  <same names="v_cvt_pknorm_i16_f16 v_cvt_pk_norm_i16_f16"/>
  <same names="v_cvt_pknorm_u16_f16 v_cvt_pk_norm_u16_f16"/>
  <same names="v_mul_legacy_f32 v_mul_dx9_zero_f32"/>
  <same names="v_fma_legacy_f32 v_fma_dx9_zero_f32"/>
  <same names="v_fmac_legacy_f32 v_fmac_dx9_zero_f32"/>
  <same names="v_cmp_tru_f16 v_cmp_t_f16"/>
  <same names="v_cmp_tru_f32 v_cmp_t_f32"/>
  <same names="v_cmp_tru_f64 v_cmp_t_f64"/>
  <same names="v_cmpx_tru_f16 v_cmpx_t_f16"/>
  <same names="v_cmpx_tru_f32 v_cmpx_t_f32"/>
  <same names="v_cmpx_tru_f64 v_cmpx_t_f64"/>

  <!-- Vector minimum and maximum: RDNA 4 sets them apart from the new NaN-propagating ones -->
  <same names="v_min_f16 v_min_num_f16"/>
  <same names="v_min_f32 v_min_num_f32"/>
  <same names="v_min_f64 v_min_num_f64"/>
  <same names="v_max_f16 v_max_num_f16"/>
  <same names="v_max_f32 v_max_num_f32"/>
  <same names="v_max_f64 v_max_num_f64"/>
  <same names="v_min3_f16 v_min3_num_f16"/>
  <same names="v_min3_f32 v_min3_num_f32"/>
  <same names="v_max3_f16 v_max3_num_f16"/>
  <same names="v_max3_f32 v_max3_num_f32"/>
  <same names="v_med3_f16 v_med3_num_f16"/>
  <same names="v_med3_f32 v_med3_num_f32"/>
  <same names="v_minmax_f16 v_minmax_num_f16"/>
  <same names="v_minmax_f32 v_minmax_num_f32"/>
  <same names="v_maxmin_f16 v_maxmin_num_f16"/>
  <same names="v_maxmin_f32 v_maxmin_num_f32"/>
  <same names="v_pk_min_f16 v_pk_min_num_f16"/>
  <same names="v_pk_max_f16 v_pk_max_num_f16"/>
  <same names="v_dual_min_f32 v_dual_min_num_f32"/>
  <same names="v_dual_max_f32 v_dual_max_num_f32"/>

  <!-- Matrix multiplication: CDNA 3 names the number of blocks -->
  <same names="v_mfma_f32_32x32x1f32 v_mfma_f32_32x32x1_2b_f32"/>
  <same names="v_mfma_f32_16x16x1f32 v_mfma_f32_16x16x1_4b_f32"/>
  <same names="v_mfma_f32_4x4x1f32 v_mfma_f32_4x4x1_16b_f32"/>
  <same names="v_mfma_f32_32x32x2f32 v_mfma_f32_32x32x2_f32"/>
  <same names="v_mfma_f32_16x16x4f32 v_mfma_f32_16x16x4_f32"/>
  <same names="v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x4_2b_f16"/>
  <same names="v_mfma_f32_16x16x4f16 v_mfma_f32_16x16x4_4b_f16"/>
  <same names="v_mfma_f32_4x4x4f16 v_mfma_f32_4x4x4_16b_f16"/>
  <same names="v_mfma_f32_32x32x8f16 v_mfma_f32_32x32x8_f16"/>
  <same names="v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x16_f16"/>
  <same names="v_mfma_f32_32x32x4bf16_1k v_mfma_f32_32x32x4_2b_bf16"/>
  <same names="v_mfma_f32_16x16x4bf16_1k v_mfma_f32_16x16x4_4b_bf16"/>
  <same names="v_mfma_f32_4x4x4bf16_1k v_mfma_f32_4x4x4_16b_bf16"/>
  <same names="v_mfma_f32_32x32x8bf16_1k v_mfma_f32_32x32x8_bf16"/>
  <same names="v_mfma_f32_16x16x16bf16_1k v_mfma_f32_16x16x16_bf16"/>
  <same names="v_mfma_i32_32x32x4i8 v_mfma_i32_32x32x4_2b_i8"/>
  <same names="v_mfma_i32_16x16x4i8 v_mfma_i32_16x16x4_4b_i8"/>
  <same names="v_mfma_i32_4x4x4i8 v_mfma_i32_4x4x4_16b_i8"/>
  <same names="v_mfma_f64_16x16x4f64 v_mfma_f64_16x16x4_f64"/>
  <same names="v_mfma_f64_4x4x4f64 v_mfma_f64_4x4x4_4b_f64"/>

  <!-- Data share loads and stores (ds_cmpst is not ds_cmpstore: their data operands are in opposite orders) -->
  <same names="ds_read2_b32 ds_load_2addr_b32"/>
  <same names="ds_read2_b64 ds_load_2addr_b64"/>
  <same names="ds_read2st64_b32 ds_load_2addr_stride64_b32"/>
  <same names="ds_read2st64_b64 ds_load_2addr_stride64_b64"/>
  <same names="ds_read_addtid_b32 ds_load_addtid_b32"/>
  <same names="ds_read_b128 ds_load_b128"/>
  <same names="ds_read_b32 ds_load_b32"/>
  <same names="ds_read_b64 ds_load_b64"/>
  <same names="ds_read_b96 ds_load_b96"/>
  <same names="ds_read_i16 ds_load_i16"/>
  <same names="ds_read_i8 ds_load_i8"/>
  <same names="ds_read_i8_d16 ds_load_i8_d16"/>
  <same names="ds_read_i8_d16_hi ds_load_i8_d16_hi"/>
  <same names="ds_read_u16 ds_load_u16"/>
  <same names="ds_read_u16_d16 ds_load_u16_d16"/>
  <same names="ds_read_u16_d16_hi ds_load_u16_d16_hi"/>
  <same names="ds_read_u8 ds_load_u8"/>
  <same names="ds_read_u8_d16 ds_load_u8_d16"/>
  <same names="ds_read_u8_d16_hi ds_load_u8_d16_hi"/>
  <same names="ds_write2_b32 ds_store_2addr_b32"/>
  <same names="ds_write2_b64 ds_store_2addr_b64"/>
  <same names="ds_write2st64_b32 ds_store_2addr_stride64_b32"/>
  <same names="ds_write2st64_b64 ds_store_2addr_stride64_b64"/>
  <same names="ds_write_addtid_b32 ds_store_addtid_b32"/>
  <same names="ds_write_b128 ds_store_b128"/>
  <same names="ds_write_b16 ds_store_b16"/>
  <same names="ds_write_b16_d16_hi ds_store_b16_d16_hi"/>
  <same names="ds_write_b32 ds_store_b32"/>
  <same names="ds_write_b64 ds_store_b64"/>
  <same names="ds_write_b8 ds_store_b8"/>
  <same names="ds_write_b8_d16_hi ds_store_b8_d16_hi"/>
  <same names="ds_write_b96 ds_store_b96"/>
  <same names="ds_wrxchg2_rtn_b32 ds_storexchg_2addr_rtn_b32"/>
  <same names="ds_wrxchg2_rtn_b64 ds_storexchg_2addr_rtn_b64"/>
  <same names="ds_wrxchg2st64_rtn_b32 ds_storexchg_2addr_stride64_rtn_b32"/>
  <same names="ds_wrxchg2st64_rtn_b64 ds_storexchg_2addr_stride64_rtn_b64"/>
  <same names="ds_wrxchg_rtn_b32 ds_storexchg_rtn_b32"/>
  <same names="ds_wrxchg_rtn_b64 ds_storexchg_rtn_b64"/>

  <!-- Data share, RDNA 4 -->
  <same names="ds_min_f32 ds_min_num_f32"/>
  <same names="ds_min_f64 ds_min_num_f64"/>
  <same names="ds_min_rtn_f32 ds_min_num_rtn_f32"/>
  <same names="ds_min_rtn_f64 ds_min_num_rtn_f64"/>
  <same names="ds_max_f32 ds_max_num_f32"/>
  <same names="ds_max_f64 ds_max_num_f64"/>
  <same names="ds_max_rtn_f32 ds_max_num_rtn_f32"/>
  <same names="ds_max_rtn_f64 ds_max_num_rtn_f64"/>
  <same names="lds_param_load ds_param_load"/>
  <same names="lds_direct_load ds_direct_load"/>
  <same names="ds_bvh_stack_rtn_b32 ds_bvh_stack_push4_pop1_rtn_b32"/>

  <!-- Buffer loads and stores -->
  <same names="buffer_load_ubyte buffer_load_u8"/>
  <same names="buffer_load_sbyte buffer_load_i8"/>
  <same names="buffer_load_ushort buffer_load_u16"/>
  <same names="buffer_load_sshort buffer_load_i16"/>
  <same names="buffer_load_dword buffer_load_b32"/>
  <same names="buffer_load_dwordx2 buffer_load_b64"/>
  <same names="buffer_load_dwordx3 buffer_load_b96"/>
  <same names="buffer_load_dwordx4 buffer_load_b128"/>
  <same names="buffer_load_ubyte_d16 buffer_load_d16_u8"/>
  <same names="buffer_load_sbyte_d16 buffer_load_d16_i8"/>
  <same names="buffer_load_short_d16 buffer_load_d16_b16"/>
  <same names="buffer_load_ubyte_d16_hi buffer_load_d16_hi_u8"/>
  <same names="buffer_load_sbyte_d16_hi buffer_load_d16_hi_i8"/>
  <same names="buffer_load_short_d16_hi buffer_load_d16_hi_b16"/>
  <same names="buffer_load_format_d16_x buffer_load_d16_format_x"/>
  <same names="buffer_load_format_d16_xy buffer_load_d16_format_xy"/>
  <same names="buffer_load_format_d16_xyz buffer_load_d16_format_xyz"/>
  <same names="buffer_load_format_d16_xyzw buffer_load_d16_format_xyzw"/>
  <same names="buffer_load_format_d16_hi_x buffer_load_d16_hi_format_x"/>
  <same names="buffer_store_byte buffer_store_b8"/>
  <same names="buffer_store_short buffer_store_b16"/>
  <same names="buffer_store_dword buffer_store_b32"/>
  <same names="buffer_store_dwordx2 buffer_store_b64"/>
  <same names="buffer_store_dwordx3 buffer_store_b96"/>
  <same names="buffer_store_dwordx4 buffer_store_b128"/>
  <same names="buffer_store_byte_d16_hi buffer_store_d16_hi_b8"/>
  <same names="buffer_store_short_d16_hi buffer_store_d16_hi_b16"/>
  <same names="buffer_store_format_d16_x buffer_store_d16_format_x"/>
  <same names="buffer_store_format_d16_xy buffer_store_d16_format_xy"/>
  <same names="buffer_store_format_d16_xyz buffer_store_d16_format_xyz"/>
  <same names="buffer_store_format_d16_xyzw buffer_store_d16_format_xyzw"/>
  <same names="buffer_store_format_d16_hi_x buffer_store_d16_hi_format_x"/>

  <!-- Buffer atomics -->
  <same names="buffer_atomic_swap buffer_atomic_swap_b32"/>
  <same names="buffer_atomic_swap_x2 buffer_atomic_swap_b64"/>
  <same names="buffer_atomic_cmpswap buffer_atomic_cmpswap_b32"/>
  <same names="buffer_atomic_cmpswap_x2 buffer_atomic_cmpswap_b64"/>
  <same names="buffer_atomic_add buffer_atomic_add_u32"/>
  <same names="buffer_atomic_add_x2 buffer_atomic_add_u64"/>
  <same names="buffer_atomic_sub buffer_atomic_sub_u32"/>
  <same names="buffer_atomic_sub_x2 buffer_atomic_sub_u64"/>
  <same names="buffer_atomic_smin buffer_atomic_min_i32"/>
  <same names="buffer_atomic_smin_x2 buffer_atomic_min_i64"/>
  <same names="buffer_atomic_umin buffer_atomic_min_u32"/>
  <same names="buffer_atomic_umin_x2 buffer_atomic_min_u64"/>
  <same names="buffer_atomic_smax buffer_atomic_max_i32"/>
  <same names="buffer_atomic_smax_x2 buffer_atomic_max_i64"/>
  <same names="buffer_atomic_umax buffer_atomic_max_u32"/>
  <same names="buffer_atomic_umax_x2 buffer_atomic_max_u64"/>
  <same names="buffer_atomic_and buffer_atomic_and_b32"/>
  <same names="buffer_atomic_and_x2 buffer_atomic_and_b64"/>
  <same names="buffer_atomic_or buffer_atomic_or_b32"/>
  <same names="buffer_atomic_or_x2 buffer_atomic_or_b64"/>
  <same names="buffer_atomic_xor buffer_atomic_xor_b32"/>
  <same names="buffer_atomic_xor_x2 buffer_atomic_xor_b64"/>
  <same names="buffer_atomic_inc buffer_atomic_inc_u32"/>
  <same names="buffer_atomic_inc_x2 buffer_atomic_inc_u64"/>
  <same names="buffer_atomic_dec buffer_atomic_dec_u32"/>
  <same names="buffer_atomic_dec_x2 buffer_atomic_dec_u64"/>
  <same names="buffer_atomic_csub buffer_atomic_csub_u32 buffer_atomic_sub_clamp_u32"/>
  <same names="buffer_atomic_fcmpswap buffer_atomic_cmpswap_f32"/>
  <same names="buffer_atomic_fmin buffer_atomic_min_f32 buffer_atomic_min_num_f32"/>
  <same names="buffer_atomic_fmin_x2 buffer_atomic_min_f64 buffer_atomic_min_num_f64"/>
  <same names="buffer_atomic_fmax buffer_atomic_max_f32 buffer_atomic_max_num_f32"/>
  <same names="buffer_atomic_fmax_x2 buffer_atomic_max_f64 buffer_atomic_max_num_f64"/>

  <!-- Typed buffer loads and stores -->
  <same names="tbuffer_load_format_d16_x tbuffer_load_d16_format_x"/>
  <same names="tbuffer_load_format_d16_xy tbuffer_load_d16_format_xy"/>
  <same names="tbuffer_load_format_d16_xyz tbuffer_load_d16_format_xyz"/>
  <same names="tbuffer_load_format_d16_xyzw tbuffer_load_d16_format_xyzw"/>
  <same names="tbuffer_store_format_d16_x tbuffer_store_d16_format_x"/>
  <same names="tbuffer_store_format_d16_xy tbuffer_store_d16_format_xy"/>
  <same names="tbuffer_store_format_d16_xyz tbuffer_store_d16_format_xyz"/>
  <same names="tbuffer_store_format_d16_xyzw tbuffer_store_d16_format_xyzw"/>

  <!-- Flat loads and stores -->
  <same names="flat_load_ubyte flat_load_u8"/>
  <same names="flat_load_sbyte flat_load_i8"/>
  <same names="flat_load_ushort flat_load_u16"/>
  <same names="flat_load_sshort flat_load_i16"/>
  <same names="flat_load_dword flat_load_b32"/>
  <same names="flat_load_dwordx2 flat_load_b64"/>
  <same names="flat_load_dwordx3 flat_load_b96"/>
  <same names="flat_load_dwordx4 flat_load_b128"/>
  <same names="flat_load_ubyte_d16 flat_load_d16_u8"/>
  <same names="flat_load_sbyte_d16 flat_load_d16_i8"/>
  <same names="flat_load_short_d16 flat_load_d16_b16"/>
  <same names="flat_load_ubyte_d16_hi flat_load_d16_hi_u8"/>
  <same names="flat_load_sbyte_d16_hi flat_load_d16_hi_i8"/>
  <same names="flat_load_short_d16_hi flat_load_d16_hi_b16"/>
  <same names="flat_store_byte flat_store_b8"/>
  <same names="flat_store_short flat_store_b16"/>
  <same names="flat_store_dword flat_store_b32"/>
  <same names="flat_store_dwordx2 flat_store_b64"/>
  <same names="flat_store_dwordx3 flat_store_b96"/>
  <same names="flat_store_dwordx4 flat_store_b128"/>
  <same names="flat_store_byte_d16_hi flat_store_d16_hi_b8"/>
  <same names="flat_store_short_d16_hi flat_store_d16_hi_b16"/>

  <!-- Flat atomics -->
  <same names="flat_atomic_swap flat_atomic_swap_b32"/>
  <same names="flat_atomic_swap_x2 flat_atomic_swap_b64"/>
  <same names="flat_atomic_cmpswap flat_atomic_cmpswap_b32"/>
  <same names="flat_atomic_cmpswap_x2 flat_atomic_cmpswap_b64"/>
  <same names="flat_atomic_add flat_atomic_add_u32"/>
  <same names="flat_atomic_add_x2 flat_atomic_add_u64"/>
  <same names="flat_atomic_sub flat_atomic_sub_u32"/>
  <same names="flat_atomic_sub_x2 flat_atomic_sub_u64"/>
  <same names="flat_atomic_smin flat_atomic_min_i32"/>
  <same names="flat_atomic_smin_x2 flat_atomic_min_i64"/>
  <same names="flat_atomic_umin flat_atomic_min_u32"/>
  <same names="flat_atomic_umin_x2 flat_atomic_min_u64"/>
  <same names="flat_atomic_smax flat_atomic_max_i32"/>
  <same names="flat_atomic_smax_x2 flat_atomic_max_i64"/>
  <same names="flat_atomic_umax flat_atomic_max_u32"/>
  <same names="flat_atomic_umax_x2 flat_atomic_max_u64"/>
  <same names="flat_atomic_and flat_atomic_and_b32"/>
  <same names="flat_atomic_and_x2 flat_atomic_and_b64"/>
  <same names="flat_atomic_or flat_atomic_or_b32"/>
  <same names="flat_atomic_or_x2 flat_atomic_or_b64"/>
  <same names="flat_atomic_xor flat_atomic_xor_b32"/>
  <same names="flat_atomic_xor_x2 flat_atomic_xor_b64"/>
  <same names="flat_atomic_inc flat_atomic_inc_u32"/>
  <same names="flat_atomic_inc_x2 flat_atomic_inc_u64"/>
  <same names="flat_atomic_dec flat_atomic_dec_u32"/>
  <same names="flat_atomic_dec_x2 flat_atomic_dec_u64"/>
  <same names="flat_atomic_fcmpswap flat_atomic_cmpswap_f32"/>
  <same names="flat_atomic_fmin flat_atomic_min_f32 flat_atomic_min_num_f32"/>
  <same names="flat_atomic_fmin_x2 flat_atomic_min_f64 flat_atomic_min_num_f64"/>
  <same names="flat_atomic_fmax flat_atomic_max_f32 flat_atomic_max_num_f32"/>
  <same names="flat_atomic_fmax_x2 flat_atomic_max_f64 flat_atomic_max_num_f64"/>

  <!-- Global loads and stores -->
  <same names="global_load_ubyte global_load_u8"/>
  <same names="global_load_sbyte global_load_i8"/>
  <same names="global_load_ushort global_load_u16"/>
  <same names="global_load_sshort global_load_i16"/>
  <same names="global_load_dword global_load_b32"/>
  <same names="global_load_dwordx2 global_load_b64"/>
  <same names="global_load_dwordx3 global_load_b96"/>
  <same names="global_load_dwordx4 global_load_b128"/>
  <same names="global_load_dword_addtid global_load_addtid_b32"/>
  <same names="global_load_ubyte_d16 global_load_d16_u8"/>
  <same names="global_load_sbyte_d16 global_load_d16_i8"/>
  <same names="global_load_short_d16 global_load_d16_b16"/>
  <same names="global_load_ubyte_d16_hi global_load_d16_hi_u8"/>
  <same names="global_load_sbyte_d16_hi global_load_d16_hi_i8"/>
  <same names="global_load_short_d16_hi global_load_d16_hi_b16"/>
  <same names="global_load_tr_b64 global_load_tr8_b64"/>
  <same names="global_load_tr_b128 global_load_tr16_b128"/>
  <same names="global_store_byte global_store_b8"/>
  <same names="global_store_short global_store_b16"/>
  <same names="global_store_dword global_store_b32"/>
  <same names="global_store_dwordx2 global_store_b64"/>
  <same names="global_store_dwordx3 global_store_b96"/>
  <same names="global_store_dwordx4 global_store_b128"/>
  <same names="global_store_dword_addtid global_store_addtid_b32"/>
  <same names="global_store_byte_d16_hi global_store_d16_hi_b8"/>
  <same names="global_store_short_d16_hi global_store_d16_hi_b16"/>

  <!-- Global atomics -->
  <same names="global_atomic_swap global_atomic_swap_b32"/>
  <same names="global_atomic_swap_x2 global_atomic_swap_b64"/>
  <same names="global_atomic_cmpswap global_atomic_cmpswap_b32"/>
  <same names="global_atomic_cmpswap_x2 global_atomic_cmpswap_b64"/>
  <same names="global_atomic_add global_atomic_add_u32"/>
  <same names="global_atomic_add_x2 global_atomic_add_u64"/>
  <same names="global_atomic_sub global_atomic_sub_u32"/>
  <same names="global_atomic_sub_x2 global_atomic_sub_u64"/>
  <same names="global_atomic_smin global_atomic_min_i32"/>
  <same names="global_atomic_smin_x2 global_atomic_min_i64"/>
  <same names="global_atomic_umin global_atomic_min_u32"/>
  <same names="global_atomic_umin_x2 global_atomic_min_u64"/>
  <same names="global_atomic_smax global_atomic_max_i32"/>
  <same names="global_atomic_smax_x2 global_atomic_max_i64"/>
  <same names="global_atomic_umax global_atomic_max_u32"/>
  <same names="global_atomic_umax_x2 global_atomic_max_u64"/>
  <same names="global_atomic_and global_atomic_and_b32"/>
  <same names="global_atomic_and_x2 global_atomic_and_b64"/>
  <same names="global_atomic_or global_atomic_or_b32"/>
  <same names="global_atomic_or_x2 global_atomic_or_b64"/>
  <same names="global_atomic_xor global_atomic_xor_b32"/>
  <same names="global_atomic_xor_x2 global_atomic_xor_b64"/>
  <same names="global_atomic_inc global_atomic_inc_u32"/>
  <same names="global_atomic_inc_x2 global_atomic_inc_u64"/>
  <same names="global_atomic_dec global_atomic_dec_u32"/>
  <same names="global_atomic_dec_x2 global_atomic_dec_u64"/>
  <same names="global_atomic_csub global_atomic_csub_u32 global_atomic_sub_clamp_u32"/>
  <same names="global_atomic_fcmpswap global_atomic_cmpswap_f32"/>
  <same names="global_atomic_fmin global_atomic_min_f32 global_atomic_min_num_f32"/>
  <same names="global_atomic_fmin_x2 global_atomic_min_f64 global_atomic_min_num_f64"/>
  <same names="global_atomic_fmax global_atomic_max_f32 global_atomic_max_num_f32"/>
  <same names="global_atomic_fmax_x2 global_atomic_max_f64 global_atomic_max_num_f64"/>

  <!-- Scratch loads and stores -->
  <same names="scratch_load_ubyte scratch_load_u8"/>
  <same names="scratch_load_sbyte scratch_load_i8"/>
  <same names="scratch_load_ushort scratch_load_u16"/>
  <same names="scratch_load_sshort scratch_load_i16"/>
  <same names="scratch_load_dword scratch_load_b32"/>
  <same names="scratch_load_dwordx2 scratch_load_b64"/>
  <same names="scratch_load_dwordx3 scratch_load_b96"/>
  <same names="scratch_load_dwordx4 scratch_load_b128"/>
  <same names="scratch_load_ubyte_d16 scratch_load_d16_u8"/>
  <same names="scratch_load_sbyte_d16 scratch_load_d16_i8"/>
  <same names="scratch_load_short_d16 scratch_load_d16_b16"/>
  <same names="scratch_load_ubyte_d16_hi scratch_load_d16_hi_u8"/>
  <same names="scratch_load_sbyte_d16_hi scratch_load_d16_hi_i8"/>
  <same names="scratch_load_short_d16_hi scratch_load_d16_hi_b16"/>
  <same names="scratch_store_byte scratch_store_b8"/>
  <same names="scratch_store_short scratch_store_b16"/>
  <same names="scratch_store_dword scratch_store_b32"/>
  <same names="scratch_store_dwordx2 scratch_store_b64"/>
  <same names="scratch_store_dwordx3 scratch_store_b96"/>
  <same names="scratch_store_dwordx4 scratch_store_b128"/>
  <same names="scratch_store_byte_d16_hi scratch_store_d16_hi_b8"/>
  <same names="scratch_store_short_d16_hi scratch_store_d16_hi_b16"/>

  <!-- Image atomics -->
  <same names="image_atomic_add image_atomic_add_uint"/>
  <same names="image_atomic_sub image_atomic_sub_uint"/>
  <same names="image_atomic_smin image_atomic_min_int"/>
  <same names="image_atomic_umin image_atomic_min_uint"/>
  <same names="image_atomic_smax image_atomic_max_int"/>
  <same names="image_atomic_umax image_atomic_max_uint"/>
  <same names="image_atomic_inc image_atomic_inc_uint"/>
  <same names="image_atomic_dec image_atomic_dec_uint"/>
  <same names="image_atomic_fmin image_atomic_min_flt"/>
  <same names="image_atomic_fmax image_atomic_max_flt"/>

  <!-- Export -->
  <same names="exp export"/>
</renames>
