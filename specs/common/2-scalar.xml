<!-- The forms of scalar instructions, and their packed immediates. -->
<layer>
  <encoding name="SOP1" fields="SSRC0=7:0 OP=15:8 SDST=22:16 ENCODING=31:23=101111101" literals="SSRC0"/>
  <encoding name="SOP2" fields="SSRC0=7:0 SSRC1=15:8 SDST=22:16 OP=29:23 ENCODING=31:30=10" literals="SSRC0 SSRC1"/>
  <encoding name="SOPC" fields="SSRC0=7:0 SSRC1=15:8 OP=22:16 ENCODING=31:23=101111110" literals="SSRC0 SSRC1"/>
  <encoding name="SOPK" fields="SIMM16=15:0 SDST=22:16 OP=27:23 ENCODING=31:28=1011"/>
  <encoding name="SOPP" fields="SIMM16=15:0 OP=22:16 ENCODING=31:23=101111111"/>
  <extension name="LITERAL" fields="LITERAL=31:0"/>

  <family name="SOP1" forms="SOP1"/>
  <family name="SOP2" forms="SOP2"/>
  <family name="SOPC" forms="SOPC"/>
  <family name="SOPK" forms="SOPK SOPK_LITERAL"/>
  <family name="SOPP" forms="SOPP"/>
  <family name="SMRD" forms="SMRD SMRD_LITERAL"/>
  <family name="SMEM" forms="SMEM"/>

  <group name="salu">
    <operand name="sdst" field="SDST" kind="sreg" access="out"/>
    <operand name="ssrc0" field="SSRC0" kind="ssrc"/>
    <operand name="ssrc1" field="SSRC1" kind="ssrc"/>
  </group>
  <form name="SOP1" encoding="SOP1">
    <use groups="salu"/>
    <operand name="message" field="SSRC0" notation="sendmsg" format="b8"/>
  </form>
  <form name="SOP2" encoding="SOP2">
    <use groups="salu"/>
    <operand name="literal" code="255" kind="literal"/>
  </form>
  <form name="SOPC" encoding="SOPC">
    <use groups="salu"/>
    <operand name="mode" field="SSRC1" notation="gpr_idx" format="b8"/>
  </form>
  <form name="SOPK" encoding="SOPK" when="not literal">
    <use groups="salu"/>
    <operand name="simm16" field="SIMM16" notation="bits" format="b16"/>
    <fill field="SDST" value="null" when="needs_null"/>
    <rule holds="not needs_null or SDST == null" text="the manual allows a register here, but LLVM takes only null" warning="true"/>
  </form>
  <form name="SOPK_LITERAL" encoding="SOPK" extension="LITERAL" when="literal">
    <operand name="simm16" field="SIMM16" notation="bits" format="b16"/>
    <operand name="literal" field="LITERAL" notation="small"/>
  </form>
  <form name="SOPP" encoding="SOPP">
    <operand name="simm16" field="SIMM16" notation="small" format="b16" when="not optional"/>
    <operand name="simm16" field="SIMM16" notation="decimal" format="b16" when="optional and SIMM16"/>
  </form>

  <group name="smrd">
    <operand name="sdata" field="SDST" kind="smem_data" access="out"/>
    <operand name="sbase" field="SBASE 0" kind="sreg" format="u64"/>
  </group>
  <form name="SMRD" encoding="SMRD">
    <use groups="smrd"/>
    <operand name="soffset" field="OFFSET" kind="ssrc_register" format="u32" when="not IMM"/>
    <operand name="offset" field="OFFSET" notation="hex" format="u32" when="IMM"/>
  </form>
  <form name="SMRD_LITERAL" encoding="SMRD" extension="OFFSET" when="offset">
    <use groups="smrd"/>
    <operand name="soffset" field="OFFSET" when="0"/>
    <operand name="offset" field="LITERAL" notation="hex" format="u32"/>
  </form>
  <!-- Each generation has its own `smem_offset`. -->
  <form name="SMEM" encoding="SMEM">
    <operand name="sdata" field="SDATA" kind="smem_data" access="out" returns="atomic and GLC"/>
    <operand name="sbase" field="SBASE 0" kind="sreg" format="u64"/>
    <operand name="probe" field="SDATA" notation="small" format="b8"/>
    <operand name="length" field="SDATA[4:0]" notation="small" format="u8"/>
    <use groups="smem_offset smem_cache"/>
  </form>
  <group name="smem_cache">
    <modifier name="glc" field="GLC" when="sdata and sbase"/>
    <modifier name="dlc" field="DLC" when="sdata and sbase"/>
  </group>

  <packed name="waitcnt" style="named" separator=" " fields="VMCNT=3:0 EXPCNT=6:4 LGKMCNT=11:8" parts="counters"/>
  <group name="counters">
    <part name="vmcnt" field="VMCNT" default="max"/>
    <part name="expcnt" field="EXPCNT" default="max"/>
    <part name="lgkmcnt" field="LGKMCNT" default="max"/>
  </group>

  <packed name="hwreg" style="positional" open="hwreg(" separator=", " close=")" fields="ID=5:0 OFFSET=10:6 SIZE_LESS_1=15:11">
    <part name="id" field="ID" notation="hardware_registers"/>
    <part name="offset" field="OFFSET" default="0" when="OFFSET or SIZE_LESS_1 != 31"/>
    <part name="size" field="SIZE_LESS_1" notation="count" default="max" when="OFFSET or SIZE_LESS_1 != 31"/>
  </packed>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=MODE STATUS TRAPSTS HW_ID GPR_ALLOC LDS_ALLOC IB_STS 0..63=#0"/>

  <packed name="sendmsg" style="positional" open="sendmsg(" separator=", " close=")" otherwise="decimal" fields="MESSAGE=3:0 OPERATION=6:4 STREAM=9:8">
    <part name="message" field="MESSAGE" notation="messages"/>
    <part name="operation" field="OPERATION" notation="gs_operations" default="0" when="MESSAGE == 2"/>
    <part name="operation" field="OPERATION" notation="gs_done_operations" default="0" when="MESSAGE == 3"/>
    <part name="operation" field="OPERATION" notation="system_operations" default="0" when="MESSAGE == 15"/>
    <part name="stream" field="STREAM" default="0" when="(MESSAGE == 2 or MESSAGE == 3) and OPERATION"/>
  </packed>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT GS GS_DONE 15=SYSMSG"/>
  <table name="gs_operations" prefix="GS_OP_" rows="1=CUT EMIT EMIT_CUT"/>
  <table name="gs_done_operations" prefix="GS_OP_" rows="NOP CUT EMIT EMIT_CUT"/>
  <table name="system_operations" prefix="SYSMSG_OP_" rows="1=ECC_ERR_INTERRUPT REG_RD HOST_TRAP_ACK TTRACE_PC"/>

  <packed name="gpr_idx" style="set" open="gpr_idx(" separator="," close=")" otherwise="hex" fields="SRC0=0 SRC1=1 SRC2=2 DST=3">
    <part name="src0" field="SRC0" flag="SRC0"/>
    <part name="src1" field="SRC1" flag="SRC1"/>
    <part name="src2" field="SRC2" flag="SRC2"/>
    <part name="dst" field="DST" flag="DST"/>
  </packed>

  <group name="dependency_counters">
    <part name="depctr_hold_cnt" field="HOLD_CNT" default="max"/>
    <part name="depctr_sa_sdst" field="SA_SDST" default="max"/>
    <part name="depctr_va_vdst" field="VA_VDST" default="max"/>
    <part name="depctr_va_sdst" field="VA_SDST" default="max"/>
    <part name="depctr_va_ssrc" field="VA_SSRC" default="max"/>
    <part name="depctr_va_vcc" field="VA_VCC" default="max"/>
    <part name="depctr_vm_vsrc" field="VM_VSRC" default="max"/>
  </group>

  <packed name="delay_alu" style="named" separator=" | " otherwise="decimal" fields="INSTID0=3:0 INSTSKIP=6:4 INSTID1=10:7">
    <part name="instid0" field="INSTID0" notation="dependencies" default="0"/>
    <part name="instskip" field="INSTSKIP" notation="skips" default="0"/>
    <part name="instid1" field="INSTID1" notation="dependencies" default="0"/>
  </packed>
  <table name="dependencies" rows="NO_DEP 1..4=VALU_DEP_#1 5..7=TRANS32_DEP_#1 FMA_ACCUM_CYCLE_1 9..11=SALU_CYCLE_#1"/>
  <table name="skips" rows="SAME NEXT 2..5=SKIP_#1"/>

  <packed name="version" style="set" separator="|" otherwise="hex" fields="VERSION=7:0 W64=13 W32=14 MDP=15">
    <part name="version" field="VERSION" notation="versions"/>
    <part name="w64" field="W64" flag="UC_VERSION_W64_BIT"/>
    <part name="w32" field="W32" flag="UC_VERSION_W32_BIT"/>
    <part name="mdp" field="MDP" flag="UC_VERSION_MDP_BIT"/>
  </packed>
  <table name="versions" prefix="UC_VERSION_" rows="GFX7 4=GFX10 6=GFX11 9=GFX12 0..255=#0"/>
</layer>
