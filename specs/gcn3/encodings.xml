<layer extends="gcn2">
  <codes name="sgprs" range="0..101" file="s" alignment="4" bus="true"/>
  <codes name="flat_scratch" range="102..103" pair="true" bus="true"/>
  <codes name="xnack_mask" range="104..105" pair="true" bus="true"/>
  <codes name="inverse_2pi" range="248" float="0.15915494" f64_text="0.15915494309189532" f16="0x3118" bf16="0x3e22" f32="0x3e22f983" f64="0x3fc45f306dc9c882"/>
  <table name="messages" prefix="MSG_" rows="1=INTERRUPT GS GS_DONE SAVEWAVE 15=SYSMSG"/>
  <table name="number_formats" prefix="BUF_NUM_FORMAT_" rows="UNORM SNORM USCALED SSCALED UINT SINT RESERVED_6 FLOAT"/>

  <remove encoding="SMRD"/>
  <encoding name="SMEM" fields="SBASE=5:0 SDATA=12:6 GLC=16 IMM=17 OP=25:18 ENCODING=31:26=110000 OFFSET=51:32"/>
  <group name="smem_offset">
    <operand name="soffset" field="OFFSET[6:0]" kind="sreg" format="u32" when="not IMM"/>
    <operand name="offset" field="OFFSET" notation="hex" format="u32" when="IMM"/>
  </group>

  <encoding name="VOP3A" fields="VDST=7:0 ABS=10:8 CLMP=15 OP=25:16 ENCODING=31:26=110100 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61"/>
  <encoding name="VOP3B" fields="VDST=7:0 SDST=14:8 CLMP=15 OP=25:16 ENCODING=31:26=110100 SRC0=40:32 SRC1=49:41 SRC2=58:50 OMOD=60:59 NEG=63:61"/>
  <extension name="SDWA" when="SRC0 == 249" fields="VSRC0=7:0 DST_SEL=10:8 DST_UNUSED=12:11 CLMP=13 SRC0_SEL=18:16 SRC0_SEXT=19 SRC0_NEG=20 SRC0_ABS=21 SRC1_SEL=26:24 SRC1_SEXT=27 SRC1_NEG=28 SRC1_ABS=29"/>
  <extension name="DPP" when="SRC0 == 250" fields="VSRC0=7:0 DPP_CTRL=16:8 BOUND_CTRL=19 SRC0_NEG=20 SRC0_ABS=21 SRC1_NEG=22 SRC1_ABS=23 BANK_MASK=27:24 ROW_MASK=31:28"/>
  <encoding name="VINTRP" fields="VSRC=7:0 ATTR_CHAN=9:8 ATTR=15:10 OP=17:16 VDST=25:18 ENCODING=31:26=110101"/>
  <family name="VOP1" forms="VOP1 VOP3+320 VOP1_SDWA VOP1_DPP"/>
  <family name="VINTRP" forms="VINTRP VOP3+624"/>

  <encoding name="DS" fields="OFFSET0=7:0 OFFSET1=15:8 GDS=16 OP=24:17 ENCODING=31:26=110110 ADDR=39:32 DATA0=47:40 DATA1=55:48 VDST=63:56"/>
  <encoding name="MUBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 LDS=16 SLC=17 OP=24:18 ENCODING=31:26=111000 VADDR=39:32 VDATA=47:40 SRSRC=52:48 TFE=55 SOFFSET=63:56"/>
  <encoding name="MTBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 OP=18:15 DFMT=22:19 NFMT=25:23 ENCODING=31:26=111010 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SLC=54 TFE=55 SOFFSET=63:56"/>
  <encoding name="MIMG" fields="DMASK=11:8 UNRM=12 GLC=13 DA=14 R128=15 TFE=16 LWE=17 OP=24:18 SLC=25 ENCODING=31:26=111100 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SSAMP=57:53 D16=63"/>
  <encoding name="EXP" fields="EN=3:0 TARGET=9:4 COMPR=10 DONE=11 VM=12 ENCODING=31:26=110001 VSRC0=39:32 VSRC1=47:40 VSRC2=55:48 VSRC3=63:56"/>
</layer>
