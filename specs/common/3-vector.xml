<!--
  The forms of vector ALU instructions. A form exists wherever its encoding and extension do.

  Traits that instructions may have:
    no_e64, no_sdwa, no_dpp            it lacks a form that the rules would give it
    no_e32_dpp, no_e64_dpp             it lacks DPP in one length only
    dpp                                a packed instruction that has DPP forms
    bare, bare_e32, bare_e64           listings show no suffix; none on that form
    clamp omod                         it takes these modifiers
    op_sel                             a bit for each source and one for the result
    op_sel_all, op_sel_sources         all four bits; a bit for each of two sources only
    op_sel_rest, op_sel_last           the bits that byte_sel leaves; all four, written last
    source_byte, result_byte           byte_sel picks a byte of the source, or of the result
    lane_access                        its scalar operands are in the fields that are normally vector
    one_scalar                         it may read only one scalar where others may read two
    uses_vcc, uses_m0                  that implicit operand takes a place on the constant bus
    reversed                           its sources are swapped, so the first cannot be LDS data
-->
<layer>
  <encoding name="VOP1" fields="SRC0=8:0 OP=16:9 VDST=24:17 ENCODING=31:25=0111111" literals="SRC0"/>
  <encoding name="VOP2" fields="SRC0=8:0 VSRC1=16:9 VDST=24:17 OP=30:25 ENCODING=31=0" literals="SRC0"/>
  <encoding name="VOPC" fields="SRC0=8:0 VSRC1=16:9 OP=24:17 ENCODING=31:25=0111110" literals="SRC0"/>

  <!-- A number after a form is added to the opcode. -->
  <family name="VOP1" forms="VOP1 VOP3+384 VOP1_SDWA VOP1_DPP VOP1_DPP8 VOP3_DPP+384 VOP3_DPP8+384"/>
  <family name="VOP2" forms="VOP2 VOP3+256 VOP3B+256 VOP2_SDWA VOP2_DPP VOP2_DPP8 VOP3_DPP+256 VOP3_DPP8+256 VOP3B_DPP+256 VOP3B_DPP8+256"/>
  <family name="VOPC" forms="VOPC VOP3 VOPC_SDWA VOPC_DPP VOPC_DPP8 VOP3_DPP VOP3_DPP8"/>
  <family name="VOP3" forms="VOP3 VOP3B VOP3_DPP VOP3_DPP8 VOP3B_DPP VOP3B_DPP8"/>
  <family name="VOP3P" forms="VOP3P VOP3P_DPP VOP3P_DPP8"/>
  <family name="VINTRP" forms="VINTRP"/>
  <family name="ILLEGAL" forms="ILLEGAL"/>

  <let name="scalars" is="1"/>
  <let name="bus" is="lane_access ? 0 : one_scalar ? 1 : scalars"/>
  <let name="implicit_scalar" is="uses_vcc ? 106 : uses_m0 ? m0 : 0"/>
  <let name="m0" is="124"/>
  <let name="has_dpp" is="not no_dpp and (not wide or wide_dpp)"/>
  <let name="has_short_dpp" is="has_dpp and not no_e32_dpp"/>
  <let name="has_sdwa" is="not no_sdwa and (not wide or sdwa_source_only)"/>
  <let name="has_carry_out" is="vdst and sdst"/>
  <!-- Whether a 16-bit operand can be either half of a register, and whether every such operand says which. -->
  <let name="has_halves" is="0"/>
  <let name="names_halves" is="0"/>

  <!-- The one-dword forms and their extensions. -->
  <group name="short_results">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out" half="code"/>
    <operand name="sdst" code="106" kind="carry" access="out" when="not lane_access"/>
    <operand name="sdst" field="VDST" kind="sreg" access="out" when="lane_access"/>
    <operand name="src2" code="106" kind="carry"/>
  </group>
  <group name="short">
    <use groups="short_results"/>
    <operand name="src0" field="SRC0" kind="src" half="code"/>
    <operand name="src1" field="1 VSRC1" kind="vgpr" half="code" when="not lane_access"/>
    <operand name="src1" field="VSRC1" kind="ssrc_inline" when="lane_access"/>
    <operand name="literal" code="255" kind="literal" when="not wide"/>
    <operand name="literal" code="254" kind="long_literal" when="wide and long_literals"/>
    <use groups="short_source_rules"/>
  </group>
  <let name="lane" is="VSRC1 + SRC1"/>
  <!-- Inline constants, and m0 as the lane, reach v_writelane_b32 without the constant bus. -->
  <let name="value_is_free" is="SRC0 > 127 and 209 > SRC0 or SRC0 > 239 and 249 > SRC0 or SRC0 == 254"/>
  <let name="lane_is_free" is="lane == m0 or lane > 127 and 209 > lane or lane > 239 and 249 > lane"/>
  <let name="long_literals" is="0"/>
  <group name="short_source_rules">
    <rule holds="not (lane_access and vdst) or scalars > 1 or value_is_free or lane_is_free or lane == SRC0" text="the value and the lane cannot both come over the constant bus, unless the lane is m0"/>
    <rule holds="not reversed or SRC0 != 254" text="an instruction with reversed operands cannot read lds_direct"/>
  </group>
  <group name="long_source_rules"><use groups="short_source_rules"/></group>
  <form name="VOP1" encoding="VOP1" suffix="_e32" suffixed="not (bare or bare_e32 or literal or no_e64)" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="short"/></form>
  <form name="VOP2" encoding="VOP2" suffix="_e32" suffixed="not (bare or bare_e32 or literal or no_e64)" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="short"/></form>
  <form name="VOPC" encoding="VOPC" suffix="_e32" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="short"/></form>
  <form name="ILLEGAL" encoding="VOP2" when="SRC0 == 0 and VSRC1 == 0 and VDST == 0"/>

  <group name="short_dpp">
    <use groups="short_results"/>
    <operand name="src0" field="1 VSRC0" kind="vgpr" half="code" neg="SRC0_NEG" abs="SRC0_ABS"/>
    <operand name="src1" field="1 VSRC1" kind="vgpr" half="code" neg="SRC1_NEG" abs="SRC1_ABS"/>
    <use groups="dpp"/>
  </group>
  <group name="dpp">
    <modifier name="dpp_ctrl" field="DPP_CTRL" notation="dpp_ctrl" bare="true" default="none" when="not wide"/>
    <modifier name="dpp_ctrl" field="DPP_CTRL" notation="wide_dpp_ctrl" bare="true" default="none" when="wide"/>
    <modifier name="row_mask" field="ROW_MASK" notation="hex" default="max" shown="true"/>
    <modifier name="bank_mask" field="BANK_MASK" notation="hex" default="max" shown="true"/>
    <modifier name="bound_ctrl" field="BOUND_CTRL" notation="bound_ctrl"/>
    <modifier name="fi" field="FI" notation="decimal"/>
  </group>
  <!-- AMD's assembler spells the set bit `bound_ctrl:0`, so both spellings set it. -->
  <table name="bound_ctrl" rows="1=1 1=0"/>
  <table name="dpp_ctrl" rows="0..0xff=quad_perm:#lanes 0x101..0x10f=row_shl:#1 0x111..0x11f=row_shr:#1 0x121..0x12f=row_ror:#1 0x130=wave_shl:1 0x134=wave_rol:1 0x138=wave_shr:1 0x13c=wave_ror:1 0x140=row_mirror row_half_mirror row_bcast:15 row_bcast:31"/>
  <table name="wide_dpp_ctrl" rows="0x150..0x15f=row_newbcast:#0"/>
  <form name="VOP1_DPP" encoding="VOP1" extension="DPP" suffix="_dpp" suffixed="not bare" when="has_short_dpp" halves="has_halves" marked="names_halves"><use groups="short_dpp"/></form>
  <form name="VOP2_DPP" encoding="VOP2" extension="DPP" suffix="_dpp" when="has_short_dpp and not literal" halves="has_halves" marked="names_halves"><use groups="short_dpp"/></form>
  <form name="VOPC_DPP" encoding="VOPC" extension="DPP" suffix="_dpp" suffixed="0" when="has_short_dpp and compare_dpp" halves="has_halves" marked="names_halves"><use groups="short_dpp"/></form>
  <let name="compare_dpp" is="0"/>

  <group name="short_dpp8">
    <use groups="short_results"/>
    <operand name="src0" field="1 VSRC0" kind="vgpr" half="code"/>
    <operand name="src1" field="1 VSRC1" kind="vgpr" half="code"/>
    <use groups="dpp8"/>
  </group>
  <group name="dpp8">
    <modifier name="dpp8" field="LANE_SEL" notation="lanes_of_8" default="none"/>
    <modifier name="fi" field="SRC0" notation="dpp8_fi" default="233"/>
  </group>
  <lanes name="lanes_of_8" bits="3"/>
  <table name="dpp8_fi" rows="233=0 234=1"/>
  <form name="VOP1_DPP8" encoding="VOP1" extension="DPP8" suffix="_dpp" suffixed="not bare" when="has_short_dpp and not wide" halves="has_halves" marked="names_halves"><use groups="short_dpp8"/></form>
  <form name="VOP2_DPP8" encoding="VOP2" extension="DPP8" suffix="_dpp" when="has_short_dpp and not wide and not literal" halves="has_halves" marked="names_halves"><use groups="short_dpp8"/></form>
  <form name="VOPC_DPP8" encoding="VOPC" extension="DPP8" suffix="_dpp" suffixed="0" when="has_short_dpp and not wide and compare_dpp" halves="has_halves" marked="names_halves"><use groups="short_dpp8"/></form>

  <group name="sdwa_sources">
    <operand name="src0" field="1 VSRC0" kind="vgpr" neg="SRC0_NEG" abs="SRC0_ABS" sext="SRC0_SEXT"/>
    <operand name="src1" field="1 VSRC1" kind="vgpr" neg="SRC1_NEG" abs="SRC1_ABS" sext="SRC1_SEXT"/>
  </group>
  <group name="sdwa_selects">
    <modifier name="src0_sel" field="SRC0_SEL" notation="sdwa_select" default="6" shown="true" when="src0"/>
    <modifier name="src1_sel" field="SRC1_SEL" notation="sdwa_select" default="6" shown="true" when="src1"/>
  </group>
  <group name="sdwa">
    <use groups="short_results sdwa_sources"/>
    <modifier name="clamp" field="CLMP" when="vdst"/>
    <modifier name="omod" field="OMOD" notation="omod" bare="true" when="omod and not integer_result"/>
    <fill field="DST_SEL" value="6" when="sdwa_source_only"/>
    <modifier name="dst_sel" field="DST_SEL" notation="sdwa_select" default="6" shown="true" when="vdst and not sdwa_source_only"/>
    <modifier name="dst_unused" field="DST_UNUSED" notation="sdwa_unused" default="2" shown="true" when="vdst and not sdwa_source_only"/>
    <use groups="sdwa_selects"/>
    <rule holds="not (sdwa_source_only and SRC0_SEXT)" text="an 8-bit float cannot be sign-extended"/>
    <rule holds="not accumulates or DST_SEL == 6" text="an instruction that accumulates needs dst_sel:DWORD"/>
  </group>
  <table name="sdwa_select" rows="0..3=BYTE_#0 4..5=WORD_#0 DWORD"/>
  <table name="sdwa_unused" prefix="UNUSED_" rows="PAD SEXT PRESERVE"/>
  <form name="VOP1_SDWA" encoding="VOP1" extension="SDWA" suffix="_sdwa" suffixed="not bare" when="has_sdwa" bus="bus" bus_code="implicit_scalar"><use groups="sdwa"/></form>
  <form name="VOP2_SDWA" encoding="VOP2" extension="SDWA" suffix="_sdwa" when="has_sdwa and not literal" bus="bus" bus_code="implicit_scalar"><use groups="sdwa"/></form>
  <form name="VOPC_SDWA" encoding="VOPC" extension="SDWA" suffix="_sdwa" suffixed="0" when="has_sdwa">
    <use groups="short_results sdwa_sources"/>
    <modifier name="clamp" field="CLMP"/>
    <use groups="sdwa_selects"/>
  </form>

  <!-- VOP3. A compare's result is in VDST; an instruction with two results takes the encoding that has SDST. -->
  <group name="long">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out" half="OPSEL[3]"/>
    <operand name="sdst" field="SDST|VDST" kind="sreg" access="out" when="SIZE or vdst"/>
    <operand name="sdst" field="VDST" kind="ssrc_register" access="out" when="not SIZE and not vdst"/>
    <rule holds="vdst or not sdst or not VDST[7]" warning="true" text="the result is lost: its destination cannot be written"/>
    <operand name="src2" field="SRC2" kind="ssrc_register" when="not SIZE"/>
    <fill field="VDST" value="126" when="exec_result"/>
    <modifier name="high" field="SRC0[8]" when="high"/>
    <modifier name="bitop3" field="OMOD ABS NEG" notation="truth_table" when="bitop3"/>
    <modifier name="op_sel" field="OPSEL" notation="flags" when="op_sel_all or op_sel and src2"/>
    <modifier name="op_sel" field="OPSEL[3] OPSEL[1:0]" notation="flags" when="op_sel and vdst and src1 and not src2"/>
    <modifier name="op_sel" field="OPSEL[3] OPSEL[0]" notation="flags" when="op_sel and not src1 and not src2"/>
    <modifier name="op_sel" field="OPSEL[1:0]" notation="flags" when="op_sel_sources"/>
    <modifier name="op_sel" field="OPSEL[3] 0" notation="flags" when="op_sel_rest and source_byte"/>
    <modifier name="op_sel" field="0 OPSEL[1:0]" notation="flags" when="op_sel_rest and result_byte"/>
    <modifier name="bound_ctrl" field="OPSEL[1]" notation="bound_ctrl" when="lane_flags"/>
    <modifier name="fi" field="OPSEL[0]" notation="decimal" when="lane_flags"/>
    <modifier name="byte_sel" field="OPSEL[0] OPSEL[1]" notation="decimal" when="source_byte"/>
    <modifier name="byte_sel" field="OPSEL[3:2]" notation="decimal" when="result_byte"/>
    <modifier name="scale_sel" field="OPSEL" notation="decimal" when="scale_sel"/>
    <modifier name="clamp" field="CLMP" when="clamp"/>
    <modifier name="omod" field="OMOD" notation="omod" bare="true" when="omod"/>
    <modifier name="op_sel" field="OPSEL" notation="flags" when="op_sel_last"/>
    <rule holds="not packed_sources or not OPSEL[1:0]" text="op_sel does not apply to the packed sources"/>
  </group>
  <table name="omod" rows="0=mul:1 0=div:1 mul:2 mul:4 div:2"/>
  <group name="long_sources">
    <operand name="src0" field="SRC0" kind="vop3_src0" neg="NEG[0]" abs="ABS[0]" half="OPSEL[0]"/>
    <operand name="src1" field="SRC1" kind="vop3_src" neg="NEG[1]" abs="ABS[1]" half="OPSEL[1]"/>
    <operand name="src2" field="SRC2" kind="vop3_src" neg="NEG[2]" abs="ABS[2]" half="OPSEL[2]" when="SIZE"/>
    <operand name="vsrc" field="SRC1" kind="vgpr" neg="NEG[1]" abs="ABS[1]"/>
    <operand name="param" field="SRC1" notation="interpolation_parameters" format="b8"/>
    <operand name="attr" field="SRC0[5:0] SRC0[7:6]" notation="attribute" format="b8"/>
    <modifier name="op_sel" field="0 OPSEL[1:0]" notation="flags" when="op_sel and sdst and src1"/>
    <use groups="long_source_rules attribute_rule"/>
  </group>
  <group name="long_dpp_sources">
    <operand name="src0" field="1 VSRC0" kind="vgpr" neg="NEG[0]" abs="ABS[0]" half="OPSEL[0]"/>
    <operand name="src1" field="SRC1" kind="dpp_src1" neg="NEG[1]" abs="ABS[1]" half="OPSEL[1]"/>
    <operand name="src2" field="SRC2" kind="src_inline" neg="NEG[2]" abs="ABS[2]" half="OPSEL[2]" when="SIZE"/>
    <modifier name="op_sel" field="OPSEL[1:0]" notation="flags" when="op_sel and sdst and src1"/>
  </group>
  <kind name="dpp_src1" takes="vgprs"/>
  <let name="has_long_dpp" is="0"/>
  <form name="VOP3" encoding="VOP3A|VOP3" suffix="_e64" suffixed="not (bare or bare_e64 or long_only)" when="not no_e64 and not literal and not has_carry_out" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="long_sources long"/></form>
  <form name="VOP3B" encoding="VOP3B|VOP3SD" suffix="_e64" suffixed="not (bare or bare_e64 or long_only)" when="has_carry_out" bus="bus" bus_code="implicit_scalar"><use groups="long_sources long"/></form>
  <form name="VOP3_DPP" encoding="VOP3" extension="DPP" suffix="_e64_dpp" when="has_long_dpp and not has_carry_out" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="long_dpp_sources long dpp"/></form>
  <form name="VOP3_DPP8" encoding="VOP3" extension="DPP8" suffix="_e64_dpp" when="has_long_dpp and not wide and not has_carry_out" halves="has_halves" marked="names_halves" bus="bus" bus_code="implicit_scalar"><use groups="long_dpp_sources long dpp8"/></form>
  <form name="VOP3B_DPP" encoding="VOP3SD" extension="DPP" suffix="_e64_dpp" when="has_long_dpp and has_carry_out" bus="bus" bus_code="implicit_scalar"><use groups="long_dpp_sources long dpp"/></form>
  <form name="VOP3B_DPP8" encoding="VOP3SD" extension="DPP8" suffix="_e64_dpp" when="has_long_dpp and not wide and has_carry_out" bus="bus" bus_code="implicit_scalar"><use groups="long_dpp_sources long dpp8"/></form>

  <!--
    VOP3P. Traits: `op_sel` for op_sel and op_sel_hi; `neg` for neg_lo and neg_hi; `mix` where those bits are instead
    the usual source modifiers and op_sel_hi chooses each source's precision.
  -->
  <group name="packed">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out"/>
    <fill field="OPSEL_HI2 OPSEL_HI" value="7"/>
    <modifier name="op_sel" field="OPSEL" notation="flags" when="src2 and (op_sel or mix)"/>
    <modifier name="op_sel" field="OPSEL[1:0]" notation="flags" when="not src2 and op_sel"/>
    <modifier name="op_sel_hi" field="OPSEL_HI2 OPSEL_HI" notation="flags" default="max" when="src2 and op_sel"/>
    <modifier name="op_sel_hi" field="OPSEL_HI" notation="flags" default="max" when="not src2 and op_sel"/>
    <modifier name="op_sel_hi" field="OPSEL_HI2 OPSEL_HI" notation="flags" when="mix"/>
    <modifier name="neg_lo" field="NEG" notation="flags" when="src2 and neg"/>
    <modifier name="neg_lo" field="NEG[1:0]" notation="flags" when="not src2 and neg"/>
    <modifier name="neg_hi" field="NEG_HI" notation="flags" when="src2 and neg"/>
    <modifier name="neg_hi" field="NEG_HI[1:0]" notation="flags" when="not src2 and neg"/>
    <modifier name="clamp" field="CLMP" when="clamp"/>
    <rule holds="not only_c_signed or not (NEG[1:0] or NEG_HI[1:0])" text="neg_lo and neg_hi apply only to src2 here"/>
  </group>
  <group name="packed_dpp_sources">
    <operand name="src0" field="1 VSRC0" kind="vgpr" when="not mix"/>
    <operand name="src1" field="SRC1" kind="dpp_src1" when="not mix"/>
    <operand name="src2" field="SRC2" kind="src_inline" when="not mix"/>
    <operand name="src0" field="1 VSRC0" kind="vgpr" neg="NEG[0]" abs="NEG_HI[0]" when="mix"/>
    <operand name="src1" field="SRC1" kind="dpp_src1" neg="NEG[1]" abs="NEG_HI[1]" when="mix"/>
    <operand name="src2" field="SRC2" kind="src_inline" neg="NEG[2]" abs="NEG_HI[2]" when="mix"/>
  </group>
  <form name="VOP3P" encoding="VOP3P" suffix="_e64" suffixed="0" bus="bus" bus_code="implicit_scalar">
    <use groups="packed"/>
    <operand name="src0" field="SRC0" kind="vop3_src0" when="not mix"/>
    <operand name="src1" field="SRC1" kind="vop3_src" when="not mix"/>
    <operand name="src2" field="SRC2" kind="vop3_src" when="not mix"/>
    <operand name="src0" field="SRC0" kind="vop3_src0" neg="NEG[0]" abs="NEG_HI[0]" when="mix"/>
    <operand name="src1" field="SRC1" kind="vop3_src" neg="NEG[1]" abs="NEG_HI[1]" when="mix"/>
    <operand name="src2" field="SRC2" kind="vop3_src" neg="NEG[2]" abs="NEG_HI[2]" when="mix"/>
    <use groups="long_source_rules"/>
  </form>
  <form name="VOP3P_DPP" encoding="VOP3P" extension="DPP" suffix="_e64_dpp" when="has_long_dpp and dpp" bus="bus" bus_code="implicit_scalar"><use groups="packed packed_dpp_sources dpp"/></form>
  <form name="VOP3P_DPP8" encoding="VOP3P" extension="DPP8" suffix="_e64_dpp" when="has_long_dpp and dpp" bus="bus" bus_code="implicit_scalar"><use groups="packed packed_dpp_sources dpp8"/></form>

  <!-- Interpolation. -->
  <packed name="attribute" style="set" open="attr" separator="." needs_parts="true" fields="CHANNEL=1:0 NUMBER=7:2">
    <part name="number" field="NUMBER"/>
    <part name="channel" field="CHANNEL" notation="channels"/>
  </packed>
  <table name="channels" rows="x y z w"/>
  <table name="interpolation_parameters" rows="p10 p20 p0"/>
  <form name="VINTRP" encoding="VINTRP" suffix="_e32" suffixed="not bare">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out"/>
    <operand name="vsrc" field="1 VSRC" kind="vgpr"/>
    <operand name="param" field="VSRC" notation="interpolation_parameters" format="b8"/>
    <operand name="attr" field="ATTR ATTR_CHAN" notation="attribute" format="b8"/>
    <use groups="attribute_rule"/>
  </form>
  <group name="attribute_rule">
    <rule holds="not attr or 33 > ATTR + SRC0[5:0]" text="the last attribute is attr32"/>
  </group>
</layer>
