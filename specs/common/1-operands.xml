<!-- What operands may hold, as on GCN 1, and how numbers are written. -->
<layer>
  <!-- Data formats. `f16x2` and the like are built from these. -->
  <format name="mask" bits="0"/>
  <format name="b8" bits="8"/>
  <format name="b16" bits="16"/>
  <format name="b32" bits="32"/>
  <format name="b64" bits="64"/>
  <format name="i4" bits="4"/>
  <format name="i8" bits="8"/>
  <format name="i16" bits="16"/>
  <format name="i24" bits="24"/>
  <format name="i32" bits="32"/>
  <format name="i64" bits="64"/>
  <format name="u4" bits="4"/>
  <format name="u8" bits="8"/>
  <format name="u16" bits="16"/>
  <format name="u24" bits="24"/>
  <format name="u32" bits="32"/>
  <format name="u64" bits="64"/>
  <format name="iu4" bits="4"/>
  <format name="iu8" bits="8"/>
  <format name="f16" bits="16" constants="float" fields="SIGN=15 EXPONENT=14:10 MANTISSA=9:0"/>
  <format name="f32" bits="32" constants="float" fields="SIGN=31 EXPONENT=30:23 MANTISSA=22:0"/>
  <format name="f64" bits="64" constants="float" fields="SIGN=63 EXPONENT=62:52 MANTISSA=51:0"/>
  <format name="xf32" bits="32" constants="float" fields="SIGN=31 EXPONENT=30:23 MANTISSA=22:13"/>
  <format name="bf16" bits="16" constants="bfloat" fields="SIGN=15 EXPONENT=14:7 MANTISSA=6:0"/>
  <format name="f16pair" bits="32" constants="repeated" fields="HIGH=31:16 LOW=15:0"/>
  <format name="fp8" bits="8" fields="SIGN=7 EXPONENT=6:3 MANTISSA=2:0"/>
  <format name="bf8" bits="8" fields="SIGN=7 EXPONENT=6:2 MANTISSA=1:0"/>
  <format name="fp6" bits="6" fields="SIGN=5 EXPONENT=4:3 MANTISSA=2:0"/>
  <format name="bf6" bits="6" fields="SIGN=5 EXPONENT=4:2 MANTISSA=1:0"/>
  <format name="fp4" bits="4" fields="SIGN=3 EXPONENT=2:1 MANTISSA=0"/>
  <format name="f8f6f4" bits="8"/>
  <format name="buffer" bits="128"/>
  <format name="image" bits="256"/>
  <format name="sampler" bits="128"/>

  <!-- Operand codes. `bus` marks what a vector instruction reads over the constant bus. -->
  <codes name="sgprs" range="0..103" file="s" alignment="4" bus="true"/>
  <codes name="vcc" range="106..107" pair="true" bus="true"/>
  <codes name="tba" range="108..109" pair="true" bus="true"/>
  <codes name="tma" range="110..111" pair="true" bus="true"/>
  <codes name="ttmps" range="112..123" file="ttmp" alignment="4" bus="true"/>
  <codes name="m0" range="124" bus="true"/>
  <codes name="exec" range="126..127" pair="true" bus="true"/>
  <codes name="naturals" range="128..192" integers="0"/>
  <codes name="negatives" range="193..208" integers="-1"/>
  <codes name="0.5" range="240" float="0.5" f16="0x3800" bf16="0x3f00" f32="0x3f000000" f64="0x3fe0000000000000"/>
  <codes name="-0.5" range="241" float="-0.5" f16="0xb800" bf16="0xbf00" f32="0xbf000000" f64="0xbfe0000000000000"/>
  <codes name="1.0" range="242" float="1.0" f16="0x3c00" bf16="0x3f80" f32="0x3f800000" f64="0x3ff0000000000000"/>
  <codes name="-1.0" range="243" float="-1.0" f16="0xbc00" bf16="0xbf80" f32="0xbf800000" f64="0xbff0000000000000"/>
  <codes name="2.0" range="244" float="2.0" f16="0x4000" bf16="0x4000" f32="0x40000000" f64="0x4000000000000000"/>
  <codes name="-2.0" range="245" float="-2.0" f16="0xc000" bf16="0xc000" f32="0xc0000000" f64="0xc000000000000000"/>
  <codes name="4.0" range="246" float="4.0" f16="0x4400" bf16="0x4080" f32="0x40800000" f64="0x4010000000000000"/>
  <codes name="-4.0" range="247" float="-4.0" f16="0xc400" bf16="0xc080" f32="0xc0800000" f64="0xc010000000000000"/>
  <codes name="src_vccz" range="251" dwords="2" alias="vccz" bus="true"/>
  <codes name="src_execz" range="252" dwords="2" alias="execz" bus="true"/>
  <codes name="src_scc" range="253" dwords="2" alias="scc" bus="true"/>
  <codes name="src_lds_direct" range="254" alias="lds_direct"/>
  <codes name="literal32" range="255" literal="1" bus="true"/>
  <codes name="vgprs" range="256..511" file="v"/>

  <!-- Operand kinds. Each takes those of the codes and kinds that it names which the architecture has. -->
  <kind name="vgpr" takes="vgprs"/>
  <kind name="vgpr_or_lds" takes="vgprs src_lds_direct"/>
  <kind name="data" takes="vgprs"/>
  <kind name="carry" takes="vcc"/>
  <kind name="sreg" takes="sgprs vcc exec m0 null ttmps flat_scratch xnack_mask tba tma"/>
  <kind name="smem_data" takes="sgprs vcc null ttmps flat_scratch xnack_mask tba tma"/>
  <kind name="descriptor" takes="sgprs ttmps"/>
  <kind name="status" takes="src_scc src_vccz src_execz src_shared_base src_shared_limit src_private_base src_private_limit src_pops_exiting_wave_id src_flat_scratch_base_lo src_flat_scratch_base_hi"/>
  <kind name="inline" takes="naturals negatives 0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0 inverse_2pi"/>
  <kind name="literal" takes="literal32"/>
  <kind name="ssrc_register" takes="sreg status"/>
  <kind name="ssrc_inline" takes="sreg status inline"/>
  <kind name="ssrc" takes="ssrc_inline literal32 literal64"/>
  <kind name="src_inline" takes="vgprs ssrc_inline"/>
  <kind name="src" takes="vgprs ssrc src_lds_direct"/>
  <kind name="vop3_ssrc" takes="ssrc_inline"/>
  <kind name="vop3_src" takes="vgprs vop3_ssrc"/>
  <kind name="vop3_src0" takes="vop3_src src_lds_direct"/>
  <kind name="lane_value" takes="ssrc src_lds_direct"/>
  <kind name="barrier_id" takes="m0 inline"/>
  <kind name="vgpr_or_inline" takes="vgprs inline"/>

  <number name="decimal" decimal="all"/>
  <number name="signed" decimal="all" sign="signed"/>
  <number name="count" decimal="all" origin="1"/>
  <number name="hex" decimal="none"/>
  <number name="signed_hex" decimal="none" sign="signed"/>
  <number name="bits" decimal="none" sign="either"/>
  <number name="small" decimal="-16..64" sign="either"/>
  <number name="truth_table" decimal="0..10"/>
  <branch name="label"/>
  <lanes name="flags" bits="1"/>
</layer>
