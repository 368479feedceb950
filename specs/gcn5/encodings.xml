<layer extends="gcn3">
  <remove codes="tba tma"/>
  <codes name="ttmps" range="108..123" file="ttmp" alignment="4" bus="true"/>
  <codes name="src_shared_base" range="235" dwords="2" alias="shared_base" bus="true"/>
  <codes name="src_shared_limit" range="236" dwords="2" alias="shared_limit" bus="true"/>
  <codes name="src_private_base" range="237" dwords="2" alias="private_base" bus="true"/>
  <codes name="src_private_limit" range="238" dwords="2" alias="private_limit" bus="true"/>
  <codes name="src_pops_exiting_wave_id" range="239" dwords="2" alias="pops_exiting_wave_id" bus="true"/>
  <packed name="waitcnt" style="named" separator=" " fields="VMCNT=15:14,3:0 EXPCNT=6:4 LGKMCNT=11:8" parts="counters"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=MODE STATUS TRAPSTS HW_ID GPR_ALLOC LDS_ALLOC IB_STS 15=SH_MEM_BASES TBA_LO TBA_HI TMA_LO TMA_HI 0..63=#0"/>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT GS GS_DONE SAVEWAVE STALL_WAVE_GEN HALT_WAVES ORDERED_PS_DONE EARLY_PRIM_DEALLOC GS_ALLOC_REQ GET_DOORBELL 15=SYSMSG"/>
  <table name="system_operations" prefix="SYSMSG_OP_" rows="1=ECC_ERR_INTERRUPT REG_RD 4=TTRACE_PC"/>
  <swizzle name="swizzle" rotates="true"/>

  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 SOE=14 NV=15 GLC=16 IMM=17 OP=25:18 ENCODING=31:26=110000 OFFSET=52:32 SOFFSET=63:57"/>
  <group name="smem_offset">
    <operand name="soffset" field="OFFSET[6:0]" kind="sreg" format="u32" when="not IMM and not SOE"/>
    <operand name="soffset" field="SOFFSET" kind="sreg" format="u32" when="SOE"/>
    <operand name="offset" field="OFFSET" notation="signed_hex" format="i32" when="IMM and not SOE"/>
    <modifier name="offset" field="OFFSET" notation="signed_hex" shown="true" when="offset and IMM and SOE"/>
    <rule holds="not (buffered and offset and OFFSET[20])" text="a buffer offset cannot be negative"/>
  </group>

  <encoding name="VOP3A" fields="VDST=7:0 ABS=10:8 OPSEL=14:11 CLMP=15 OP=25:16 ENCODING=31:26=110100 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61"/>
  <encoding name="VOP3P" fields="VDST=7:0 NEG_HI=10:8 OPSEL=13:11 OPSEL_HI2=14 CLMP=15 OP=22:16 ENCODING=31:23=110100111 SRC0=40:32 SRC1=49:41 SRC2=58:50 OPSEL_HI=60:59 NEG=63:61"/>
  <extension name="SDWA" when="SRC0 == 249" fields="VSRC0=7:0 DST_SEL=10:8 DST_UNUSED=12:11 CLMP=13 OMOD=15:14 SRC0_SEL=18:16 SRC0_SEXT=19 SRC0_NEG=20 SRC0_ABS=21 S0=23 SRC1_SEL=26:24 SRC1_SEXT=27 SRC1_NEG=28 SRC1_ABS=29 S1=31"/>
  <extension name="SDWAB" when="SRC0 == 249" fields="VSRC0=7:0 SDST=14:8 SD=15 SRC0_SEL=18:16 SRC0_SEXT=19 SRC0_NEG=20 SRC0_ABS=21 S0=23 SRC1_SEL=26:24 SRC1_SEXT=27 SRC1_NEG=28 SRC1_ABS=29 S1=31"/>
  <group name="sdwa_sources">
    <operand name="src0" field="!S0 VSRC0" kind="src_inline" neg="SRC0_NEG" abs="SRC0_ABS" sext="SRC0_SEXT"/>
    <operand name="src1" field="!S1 VSRC1" kind="src_inline" neg="SRC1_NEG" abs="SRC1_ABS" sext="SRC1_SEXT"/>
  </group>
  <form name="VOPC_SDWA" encoding="VOPC" extension="SDWAB" suffix="_sdwa" when="has_sdwa" bus="bus">
    <operand name="sdst" code="106" kind="carry" access="out" when="not SD"/>
    <operand name="sdst" field="SDST" kind="sreg" access="out" when="SD"/>
    <use groups="sdwa_sources sdwa_selects"/>
  </form>

  <encoding name="MIMG" fields="DMASK=11:8 UNRM=12 GLC=13 DA=14 A16=15 TFE=16 LWE=17 OP=24:18 SLC=25 ENCODING=31:26=111100 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SSAMP=57:53 D16=63"/>
  <encoding name="FLAT" fields="OFFSET=12:0 LDS=13 SEG=15:14=00 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 NV=55 VDST=63:56"/>
  <encoding name="GLOBAL" fields="OFFSET=12:0 LDS=13 SEG=15:14=10 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 NV=55 VDST=63:56"/>
  <encoding name="SCRATCH" fields="OFFSET=12:0 LDS=13 SEG=15:14=01 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 NV=55 VDST=63:56"/>
  <group name="flat_address">
    <operand name="vaddr" field="1 ADDR" kind="vgpr" format="u64"/>
    <modifier name="offset" field="OFFSET[11:0]" notation="decimal"/>
  </group>
</layer>
