<!--
  The forms of vector memory instructions and exports. A modifier exists wherever its field does.

  Traits that instructions may have:
    atomic, store        which way the data goes; anything else with data is a load
    lds, lds_only        it can, or must, move its data to or from LDS instead of registers
    tfe                  it can return a status dword after its data
    d16                  its components are, or can be, 16 bits
-->
<layer>
  <family name="DS" forms="DS"/>
  <family name="MUBUF" forms="MUBUF"/>
  <family name="MTBUF" forms="MTBUF"/>
  <family name="MIMG" forms="MIMG MIMG_NSA1 MIMG_NSA2 MIMG_NSA3 MIMG_NSA"/>
  <family name="FLAT" forms="FLAT"/>
  <family name="GLOBAL" forms="GLOBAL"/>
  <family name="SCRATCH" forms="SCRATCH"/>
  <family name="EXP" forms="EXP"/>

  <let name="returning" is="GLC or SC0 or TH[0]"/>
  <let name="to_lds" is="lds and LDS"/>
  <let name="has_data" is="(vdst or vdata or vaddr or srsrc or saddr or cache) and not bvh_node"/>
  <group name="cache">
    <modifier name="glc" field="GLC" when="has_data"/>
    <modifier name="sc0" field="SC0" when="has_data"/>
    <modifier name="slc" field="SLC" when="has_data"/>
    <modifier name="nt" field="NT" when="has_data"/>
    <modifier name="dlc" field="DLC" when="has_data"/>
    <modifier name="scc" field="SCC" when="has_data"/>
    <modifier name="sc1" field="SC1" when="has_data"/>
    <rule holds="not always_returns or returning" text="this atomic has only a returning form"/>
    <rule holds="not never_returns or not returning" text="this atomic has no returning form"/>
  </group>

  <!-- Data share. Traits: two_offsets, swizzle, no_offset; no_gds where it cannot use GDS, gds_only where it must; gws where its data is in ADDR. -->
  <form name="DS" encoding="DS|VDS" when="not gds_only or GDS">
    <operand name="vdst" field="1 VDST" kind="data" access="out" acc="ACC"/>
    <operand name="addr" field="1 ADDR" kind="vgpr" format="u32"/>
    <operand name="data0" field="1 DATA0" kind="data" acc="ACC" when="not gws"/>
    <operand name="data0" field="1 ADDR" kind="data" acc="ACC" when="gws"/>
    <operand name="data1" field="1 DATA1" kind="data" acc="ACC"/>
    <modifier name="offset" field="OFFSET1 OFFSET0" notation="decimal" when="not (two_offsets or swizzle or no_offset)"/>
    <modifier name="offset" field="OFFSET1 OFFSET0" notation="swizzle" when="swizzle"/>
    <modifier name="offset0" field="OFFSET0" notation="decimal" when="two_offsets"/>
    <modifier name="offset1" field="OFFSET1" notation="decimal" when="two_offsets"/>
    <modifier name="gds" field="GDS" when="has_gds and not no_gds and not gds_only"/>
    <modifier name="gds" field="GDS" default="none" when="gds_only"/>
    <rule holds="not (gws and even_gws and ADDR[0])" text="the data must be in an even register"/>
  </form>
  <let name="has_gds" is="1"/>
  <swizzle name="swizzle"/>

  <!-- Buffers. -->
  <group name="buffer_operands">
    <operand name="vdata" field="1 VDATA" kind="data" access="out" acc="ACC" width="(d16 and unpacked_d16 ? COUNT : SIZE) + (tfe and TFE)" when="not (store or atomic or to_lds)"/>
    <operand name="vdata" field="1 VDATA" kind="data" acc="ACC" width="d16 and unpacked_d16 ? COUNT : SIZE" returns="atomic and returning" when="store or atomic"/>
    <operand name="vaddr" field="1 VADDR" kind="vgpr" format="u32" width="ADDR64 ? 2 : IDXEN + OFFEN" off="not (ADDR64 or IDXEN or OFFEN)"/>
    <operand name="srsrc" field="SRSRC 00" kind="descriptor" format="buffer"/>
    <operand name="srsrc" field="RSRC[6:0]" kind="descriptor" format="buffer"/>
    <operand name="soffset" field="SOFFSET" kind="buffer_offset" format="u32"/>
  </group>
  <kind name="buffer_offset" takes="ssrc_inline"/>
  <group name="buffer_modifiers">
    <modifier name="idxen" field="IDXEN" when="vaddr"/>
    <modifier name="offen" field="OFFEN" when="vaddr"/>
    <modifier name="addr64" field="ADDR64" when="vaddr"/>
    <modifier name="offset" field="OFFSET" notation="decimal" when="srsrc"/>
    <modifier name="offset" field="IOFFSET" notation="signed" when="srsrc"/>
    <modifier name="lds" field="LDS" default="none" when="lds_only"/>
    <use groups="cache"/>
    <modifier name="lds" field="LDS" when="lds"/>
    <modifier name="tfe" field="TFE" when="tfe"/>
    <rule holds="not (ADDR64 and (IDXEN or OFFEN))" text="addr64 excludes idxen and offen"/>
    <rule holds="not (to_lds and TFE)" text="lds excludes tfe"/>
    <rule holds="not IOFFSET[23]" text="a buffer offset cannot be negative"/>
  </group>
  <form name="MUBUF" encoding="MUBUF|VBUFFER" when="not lds_only or LDS">
    <use groups="buffer_operands buffer_modifiers"/>
    <fill field="FORMAT" value="1"/>
  </form>
  <form name="MTBUF" encoding="MTBUF|VBUFFER">
    <modifier name="format" field="NFMT DFMT" notation="buffer_format" default="1"/>
    <modifier name="format" field="FORMAT" notation="buffer_format" default="1"/>
    <use groups="buffer_operands buffer_modifiers"/>
  </form>
  <packed name="buffer_format" style="set" open="[" separator="," close="]" fields="DFMT=3:0 NFMT=6:4">
    <part name="data" field="DFMT" notation="data_formats" default="1"/>
    <part name="number" field="NFMT" notation="number_formats" default="0"/>
  </packed>
  <table name="data_formats" prefix="BUF_DATA_FORMAT_" rows="INVALID 8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16 32_32_32 32_32_32_32 RESERVED_15"/>
  <table name="number_formats" prefix="BUF_NUM_FORMAT_" rows="UNORM SNORM USCALED SSCALED UINT SINT SNORM_OGL FLOAT"/>

  <!--
    Images. Traits say what the address holds besides coordinates: texel_offset, bias, compare, gradients (g16 if they
    are halves) and lod (a level or a clamp). `gather` returns four values of one component; `bvh_node` traces a ray.
  -->
  <let name="components" is="gather ? 4 : DMASK ? ones(DMASK) : 1"/>
  <let name="image_data" is="bvh_node ? SIZE : (d16 and D16 and not unpacked_d16 ? (components + 1) / 2 : components) + TFE"/>
  <!-- Until RDNA only the descriptor knows the image's dimensions, so this is the least that the address can be. -->
  <let name="image_address" is="texel_offset + bias + compare + gradients + 1"/>
  <group name="image">
    <operand name="vdata" field="1 VDATA" kind="data" access="out" acc="ACC" width="image_data" when="not (store or atomic)"/>
    <operand name="vdata" field="1 VDATA" kind="data" acc="ACC" width="image_data" returns="atomic and returning" when="store or atomic"/>
    <operand name="srsrc" field="SRSRC 00" kind="descriptor" format="image"/>
    <operand name="srsrc" field="RSRC[6:0]" kind="descriptor" format="image"/>
    <operand name="ssamp" field="SSAMP 00" kind="descriptor" format="sampler"/>
    <operand name="ssamp" field="SAMP[6:0]" kind="descriptor" format="sampler"/>
    <fill field="DMASK R128" value="31" when="bvh_node"/>
    <fill field="UNRM" value="1" when="bvh_node"/>
    <modifier name="dmask" field="DMASK" notation="hex" when="not bvh_node"/>
    <modifier name="dim" field="DIM" notation="dimensions" default="none" when="not bvh_node"/>
    <modifier name="unorm" field="UNRM" when="not bvh_node"/>
    <use groups="cache"/>
    <modifier name="r128" field="R128" when="not bvh_node"/>
    <modifier name="a16" field="A16" when="not instanced"/>
    <modifier name="tfe" field="TFE" when="not bvh_node"/>
    <modifier name="lwe" field="LWE" when="not bvh_node"/>
    <modifier name="da" field="DA"/>
    <modifier name="d16" field="D16" when="d16"/>
    <rule holds="not gather or ones(DMASK) == 1" text="a gather needs exactly one bit in dmask"/>
    <rule holds="not atomic or DMASK == 1 or DMASK == 3 or DMASK == 15" text="an image atomic's dmask must be 0x1, 0x3 or 0xf"/>
    <rule holds="not atomic or DMASK != (compare_swap ? 1 : 15)" warning="true" text="dmask does not match the size of this atomic's data"/>
    <rule holds="not bvh_node or DMASK == 15 and R128" text="a ray tracing instruction needs every bit of DMASK, and R128, set"/>
    <rule holds="not multisampled or DIM > 5" text="this instruction needs a multisampled dim"/>
  </group>
  <table name="dimensions" prefix="SQ_RSRC_IMG_" rows="1D 2D 3D CUBE 1D_ARRAY 2D_ARRAY 2D_MSAA 2D_MSAA_ARRAY"/>
  <form name="MIMG" encoding="MIMG">
    <operand name="vaddr" field="1 VADDR" kind="vgpr" width="image_address" longer="true"/>
    <use groups="image"/>
  </form>

  <!-- Flat, global and scratch. -->
  <group name="flat_data">
    <operand name="vdst" field="1 VDST" kind="data" access="out" acc="ACC" when="atomic ? returning : not to_lds"/>
    <operand name="lds_address" field="1 VDST" kind="vgpr" format="u32" when="not store"/>
    <operand name="lds_address" field="1 VSRC" kind="vgpr" format="u32" when="store"/>
    <operand name="vdata" field="1 DATA|VSRC" kind="data" acc="ACC"/>
    <modifier name="scale_offset" field="SCALE_OFFSET"/>
    <use groups="cache"/>
    <modifier name="lds" field="LDS" when="lds"/>
  </group>
  <group name="flat_address">
    <operand name="vaddr" field="1 ADDR" kind="vgpr" format="u64"/>
  </group>
  <group name="segment_offset">
    <modifier name="offset" field="OFFSET|IOFFSET" notation="signed" when="vaddr or saddr"/>
  </group>
  <let name="no_saddr" is="SADDR == 127"/>
  <let name="no_scratch_saddr" is="no_saddr"/>
  <let name="no_scratch_vaddr" is="not no_saddr"/>
  <let name="saddr_off" is="127"/>
  <form name="FLAT" encoding="FLAT|VFLAT"><use groups="flat_address flat_data"/></form>
  <form name="GLOBAL" encoding="GLOBAL|VGLOBAL">
    <operand name="vaddr" field="1 ADDR|VADDR" kind="vgpr" format="u32" width="no_saddr ? 2 : 1"/>
    <operand name="saddr" field="SADDR" kind="sreg" format="u64" off="no_saddr and not saddr_only"/>
    <fill field="SADDR" value="saddr_off"/>
    <rule holds="SADDR != 126" warning="true" text="the scalar base cannot be exec"/>
    <rule holds="not SCALE_OFFSET or vaddr and not no_saddr" warning="true" text="scale_offset needs a vector offset from a scalar base"/>
    <use groups="segment_offset flat_data"/>
  </form>
  <form name="SCRATCH" encoding="SCRATCH|VSCRATCH">
    <operand name="vaddr" field="1 ADDR|VADDR" kind="vgpr" format="u32" off="no_scratch_vaddr"/>
    <operand name="saddr" field="SADDR" kind="sreg" format="u32" off="no_scratch_saddr"/>
    <fill field="SADDR" value="127"/>
    <rule holds="not (SCALE_OFFSET and no_scratch_vaddr)" warning="true" text="scale_offset needs a vector offset"/>
    <use groups="segment_offset flat_data"/>
  </form>

  <!-- Export. With `compr` each register holds two of the four values. -->
  <form name="EXP" encoding="EXP|VEXPORT">
    <operand name="target" field="TARGET" notation="export_targets" format="b8" no_comma="true"/>
    <operand name="vsrc0" field="1 VSRC0" kind="vgpr" off="not EN[0]"/>
    <operand name="vsrc1" field="1 VSRC1" kind="vgpr" off="not EN[1]" when="not COMPR"/>
    <operand name="vsrc1" field="1 VSRC0" kind="vgpr" off="not EN[1]" when="COMPR"/>
    <operand name="vsrc2" field="1 VSRC2" kind="vgpr" off="not EN[2]" when="not COMPR"/>
    <operand name="vsrc2" field="1 VSRC1" kind="vgpr" off="not EN[2]" when="COMPR"/>
    <operand name="vsrc3" field="1 VSRC3" kind="vgpr" off="not EN[3]" when="not COMPR"/>
    <operand name="vsrc3" field="1 VSRC1" kind="vgpr" off="not EN[3]" when="COMPR"/>
    <modifier name="done" field="DONE"/>
    <modifier name="compr" field="COMPR"/>
    <modifier name="vm" field="VM"/>
    <modifier name="row_en" field="ROW"/>
  </form>
  <table name="export_targets" rows="0..7=mrt#0 mrtz null 12..15=pos#0 32..63=param#0"/>
</layer>
