<layer extends="rdna2">
  <remove codes="src_vccz src_execz src_pops_exiting_wave_id src_lds_direct" encoding="VOP3A VOP3B VINTRP" extension="SDWA SDWAB NSA1 NSA2 NSA3"/>
  <codes name="null" range="124" dwords="16"/>
  <codes name="m0" range="125" bus="true"/>
  <let name="null" is="124"/>
  <let name="m0" is="125"/>

  <packed name="waitcnt" style="named" separator=" " fields="EXPCNT=2:0 LGKMCNT=9:4 VMCNT=15:10" parts="counters"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=MODE STATUS TRAPSTS 5=GPR_ALLOC LDS_ALLOC IB_STS 15=SH_MEM_BASES 18=PERF_SNAPSHOT_PC_LO PERF_SNAPSHOT_PC_HI FLAT_SCR_LO FLAT_SCR_HI 23=HW_ID1 HW_ID2 27=PERF_SNAPSHOT_DATA 29=SHADER_CYCLES 0..63=#0"/>
  <!-- Messages no longer have an operation or a stream, but LLVM still shows both for one without a name. -->
  <packed name="sendmsg" style="positional" open="sendmsg(" separator=", " close=")" otherwise="decimal" fields="MESSAGE=7:0">
    <part name="message" field="MESSAGE" notation="messages"/>
    <part name="operation" field="0" default="0" when="0"/>
    <part name="stream" field="0" default="0" when="0"/>
  </packed>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT HS_TESSFACTOR DEALLOC_VGPRS 5=STALL_WAVE_GEN HALT_WAVES 9=GS_ALLOC_REQ 128=RTN_GET_DOORBELL RTN_GET_DDID RTN_GET_TMA RTN_GET_REALTIME RTN_SAVE_WAVE RTN_GET_TBA RTN_GET_TBA_TO_PC"/>
  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 DLC=13 GLC=14 OP=25:18 ENCODING=31:26=111101 OFFSET=52:32 SOFFSET=63:57"/>

  <encoding name="VOP3" fields="VDST=7:0 ABS=10:8 OPSEL=14:11 CLMP=15 OP=25:16 ENCODING=31:26=110101 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <encoding name="VOP3SD" fields="VDST=7:0 SDST=14:8 CLMP=15 OP=25:16 ENCODING=31:26=110101 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <let name="has_halves" is="1"/>
  <let name="names_halves" is="1"/>
  <let name="compare_dpp" is="1"/>
  <let name="has_long_dpp" is="has_dpp and not (no_e64 or no_e64_dpp or literal)"/>

  <!-- Traits: neg_lo and neg_hi where those exist; `signed_ab` and `signed_c` for the operands that they apply to. -->
  <family name="WMMA" forms="WMMA"/>
  <let name="per_wave" is="WAVE == 64 ? (SIZE + 1) / 2 : SIZE"/>
  <kind name="matrix_addend" takes="vgprs inline null"/>
  <kind name="dual_src" takes="src_inline literal32"/>
  <group name="wmma_operands">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out"/>
    <operand name="src0" field="SRC0" kind="vgpr" width="formats ? (OPSEL == 4 ? 8 : OPSEL == 2 or OPSEL == 3 ? 12 : 16) : SIZE"/>
    <operand name="src1" field="SRC1" kind="vgpr" width="formats ? (OPSEL_HI2 ? (OPSEL_HI ? 16 : 8) : OPSEL_HI > 1 ? 12 : 16) : SIZE"/>
    <operand name="src2" field="SRC2" kind="matrix_addend" when="not sparse"/>
    <operand name="src2" field="SRC2" kind="vgpr" when="sparse"/>
    <fill field="OPSEL_HI2 OPSEL_HI" value="7"/>
  </group>
  <group name="wmma_signs">
    <modifier name="neg_lo" field="NEG" notation="flags" when="neg_lo"/>
    <modifier name="neg_hi" field="NEG_HI" notation="flags" when="neg_hi"/>
    <modifier name="clamp" field="CLMP" when="clamp"/>
    <rule holds="signed_ab or not (NEG[1:0] or NEG_HI[1:0])" text="neg_lo and neg_hi apply only to src2 here"/>
    <rule holds="signed_c or not (NEG[2] or NEG_HI[2])" text="neg_lo and neg_hi do not apply to src2 here"/>
  </group>
  <form name="WMMA" encoding="VOP3P" suffix="_e64" suffixed="0">
    <use groups="wmma_operands"/>
    <modifier name="op_sel" field="OPSEL" notation="flags" when="op_sel"/>
    <modifier name="op_sel_hi" field="OPSEL_HI2 OPSEL_HI" notation="flags" default="max" when="op_sel"/>
    <modifier name="index_key" field="OPSEL[1:0]" notation="decimal" when="index_key"/>
    <rule holds="not (index_key and OPSEL[1]) or WAVE == 64" text="index_key is 0 or 1 in wave32"/>
    <use groups="wmma_extras wmma_signs"/>
  </form>
  <group name="wmma_extras"/>

  <!-- Dual issue. Traits: `y_only` where an instruction can only be the second of a pair. -->
  <encoding name="VOPD" fields="SRCX0=8:0 VSRCX1=16:9 OPY=21:17 OPX=25:22 ENCODING=31:26=110010 SRCY0=40:32 VSRCY1=48:41 VDSTY=55:49 VDSTX=63:56" literals="SRCX0 SRCY0"/>
  <family name="VOPD" forms="VOPD_X VOPD_Y VOPD3_X VOPD3_Y"/>
  <form name="VOPD_X" encoding="VOPD" part="first" when="not (y_only or vopd3_only)" bus="2" bus_code="src2 ? 106 : 0">
    <operand name="vdst" field="1 VDSTX" kind="vgpr" access="out"/>
    <operand name="src0" field="SRCX0" kind="dual_src"/>
    <operand name="src1" field="1 VSRCX1" kind="vgpr"/>
    <operand name="src2" code="106" when="0"/>
    <operand name="literal" code="255" kind="literal"/>
    <rule holds="WAVE == 32" text="dual issue needs wave32"/>
  </form>
  <form name="VOPD_Y" encoding="VOPD" part="second" when="not vopd3_only" bus="2" bus_code="src2 ? 106 : 0">
    <operand name="vdst" field="1 VDSTY !VDSTX[0]" kind="vgpr" access="out"/>
    <operand name="src0" field="SRCY0" kind="dual_src"/>
    <operand name="src1" field="1 VSRCY1" kind="vgpr"/>
    <operand name="src2" code="106" when="0"/>
    <operand name="literal" code="255" kind="literal"/>
    <rule holds="not (SRCX0[8] and SRCY0[8]) or SRCX0[1:0] != SRCY0[1:0] or src0_may_share" text="the two src0 registers must be in different banks: their numbers must differ modulo 4"/>
    <rule holds="not src1 or OPX == 8 or (OPX == 2) != middle_literal or VSRCX1 % (middle_literal ? 2 : 4) != VSRCY1 % (middle_literal ? 2 : 4) or src1_may_share" text="the two src1 registers must be in different banks: their numbers must differ modulo 4"/>
  </form>
  <let name="src0_may_share" is="0"/>
  <let name="src1_may_share" is="0"/>

  <encoding name="VINTERP" fields="VDST=7:0 WAITEXP=10:8 OPSEL=14:11 CLMP=15 OP=22:16 ENCODING=31:24=11001101 SRC0=40:32 SRC1=49:41 SRC2=58:50 NEG=63:61"/>
  <family name="VINTERP" forms="VINTERP"/>
  <form name="VINTERP" encoding="VINTERP" halves="has_halves" marked="names_halves">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out" half="OPSEL[3]"/>
    <operand name="src0" field="SRC0" kind="vgpr" neg="NEG[0]" half="OPSEL[0]"/>
    <operand name="src1" field="SRC1" kind="vgpr" neg="NEG[1]" half="OPSEL[1]"/>
    <operand name="src2" field="SRC2" kind="vgpr" neg="NEG[2]" half="OPSEL[2]"/>
    <modifier name="clamp" field="CLMP"/>
    <modifier name="op_sel" field="OPSEL" notation="flags" when="op_sel"/>
    <modifier name="wait_exp" field="WAITEXP" notation="decimal" shown="true"/>
  </form>
  <encoding name="LDSDIR" fields="VDST=7:0 ATTR_CHAN=9:8 ATTR=15:10 WAIT_VDST=19:16 OP=21:20 ENCODING=31:24=11001110"/>
  <family name="LDSDIR" forms="LDSDIR"/>
  <form name="LDSDIR" encoding="LDSDIR|VDSDIR">
    <operand name="vdst" field="1 VDST" kind="vgpr" access="out"/>
    <operand name="attr" field="ATTR ATTR_CHAN" notation="attribute" format="b8"/>
    <use groups="attribute_rule"/>
    <modifier name="wait_vdst" field="WAIT_VDST" notation="decimal" shown="true"/>
    <modifier name="wait_va_vdst" field="WAIT_VA_VDST" notation="decimal" shown="true"/>
    <modifier name="wait_vm_vsrc" field="WAIT_VM_VSRC" notation="decimal" shown="true"/>
  </form>

  <encoding name="MUBUF" fields="OFFSET=11:0 SLC=12 DLC=13 GLC=14 OP=25:18 ENCODING=31:26=111000 VADDR=39:32 VDATA=47:40 SRSRC=52:48 TFE=53 OFFEN=54 IDXEN=55 SOFFSET=63:56"/>
  <encoding name="MTBUF" fields="OFFSET=11:0 SLC=12 DLC=13 GLC=14 OP=18:15 FORMAT=25:19 ENCODING=31:26=111010 VADDR=39:32 VDATA=47:40 SRSRC=52:48 TFE=53 OFFEN=54 IDXEN=55 SOFFSET=63:56"/>
  <table name="unified_formats" prefix="BUF_FMT_" rows="INVALID 8_UNORM 8_SNORM 8_USCALED 8_SSCALED 8_UINT 8_SINT 16_UNORM 16_SNORM 16_USCALED 16_SSCALED 16_UINT 16_SINT 16_FLOAT 8_8_UNORM 8_8_SNORM 8_8_USCALED 8_8_SSCALED 8_8_UINT 8_8_SINT 32_UINT 32_SINT 32_FLOAT 16_16_UNORM 16_16_SNORM 16_16_USCALED 16_16_SSCALED 16_16_UINT 16_16_SINT 16_16_FLOAT 10_11_11_FLOAT 11_11_10_FLOAT 10_10_10_2_UNORM 10_10_10_2_SNORM 10_10_10_2_UINT 10_10_10_2_SINT 2_10_10_10_UNORM 2_10_10_10_SNORM 2_10_10_10_USCALED 2_10_10_10_SSCALED 2_10_10_10_UINT 2_10_10_10_SINT 8_8_8_8_UNORM 8_8_8_8_SNORM 8_8_8_8_USCALED 8_8_8_8_SSCALED 8_8_8_8_UINT 8_8_8_8_SINT 32_32_UINT 32_32_SINT 32_32_FLOAT 16_16_16_16_UNORM 16_16_16_16_SNORM 16_16_16_16_USCALED 16_16_16_16_SSCALED 16_16_16_16_UINT 16_16_16_16_SINT 16_16_16_16_FLOAT 32_32_32_UINT 32_32_32_SINT 32_32_32_FLOAT 32_32_32_32_UINT 32_32_32_32_SINT 32_32_32_32_FLOAT"/>

  <encoding name="MIMG" fields="NSA=0 DIM=4:2 UNRM=7 DMASK=11:8 SLC=12 DLC=13 GLC=14 R128=15 A16=16 D16=17 OP=25:18 ENCODING=31:26=111100 VADDR=39:32 VDATA=47:40 SRSRC=52:48 TFE=53 LWE=54 SSAMP=62:58"/>
  <extension name="NSA" when="NSA" fields="ADDR1=7:0 ADDR2=15:8 ADDR3=23:16 ADDR4=31:24"/>
  <form name="MIMG_NSA" encoding="MIMG" extension="NSA">
    <operand name="vaddr" field="1 VADDR" then="ADDR1 ADDR2 ADDR3 ADDR4" kind="vgpr" width="image_address" when="not bvh_node"/>
    <operand name="vaddr" field="1 VADDR" then="ADDR1 ADDR2 ADDR3 ADDR4" kind="vgpr" width="1 + wide_node; 1; 3; 3; A16 ? 0 : 3" when="bvh_node"/>
    <use groups="image"/>
  </form>

  <encoding name="FLAT" fields="OFFSET=12:0 DLC=13 GLC=14 SLC=15 SEG=17:16=00 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 SVE=55 VDST=63:56"/>
  <encoding name="GLOBAL" fields="OFFSET=12:0 DLC=13 GLC=14 SLC=15 SEG=17:16=10 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 SVE=55 VDST=63:56"/>
  <encoding name="SCRATCH" fields="OFFSET=12:0 DLC=13 GLC=14 SLC=15 SEG=17:16=01 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 SVE=55 VDST=63:56"/>
  <let name="no_scratch_saddr" is="no_saddr"/>
  <let name="no_scratch_vaddr" is="not SVE"/>
  <group name="flat_address">
    <operand name="vaddr" field="1 ADDR" kind="vgpr" format="u64"/>
    <fill field="SADDR" value="null"/>
    <modifier name="offset" field="OFFSET[11:0]" notation="decimal"/>
  </group>

  <encoding name="EXP" fields="EN=3:0 TARGET=9:4 DONE=11 ROW=13 ENCODING=31:26=111110 VSRC0=39:32 VSRC1=47:40 VSRC2=55:48 VSRC3=63:56"/>
  <table name="export_targets" rows="0..7=mrt#0 mrtz 12..16=pos#0 20=prim 21..22=dual_src_blend#0"/>
</layer>
