<descriptions>
  <!-- Packed floats -->
  <set name="float">
    <item key="f16" noun="half-precision" note="Rounding and denormals follow the mode register's fields for half and double precision."/>
    <item key="bf16" noun="bfloat16" note="It always rounds to nearest even and keeps denormals, whatever the mode register says."/>
  </set>
  <set name="arithmetic">
    <item key="add" formula="src0.elem[i] + src1.elem[i]" does="Adds"/>
    <item key="mul" formula="src0.elem[i] * src1.elem[i]" does="Multiplies"/>
    <item key="fma" formula="fma(src0.elem[i], src1.elem[i], src2.elem[i])" does="Does a fused multiply-add on"/>
  </set>
  <set name="pick">
    <item key="min" noun="smaller" most="smallest"/>
    <item key="max" noun="larger" most="largest"/>
  </set>
  <instruction names="v_pk_{arithmetic}_{float}" operation="for i in 0..2: vdst.elem[i] = {arithmetic.formula}">{arithmetic.does} packed {float.noun} floats, two to a register, giving two results a lane. {float.note} op_sel and op_sel_hi pick the source halves for the low and the high result, and neg_lo and neg_hi negate them.</instruction>
  <instruction names="v_pk_{arithmetic}_f32" operation="for i in 0..2: vdst.elem[i] = {arithmetic.formula}">{arithmetic.does} packed single-precision floats, two to a register pair, giving two results a lane. Pairs must start at an even register. op_sel and op_sel_hi pick the source dwords for the low and the high result, and neg_lo and neg_hi negate them.</instruction>
  <instruction names="v_pk_fmac_f16" operation="for i in 0..2: vdst.elem[i] = fma(src0.elem[i], src1.elem[i], vdst.elem[i])">Accumulates two fused half-precision products into the two halves of vdst. It is v_pk_fma_f16 with vdst as the addend, which fits a 32-bit encoding but gives up the choice of halves.</instruction>
  <instruction names="v_pk_{pick}_f16" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i])">Picks the {pick.noun} of two packed half-precision floats in each register half. NaNs are treated as in v_{pick}_f16, so a number beats a quiet NaN. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}_num_{float}" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i])">Picks the {pick.noun} of two packed {float.noun} floats in each register half, preferring a number to any NaN. This is IEEE 754-2019 {pick}imumNumber, so only two NaNs give a NaN. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}imum_f16" operation="for i in 0..2: vdst.elem[i] = {pick}imum(src0.elem[i], src1.elem[i])">Picks the {pick.noun} of two packed half-precision floats in each register half, propagating NaNs. This is IEEE 754-2019 {pick}imum, so a NaN in either source makes that half NaN. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}3_num_f16" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i], src2.elem[i])">Picks the {pick.most} of three packed half-precision floats in each register half, preferring a number to any NaN. A half is NaN only if all three of its inputs are. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}imum3_f16" operation="for i in 0..2: vdst.elem[i] = {pick}imum(src0.elem[i], src1.elem[i], src2.elem[i])">Picks the {pick.most} of three packed half-precision floats in each register half, propagating NaNs. A NaN in any source makes that half NaN, and -0 counts as less than +0. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_mov_b32" operation="vdst = pack(src0.dword[op_sel[0]], src1.dword[op_sel[1]])">Fills a register pair with one dword from each of two 64-bit sources. op_sel picks the dword of each, so naming one pair twice copies it with op_sel:[0,1] and swaps its dwords with op_sel:[1,0]. If both sources are scalar they must be the same pair.</instruction>
  <instruction names="v_pack_b32_f16" operation="vdst = pack(src0, src1)">Packs two half-precision floats into one register, src0 in the low half and src1 in the high. op_sel picks the half of each source, and float neg and abs apply. Nothing is converted.</instruction>
  <!-- Packed integers -->
  <set name="half">
    <item key="i16" noun="signed" range="[-32768, 32767]"/>
    <item key="u16" noun="unsigned" range="[0, 65535]"/>
  </set>
  <set name="sum">
    <item key="add" symbol="+" does="Adds"/>
    <item key="sub" symbol="-" does="Subtracts"/>
  </set>
  <set name="shift">
    <item key="lshlrev_b16" symbol="&lt;&lt;" does="left" fill="zeros"/>
    <item key="lshrrev_b16" symbol="&gt;&gt;" does="right logically" fill="zeros"/>
    <item key="ashrrev_i16" symbol="&gt;&gt;" does="right arithmetically" fill="copies of the sign bit"/>
  </set>
  <instruction names="v_pk_{sum}_{half}" operation="for i in 0..2: vdst.elem[i] = src0.elem[i] {sum.symbol} src1.elem[i]">{sum.does} packed {half.noun} 16-bit integers, two to a register, with no carry between the halves. Each half wraps, or saturates to {half.range} with clamp. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_mul_lo_u16" operation="for i in 0..2: vdst.elem[i] = (src0.elem[i] * src1.elem[i])[15:0]">Multiplies packed 16-bit integers, two to a register, keeping the low 16 bits of each product. Those bits are the same for signed and unsigned values, so it serves both. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_mad_{half}" operation="for i in 0..2: vdst.elem[i] = src0.elem[i] * src1.elem[i] + src2.elem[i]">Multiplies and adds packed {half.noun} 16-bit integers, two to a register. Each result is only 16 bits wide: it wraps, or saturates to {half.range} with clamp. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}_{half}" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i])">Picks the {pick.noun} of two packed {half.noun} 16-bit integers in each register half. The halves are decided separately, so the result can mix the two sources. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}3_i16" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i], src2.elem[i])">Picks the {pick.most} of three packed signed 16-bit integers in each register half. Here clamp raises a negative result to zero (ReLU). op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_{pick}3_u16" operation="for i in 0..2: vdst.elem[i] = {pick}(src0.elem[i], src1.elem[i], src2.elem[i])">Picks the {pick.most} of three packed unsigned 16-bit integers in each register half. The halves are decided separately, and clamp is ignored. op_sel and op_sel_hi pick the source halves for the low and the high result.</instruction>
  <instruction names="v_pk_add_{pick}_{half}" operation="for i in 0..2: vdst.elem[i] = {pick}(saturate(src0.elem[i] + src1.elem[i]), src2.elem[i])">Adds packed {half.noun} 16-bit integers with saturation, then picks the {pick.noun} of each sum and its half of src2. The addition saturates whether or not clamp is set. Here clamp instead raises a negative final result to zero (ReLU).</instruction>
  <instruction names="v_pk_{shift}" operation="for i in 0..2: vdst.elem[i] = src1.elem[i] {shift.symbol} src0.elem[i][3:0]">Shifts two packed 16-bit values {shift.does}, filling with {shift.fill}. The operands are reversed: src0 holds the counts and src1 the values. Each half has its own count, taken modulo 16; clear src0's bit in op_sel_hi to use the low count for both.</instruction>
  <!-- Mixed precision -->
  <set name="mix">
    <item key="fma_mix_f32" noun="half-precision" does="Fused" formula="fma(f32(src0), f32(src1), f32(src2))"/>
    <item key="fma_mix_f32_bf16" noun="bfloat16" does="Fused" formula="fma(f32(src0), f32(src1), f32(src2))"/>
    <item key="mad_mix_f32" noun="half-precision" does="Unfused" formula="f32(src0) * f32(src1) + f32(src2)"/>
  </set>
  <set name="place">
    <item key="lo" noun="low"/>
    <item key="hi" noun="high"/>
  </set>
  <instruction names="v_{mix}" operation="vdst = {mix.formula}">{mix.does} single-precision multiply-add whose sources may each be {mix.noun} or single-precision values. A set op_sel_hi bit marks that source as 16-bit, and its op_sel bit then picks the half. Despite the packed encoding there is one result, and the neg_hi field means abs.</instruction>
  <instruction names="v_fma_mix{place}_{float}" operation="vdst.{place} = {float}(fma(f32(src0), f32(src1), f32(src2)))">Mixed-precision fused multiply-add that writes a {float.noun} result to the {place.noun} half of vdst. The arithmetic is single precision, and the other half of vdst is kept. A set op_sel_hi bit marks that source as 16-bit, and its op_sel bit then picks the half.</instruction>
  <instruction names="v_mad_mix{place}_f16" operation="vdst.{place} = f16(f32(src0) * f32(src1) + f32(src2))">Mixed-precision unfused multiply-add that writes a half-precision result to the {place.noun} half of vdst. The arithmetic is single precision, and the other half of vdst is kept. A set op_sel_hi bit marks that source as 16-bit, and its op_sel bit then picks the half.</instruction>
  <!-- Dot products -->
  <set name="dot">
    <item key="dot2_i32_i16" count="two" noun="signed 16-bit" part="elem"/>
    <item key="dot2_u32_u16" count="two" noun="unsigned 16-bit" part="elem"/>
    <item key="dot4_i32_i8" count="four" noun="signed 8-bit" part="byte"/>
    <item key="dot4_u32_u8" count="four" noun="unsigned 8-bit" part="byte"/>
    <item key="dot8_i32_i4" count="eight" noun="signed 4-bit" part="nibble"/>
    <item key="dot8_u32_u4" count="eight" noun="unsigned 4-bit" part="nibble"/>
  </set>
  <set name="dotc">
    <item key="dot2c_i32_i16" count="two" noun="signed 16-bit" part="elem" full="dot2_i32_i16"/>
    <item key="dot4c_i32_i8" count="four" noun="signed 8-bit" part="byte" full="dot4_i32_i8"/>
    <item key="dot8c_i32_i4" count="eight" noun="signed 4-bit" part="nibble" full="dot8_i32_i4"/>
  </set>
  <set name="either">
    <item key="dot4_i32_iu8" count="four" bits="8" part="byte"/>
    <item key="dot8_i32_iu4" count="eight" bits="4" part="nibble"/>
  </set>
  <set name="left">
    <item key="fp8" noun="FP8 (E4M3)"/>
    <item key="bf8" noun="BF8 (E5M2)"/>
  </set>
  <set name="right">
    <item key="fp8" noun="FP8 (E4M3)"/>
    <item key="bf8" noun="BF8 (E5M2)"/>
  </set>
  <instruction names="v_{dot}" operation="vdst = src2 + sum(src0.{dot.part}[i] * src1.{dot.part}[i])">Dot product of {dot.count} packed {dot.noun} integers from each source, added to a 32-bit accumulator. The elements are widened before multiplying, so no product is cut short. It works within each lane; feed vdst back as src2 to cover longer vectors.</instruction>
  <instruction names="v_{dotc}" operation="vdst = vdst + sum(src0.{dotc.part}[i] * src1.{dotc.part}[i])">Accumulates into vdst the dot product of {dotc.count} packed {dotc.noun} integers from each source. It is v_{dotc.full} with vdst as the 32-bit addend, which fits a 32-bit encoding.</instruction>
  <instruction names="v_{either}" operation="vdst = src2 + sum(src0.{either.part}[i] * src1.{either.part}[i])">Dot product of {either.count} packed {either.bits}-bit integers from each source, signed or unsigned, added to a signed 32-bit accumulator. neg_lo does not negate here: its first two bits mark src0 and src1 as signed. Without it both are unsigned.</instruction>
  <instruction names="v_dot2_f32_{float}" operation="vdst = src2 + f32(src0.lo) * f32(src1.lo) + f32(src0.hi) * f32(src1.hi)">Dot product of two packed {float.noun} floats from each source, added to a single-precision accumulator. The elements are widened before multiplying. It works within each lane; feed vdst back as src2 to cover longer vectors.</instruction>
  <instruction names="v_dot2_f32_{float}" on="cdna2 cdna3 cdna4" operation="vdst = src2 + f32(src0.lo) * f32(src1.lo) + f32(src0.hi) * f32(src1.hi)">Dot product of two packed {float.noun} floats from each source, added to a single-precision accumulator. The elements are widened before multiplying. It ignores the rounding and denormal modes and always flushes denormal inputs and results.</instruction>
  <instruction names="v_dot2c_f32_{float}" operation="vdst = vdst + f32(src0.lo) * f32(src1.lo) + f32(src0.hi) * f32(src1.hi)">Accumulates into a single-precision vdst the dot product of two packed {float.noun} floats from each source. It is v_dot2_f32_{float} with vdst as the addend, which fits a 32-bit encoding, and treats denormals the same way.</instruction>
  <instruction names="v_dot2acc_f32_f16" operation="vdst = vdst + f32(src0.lo) * f32(src1.lo) + f32(src0.hi) * f32(src1.hi)">Accumulates into a single-precision vdst the dot product of two packed half-precision floats from each source. It is v_dot2_f32_f16 with vdst as the addend, which fits a 32-bit encoding.</instruction>
  <instruction names="v_dot2_f16_f16" operation="vdst = src2 + src0.lo * src1.lo + src0.hi * src1.hi">Dot product of two packed half-precision floats from each source, added to a half-precision accumulator. It rounds to nearest even and supports denormals. op_sel picks the halves of src2 and vdst only.</instruction>
  <instruction names="v_dot2_bf16_bf16" operation="vdst = src2 + src0.lo * src1.lo + src0.hi * src1.hi">Dot product of two packed bfloat16 floats from each source, added to a bfloat16 accumulator. It rounds to nearest even and flushes all denormals. op_sel picks the halves of src2 and vdst only.</instruction>
  <instruction names="v_dot4_f32_{left}_{right}" operation="vdst = src2 + sum(f32(src0.byte[i]) * f32(src1.byte[i]))">Dot product of four {left.noun} floats in src0 with four {right.noun} floats in src1, added to a single-precision accumulator. The elements are widened before multiplying. It works within each lane; feed vdst back as src2 to cover longer vectors.</instruction>
</descriptions>
