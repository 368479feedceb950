<descriptions>
  <set name="left">
    <item key="fp8" noun="FP8"/>
    <item key="bf8" noun="BF8"/>
  </set>
  <set name="right">
    <item key="fp8" noun="FP8"/>
    <item key="bf8" noun="BF8"/>
  </set>
  <set name="short">
    <item key="f16" noun="half-precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <!-- MFMA as CDNA 1 and 2 name it -->
  <set name="early">
    <item key="32x32x1f32" a="32x1" b="1x32" blocks=", 2 independent blocks at once," ab="one register" cd="32" passes="16" input="single-precision" note="Denormal handling follows the mode register."/>
    <item key="16x16x1f32" a="16x1" b="1x16" blocks=", 4 independent blocks at once," ab="one register" cd="16" passes="8" input="single-precision" note="Denormal handling follows the mode register."/>
    <item key="4x4x1f32" a="4x1" b="1x4" blocks=", 16 independent blocks at once," ab="one register" cd="4" passes="2" input="single-precision" note="Denormal handling follows the mode register."/>
    <item key="32x32x2f32" a="32x2" b="2x32" blocks="" ab="one register" cd="16" passes="16" input="single-precision" note="Denormal handling follows the mode register."/>
    <item key="16x16x4f32" a="16x4" b="4x16" blocks="" ab="one register" cd="4" passes="8" input="single-precision" note="Denormal handling follows the mode register."/>
    <item key="32x32x4f16" a="32x4" b="4x32" blocks=", 2 independent blocks at once," ab="2 registers" cd="32" passes="16" input="half-precision" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="16x16x4f16" a="16x4" b="4x16" blocks=", 4 independent blocks at once," ab="2 registers" cd="16" passes="8" input="half-precision" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="4x4x4f16" a="4x4" b="4x4" blocks=", 16 independent blocks at once," ab="2 registers" cd="4" passes="2" input="half-precision" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="32x32x8f16" a="32x8" b="8x32" blocks="" ab="2 registers" cd="16" passes="16" input="half-precision" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="16x16x16f16" a="16x16" b="16x16" blocks="" ab="2 registers" cd="4" passes="8" input="half-precision" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="32x32x2bf16" a="32x2" b="2x32" blocks=", 2 independent blocks at once," ab="one register" cd="32" passes="16" input="bfloat16" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="16x16x2bf16" a="16x2" b="2x16" blocks=", 4 independent blocks at once," ab="one register" cd="16" passes="8" input="bfloat16" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="4x4x2bf16" a="4x2" b="2x4" blocks=", 16 independent blocks at once," ab="one register" cd="4" passes="2" input="bfloat16" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="32x32x4bf16" a="32x4" b="4x32" blocks="" ab="one register" cd="16" passes="16" input="bfloat16" note="CDNA 2 flushes denormal inputs and results."/>
    <item key="16x16x8bf16" a="16x8" b="8x16" blocks="" ab="one register" cd="4" passes="8" input="bfloat16" note="CDNA 2 flushes denormal inputs and results."/>
  </set>
  <set name="quad">
    <item key="32x32x4" a="32x4" b="4x32" blocks=", 2 independent blocks at once," cd="32" passes="16"/>
    <item key="16x16x4" a="16x4" b="4x16" blocks=", 4 independent blocks at once," cd="16" passes="8"/>
    <item key="4x4x4" a="4x4" b="4x4" blocks=", 16 independent blocks at once," cd="4" passes="2"/>
    <item key="32x32x8" a="32x8" b="8x32" blocks="" cd="16" passes="16"/>
    <item key="16x16x16" a="16x16" b="16x16" blocks="" cd="4" passes="8"/>
  </set>
  <instruction names="v_mfma_f32_{early}" operation="vdst = matmul(src0, src1) + src2">Multiplies {early.a} by {early.b} {early.input} matrices on the matrix core{early.blocks} and accumulates in single precision. The matrices are spread over the wave: src0 and src1 take {early.ab} each, and src2 and vdst {early.cd}, which on CDNA 1 must be accumulator registers. {early.note} It runs for {early.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f32_{quad}bf16_1k" operation="vdst = matmul(src0, src1) + src2">Multiplies {quad.a} by {quad.b} bfloat16 matrices on the matrix core{quad.blocks} and accumulates in single precision. The matrices are spread over the wave: src0 and src1 take 2 registers each, twice as many as without _1k, and src2 and vdst {quad.cd}. Denormal inputs and results are flushed. It runs for {quad.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_i32_{quad}i8" operation="vdst = matmul(src0, src1) + src2">Multiplies {quad.a} by {quad.b} signed 8-bit matrices on the matrix core{quad.blocks} and accumulates in 32-bit integers. The matrices are spread over the wave: src0 and src1 take one register each, and src2 and vdst {quad.cd}, which on CDNA 1 must be accumulator registers. It runs for {quad.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <set name="double">
    <item key="16x16x4" a="16x4" b="4x16" blocks="" cd="8"/>
    <item key="4x4x4" a="4x4" b="4x4" blocks=", 4 independent blocks at once," cd="2"/>
  </set>
  <instruction names="v_mfma_f64_{double}f64" operation="vdst = matmul(src0, src1) + src2">Multiplies {double.a} by {double.b} double-precision matrices on the matrix core{double.blocks} and accumulates in double precision. The matrices are spread over the wave: src0 and src1 take 2 registers each, and src2 and vdst {double.cd}. It always rounds to nearest even and keeps denormals. Software must put wait states before a dependent instruction.</instruction>
  <!-- MFMA from CDNA 3 -->
  <set name="single">
    <item key="32x32x1_2b" a="32x1" b="1x32" blocks=", 2 independent blocks at once," cd="32" passes="16"/>
    <item key="16x16x1_4b" a="16x1" b="1x16" blocks=", 4 independent blocks at once," cd="16" passes="8"/>
    <item key="4x4x1_16b" a="4x1" b="1x4" blocks=", 16 independent blocks at once," cd="4" passes="2"/>
    <item key="32x32x2" a="32x2" b="2x32" blocks="" cd="16" passes="16"/>
    <item key="16x16x4" a="16x4" b="4x16" blocks="" cd="4" passes="8"/>
  </set>
  <set name="half">
    <item key="32x32x4_2b" a="32x4" b="4x32" blocks=", 2 independent blocks at once," ab="2" cd="32" passes="16"/>
    <item key="16x16x4_4b" a="16x4" b="4x16" blocks=", 4 independent blocks at once," ab="2" cd="16" passes="8"/>
    <item key="4x4x4_16b" a="4x4" b="4x4" blocks=", 16 independent blocks at once," ab="2" cd="4" passes="2"/>
    <item key="32x32x8" a="32x8" b="8x32" blocks="" ab="2" cd="16" passes="8"/>
    <item key="16x16x16" a="16x16" b="16x16" blocks="" ab="2" cd="4" passes="4"/>
    <item key="32x32x16" a="32x16" b="16x32" blocks="" ab="4" cd="16" passes="8"/>
    <item key="16x16x32" a="16x32" b="32x16" blocks="" ab="4" cd="4" passes="4"/>
  </set>
  <set name="byte">
    <item key="32x32x4_2b" a="32x4" b="4x32" blocks=", 2 independent blocks at once," ab="one register" cd="32" passes="16"/>
    <item key="16x16x4_4b" a="16x4" b="4x16" blocks=", 4 independent blocks at once," ab="one register" cd="16" passes="8"/>
    <item key="4x4x4_16b" a="4x4" b="4x4" blocks=", 16 independent blocks at once," ab="one register" cd="4" passes="2"/>
    <item key="32x32x16" a="32x16" b="16x32" blocks="" ab="2 registers" cd="16" passes="8"/>
    <item key="16x16x32" a="16x32" b="32x16" blocks="" ab="2 registers" cd="4" passes="4"/>
    <item key="32x32x32" a="32x32" b="32x32" blocks="" ab="4 registers" cd="16" passes="8"/>
    <item key="16x16x64" a="16x64" b="64x16" blocks="" ab="4 registers" cd="4" passes="4"/>
  </set>
  <set name="eight">
    <item key="32x32x16" a="32x16" b="16x32" cd="16" passes="8"/>
    <item key="16x16x32" a="16x32" b="32x16" cd="4" passes="4"/>
  </set>
  <set name="reduced">
    <item key="32x32x4" a="32x4" b="4x32" cd="16" passes="8"/>
    <item key="16x16x8" a="16x8" b="8x16" cd="4" passes="4"/>
  </set>
  <set name="double3">
    <item key="16x16x4" a="16x4" b="4x16" blocks="" cd="8"/>
    <item key="4x4x4_4b" a="4x4" b="4x4" blocks=", 4 independent blocks at once," cd="2"/>
  </set>
  <set name="mixed">
    <item key="32x32x64" a="32x64" b="64x32" cd="16" fast="32" slow="64"/>
    <item key="16x16x128" a="16x128" b="128x16" cd="4" fast="16" slow="32"/>
  </set>
  <instruction names="v_mfma_f32_{single}_f32" operation="vdst = matmul(src0, src1) + src2">Multiplies {single.a} by {single.b} single-precision matrices on the matrix core{single.blocks} and accumulates in single precision. The matrices are spread over all 64 lanes, whatever exec holds: src0 and src1 take one register each, and src2 and vdst {single.cd}. It rounds to nearest even, and denormal factors follow the mode register. It runs for {single.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f32_{half}_{short}" operation="vdst = matmul(src0, src1) + src2">Multiplies {half.a} by {half.b} {short.noun} matrices on the matrix core{half.blocks} and accumulates in single precision. The matrices are spread over all 64 lanes, whatever exec holds: src0 and src1 take {half.ab} registers each, and src2 and vdst {half.cd}. It always rounds to nearest even and keeps denormals. It runs for {half.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_i32_{byte}_i8" operation="vdst = matmul(src0, src1) + src2">Multiplies {byte.a} by {byte.b} signed 8-bit matrices on the matrix core{byte.blocks} and accumulates in 32-bit integers. The matrices are spread over all 64 lanes, whatever exec holds: src0 and src1 take {byte.ab} each, and src2 and vdst {byte.cd}. It runs for {byte.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f32_{eight}_{left}_{right}" operation="vdst = matmul(src0, src1) + src2">Multiplies a {eight.a} {left.noun} matrix by a {eight.b} {right.noun} matrix on the matrix core and accumulates in single precision. The matrices are spread over all 64 lanes, whatever exec holds: src0 and src1 take 2 registers each, and src2 and vdst {eight.cd}. FP8 is E4M3 and BF8 is E5M2, in the FNUZ variants on CDNA 3 but in OCP's on CDNA 4, so the same bytes mean different values. It runs for {eight.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f32_{reduced}_xf32" operation="vdst = matmul(src0, src1) + src2">Multiplies {reduced.a} by {reduced.b} single-precision matrices at reduced precision, like TF32, and accumulates in single precision. The factors are ordinary floats of which only 10 mantissa bits are used, and denormals are kept. The matrices are spread over all 64 lanes, whatever exec holds: src0 and src1 take 2 registers each, and src2 and vdst {reduced.cd}. It runs for {reduced.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f64_{double3}_f64" operation="vdst = matmul(src0, src1) + src2">Multiplies {double3.a} by {double3.b} double-precision matrices on the matrix core{double3.blocks} and accumulates in double precision. The matrices are spread over the wave: src0 and src1 take 2 registers each, and src2 and vdst {double3.cd}. It always rounds to nearest even and keeps denormals; nothing is broadcast, and the blgp field holds neg for the three sources. Software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_f32_{mixed}_f8f6f4" operation="vdst = matmul(src0, src1) + src2">Multiplies {mixed.a} by {mixed.b} matrices of 8-, 6- or 4-bit floats on the matrix core and accumulates in single precision. cbsz gives the format of src0 and blgp that of src1: 0 is FP8, 1 BF8, 2 FP6, 3 BF6 and 4 FP4. Each takes 8, 6 or 4 registers to match, and src2 and vdst take {mixed.cd}. It runs for {mixed.fast} cycles, or {mixed.slow} if either format has 8 bits, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_mfma_scale_f32_{mixed}_f8f6f4" operation="vdst = matmul(scale(src0, scale0), scale(src1, scale1)) + src2">Multiplies block-scaled (microscaling, MX) {mixed.a} by {mixed.b} matrices of 8-, 6- or 4-bit floats and accumulates in single precision. Each run of 32 values along the inner dimension shares an E8M0 scale, a power of two with bias 127, from the byte of scale0 or scale1 that op_sel and op_sel_hi pick. cbsz and blgp give the formats and register counts as in v_mfma_f32_{mixed}_f8f6f4, and src2 and vdst take {mixed.cd} registers. The instruction is 16 bytes long, and its scales do not carry over to the next.</instruction>
  <instruction names="v_mfma_ld_scale_b32" operation="scales_of_next = (src0, src1)">Supplies the block scales for the matrix multiply that follows it. It is the first 8 bytes of v_mfma_scale_f32_16x16x128_f8f6f4 or v_mfma_scale_f32_32x32x64_f8f6f4, and the manual defines it only as part of those. src0 scales the first matrix and src1 the second.</instruction>
  <!-- Sparse MFMA -->
  <set name="sparsehalf">
    <item key="16x16x32" a="16x32" b="32x16" src0="2" src1="4" cd="4" passes="4"/>
    <item key="32x32x16" a="32x16" b="16x32" src0="2" src1="4" cd="16" passes="8"/>
    <item key="16x16x64" a="16x64" b="64x16" src0="4" src1="8" cd="4" passes="4"/>
    <item key="32x32x32" a="32x32" b="32x32" src0="4" src1="8" cd="16" passes="8"/>
  </set>
  <set name="sparsebyte">
    <item key="16x16x64" a="16x64" b="64x16" src0="2" src1="4" cd="4" passes="4" sets=", of which abid picks one set"/>
    <item key="32x32x32" a="32x32" b="32x32" src0="2" src1="4" cd="16" passes="8" sets=", of which abid picks one set"/>
    <item key="16x16x128" a="16x128" b="128x16" src0="4" src1="8" cd="4" passes="4" sets=""/>
    <item key="32x32x64" a="32x64" b="64x32" src0="4" src1="8" cd="16" passes="8" sets=""/>
  </set>
  <instruction names="v_smfmac_f32_{sparsehalf}_{short}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse {sparsehalf.a} by a dense {sparsehalf.b} {short.noun} matrix and accumulates into a single-precision vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions, of which abid picks one set. The matrices are spread over all 64 lanes, whatever exec holds: src0 takes {sparsehalf.src0} registers, src1 {sparsehalf.src1} and vdst {sparsehalf.cd}. It runs for {sparsehalf.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_smfmac_i32_{sparsebyte}_i8" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse {sparsebyte.a} by a dense {sparsebyte.b} signed 8-bit matrix and accumulates into a 32-bit integer vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions{sparsebyte.sets}. The matrices are spread over all 64 lanes, whatever exec holds: src0 takes {sparsebyte.src0} registers, src1 {sparsebyte.src1} and vdst {sparsebyte.cd}. It runs for {sparsebyte.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <instruction names="v_smfmac_f32_{sparsebyte}_{left}_{right}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse {sparsebyte.a} {left.noun} matrix by a dense {sparsebyte.b} {right.noun} matrix and accumulates into a single-precision vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions{sparsebyte.sets}. The matrices are spread over all 64 lanes, whatever exec holds: src0 takes {sparsebyte.src0} registers, src1 {sparsebyte.src1} and vdst {sparsebyte.cd}. It runs for {sparsebyte.passes} passes of four cycles, and software must put wait states before a dependent instruction.</instruction>
  <!-- WMMA on RDNA 3 -->
  <set name="integer3">
    <item key="iu8" bits="8" ab="4"/>
    <item key="iu4" bits="4" ab="2"/>
  </set>
  <instruction names="v_wmma_f32_16x16x16_{short}" on="rdna3 rdna3.5" operation="vdst = matmul(src0, src1) + src2">Multiplies two 16x16 {short.noun} matrices across the wave and accumulates in single precision. src0 and src1 take 8 registers each, and the data of lanes 0 to 15 must be repeated in every other group of 16 lanes. src2 and vdst take 8 registers in wave32 and 4 in wave64. Put a v_nop or an unrelated vector instruction before a following WMMA that uses the result as a factor.</instruction>
  <instruction names="v_wmma_{short}_16x16x16_{short}" on="rdna3 rdna3.5" operation="vdst = matmul(src0, src1) + src2">Multiplies two 16x16 {short.noun} matrices across the wave and accumulates in the same format. src0 and src1 take 8 registers each, and the data of lanes 0 to 15 must be repeated in every other group of 16 lanes. src2 and vdst are not packed: they use the half that op_sel picks of 8 registers in wave32, or of 4 in wave64. Put a v_nop or an unrelated vector instruction before a following WMMA that uses the result as a factor.</instruction>
  <instruction names="v_wmma_i32_16x16x16_{integer3}" on="rdna3 rdna3.5" operation="vdst = matmul(src0, src1) + src2">Multiplies two 16x16 matrices of {integer3.bits}-bit integers across the wave and accumulates in signed 32-bit integers. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. src0 and src1 take {integer3.ab} registers each, and the data of lanes 0 to 15 must be repeated in every other group of 16 lanes. src2 and vdst take 8 registers in wave32 and 4 in wave64.</instruction>
  <!-- WMMA on RDNA 4 -->
  <set name="dense4">
    <item key="f32_16x16x16_f16" input="half-precision" sum="single precision" cd="8"/>
    <item key="f32_16x16x16_bf16" input="bfloat16" sum="single precision" cd="8"/>
    <item key="f16_16x16x16_f16" input="half-precision" sum="half precision" cd="4"/>
    <item key="bf16_16x16x16_bf16" input="bfloat16" sum="bfloat16" cd="4"/>
  </set>
  <set name="integer4">
    <item key="16x16x16_iu8" a="16x16" b="16x16" bits="8" ab="2 registers"/>
    <item key="16x16x16_iu4" a="16x16" b="16x16" bits="4" ab="one register"/>
    <item key="16x16x32_iu4" a="16x32" b="32x16" bits="4" ab="2 registers"/>
  </set>
  <set name="sparse4">
    <item key="f32_16x16x32_f16" input="half-precision" sum="single-precision" cd="8"/>
    <item key="f32_16x16x32_bf16" input="bfloat16" sum="single-precision" cd="8"/>
    <item key="f16_16x16x32_f16" input="half-precision" sum="half-precision" cd="4"/>
    <item key="bf16_16x16x32_bf16" input="bfloat16" sum="bfloat16" cd="4"/>
  </set>
  <set name="sparseinteger4">
    <item key="16x16x32_iu8" a="16x32" b="32x16" bits="8" src0="2 registers" src1="4"/>
    <item key="16x16x32_iu4" a="16x32" b="32x16" bits="4" src0="one register" src1="2"/>
    <item key="16x16x64_iu4" a="16x64" b="64x16" bits="4" src0="2 registers" src1="4"/>
  </set>
  <instruction names="v_wmma_{dense4}" operation="vdst = matmul(src0, src1) + src2">Multiplies two 16x16 {dense4.input} matrices across the wave and accumulates in {dense4.sum}. In wave32 src0 and src1 take 4 registers each, and src2 and vdst {dense4.cd}; wave64 halves those counts. Unlike on RDNA 3, no data is repeated between lanes. Put a v_nop or an unrelated vector instruction before a following WMMA that uses the result as a factor.</instruction>
  <instruction names="v_wmma_f32_16x16x16_{left}_{right}" operation="vdst = matmul(src0, src1) + src2">Multiplies a 16x16 {left.noun} matrix by a 16x16 {right.noun} matrix across the wave and accumulates in single precision. In wave32 src0 and src1 take 2 registers each, and src2 and vdst 8; wave64 halves those counts. The two factors cannot be negated. Put a v_nop or an unrelated vector instruction before a following WMMA that uses the result as a factor.</instruction>
  <instruction names="v_wmma_i32_{integer4}" operation="vdst = matmul(src0, src1) + src2">Multiplies {integer4.a} by {integer4.b} matrices of {integer4.bits}-bit integers across the wave and accumulates in signed 32-bit integers. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. In wave32 src0 and src1 take {integer4.ab} each, and src2 and vdst 8; in wave64 they take one and 4. Put a v_nop or an unrelated vector instruction before a following WMMA that uses the result as a factor.</instruction>
  <instruction names="v_swmmac_{sparse4}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse 16x32 by a dense 32x16 {sparse4.input} matrix and accumulates into a {sparse4.sum} vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions, of which index_key picks one set. In wave32 src0 takes 4 registers, src1 8 and vdst {sparse4.cd}; wave64 halves those counts.</instruction>
  <instruction names="v_swmmac_f32_16x16x32_{left}_{right}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse 16x32 {left.noun} matrix by a dense 32x16 {right.noun} matrix and accumulates into a single-precision vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions, of which index_key picks one set. In wave32 src0 takes 2 registers, src1 4 and vdst 8; wave64 halves those counts.</instruction>
  <instruction names="v_swmmac_i32_{sparseinteger4}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse {sparseinteger4.a} by a dense {sparseinteger4.b} matrix of {sparseinteger4.bits}-bit integers and accumulates into a signed 32-bit vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. In wave32 src0 takes {sparseinteger4.src0}, src1 {sparseinteger4.src1} and vdst 8; wave64 halves those counts, to no fewer than one.</instruction>
  <!-- WMMA on CDNA 5 -->
  <set name="dense5">
    <item key="f32_16x16x4_f32" a="16x4" b="4x16" input="single-precision" sum="single precision" ab="2" cd="8"/>
    <item key="f32_16x16x32_f16" a="16x32" b="32x16" input="half-precision" sum="single precision" ab="8" cd="8"/>
    <item key="f32_16x16x32_bf16" a="16x32" b="32x16" input="bfloat16" sum="single precision" ab="8" cd="8"/>
    <item key="f16_16x16x32_f16" a="16x32" b="32x16" input="half-precision" sum="half precision" ab="8" cd="4"/>
    <item key="bf16_16x16x32_bf16" a="16x32" b="32x16" input="bfloat16" sum="bfloat16" ab="8" cd="4"/>
  </set>
  <set name="depth">
    <item key="64" ab="8"/>
    <item key="128" ab="16"/>
  </set>
  <set name="result">
    <item key="f32" noun="single-precision" cd="8"/>
    <item key="f16" noun="half-precision" cd="4"/>
  </set>
  <set name="sparse5">
    <item key="f32_16x16x64_f16" input="half-precision" sum="single-precision" cd="8"/>
    <item key="f32_16x16x64_bf16" input="bfloat16" sum="single-precision" cd="8"/>
    <item key="f16_16x16x64_f16" input="half-precision" sum="half-precision" cd="4"/>
    <item key="bf16_16x16x64_bf16" input="bfloat16" sum="bfloat16" cd="4"/>
  </set>
  <set name="block">
    <item key="scale" size="32" registers="one register"/>
    <item key="scale16" size="16" registers="a register pair"/>
  </set>
  <set name="loader">
    <item key="scale_paired_b32" whole="scale" size="32"/>
    <item key="scale16_paired_b64" whole="scale16" size="16"/>
  </set>
  <instruction names="v_wmma_{dense5}" operation="vdst = matmul(src0, src1) + src2">Multiplies {dense5.a} by {dense5.b} {dense5.input} matrices across the wave and accumulates in {dense5.sum}. src0 and src1 take {dense5.ab} registers each, and src2 and vdst {dense5.cd}. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_wmma_bf16f32_16x16x32_bf16" operation="vdst = bf16(matmul(src0, src1) + src2)">Multiplies 16x32 by 32x16 bfloat16 matrices, adds a single-precision matrix and narrows the result to bfloat16. It suits the last step of an accumulation: src0, src1 and src2 take 8 registers each, but vdst only 4. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_wmma_{result}_16x16x{depth}_{left}_{right}" operation="vdst = matmul(src0, src1) + src2">Multiplies a 16x{depth} {left.noun} matrix by a {depth}x16 {right.noun} matrix across the wave, with a {result.noun} accumulator. src0 and src1 take {depth.ab} registers each, and src2 and vdst {result.cd}. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_wmma_i32_16x16x64_iu8" operation="vdst = matmul(src0, src1) + src2">Multiplies 16x64 by 64x16 matrices of 8-bit integers across the wave and accumulates in signed 32-bit integers. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. Every operand takes 8 registers, and exec must be all ones.</instruction>
  <instruction names="v_wmma_f32_16x16x128_f8f6f4" operation="vdst = matmul(src0, src1) + src2">Multiplies 16x128 by 128x16 matrices of 8-, 6- or 4-bit floats across the wave and accumulates in single precision. matrix_a_fmt and matrix_b_fmt choose FP8, BF8, FP6, BF6 or FP4 for src0 and src1 separately. Each takes 16, 12 or 8 registers to match, and src2 and vdst take 8. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_wmma_f32_32x16x128_f4" operation="vdst = matmul(src0, src1) + src2">Multiplies 32x128 by 128x16 FP4 (E2M1) matrices across the wave and accumulates in single precision. The shape is not square: src0 takes 16 registers and src1 8, while the 32x16 src2 and vdst take 16. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_wmma_{block}_f32_16x16x128_f8f6f4" operation="vdst = matmul(scale(src0, scale0), scale(src1, scale1)) + src2">Multiplies 16x128 by 128x16 matrices of 8-, 6- or 4-bit floats with one scale per {block.size} values, accumulating in single precision. scale0 and scale1, {block.registers} each, hold the 8-bit block scales (microscaling, MX) that run along the inner dimension. Scales are E8M0 powers of two, though an FP4 matrix may use E5M3 or E4M3 instead. The instruction is 16 bytes long, with formats and register counts as in v_wmma_f32_16x16x128_f8f6f4.</instruction>
  <instruction names="v_wmma_{block}_f32_32x16x128_f4" operation="vdst = matmul(scale(src0, scale0), scale(src1, scale1)) + src2">Multiplies 32x128 by 128x16 FP4 (E2M1) matrices with one scale per {block.size} values, accumulating in single precision. scale0 and scale1, {block.registers} each, hold the 8-bit block scales (microscaling, MX) that run along the inner dimension. Scales are E8M0, E5M3 or E4M3, the same for both matrices. The instruction is 16 bytes long; src0, src2 and vdst take 16 registers and src1 8.</instruction>
  <instruction names="v_wmma_ld_{loader}" operation="scales_of_next = (scale0, scale1)">Supplies the block scales, one per {loader.size} values, for the matrix multiply that follows it. It is the first 8 bytes of v_wmma_{loader.whole}_f32_16x16x128_f8f6f4 or v_wmma_{loader.whole}_f32_32x16x128_f4, and the manual defines it only as part of those. scale0 is for the first matrix and scale1 for the second.</instruction>
  <instruction names="v_swmmac_{sparse5}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse 16x64 by a dense 64x16 {sparse5.input} matrix and accumulates into a {sparse5.sum} vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions. src0 takes 8 registers, src1 16 and vdst {sparse5.cd}. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_swmmac_bf16f32_16x16x64_bf16" operation="vdst = bf16(matmul(expand(src0, src2), src1) + vdst)">Multiplies a sparse 16x64 by a dense 64x16 bfloat16 matrix, adds a single-precision vdst and narrows the result to bfloat16. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions. src0 takes 8 registers and src1 16; vdst is read as 8 registers, but the result needs only half of them. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_swmmac_{result}_16x16x128_{left}_{right}" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse 16x128 {left.noun} matrix by a dense 128x16 {right.noun} matrix and accumulates into a {result.noun} vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions. src0 takes 8 registers, src1 16, src2 2 and vdst {result.cd}. It needs exec to be all ones, and always rounds to nearest even and keeps denormals.</instruction>
  <instruction names="v_swmmac_i32_16x16x128_iu8" operation="vdst = matmul(expand(src0, src2), src1) + vdst">Multiplies a sparse 16x128 by a dense 128x16 matrix of 8-bit integers and accumulates into a signed 32-bit vdst. src0 stores only two of every four values along a row (2:4 sparsity), and src2 is not an addend but their 2-bit positions. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. src0 takes 8 registers, src1 16, src2 2 and vdst 8, and exec must be all ones.</instruction>
</descriptions>
