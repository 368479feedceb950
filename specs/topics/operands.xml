<!-- What an operand may be (its kind), and how its bits are read (its format). -->
<topics>
  <kind names="vgpr">A vector register, which has a 32-bit value for each lane. Wider data takes consecutive registers, written as in v[2:3], with the low dword first.</kind>
  <kind names="vgpr" on="cdna2 cdna3 cdna4 cdna5">A vector register, which has a 32-bit value for each lane. Wider data takes consecutive registers, written as in v[2:3], with the low dword first. Such a range must start at an even number.</kind>
  <kind names="vgpr_or_lds">A vector register or, where the architecture has it, src_lds_direct. That reads one value from LDS, at the address in m0, for every lane.</kind>
  <kind names="data">The vector registers that a memory instruction loads or stores. They are consecutive, with the lowest address in the first.</kind>
  <kind names="data" on="cdna2 cdna3 cdna4">The vector or accumulator registers that a memory instruction loads or stores. One bit chooses the file for all of an instruction's data operands. A range must start at an even number.</kind>
  <kind names="carry">The lane mask vcc, which the short vector encodings use without a field to name it. It is written vcc in wave64 and vcc_lo in wave32. To use another register, choose the _e64 form.</kind>
  <kind names="sreg">A scalar register: a numbered one, or one with a role such as vcc, exec or m0. A pair must start at an even number, and a longer range at a multiple of 4. The ttmp registers belong to the trap handler.</kind>
  <kind names="sreg" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4">A scalar register: a numbered one, or one with a role such as vcc, exec or m0. A pair must start at an even number, and a longer range at a multiple of 4. null reads as zero and discards what is written to it, and the ttmp registers can be written only by the trap handler.</kind>
  <kind names="smem_data">The scalar registers that a scalar memory instruction loads or stores. They cannot be exec or m0. A pair must start at an even number, and a longer range at a multiple of 4.</kind>
  <kind names="descriptor">The scalar registers that hold a buffer, image or sampler descriptor. The range starts at a multiple of 4.</kind>
  <kind names="status">A value that the hardware supplies and that can only be read, such as src_scc. Where they exist, the shared and private bases and limits give the address ranges in which a flat pointer means LDS or scratch.</kind>
  <kind names="inline">A constant that the operand's code stands for, so that it needs no extra dword. The integers run from -16 to 64. The floats take the operand's own precision, but an integer is never converted: 1 in a float operand is a denormal, not 1.0.</kind>
  <kind names="literal">A 32-bit constant in the dword after the instruction. An instruction has only one, which all operands that ask for a literal share. A 16-bit operand uses its low half, and a double-precision operand takes it as the high half, with zeros below.</kind>
  <kind names="long_literal">A 64-bit constant in the two dwords after the instruction. Only the 32-bit scalar and vector ALU encodings can have one.</kind>
  <kind names="ssrc_register">A scalar register or a value that the hardware supplies, but not a constant.</kind>
  <kind names="ssrc_inline">A scalar register, a value that the hardware supplies, or an inline constant. There is no room for a literal, so move any other constant into a register first.</kind>
  <kind names="ssrc">Any scalar source: a register, a value that the hardware supplies, an inline constant or a literal. A constant that has no inline code becomes a literal and makes the instruction longer.</kind>
  <kind names="src_inline">A vector register, a scalar register or an inline constant, but not a literal.</kind>
  <kind names="src">Any source: a vector register, a scalar register, an inline constant or a literal. Scalar values are the same in every lane. Scalar registers and literals, but not inline constants, count against the limit of the constant bus.</kind>
  <kind names="vop3_ssrc">A scalar source of a 64-bit vector instruction: a register or an inline constant. These encodings cannot take a literal before RDNA.</kind>
  <kind names="vop3_ssrc" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4">A scalar source of a 64-bit vector instruction: a register, an inline constant or a 32-bit literal.</kind>
  <kind names="vop3_src">A source of a 64-bit vector instruction: a vector register, a scalar register or an inline constant. It cannot be a literal. The instruction can read only one scalar register, though it may name that one several times.</kind>
  <kind names="vop3_src" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4">A source of a 64-bit vector instruction: a vector register, a scalar register, an inline constant or a 32-bit literal. Most instructions can read two different scalar values, of which only one can be a literal.</kind>
  <kind names="vop3_src0">The first source of a 64-bit vector instruction: a vector register, a scalar register or an inline constant. Where the architecture has src_lds_direct, only this source can be that. It cannot be a literal.</kind>
  <kind names="vop3_src0" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4">The first source of a 64-bit vector instruction: a vector register, a scalar register, an inline constant or a 32-bit literal. Where the architecture has src_lds_direct, only this source can be that.</kind>
  <kind names="dual_src">The first source of one half of a dual-issue pair: a vector register, a scalar register, an inline constant or a 32-bit literal. The pair has room for one literal, which both halves may use.</kind>
  <kind names="src_no_inline">A vector register, a scalar register or a 32-bit literal. The inline constants are not allowed, so even a small constant takes a literal.</kind>
  <kind names="unaligned_vgpr">A range of registers that may start at any number, where others on this architecture must start at an even one. The transposing loads of 6-bit data return their three dwords in it.</kind>
  <kind names="lane_value">The scalar value that is written into one lane: a scalar register or a constant, but not a vector register.</kind>
  <kind names="barrier_id">Which barrier to use: an inline constant, or m0 to choose at run time. -1 is the workgroup's barrier.</kind>
  <kind names="vgpr_or_inline">A vector register or an inline constant, but not a scalar register. As a matrix addend, a constant stands for every element, so 0 starts a sum without clearing registers.</kind>
  <kind names="buffer_offset">The byte offset that a buffer instruction adds for all lanes: a scalar register or an inline constant. Write 0 for none. It cannot be a literal.</kind>
  <kind names="buffer_offset" on="cdna5 rdna4">The byte offset that a buffer instruction adds for all lanes, in a scalar register. Write null for none: constants are not allowed here as they are on earlier architectures.</kind>
  <kind names="dpp_src1">The second source of a 64-bit instruction with DPP, which must be a vector register. Each lane reads its own value; only the first source moves between lanes.</kind>
  <kind names="dpp_src1" on="cdna5 rdna3.5 rdna4">The second source of a 64-bit instruction with DPP: a vector register, a scalar register or an inline constant. Each lane reads its own value; only the first source moves between lanes.</kind>
  <kind names="agpr">An accumulator register, a0 to a255, from the second vector file that the matrix cores use. Ordinary arithmetic cannot read it: copy it with v_accvgpr_read_b32 first.</kind>
  <kind names="vgpr_or_agpr">Vector or accumulator registers that hold an input matrix. Each of the two inputs has its own bit to choose the file.</kind>
  <kind names="matrix_result">The registers that take an MFMA's result, which must be accumulator registers. The hardware does not wait for the result: enough other instructions or s_nop must come before it is read.</kind>
  <kind names="matrix_result" on="cdna2 cdna3 cdna4">The vector or accumulator registers that take an MFMA's result, in the same file as the addend. The hardware does not wait for the result: enough other instructions or s_nop must come before it is read.</kind>
  <kind names="matrix_addend">The accumulator registers that hold the matrix an MFMA adds to its product. They are usually the result's own registers.</kind>
  <kind names="matrix_addend" on="cdna5 rdna3 rdna3.5 rdna4">The matrix that a WMMA adds to its product: vector registers, or an inline constant for every element.</kind>
  <kind names="matrix_addend" on="cdna2 cdna3 cdna4">The matrix that an MFMA adds to its product: registers in the same file as the result, or an inline constant for every element. The registers are usually the result's own.</kind>
  <format names="mask">A lane mask: one bit for each lane, with lane 0 lowest. It takes two scalar registers in wave64 and one in wave32.</format>
  <format names="b8">Eight bits with no numeric meaning, or a small code such as a target or a mode.</format>
  <format names="b16">Sixteen bits with no numeric meaning. In a register they are the low half, unless the instruction picks the high one.</format>
  <format names="b32">Thirty-two bits with no numeric meaning: one register, or dword. A float constant stands for its single-precision bits.</format>
  <format names="b64">Sixty-four bits with no numeric meaning, in two consecutive registers with the low dword first.</format>
  <format names="i4">A signed 4-bit integer, from -8 to 7. Eight fill a register, with the first in the lowest bits.</format>
  <format names="i8">A signed 8-bit integer, from -128 to 127. Four fill a register, with the first in the lowest byte.</format>
  <format names="i16">A signed 16-bit integer, from -32768 to 32767. It takes half a register.</format>
  <format names="i24">A signed 24-bit integer in the low bits of a register. Bit 23 is the sign, and the top byte is ignored.</format>
  <format names="i32">A signed 32-bit integer, in two's complement.</format>
  <format names="i64">A signed 64-bit integer, in two consecutive registers with the low dword first. An inline integer is sign-extended to fit.</format>
  <format names="u4">An unsigned 4-bit integer, from 0 to 15. Eight fill a register, with the first in the lowest bits.</format>
  <format names="u8">An unsigned 8-bit integer, from 0 to 255. Four fill a register, with the first in the lowest byte.</format>
  <format names="u16">An unsigned 16-bit integer, from 0 to 65535. It takes half a register.</format>
  <format names="u24">An unsigned 24-bit integer in the low bits of a register. The top byte is ignored.</format>
  <format names="u32">An unsigned 32-bit integer. Offsets and LDS addresses have this format.</format>
  <format names="u64">An unsigned 64-bit integer or a pointer, in two consecutive registers with the low dword first.</format>
  <format names="iu4">A 4-bit integer that is signed or unsigned as the instruction says. It is signed if the source's entry in neg_lo is 1.</format>
  <format names="iu8">An 8-bit integer that is signed or unsigned as the instruction says. It is signed if the source's entry in neg_lo is 1.</format>
  <format names="f16">An IEEE half-precision float, good for about three decimal digits. The exponent's bias is 15, the largest value 65504 and the smallest normal one 2^-14. It shares its rounding and denormal modes with double precision.</format>
  <format names="f32">An IEEE single-precision float, good for about seven decimal digits. The exponent's bias is 127, the largest value about 3.4e38 and the smallest normal one 2^-126. The mode register says how results round and whether denormals are flushed to zero.</format>
  <format names="f64">An IEEE double-precision float, in two consecutive registers with the low dword first. The exponent's bias is 1023. A 32-bit literal supplies the high dword, and the low one is zero.</format>
  <format names="xf32">A single-precision float of which a matrix instruction keeps only 10 mantissa bits. It has the range of f32 and the precision of f16, like TF32, and takes a whole register.</format>
  <format names="bf16">A bfloat16: the top half of a single-precision float. It has the same range, with an exponent bias of 127, but only two to three decimal digits. Shifting it left by 16 gives the exact f32.</format>
  <format names="f16pair">Two half-precision floats in one register, for which an inline constant fills both halves. In most other packed operands it fills only the low one.</format>
  <format names="fp8">An 8-bit float with 4 exponent and 3 mantissa bits, in the OCP E4M3 format. The bias is 7 and the largest value 448. There is no infinity, and 0x7f and 0xff are NaN. CDNA 3 reads the same bits as half the value.</format>
  <format names="fp8" on="cdna3">An 8-bit float with 4 exponent and 3 mantissa bits, in the E4M3 FNUZ format. The bias is 8 and the largest value 240. There is no infinity and no negative zero: 0x80 is the only NaN. The OCP format of later architectures reads the same bits as twice the value.</format>
  <format names="bf8">An 8-bit float with 5 exponent and 2 mantissa bits, in the OCP E5M2 format. It is the top byte of a half-precision float, infinities and NaNs included. The bias is 15 and the largest value 57344. CDNA 3 reads the same bits as half the value.</format>
  <format names="bf8" on="cdna3">An 8-bit float with 5 exponent and 2 mantissa bits, in the E5M2 FNUZ format. The bias is 16 and the largest value 57344. There is no infinity and no negative zero: 0x80 is the only NaN. The OCP format of later architectures reads the same bits as twice the value.</format>
  <format names="fp6">A 6-bit float with 2 exponent and 3 mantissa bits (E2M3). The bias is 1, the largest value 7.5 and the smallest 0.125; there is no infinity or NaN. Values are packed without gaps, so 32 take six registers.</format>
  <format names="bf6">A 6-bit float with 3 exponent and 2 mantissa bits (E3M2). The bias is 3, the largest value 28 and the smallest 0.0625; there is no infinity or NaN. Values are packed without gaps, so 32 take six registers.</format>
  <format names="fp4">A 4-bit float with 2 exponent bits and 1 mantissa bit (E2M1). Its magnitudes are 0, 0.5, 1, 1.5, 2, 3, 4 and 6, with no infinity or NaN. It is meant to be used with a scale shared by a block of values.</format>
  <format names="f8f6f4">A matrix element that is fp8, bf8, fp6, bf6 or fp4, as cbsz says for matrix A and blgp for B. The narrower formats take fewer registers.</format>
  <format names="f8f6f4" on="cdna5">A matrix element that is fp8, bf8, fp6, bf6 or fp4, as matrix_a_fmt and matrix_b_fmt say. The narrower formats take fewer registers.</format>
  <format names="buffer">A buffer descriptor (V#) in four scalar registers. It holds the base address, the stride and the number of records, which accesses are checked against. The layout of its last dword differs between generations, so a constant copied from another can be wrong.</format>
  <format names="buffer" on="cdna5">A buffer descriptor (V#) in four scalar registers. It holds the base address, the stride and the number of records, which accesses are checked against. The layout is new, with a 57-bit base and a 45-bit size in bytes, so a constant copied from another generation is wrong.</format>
  <format names="image">An image descriptor (T#) in eight scalar registers. It holds the image's address, size, type, format, tiling and mipmap levels, and is normally built by the driver.</format>
  <format names="sampler">A sampler descriptor (S#) in four scalar registers. It says how to filter, what happens beyond the image's edges, how depth is compared and which levels of detail may be used.</format>
</topics>
