<layer extends="rdna4">
  <remove encoding="VINTERP VDSDIR VSAMPLE VEXPORT"/>
  <!-- A wave can have more vector registers than a field can name, so a range may run on past v255. -->
  <codes name="vgprs" range="256..511" file="v" alignment="2" overrun="31"/>
  <codes name="src_flat_scratch_base_lo" range="230" dwords="2" bus="true"/>
  <codes name="src_flat_scratch_base_hi" range="231" bus="true"/>
  <codes name="literal64" range="254" literal="2" bus="true"/>
  <codes name="unaligned_vgprs" range="256..511" file="v" overrun="31"/>
  <kind name="unaligned_vgpr" takes="unaligned_vgprs"/>
  <kind name="long_literal" takes="literal64"/>
  <kind name="src_no_inline" takes="vgprs ssrc_register literal32"/>
  <!-- The manual keeps 64-bit literals out of VOP3, but LLVM writes one there when told to. -->
  <codes name="forced_literal64" range="254" literal="2" bus="true" on_request="true"/>
  <kind name="vop3_ssrc" takes="ssrc_inline literal32 forced_literal64"/>
  <group name="short_source_rules"/>
  <group name="long_source_rules">
    <rule holds="not (src0 and SRC0 == 254 or src1 and SRC1 == 254 or src2 and SRC2 == 254)" warning="true" text="AMD's manual allows a 64-bit literal only in the one-dword encodings"/>
  </group>
  <let name="long_literals" is="1"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=WAVE_MODE WAVE_STATUS 4=WAVE_STATE_PRIV WAVE_GPR_ALLOC WAVE_LDS_ALLOC IB_STS 10=PERF_SNAPSHOT_DATA PERF_SNAPSHOT_PC_LO PERF_SNAPSHOT_PC_HI 15=PERF_SNAPSHOT_DATA1 PERF_SNAPSHOT_DATA2 WAVE_EXCP_FLAG_PRIV WAVE_EXCP_FLAG_USER WAVE_TRAP_CTRL WAVE_SCRATCH_BASE_LO WAVE_SCRATCH_BASE_HI 23=WAVE_HW_ID1 WAVE_HW_ID2 26=WAVE_SCHED_MODE 28=IB_STS2 SHADER_CYCLES_LO SHADER_CYCLES_HI WAVE_DVGPR_ALLOC_LO WAVE_DVGPR_ALLOC_HI XNACK_STATE_PRIV XNACK_MASK 1=MODE STATUS 4=STATE_PRIV GPR_ALLOC LDS_ALLOC 17=EXCP_FLAG_PRIV EXCP_FLAG_USER TRAP_CTRL SCRATCH_BASE_LO SCRATCH_BASE_HI 23=HW_ID1 HW_ID2 31=DVGPR_ALLOC_LO DVGPR_ALLOC_HI 0..63=#0"/>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT HS_TESSFACTOR DEALLOC_VGPRS 9=GS_ALLOC_REQ SAVEWAVE_HAS_TDM 128=RTN_GET_DOORBELL RTN_GET_DDID RTN_GET_TMA RTN_GET_REALTIME RTN_SAVE_WAVE RTN_GET_TBA RTN_GET_TBA_TO_PC RTN_GET_SE_AID_ID RTN_GET_CLUSTER_BARRIER_STATE"/>
  <table name="wide_dpp_ctrl" rows="0x150..0x15f=row_share:#0"/>
  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 OP=18:13 NV=20 SCOPE=22:21 TH=24:23 ENCODING=31:26=111101 IOFFSET=55:32 SCALE_OFFSET=56 SOFFSET=63:57"/>

  <encoding name="VOP3P" fields="VDST=7:0 NEG_HI=10:8 OPSEL=13:11 OPSEL_HI2=14 CLMP=15 OP=23:16 ENCODING=31:24=11001100 SRC0=40:32 SRC1=49:41 SRC2=58:50 OPSEL_HI=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <table name="matrix_formats" prefix="MATRIX_FMT_" rows="FP8 BF8 FP6 BF6 FP4 0..4=#0"/>
  <table name="scale_rows" prefix="MATRIX_SCALE_" rows="ROW0 ROW1 0..1=#0"/>
  <table name="scale_formats" prefix="MATRIX_SCALE_FMT_" rows="E8 E5M3 E4M3 0..2=#0"/>
  <group name="matrix_formats">
    <modifier name="matrix_a_fmt" field="OPSEL" notation="matrix_formats" when="formats"/>
    <modifier name="matrix_b_fmt" field="OPSEL_HI2 OPSEL_HI" notation="matrix_formats" when="formats"/>
  </group>
  <group name="wmma_extras">
    <use groups="matrix_formats"/>
    <modifier name="matrix_a_reuse" field="OPSEL[2]" when="reuse"/>
    <modifier name="matrix_b_reuse" field="OPSEL_HI2" when="reuse"/>
  </group>

  <!-- A scaled WMMA is one of the two instructions that load scales, followed by the WMMA itself. -->
  <encoding name="VOP3PX2" fields="SCALE_NEG_HI=10:8 SCALE_OPSEL=13:11 SCALE_OPSEL_HI2=14 SCALE_ENCODING=31:16=1100110000110101 SCALE_SRC0=40:32 SCALE_SRC1=49:41 SCALE_SRC2=58:50 SCALE_OPSEL_HI=60:59 SCALE_NEG=63:61 VDST=71:64 NEG_HI=74:72 OPSEL=77:75 OPSEL_HI2=78 OP=87:80 ENCODING=95:88=11001100 SRC0=104:96 SRC1=113:105 SRC2=122:114 OPSEL_HI=124:123 NEG=127:125"/>
  <encoding name="VOP3PX3" fields="SCALE_NEG_HI=10:8 SCALE_OPSEL=13:11 SCALE_OPSEL_HI2=14 SCALE_ENCODING=31:16=1100110000111010 SCALE_SRC0=40:32 SCALE_SRC1=49:41 SCALE_SRC2=58:50 SCALE_OPSEL_HI=60:59 SCALE_NEG=63:61 VDST=71:64 NEG_HI=74:72 OPSEL=77:75 OPSEL_HI2=78 OP=87:80 ENCODING=95:88=11001100 SRC0=104:96 SRC1=113:105 SRC2=122:114 OPSEL_HI=124:123 NEG=127:125"/>
  <family name="WMMA_SCALE" forms="WMMA_SCALE WMMA_SCALE16"/>
  <family name="LOAD_SCALE" forms="LOAD_SCALE"/>
  <group name="scales">
    <operand name="scale0" field="SCALE_SRC0|SRC0" kind="src_inline"/>
    <operand name="scale1" field="SCALE_SRC1|SRC1" kind="src_inline"/>
    <fill field="SCALE_SRC2|SRC2" value="256"/>
    <modifier name="matrix_a_scale" field="SCALE_OPSEL|OPSEL[0]" notation="scale_rows"/>
    <modifier name="matrix_b_scale" field="SCALE_OPSEL_HI|OPSEL_HI[0]" notation="scale_rows"/>
    <modifier name="matrix_a_scale_fmt" field="SCALE_NEG|NEG[1:0]" notation="scale_formats"/>
    <modifier name="matrix_b_scale_fmt" field="SCALE_NEG_HI|NEG_HI[1:0]" notation="scale_formats"/>
    <modifier name="matrix_a_reuse" field="SCALE_OPSEL|OPSEL[2]"/>
    <modifier name="matrix_b_reuse" field="SCALE_OPSEL_HI2|OPSEL_HI2"/>
  </group>
  <form name="LOAD_SCALE" encoding="VOP3P" suffix="_e64" suffixed="0" bus="bus"><use groups="scales"/></form>
  <form name="WMMA_SCALE" encoding="VOP3PX2" suffix="_e64" suffixed="0" when="not scale16"><use groups="wmma_operands matrix_formats scales wmma_signs"/></form>
  <form name="WMMA_SCALE16" encoding="VOP3PX3" suffix="_e64" suffixed="0" when="scale16"><use groups="wmma_operands matrix_formats scales wmma_signs"/></form>

  <!-- Traits: `vopd3_only`; `vopd3_x` where an instruction that is `y_only` can be first here; `x_only`. -->
  <encoding name="VOPD3" fields="SRCX0=8:0 OPY=17:12 OPX=23:18 ENCODING=31:24=11001111 SRCY0=40:32 NEGX=43:41 NEGY=46:44 VSRCX1=55:48 VSRCX2=63:56 VDSTX=71:64 VSRCY1=79:72 VSRCY2=87:80 VDSTY=95:88"/>
  <family name="VOPD3" forms="VOPD3_X VOPD3_Y VOPD_X VOPD_Y"/>
  <let name="src0_may_share" is="SRCX0 == SRCY0 or OPX == 8 and OPY == 8"/>
  <let name="src1_may_share" is="VSRCX1 == VSRCY1"/>
  <form name="VOPD3_X" encoding="VOPD3" part="first" when="not literal and (not y_only or vopd3_x)" bus="2">
    <operand name="vdst" field="1 VDSTX" kind="vgpr" access="out"/>
    <operand name="src0" field="SRCX0" kind="src_inline" neg="NEGX[0]"/>
    <operand name="src1" field="1 VSRCX1" kind="vgpr" neg="NEGX[1]"/>
    <operand name="src2" field="1 VSRCX2" kind="vgpr" neg="NEGX[2]" when="SIZE"/>
    <operand name="src2" field="VSRCX2" kind="ssrc_register" when="not SIZE"/>
    <rule holds="SIZE == 1 or VDSTX + 1 != VDSTY" text="the two results must not overlap"/>
    <rule holds="not (wide and SRCX0[8] and SRCY0[8]) or SRCX0[1] != SRCY0[1] or SRCX0 == SRCY0" text="a 64-bit src0 takes two banks, and the other src0 must be in neither"/>
  </form>
  <form name="VOPD3_Y" encoding="VOPD3" part="second" when="not (literal or x_only)" bus="2">
    <operand name="vdst" field="1 VDSTY" kind="vgpr" access="out"/>
    <operand name="src0" field="SRCY0" kind="src_inline" neg="NEGY[0]"/>
    <operand name="src1" field="1 VSRCY1" kind="vgpr" neg="NEGY[1]"/>
    <operand name="src2" field="1 VSRCY2" kind="vgpr" neg="NEGY[2]" when="SIZE"/>
    <operand name="src2" field="VSRCY2" kind="ssrc_register" when="not SIZE"/>
    <modifier name="bitop3" field="VSRCY2" notation="truth_table" when="bitop3"/>
    <rule holds="VDSTX != VDSTY" text="the two results must be different registers"/>
    <rule holds="not (SRCX0[8] and SRCY0[8]) or SRCX0[1:0] != SRCY0[1:0] or SRCX0 == SRCY0" text="the two src0 registers must be the same, or in different banks: their numbers must differ modulo 4"/>
    <rule holds="not src1 or OPX == 8 or VSRCX1[1:0] != VSRCY1[1:0] or VSRCX1 == VSRCY1" text="the two src1 registers must be the same, or in different banks: their numbers must differ modulo 4"/>
  </form>

  <family name="TENSOR" forms="TENSOR"/>
  <form name="TENSOR" encoding="VIMAGE">
    <operand name="vaddr0" field="VADDR0" kind="sreg"/>
    <operand name="vaddr1" field="VADDR1" kind="sreg"/>
    <operand name="vaddr2" field="VADDR2" kind="sreg" when="VADDR2 != null or VADDR3 != null"/>
    <operand name="vaddr3" field="VADDR3" kind="sreg" when="VADDR2 != null or VADDR3 != null"/>
    <fill field="DIM" value="1"/>
    <fill field="DMASK" value="1"/>
    <fill field="VADDR4" value="null"/>
    <use groups="cache"/>
  </form>

  <encoding name="VFLAT" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101100 VDST=39:32 SCALE_OFFSET=48 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <encoding name="VGLOBAL" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101110 VDST=39:32 SCALE_OFFSET=48 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <encoding name="VSCRATCH" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101101 VDST=39:32 SCALE_OFFSET=48 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <group name="flat_address">
    <operand name="vaddr" field="1 VADDR" kind="vgpr" format="u32" width="no_saddr ? 2 : 1"/>
    <operand name="saddr" field="SADDR" kind="sreg" format="u64" when="not no_saddr"/>
    <rule holds="SADDR != 126" warning="true" text="the scalar base cannot be exec"/>
    <rule holds="not (SCALE_OFFSET and no_saddr)" warning="true" text="scale_offset needs a vector offset from a scalar base"/>
    <use groups="segment_offset"/>
  </group>
</layer>
