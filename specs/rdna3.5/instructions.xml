<instructions extends="rdna3">
  <family name="SOP1" group="SALU">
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
    <i op="64" name="s_add_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="65" name="s_sub_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="66" name="s_min_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="67" name="s_max_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="68" name="s_mul_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="69" name="s_fmaak_f32" args="sdst:f32 ssrc0:f32 ssrc1:f32 literal:f32" in="FLOATING_POINT"/>
    <i op="70" name="s_fmamk_f32" args="sdst:f32 ssrc0:f32 literal:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="71" name="s_fmac_f32" args="sdst:f32:inout ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="72" name="s_cvt_pk_rtz_f16_f32" args="sdst:f16x2 ssrc0:f32 ssrc1:f32" in="FLOATING_POINT"/>
    <i op="73" name="s_add_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="74" name="s_sub_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="75" name="s_min_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="76" name="s_max_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="77" name="s_mul_f16" args="sdst:f16 ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
    <i op="78" name="s_fmac_f16" args="sdst:f16:inout ssrc0:f16 ssrc1:f16" in="FLOATING_POINT"/>
  </family>
  <family name="SOPC" group="SALU">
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
</instructions>
