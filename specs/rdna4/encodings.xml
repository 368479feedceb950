<layer extends="rdna3.5">
  <remove encoding="LDSDIR DS MUBUF MTBUF MIMG FLAT GLOBAL SCRATCH EXP"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=WAVE_MODE WAVE_STATUS 4=WAVE_STATE_PRIV WAVE_GPR_ALLOC WAVE_LDS_ALLOC IB_STS 10=PERF_SNAPSHOT_DATA PERF_SNAPSHOT_PC_LO PERF_SNAPSHOT_PC_HI 15=PERF_SNAPSHOT_DATA1 PERF_SNAPSHOT_DATA2 WAVE_EXCP_FLAG_PRIV WAVE_EXCP_FLAG_USER WAVE_TRAP_CTRL WAVE_SCRATCH_BASE_LO WAVE_SCRATCH_BASE_HI 23=WAVE_HW_ID1 WAVE_HW_ID2 26=WAVE_SCHED_MODE 29=SHADER_CYCLES_LO SHADER_CYCLES_HI WAVE_DVGPR_ALLOC_LO WAVE_DVGPR_ALLOC_HI 1=MODE STATUS 4=STATE_PRIV GPR_ALLOC LDS_ALLOC 17=EXCP_FLAG_PRIV EXCP_FLAG_USER TRAP_CTRL SCRATCH_BASE_LO SCRATCH_BASE_HI 23=HW_ID1 HW_ID2 31=DVGPR_ALLOC_LO DVGPR_ALLOC_HI 0..63=#0"/>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT HS_TESSFACTOR DEALLOC_VGPRS 9=GS_ALLOC_REQ 128=RTN_GET_DOORBELL RTN_GET_DDID RTN_GET_TMA RTN_GET_REALTIME RTN_SAVE_WAVE RTN_GET_TBA RTN_GET_TBA_TO_PC RTN_GET_SE_AID_ID"/>

  <!-- Temporal hints. At system scope, hint 3 bypasses the caches. -->
  <table name="load_hints" prefix="TH_LOAD_" rows="RT NT HT LU NT_RT RT_NT NT_HT 7..7=#7"/>
  <table name="store_hints" prefix="TH_STORE_" rows="RT NT HT WB NT_RT RT_NT NT_HT NT_WB"/>
  <table name="atomic_hints" prefix="TH_ATOMIC_" rows="RT RETURN NT NT_RETURN CASCADE_RT 6=CASCADE_NT 1=RT_RETURN 0..7=#0"/>
  <table name="load_bypass" prefix="TH_LOAD_" rows="3=BYPASS"/>
  <table name="store_bypass" prefix="TH_STORE_" rows="3=BYPASS"/>
  <table name="scopes" prefix="SCOPE_" rows="CU SE DEV SYS"/>
  <let name="bypasses" is="TH == 3 and SCOPE == 3"/>
  <let name="has_data" is="(vdst or vdata or vaddr or vaddr0 or srsrc or saddr or sdata and sbase or cache) and not bvh_node"/>
  <group name="cache">
    <modifier name="th" field="TH" notation="load_hints" when="has_data and not (store or atomic or bypasses)"/>
    <modifier name="th" field="TH" notation="load_bypass" when="has_data and not (store or atomic) and bypasses"/>
    <modifier name="th" field="TH" notation="store_hints" when="store and not bypasses"/>
    <modifier name="th" field="TH" notation="store_bypass" when="store and bypasses"/>
    <modifier name="th" field="TH" notation="atomic_hints" when="atomic"/>
    <modifier name="scope" field="SCOPE" notation="scopes" when="has_data"/>
    <modifier name="nv" field="NV" when="has_data"/>
    <rule holds="not always_returns or returning" text="this atomic has only a returning form"/>
  </group>

  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 OP=18:13 NV=20 SCOPE=22:21 TH=24:23 ENCODING=31:26=111101 IOFFSET=55:32 SOFFSET=63:57"/>
  <group name="smem_offset">
    <operand name="soffset" field="SOFFSET" kind="sreg" format="u32" when="length or SOFFSET != null"/>
    <operand name="offset" field="IOFFSET" notation="signed_hex" format="i32" when="length or SOFFSET == null"/>
    <modifier name="offset" field="IOFFSET" notation="signed_hex" shown="true" when="offset and not length and SOFFSET != null"/>
    <rule holds="not (buffered and IOFFSET[23])" text="a buffer offset cannot be negative"/>
  </group>
  <group name="smem_cache">
    <modifier name="scale_offset" field="SCALE_OFFSET" when="sdata and sbase"/>
    <rule holds="not (buffered and SCALE_OFFSET)" warning="true" text="scale_offset does not apply to a buffer"/>
    <use groups="cache"/>
  </group>

  <!-- LLVM writes only the high halves here, and in VOP3 leaves the choice to op_sel. -->
  <let name="names_halves" is="named_halves"/>
  <encoding name="VOP1" fields="SRC0=8:0 OP=15:9 VDST=24:17 ENCODING=31:25=0111111" literals="SRC0"/>
  <let name="src0_may_share" is="OPX == 8 and OPY == 8"/>
  <encoding name="VDSDIR" fields="VDST=7:0 ATTR_CHAN=9:8 ATTR=15:10 WAIT_VA_VDST=19:16 OP=21:20 WAIT_VM_VSRC=23 ENCODING=31:24=11001110"/>

  <encoding name="VDS" fields="OFFSET0=7:0 OFFSET1=15:8 OP=25:18 ENCODING=31:26=110110 ADDR=39:32 DATA0=47:40 DATA1=55:48 VDST=63:56"/>
  <encoding name="VBUFFER" fields="SOFFSET=6:0 NV=7 OP=21:14 TFE=22 ENCODING=31:26=110001 VDATA=39:32 RSRC=49:41 SCOPE=51:50 TH=54:52 FORMAT=61:55 OFFEN=62 IDXEN=63 VADDR=71:64 IOFFSET=95:72"/>
  <kind name="buffer_offset" takes="sreg"/>

  <encoding name="VIMAGE" fields="DIM=2:0 R128=4 D16=5 A16=6 NV=7 OP=21:14 DMASK=25:22 ENCODING=31:26=110100 VDATA=39:32 RSRC=49:41 SCOPE=51:50 TH=54:52 TFE=55 VADDR4=63:56 VADDR0=71:64 VADDR1=79:72 VADDR2=87:80 VADDR3=95:88"/>
  <encoding name="VSAMPLE" fields="DIM=2:0 TFE=3 R128=4 D16=5 A16=6 NV=7 UNRM=13 OP=21:14 DMASK=25:22 ENCODING=31:26=111001 VDATA=39:32 LWE=40 RSRC=49:41 SCOPE=51:50 TH=54:52 SAMP=63:55 VADDR0=71:64 VADDR1=79:72 VADDR2=87:80 VADDR3=95:88"/>
  <family name="VIMAGE" forms="VIMAGE"/>
  <family name="VSAMPLE" forms="VSAMPLE"/>
  <group name="vimage">
    <operand name="vaddr" field="1 VADDR0" then="VADDR1 VADDR2 VADDR3 VADDR4" kind="vgpr" width="image_address" when="not bvh_node"/>
    <operand name="vaddr" field="1 VADDR0" then="VADDR1 VADDR2 VADDR3 VADDR4" kind="vgpr" width="1 + wide_node; 1; 3; 3; A16 ? 0 : 3" when="bvh_node and not instanced"/>
    <operand name="vaddr" field="1 VADDR0" then="VADDR1 VADDR2 VADDR3 VADDR4" kind="vgpr" width="2; 2; 3; 3; 1 + two_nodes" when="instanced"/>
    <use groups="image"/>
  </group>
  <form name="VIMAGE" encoding="VIMAGE"><use groups="vimage"/></form>
  <form name="VSAMPLE" encoding="VSAMPLE"><use groups="vimage"/></form>

  <encoding name="VFLAT" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101100 VDST=39:32 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <encoding name="VGLOBAL" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101110 VDST=39:32 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <encoding name="VSCRATCH" fields="SADDR=6:0 NV=7 OP=21:14 ENCODING=31:24=11101101 VDST=39:32 SVE=49 SCOPE=51:50 TH=54:52 VSRC=62:55 VADDR=71:64 IOFFSET=95:72"/>
  <group name="flat_address">
    <operand name="vaddr" field="1 VADDR" kind="vgpr" format="u64"/>
    <fill field="SADDR" value="null"/>
    <use groups="segment_offset"/>
  </group>

  <encoding name="VEXPORT" fields="EN=3:0 TARGET=9:4 DONE=11 ROW=13 ENCODING=31:26=111110 VSRC0=39:32 VSRC1=47:40 VSRC2=55:48 VSRC3=63:56"/>
</layer>
