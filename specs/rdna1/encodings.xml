<layer extends="gcn5">
  <remove codes="flat_scratch xnack_mask"/>
  <codes name="sgprs" range="0..105" file="s" alignment="4" bus="true"/>
  <codes name="null" range="125" dwords="16"/>
  <let name="null" is="125"/>
  <kind name="vop3_ssrc" takes="ssrc_inline literal32"/>
  <let name="scalars" is="2"/>

  <packed name="waitcnt" style="named" separator=" " fields="VMCNT=15:14,3:0 EXPCNT=6:4 LGKMCNT=13:8" parts="counters"/>
  <packed name="depctr" style="named" separator=" " otherwise="hex" fields="SA_SDST=0 VA_VCC=1 VM_VSRC=4:2 VA_SSRC=8 VA_SDST=11:9 VA_VDST=15:12" parts="dependency_counters"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=MODE STATUS TRAPSTS 5=GPR_ALLOC LDS_ALLOC IB_STS 15=SH_MEM_BASES TBA_LO TBA_HI TMA_LO TMA_HI FLAT_SCR_LO FLAT_SCR_HI XNACK_MASK HW_ID1 HW_ID2 POPS_PACKER 0..63=#0"/>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT GS GS_DONE SAVEWAVE STALL_WAVE_GEN HALT_WAVES ORDERED_PS_DONE EARLY_PRIM_DEALLOC GS_ALLOC_REQ GET_DOORBELL GET_DDID 15=SYSMSG"/>

  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 DLC=14 GLC=16 OP=25:18 ENCODING=31:26=111101 OFFSET=52:32 SOFFSET=63:57"/>
  <group name="smem_offset">
    <operand name="soffset" field="SOFFSET" kind="sreg" format="u32" when="SOFFSET != null or not OFFSET"/>
    <operand name="offset" field="OFFSET" notation="signed_hex" format="i32" when="SOFFSET == null and OFFSET"/>
    <modifier name="offset" field="OFFSET" notation="signed_hex" when="offset and SOFFSET != null"/>
    <rule holds="not (buffered and offset and OFFSET[20])" text="a buffer offset cannot be negative"/>
  </group>

  <encoding name="VOP3A" fields="VDST=7:0 ABS=10:8 OPSEL=14:11 CLMP=15 OP=25:16 ENCODING=31:26=110101 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <encoding name="VOP3B" fields="VDST=7:0 SDST=14:8 CLMP=15 OP=25:16 ENCODING=31:26=110101 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <encoding name="VOP3P" fields="VDST=7:0 NEG_HI=10:8 OPSEL=13:11 OPSEL_HI2=14 CLMP=15 OP=22:16 ENCODING=31:24=11001100 SRC0=40:32 SRC1=49:41 SRC2=58:50 OPSEL_HI=60:59 NEG=63:61" literals="SRC0 SRC1 SRC2"/>
  <extension name="DPP" when="SRC0 == 250" fields="VSRC0=7:0 DPP_CTRL=16:8 FI=18 BOUND_CTRL=19 SRC0_NEG=20 SRC0_ABS=21 SRC1_NEG=22 SRC1_ABS=23 BANK_MASK=27:24 ROW_MASK=31:28"/>
  <extension name="DPP8" when="SRC0 == 233 or SRC0 == 234" fields="VSRC0=7:0 LANE_SEL=31:8"/>
  <table name="dpp_ctrl" rows="0..0xff=quad_perm:#lanes 0x101..0x10f=row_shl:#1 0x111..0x11f=row_shr:#1 0x121..0x12f=row_ror:#1 0x140=row_mirror row_half_mirror 0x150..0x15f=row_share:#0 0x160..0x16f=row_xmask:#0"/>
  <encoding name="VINTRP" fields="VSRC=7:0 ATTR_CHAN=9:8 ATTR=15:10 OP=17:16 VDST=25:18 ENCODING=31:26=110010"/>
  <family name="VOP1" forms="VOP1 VOP3+384 VOP1_SDWA VOP1_DPP VOP1_DPP8 VOP3_DPP+384 VOP3_DPP8+384"/>
  <family name="VINTRP" forms="VINTRP VOP3+512"/>

  <encoding name="DS" fields="OFFSET0=7:0 OFFSET1=15:8 GDS=17 OP=25:18 ENCODING=31:26=110110 ADDR=39:32 DATA0=47:40 DATA1=55:48 VDST=63:56"/>
  <encoding name="MUBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 DLC=15 LDS=16 OP=25:18 ENCODING=31:26=111000 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SLC=54 TFE=55 SOFFSET=63:56"/>
  <encoding name="MTBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 DLC=15 OP=53,18:16 FORMAT=25:19 ENCODING=31:26=111010 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SLC=54 TFE=55 SOFFSET=63:56"/>
  <packed name="buffer_format" style="set" open="[" separator="," close="]" otherwise="decimal" fields="FORMAT=6:0">
    <part name="format" field="FORMAT" notation="unified_formats"/>
  </packed>
  <table name="unified_formats" prefix="BUF_FMT_" rows="INVALID 8_UNORM 8_SNORM 8_USCALED 8_SSCALED 8_UINT 8_SINT 16_UNORM 16_SNORM 16_USCALED 16_SSCALED 16_UINT 16_SINT 16_FLOAT 8_8_UNORM 8_8_SNORM 8_8_USCALED 8_8_SSCALED 8_8_UINT 8_8_SINT 32_UINT 32_SINT 32_FLOAT 16_16_UNORM 16_16_SNORM 16_16_USCALED 16_16_SSCALED 16_16_UINT 16_16_SINT 16_16_FLOAT 10_11_11_UNORM 10_11_11_SNORM 10_11_11_USCALED 10_11_11_SSCALED 10_11_11_UINT 10_11_11_SINT 10_11_11_FLOAT 11_11_10_UNORM 11_11_10_SNORM 11_11_10_USCALED 11_11_10_SSCALED 11_11_10_UINT 11_11_10_SINT 11_11_10_FLOAT 10_10_10_2_UNORM 10_10_10_2_SNORM 10_10_10_2_USCALED 10_10_10_2_SSCALED 10_10_10_2_UINT 10_10_10_2_SINT 2_10_10_10_UNORM 2_10_10_10_SNORM 2_10_10_10_USCALED 2_10_10_10_SSCALED 2_10_10_10_UINT 2_10_10_10_SINT 8_8_8_8_UNORM 8_8_8_8_SNORM 8_8_8_8_USCALED 8_8_8_8_SSCALED 8_8_8_8_UINT 8_8_8_8_SINT 32_32_UINT 32_32_SINT 32_32_FLOAT 16_16_16_16_UNORM 16_16_16_16_SNORM 16_16_16_16_USCALED 16_16_16_16_SSCALED 16_16_16_16_UINT 16_16_16_16_SINT 16_16_16_16_FLOAT 32_32_32_UINT 32_32_32_SINT 32_32_32_FLOAT 32_32_32_32_UINT 32_32_32_32_SINT 32_32_32_32_FLOAT"/>

  <encoding name="MIMG" fields="NSA=2:1 DIM=5:3 DLC=7 DMASK=11:8 UNRM=12 GLC=13 R128=15 TFE=16 LWE=17 OP=0,24:18 SLC=25 ENCODING=31:26=111100 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SSAMP=57:53 A16=62 D16=63"/>
  <extension name="NSA1" when="NSA == 1" fields="ADDR1=7:0 ADDR2=15:8 ADDR3=23:16 ADDR4=31:24"/>
  <extension name="NSA2" when="NSA == 2" fields="ADDR1=7:0 ADDR2=15:8 ADDR3=23:16 ADDR4=31:24 ADDR5=39:32 ADDR6=47:40 ADDR7=55:48 ADDR8=63:56"/>
  <extension name="NSA3" when="NSA == 3" fields="ADDR1=7:0 ADDR2=15:8 ADDR3=23:16 ADDR4=31:24 ADDR5=39:32 ADDR6=47:40 ADDR7=55:48 ADDR8=63:56 ADDR9=71:64 ADDR10=79:72 ADDR11=87:80 ADDR12=95:88"/>
  <let name="coordinates" is="no_coordinates ? 0 : DIM == 0 ? 1 : DIM == 1 or DIM == 4 ? 2 : DIM == 7 ? 4 : 3"/>
  <let name="axes" is="DIM == 0 or DIM == 4 ? 1 : DIM == 2 ? 3 : 2"/>
  <let name="texel_address" is="texel_offset + bias + compare + (gradients ? 2 * (g16 ? (axes + 1) / 2 : axes) : 0) + (A16 ? (coordinates + lod + 1) / 2 : coordinates + lod)"/>
  <let name="image_address" is="bvh_node ? wide_node + (A16 ? 8 : 11) : texel_address"/>
  <form name="MIMG" encoding="MIMG" when="NSA == 0">
    <operand name="vaddr" field="1 VADDR" kind="vgpr" width="image_address"/>
    <use groups="image"/>
  </form>
  <group name="scattered_image">
    <operand name="vaddr" field="1 VADDR" then="ADDR1 ADDR2 ADDR3 ADDR4 ADDR5 ADDR6 ADDR7 ADDR8 ADDR9 ADDR10 ADDR11 ADDR12" kind="vgpr" width="image_address"/>
    <use groups="image"/>
    <rule holds="4 * NSA + 2 > image_address" text="the address has more parts than NSA gives it fields"/>
  </group>
  <form name="MIMG_NSA1" encoding="MIMG" extension="NSA1" when="not bvh_node"><use groups="scattered_image"/></form>
  <form name="MIMG_NSA2" encoding="MIMG" extension="NSA2" when="gradients or bvh_node or texel_offset + bias + compare + lod > 1"><use groups="scattered_image"/></form>
  <form name="MIMG_NSA3" encoding="MIMG" extension="NSA3" when="bvh_node or gradients and texel_offset + compare + lod + 3 * not g16 > 2"><use groups="scattered_image"/></form>

  <encoding name="FLAT" fields="OFFSET=11:0 DLC=12 LDS=13 SEG=15:14=00 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 VDST=63:56"/>
  <encoding name="GLOBAL" fields="OFFSET=11:0 DLC=12 LDS=13 SEG=15:14=10 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 VDST=63:56"/>
  <encoding name="SCRATCH" fields="OFFSET=11:0 DLC=12 LDS=13 SEG=15:14=01 GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 VDST=63:56"/>
  <let name="no_saddr" is="SADDR == null"/>
  <let name="saddr_off" is="null"/>
  <group name="flat_address">
    <operand name="vaddr" field="1 ADDR" kind="vgpr" format="u64"/>
    <fill field="SADDR" value="null"/>
    <modifier name="offset" field="OFFSET[10:0]" notation="decimal"/>
  </group>

  <encoding name="EXP" fields="EN=3:0 TARGET=9:4 COMPR=10 DONE=11 VM=12 ENCODING=31:26=111110 VSRC0=39:32 VSRC1=47:40 VSRC2=55:48 VSRC3=63:56"/>
  <table name="export_targets" rows="0..7=mrt#0 mrtz null 12..16=pos#0 20=prim 32..63=param#0"/>
</layer>
