<!-- The fields of encodings, packed immediates and data formats. Each text is one short line, shown beside the bits. -->
<topics>
  <field names="ENCODING">Fixed bits that identify the encoding.</field>
  <field names="OP">The opcode.</field>
  <field names="LITERAL">A constant that follows the instruction.</field>
  <field names="LITERAL" in="OFFSET SMRD">Unsigned offset, in dwords.</field>
  <field names="SSRC0">First source: a scalar register or a constant.</field>
  <field names="SSRC1">Second source: a scalar register or a constant.</field>
  <field names="SDST">Scalar register for the result.</field>
  <field names="SDST" in="SOPK">Scalar register: the result, a source or both.</field>
  <field names="SDST" in="SMRD">First scalar register to load.</field>
  <field names="SDST" in="VOP3B VOP3SD">Scalar register for the carry or other lane mask.</field>
  <field names="SDST" in="SDWAB">Scalar register for the mask, if SD is set.</field>
  <field names="SIMM16">A 16-bit immediate, read as the opcode says.</field>
  <field names="SBASE">Base pointer or buffer descriptor: its first register, halved.</field>
  <field names="SDATA">First scalar register of the data.</field>
  <field names="IMM">1 if OFFSET is a number, 0 if it names a register.</field>
  <field names="SOE">Adds the register in SOFFSET to the address.</field>
  <field names="SOFFSET">Scalar byte offset added to the address.</field>
  <field names="OFFSET" in="SMRD">Offset in dwords, or the register that holds one in bytes.</field>
  <field names="OFFSET" in="SMEM" on="gcn3 gcn5 cdna1 cdna2 cdna3 cdna4">Byte offset, or the register that holds one.</field>
  <field names="OFFSET" in="SMEM">Byte offset: signed, but never negative for a buffer.</field>
  <field names="OFFSET" in="MUBUF MTBUF">Unsigned byte offset.</field>
  <field names="OFFSET" in="FLAT">Byte offset; the top bit must be 0.</field>
  <field names="OFFSET" in="GLOBAL SCRATCH">Signed byte offset.</field>
  <field names="IOFFSET">Signed byte offset.</field>
  <field names="IOFFSET" in="VBUFFER">Byte offset; the top bit must be 0.</field>
  <field names="SCALE_OFFSET">Multiplies the register offset by the size of the data.</field>
  <field names="SRC0">First source: a vector or scalar register, or a constant.</field>
  <field names="SRC1">Second source: a vector or scalar register, or a constant.</field>
  <field names="SRC2">Third source: a vector or scalar register, or a constant.</field>
  <field names="SRC0" in="DPP">250, which announces the DPP dword.</field>
  <field names="SRC0" in="DPP8">233 announces the DPP8 dword; 234 also reads inactive lanes.</field>
  <field names="SRC0" in="SDWA SDWAB">249, which announces the SDWA dword.</field>
  <field names="SRC0" in="VOP3P_MAI VOP3PX2 VOP3PX3">First register of matrix A.</field>
  <field names="SRC1" in="VOP3P_MAI VOP3PX2 VOP3PX3">First register of matrix B.</field>
  <field names="SRC2" in="VOP3P_MAI">Matrix C, the addend; for a sparse matrix, its indices.</field>
  <field names="SRC2" in="VOP3PX2 VOP3PX3">Matrix C, the addend.</field>
  <field names="VDST" in="VOP3P_MAI VOP3PX2 VOP3PX3">First register of matrix D, the result.</field>
  <field names="SRC0" in="VINTERP">Vector register with the attribute's parameters.</field>
  <field names="SRC1" in="VINTERP">Vector register with the barycentric coordinate.</field>
  <field names="SRC2" in="VINTERP">Vector register with the value to add.</field>
  <field names="VSRC0">Vector register of the first source.</field>
  <field names="VSRC0" in="SDWA SDWAB">Register of the first source.</field>
  <field names="VSRC1">Vector register of the second source.</field>
  <field names="VDST">Vector register for the result.</field>
  <field names="VDST" in="VOP3A VOP3">Register for the result: a scalar one for a compare or a lane read.</field>
  <field names="VDST" in="FLAT GLOBAL SCRATCH VFLAT VGLOBAL VSCRATCH DS VDS">First register for loaded data or an atomic's old value.</field>
  <field names="ABS">Takes the absolute value: a bit for each source.</field>
  <field names="NEG">Negates, after ABS: a bit for each source.</field>
  <field names="NEG" in="VOP3B VOP3SD VINTERP">Negates: a bit for each source.</field>
  <field names="NEG" in="VOP3P">Negates for the low result: a bit for each source.</field>
  <field names="NEG" in="VOP3P" on="cdna5 rdna3 rdna3.5 rdna4">Negates each source for the low result; on iu8 or iu4, marks it signed.</field>
  <field names="NEG_HI">Negates each source for the high result; in a mix, takes absolute values.</field>
  <field names="NEG" in="VOP3PX2 VOP3PX3">The top bit negates matrix C.</field>
  <field names="NEG_HI" in="VOP3PX2 VOP3PX3">The top bit takes the absolute value of matrix C.</field>
  <field names="CLMP">Clamps a float result to 0..1, or saturates an integer.</field>
  <field names="CLMP" on="gcn1 gcn2">Clamps a float result to 0..1.</field>
  <field names="OMOD">Scales a float result: 1 doubles, 2 quadruples, 3 halves.</field>
  <field names="OPSEL">Picks high halves: a bit for each source, then the result.</field>
  <field names="OPSEL" in="VOP3P">Picks each source's half for the low result.</field>
  <field names="OPSEL_HI">Halves of sources 0 and 1 for the high result; in a mix, their precision.</field>
  <field names="OPSEL_HI2">Half of source 2 for the high result; in a mix, its precision.</field>
  <field names="OPSEL" in="VOP3PX2 VOP3PX3">Element format of matrix A.</field>
  <field names="OPSEL_HI" in="VOP3PX2 VOP3PX3">Element format of matrix B, low two bits.</field>
  <field names="OPSEL_HI2" in="VOP3PX2 VOP3PX3">Element format of matrix B, top bit.</field>
  <field names="CBSZ">Shares one block of A among 2^CBSZ blocks.</field>
  <field names="CBSZ" on="cdna4">Shares one block of A among 2^CBSZ; for f8f6f4, A's format.</field>
  <field names="CBSZ" in="VOP3PX2">Element format of matrix A.</field>
  <field names="ABID">Which block of A is shared.</field>
  <field names="ABID" on="cdna3 cdna4">Which block of A is shared, or which set of sparse indices is used.</field>
  <field names="ABID" in="VOP3PX2">LLVM writes 1 here; the manual gives it no meaning.</field>
  <field names="BLGP">How the lanes of matrix B are rearranged.</field>
  <field names="BLGP" on="cdna3">How B's lanes are rearranged; for f64, which inputs are negated.</field>
  <field names="BLGP" on="cdna4">How B's lanes are rearranged; for f64, signs; for f8f6f4, B's format.</field>
  <field names="BLGP" in="VOP3PX2">Element format of matrix B.</field>
  <field names="ACC">The data is in accumulator registers.</field>
  <field names="ACC" in="VOP3P_MAI VOP3PX2">A (low bit) or B (high bit) is in accumulator registers.</field>
  <field names="ACC_CD">Matrices C and D are in accumulator registers.</field>
  <field names="SCALE_ENCODING">Fixed bits of the instruction that loads the scales.</field>
  <field names="SCALE_SRC0">Scale factors for matrix A.</field>
  <field names="SCALE_SRC1">Scale factors for matrix B.</field>
  <field names="SCALE_SRC2">Unused; must be 0x100.</field>
  <field names="SCALE_OPSEL">Low bit of the byte that holds the scale, for A and for B.</field>
  <field names="SCALE_OPSEL_HI">High bit of the byte that holds the scale, for A and for B.</field>
  <field names="SCALE_OPSEL" on="cdna5">Low bit: A's scales are in lanes 16 to 31. Top bit: reuse A.</field>
  <field names="SCALE_OPSEL_HI" on="cdna5">Low bit: B's scales are in lanes 16 to 31.</field>
  <field names="SCALE_OPSEL_HI2">Hints that matrix B will be reused.</field>
  <field names="SCALE_NEG">Format of A's scales: 0 E8M0, 1 E5M3, 2 E4M3.</field>
  <field names="SCALE_NEG_HI">Format of B's scales: 0 E8M0, 1 E5M3, 2 E4M3.</field>
  <field names="OPX">Opcode of the first operation, X.</field>
  <field names="OPY">Opcode of the second operation, Y.</field>
  <field names="SRCX0">X's first source: a vector or scalar register, or a constant.</field>
  <field names="SRCY0">Y's first source: a vector or scalar register, or a constant.</field>
  <field names="VSRCX1">Vector register of X's second source.</field>
  <field names="VSRCY1">Vector register of Y's second source.</field>
  <field names="VSRCX2">X's third source, or its select mask.</field>
  <field names="VSRCY2">Y's third source, its select mask or its truth table.</field>
  <field names="VDSTX">Vector register for X's result.</field>
  <field names="VDSTY">Y's result register, halved; its low bit is the opposite of X's.</field>
  <field names="VDSTY" in="VOPD3">Vector register for Y's result.</field>
  <field names="NEGX">Negates X's sources: a bit for each.</field>
  <field names="NEGY">Negates Y's sources: a bit for each.</field>
  <field names="DST_SEL">Part of the register to write: a byte, a half or all.</field>
  <field names="DST_UNUSED">The rest of the result: 0 zeros, 1 sign extension, 2 kept.</field>
  <field names="SRC0_SEL">Part of the first source to read: a byte, a half or all.</field>
  <field names="SRC1_SEL">Part of the second source to read: a byte, a half or all.</field>
  <field names="SRC0_SEXT">Sign-extends the part read from the first source.</field>
  <field names="SRC1_SEXT">Sign-extends the part read from the second source.</field>
  <field names="SRC0_NEG">Negates the first source.</field>
  <field names="SRC1_NEG">Negates the second source.</field>
  <field names="SRC0_ABS">Takes the first source's absolute value.</field>
  <field names="SRC1_ABS">Takes the second source's absolute value.</field>
  <field names="SRC0_NEG SRC1_NEG SRC0_ABS SRC1_ABS" in="VOP3_DPP VOP3SD_DPP VOP3P_DPP">Ignored: the instruction's own modifier bits apply.</field>
  <field names="S0">The first source is a scalar register or an inline constant.</field>
  <field names="S1">The second source is a scalar register or an inline constant.</field>
  <field names="SD">The mask goes to SDST instead of vcc.</field>
  <field names="DPP_CTRL">Which lane each lane reads its first source from.</field>
  <field names="BOUND_CTRL">With no valid lane to read: 1 reads zero, 0 skips the write.</field>
  <field names="FI">Reads inactive lanes too.</field>
  <field names="ROW_MASK">Rows of 16 lanes that write their result.</field>
  <field names="BANK_MASK">Groups of 4 lanes in each row that write their result.</field>
  <field names="LANE_SEL">The lane that each of eight lanes reads, 3 bits each.</field>
  <field names="VSRC" in="VINTRP">Register with the barycentric coordinate, or which parameter to move.</field>
  <field names="ATTR">Number of the attribute.</field>
  <field names="ATTR_CHAN CHANNEL">Component of the attribute: x, y, z or w.</field>
  <field names="WAITEXP">Waits until expcnt is at most this; 7 does not wait.</field>
  <field names="WAIT_VDST WAIT_VA_VDST">Waits until at most this many vector results are pending; 15 does not wait.</field>
  <field names="WAIT_VM_VSRC">0 waits until memory instructions have read their registers.</field>
  <field names="OFFSET0">Low byte of the offset, or the first of two offsets.</field>
  <field names="OFFSET1">High byte of the offset, or the second of two offsets.</field>
  <field names="GDS">Uses the global data share instead of LDS.</field>
  <field names="GDS" on="cdna2 cdna3">Marks a global wave sync instruction.</field>
  <field names="GDS" on="cdna4">Marks a global wave sync instruction in LLVM; the manual reserves it.</field>
  <field names="ADDR" in="DS VDS">Vector register with the byte address.</field>
  <field names="ADDR" in="FLAT">First of two vector registers with the address.</field>
  <field names="ADDR VADDR" in="GLOBAL VGLOBAL">Vector address: 64 bits, or a 32-bit offset from SADDR.</field>
  <field names="ADDR VADDR" in="SCRATCH VSCRATCH">Vector register with a byte offset.</field>
  <field names="VADDR" in="VFLAT">First of two vector registers with the address.</field>
  <field names="VADDR" in="VFLAT" on="cdna5">Vector address: 64 bits, or a 32-bit offset from SADDR.</field>
  <field names="DATA0">First register of the first data operand.</field>
  <field names="DATA1">First register of the second data operand.</field>
  <field names="DATA VSRC">First register of the data for a store or an atomic.</field>
  <field names="SADDR">Scalar register pair with the base address, or off.</field>
  <field names="SADDR" in="SCRATCH VSCRATCH">Scalar register with a byte offset, or off.</field>
  <field names="SADDR" in="FLAT VFLAT">Unused by flat instructions.</field>
  <field names="SADDR" in="VFLAT" on="cdna5">Scalar register pair with the base address, or off.</field>
  <field names="SEG">Address space: 0 flat, 1 scratch, 2 global.</field>
  <field names="SVE">Used only by scratch instructions.</field>
  <field names="SVE" in="SCRATCH VSCRATCH">The address includes a vector register.</field>
  <field names="VADDR" in="MUBUF MTBUF VBUFFER">Vector register with the index or offset; with both, the index is first.</field>
  <field names="VADDR" in="MIMG">First vector register of the address.</field>
  <field names="VDATA">First vector register of the data, loaded or stored.</field>
  <field names="SRSRC">Resource descriptor: its first scalar register, divided by 4.</field>
  <field names="SSAMP">Sampler descriptor: its first scalar register, divided by 4.</field>
  <field names="RSRC">First scalar register of the resource descriptor.</field>
  <field names="SAMP">First scalar register of the sampler descriptor.</field>
  <field names="OFFEN">VADDR supplies a byte offset.</field>
  <field names="IDXEN">VADDR supplies an index, to be multiplied by the stride.</field>
  <field names="ADDR64">VADDR supplies a 64-bit address, with no range check.</field>
  <field names="LDS">The data moves to or from LDS instead of registers.</field>
  <field names="TFE">Returns a status dword after the data, for unmapped pages.</field>
  <field names="TFE" on="cdna5">Unused; the manual asks for 0.</field>
  <field names="DFMT">Data format: the number and sizes of the components.</field>
  <field names="NFMT">Number format: how each component is converted.</field>
  <field names="FORMAT">Layout and number type of a typed buffer's elements.</field>
  <field names="GLC">Bypasses the nearest cache; on an atomic, returns the old value.</field>
  <field names="SLC">Marks the access as streaming in the L2 cache.</field>
  <field names="SLC" on="gcn1 gcn2 gcn3 gcn5">Makes the access miss the L2 cache.</field>
  <field names="DLC">Makes a load miss the L1 cache of the shader array.</field>
  <field names="DLC" on="rdna3 rdna3.5">Keeps the data out of the Infinity Cache.</field>
  <field names="SCC">Asks for coherence across the system.</field>
  <field names="SC0">Low bit of the scope; on an atomic, returns the old value.</field>
  <field names="SC1">High bit of the scope; on an atomic, system scope.</field>
  <field names="NT">Non-temporal: the data is not expected to be reused.</field>
  <field names="TH">Temporal hint; on an atomic, the low bit returns the old value.</field>
  <field names="TH" in="SMEM">Temporal hint: how soon the data will be reused.</field>
  <field names="SCOPE">Coherent within: 0 compute unit, 1 shader engine, 2 device, 3 system.</field>
  <field names="SCOPE" on="cdna5">Coherent within: 0 workgroup processor, 1 shader engine, 2 device, 3 system.</field>
  <field names="NV">Marks the data as non-volatile.</field>
  <field names="DMASK">Components to transfer: red is the low bit, alpha the high.</field>
  <field names="DIM">Type of the image, which sets the number of coordinates.</field>
  <field names="UNRM">Coordinates count texels instead of running from 0 to 1.</field>
  <field names="DA">The address includes an array index.</field>
  <field names="R128">The resource descriptor is 128 bits instead of 256.</field>
  <field names="A16">Address components are 16 bits, two to a register.</field>
  <field names="D16">Data components are 16 bits in registers.</field>
  <field names="LWE">Returns a status dword that warns of a clamped level of detail.</field>
  <field names="NSA">Number of extra dwords that name address registers.</field>
  <field names="ADDR1 ADDR2 ADDR3 ADDR4 ADDR5 ADDR6 ADDR7 ADDR8 ADDR9 ADDR10 ADDR11 ADDR12 VADDR1 VADDR2 VADDR3 VADDR4">Vector register of the next part of the address.</field>
  <field names="VADDR0">Vector register of the first part of the address.</field>
  <field names="VADDR0 VADDR1" on="cdna5">First scalar register of a group of the tensor descriptor.</field>
  <field names="VADDR2 VADDR3" on="cdna5">First scalar register of an optional descriptor group, or null.</field>
  <field names="DIM DMASK R128 A16 D16 TFE VADDR4 VDATA RSRC" in="VIMAGE" on="cdna5">Not used by tensor instructions.</field>
  <field names="TARGET">Where the values go: a colour target, depth, a position and so on.</field>
  <field names="EN">Which of the four values are exported.</field>
  <field names="VSRC0 VSRC1 VSRC2 VSRC3" in="EXP VEXPORT">Vector register of one of the exported values.</field>
  <field names="COMPR">The values are 16 bits, two to a register.</field>
  <field names="DONE">This is the shader's last export of its kind.</field>
  <field names="VM">exec says which pixels are still alive.</field>
  <field names="ROW">Exports to the row that m0 gives.</field>
  <field names="VMCNT">Vector memory accesses that may still be outstanding.</field>
  <field names="VMCNT" on="rdna1 rdna2 rdna3 rdna3.5">Vector memory loads that may still be outstanding.</field>
  <field names="EXPCNT">Exports and GDS operations that may still have registers to read.</field>
  <field names="EXPCNT" on="cdna2 cdna3">Global wave sync operations that may still have registers to read.</field>
  <field names="EXPCNT" on="cdna4">Unused.</field>
  <field names="EXPCNT" on="rdna3 rdna3.5">Exports and parameter loads that may still be outstanding.</field>
  <field names="VMCNT EXPCNT LGKMCNT" on="rdna4">Ignored: s_waitcnt waits for everything.</field>
  <field names="LGKMCNT">LDS, scalar memory and message operations that may still be outstanding.</field>
  <field names="ID">Number of the hardware register.</field>
  <field names="OFFSET" in="hwreg">Lowest bit of the field within the register.</field>
  <field names="SIZE_LESS_1">Width of the field in bits, less one.</field>
  <field names="MESSAGE">Which message to send.</field>
  <field names="OPERATION">What a geometry or system message asks for.</field>
  <field names="STREAM">Output stream of a geometry message.</field>
  <field names="SRC0" in="gpr_idx">Adds the index to the first source's register number.</field>
  <field names="SRC1" in="gpr_idx">Adds the index to the second source's register number.</field>
  <field names="SRC2" in="gpr_idx">Adds the index to the third source's register number.</field>
  <field names="DST">Adds the index to the result's register number.</field>
  <field names="VA_VDST">Vector ALU writes to vector registers that may still be pending.</field>
  <field names="VA_SDST">Vector ALU writes to scalar registers that may still be pending.</field>
  <field names="VA_SSRC">0 waits until the vector ALU has read its scalar sources.</field>
  <field names="VA_VCC">0 waits for vector ALU writes to vcc.</field>
  <field names="SA_SDST">0 waits for scalar ALU writes to scalar registers.</field>
  <field names="VM_VSRC">Memory instructions that may still have vector registers to read.</field>
  <field names="HOLD_CNT">0 waits for the hold counter, which the manuals do not explain.</field>
  <field names="INSTID0">What the next instruction depends on.</field>
  <field names="INSTSKIP">How far beyond the next instruction the second dependency applies.</field>
  <field names="INSTID1">What that second instruction depends on.</field>
  <field names="VERSION">Generation of the instruction set.</field>
  <field names="W64">The code is for wave64.</field>
  <field names="W32">The code is for wave32.</field>
  <field names="MDP">A flag for tools, which the manuals do not explain.</field>
  <field names="NUMBER">Number of the attribute.</field>
  <field names="SIGN">1 for a negative value.</field>
  <field names="EXPONENT">The power of two, plus a bias; 0 for zero and denormals.</field>
  <field names="MANTISSA">The fraction, after an implied 1 unless the exponent is 0.</field>
  <field names="HIGH">The second half-precision value.</field>
  <field names="LOW">The first half-precision value.</field>
</topics>
