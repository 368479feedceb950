<descriptions>
  <set name="bits">
    <item key="32" top="4"/>
    <item key="64" top="5"/>
  </set>

  <!-- Moves and selection -->
  <instruction names="s_mov_b32" operation="sdst = ssrc0">Copies a scalar register or a constant to a scalar register. It leaves scc alone and, like all scalar work, runs whatever exec holds. It is the usual way to set m0.</instruction>
  <instruction names="s_mov_b64" operation="sdst = ssrc0">Copies a 64-bit value, such as a pointer or a wave64 lane mask, to a scalar register pair. Pairs start at an even register, and scc is left alone.</instruction>
  <instruction names="s_movk_i32" operation="sdst = sext(simm16)">Loads a 16-bit immediate, sign-extended to 32 bits. It takes 4 bytes where s_mov_b32 with a literal takes 8, and leaves scc alone.</instruction>
  <instruction names="s_cmov_b{bits}" operation="if (scc) sdst = ssrc0">Copies a {bits}-bit value only if scc is set (conditional move). Otherwise sdst keeps its old value, and scc itself is unchanged either way.</instruction>
  <instruction names="s_cmovk_i32" operation="if (scc) sdst = sext(simm16)">Loads a sign-extended 16-bit immediate only if scc is set (conditional move). Otherwise sdst keeps its old value.</instruction>
  <instruction names="s_cselect_b{bits}" operation="sdst = scc ? ssrc0 : ssrc1">Selects one of two {bits}-bit values by scc, without branching. A set scc picks ssrc0, the opposite order to v_cndmask_b32. With sources -1 and 0 it turns scc into a mask.</instruction>
  <instruction names="s_movrels_b32" operation="sdst = sgpr[number(ssrc0) + m0]">Reads the scalar register that lies m0 places after ssrc0 (indirect indexing). m0 counts registers, not bytes, so ssrc0 acts as the start of an array.</instruction>
  <instruction names="s_movrels_b64" operation="sdst = sgpr.b64[number(ssrc0) + m0]">Reads the scalar register pair that lies m0 places after ssrc0 (indirect indexing). m0 counts single registers, not pairs, and must be even.</instruction>
  <instruction names="s_movreld_b32" operation="sgpr[number(sdst) + m0] = ssrc0">Writes the scalar register that lies m0 places after sdst (indirect indexing). m0 counts registers, not bytes, so sdst acts as the start of an array.</instruction>
  <instruction names="s_movreld_b64" operation="sgpr.b64[number(sdst) + m0] = ssrc0">Writes the scalar register pair that lies m0 places after sdst (indirect indexing). m0 counts single registers, not pairs, and must be even.</instruction>
  <instruction names="s_movrelsd_2_b32" operation="sgpr[number(sdst) + m0[25:16]] = sgpr[number(ssrc0) + m0[9:0]]">Copies between two indirectly indexed scalar registers. Bits 9:0 of m0 displace the source and bits 25:16 the destination, both in registers.</instruction>

  <!-- Integer arithmetic -->
  <instruction names="s_add_u32 s_add_co_u32" operation="sdst = ssrc0 + ssrc1; scc = carry">Adds two 32-bit integers and leaves the unsigned carry in scc. It is the low half of a 64-bit addition, so nothing that writes scc may come before the add with carry that finishes it.</instruction>
  <instruction names="s_sub_u32 s_sub_co_u32" operation="sdst = ssrc0 - ssrc1; scc = ssrc1 &gt; ssrc0">Subtracts ssrc1 from ssrc0 and leaves the unsigned borrow in scc. It is the low half of a 64-bit subtraction, so nothing that writes scc may come before the subtract with borrow that finishes it.</instruction>
  <instruction names="s_add_i32 s_add_co_i32" operation="sdst = ssrc0 + ssrc1; scc = signed_overflow">Adds two 32-bit integers and reports signed overflow in scc. The sum wraps. scc is not a carry, so a 64-bit addition must start with the u32 form.</instruction>
  <instruction names="s_sub_i32 s_sub_co_i32" operation="sdst = ssrc0 - ssrc1; scc = signed_overflow">Subtracts ssrc1 from ssrc0 and reports signed overflow in scc. The difference wraps. scc is not a borrow, so a 64-bit subtraction must start with the u32 form.</instruction>
  <instruction names="s_addc_u32 s_add_co_ci_u32" operation="sdst = ssrc0 + ssrc1 + scc; scc = carry">Adds two 32-bit integers and the carry in scc. The new carry replaces it, so these chain into additions of any width, most often the high half of a pointer.</instruction>
  <instruction names="s_subb_u32 s_sub_co_ci_u32" operation="sdst = ssrc0 - ssrc1 - scc; scc = borrow">Subtracts ssrc1 and the borrow in scc from ssrc0. The new borrow replaces it, so these chain into subtractions of any width.</instruction>
  <instruction names="s_addk_i32 s_addk_co_i32" operation="sdst = sdst + sext(simm16); scc = signed_overflow">Adds a sign-extended 16-bit immediate to a register in place. scc reports signed overflow, not a carry.</instruction>
  <instruction names="s_add_nc_u64" operation="sdst = ssrc0 + ssrc1">Adds two 64-bit integers in one instruction, as for pointer arithmetic. The sum wraps, no carry is produced and scc is left alone.</instruction>
  <instruction names="s_sub_nc_u64" operation="sdst = ssrc0 - ssrc1">Subtracts one 64-bit integer from another in one instruction. The difference wraps, no borrow is produced and scc is left alone.</instruction>
  <set name="shift">
    <item key="1" factor="2"/>
    <item key="2" factor="4"/>
    <item key="3" factor="8"/>
    <item key="4" factor="16"/>
  </set>
  <instruction names="s_lshl{shift}_add_u32" operation="sdst = (ssrc0 &lt;&lt; {shift}) + ssrc1; scc = unsigned_overflow">Multiplies ssrc0 by {shift.factor} and adds ssrc1, as when indexing an array of {shift.factor}-byte elements. scc is set if the exact result needs more than 32 bits, counting those that the shift pushes out.</instruction>
  <instruction names="s_mul_i32" operation="sdst = (ssrc0 * ssrc1)[31:0]">Multiplies two 32-bit integers and keeps the low 32 bits. These are the same for signed and unsigned values, so it serves both. scc is left alone and overflow goes unreported.</instruction>
  <instruction names="s_mulk_i32" operation="sdst = (sdst * sext(simm16))[31:0]">Multiplies a register in place by a sign-extended 16-bit immediate. It keeps the low 32 bits and leaves scc alone.</instruction>
  <set name="sign">
    <item key="i" noun="signed"/>
    <item key="u" noun="unsigned"/>
  </set>
  <instruction names="s_mul_hi_{sign}32" operation="sdst = ({sign}64(ssrc0) * {sign}64(ssrc1))[63:32]">Gives the high 32 bits of the 64-bit product of two {sign.noun} integers. s_mul_i32 gives the low half, and scc is left alone. Compilers use it to divide by constants.</instruction>
  <instruction names="s_mul_u64" operation="sdst = (ssrc0 * ssrc1)[63:0]">Multiplies two 64-bit integers and keeps the low 64 bits. These are the same for signed and unsigned values, so it serves both. scc is left alone.</instruction>
  <instruction names="s_abs_i32" operation="sdst = abs(ssrc0); scc = sdst != 0">Takes the absolute value of a signed 32-bit integer. 0x80000000 has no positive counterpart and comes back unchanged. scc is set if the result is not zero.</instruction>
  <instruction names="s_absdiff_i32" operation="sdst = abs(i32(ssrc0 - ssrc1)); scc = sdst != 0">Takes the absolute difference of two signed 32-bit integers. The subtraction wraps to 32 bits first, so values more than 2^31 apart do not give their true distance. scc is set if the result is not zero.</instruction>
  <instruction names="s_min_{sign}32" operation="sdst = min(ssrc0, ssrc1); scc = ssrc0 &lt; ssrc1">Takes the minimum of two {sign.noun} 32-bit integers. It overwrites scc, which is set if ssrc0 is strictly the smaller.</instruction>
  <instruction names="s_max_{sign}32" operation="sdst = max(ssrc0, ssrc1); scc = ssrc0 &gt; ssrc1">Takes the maximum of two {sign.noun} 32-bit integers. It overwrites scc, which is set if ssrc0 is strictly the larger.</instruction>
  <instruction names="s_max_{sign}32" on="cdna3 cdna4 cdna5 rdna3.5 rdna4" operation="sdst = max(ssrc0, ssrc1); scc = ssrc0 &gt;= ssrc1">Takes the maximum of two {sign.noun} 32-bit integers. It overwrites scc, which is set if ssrc0 is the one chosen. This architecture's manual sets scc on a tie too, where older manuals clear it.</instruction>
  <set name="narrow">
    <item key="8" top="7"/>
    <item key="16" top="15"/>
  </set>
  <instruction names="s_sext_i32_i{narrow}" operation="sdst = sext(ssrc0[{narrow.top}:0])">Sign-extends the low {narrow} bits of a value to 32 bits. The higher bits of ssrc0 are ignored and scc is left alone.</instruction>

  <!-- Logic and shifts -->
  <set name="logic">
    <item key="and" value="ssrc0 &amp; ssrc1" does="the bitwise AND of two" use="On lane masks it keeps the lanes that are in both."/>
    <item key="or" value="ssrc0 | ssrc1" does="the bitwise OR of two" use="With exec as sdst it brings saved lanes back at the end of a divergent branch."/>
    <item key="xor" value="ssrc0 ^ ssrc1" does="the bitwise exclusive OR of two" use="Applied to exec and a saved mask it gives the lanes of the else side of a branch."/>
    <item key="nand" value="~(ssrc0 &amp; ssrc1)" does="the inverted bitwise AND of two" use="On lane masks it also sets the bits of inactive lanes."/>
    <item key="nor" value="~(ssrc0 | ssrc1)" does="the inverted bitwise OR of two" use="On lane masks it gives the lanes that are in neither, inactive ones included."/>
    <item key="xnor" value="~(ssrc0 ^ ssrc1)" does="the inverted exclusive OR of two" use="A result bit is 1 where the sources agree."/>
  </set>
  <instruction names="s_{logic}_b{bits}" operation="sdst = {logic.value}; scc = sdst != 0">Takes {logic.does} {bits}-bit values. {logic.use} scc is set if the result is not zero.</instruction>
  <instruction names="s_andn2_b{bits} s_and_not1_b{bits}" operation="sdst = ssrc0 &amp; ~ssrc1; scc = sdst != 0">Clears in the {bits}-bit ssrc0 every bit that is set in ssrc1 (AND NOT). Only ssrc1 is inverted; with exec as sdst and ssrc0 it retires the lanes that have left a loop. scc is set if the result is not zero.</instruction>
  <instruction names="s_orn2_b{bits} s_or_not1_b{bits}" operation="sdst = ssrc0 | ~ssrc1; scc = sdst != 0">Sets in the {bits}-bit ssrc0 every bit that is clear in ssrc1 (OR NOT). Only ssrc1 is inverted. scc is set if the result is not zero.</instruction>
  <instruction names="s_not_b{bits}" operation="sdst = ~ssrc0; scc = sdst != 0">Inverts every bit of a {bits}-bit value. On a lane mask this also sets the bits of inactive lanes. scc is set if the result is not zero.</instruction>
  <instruction names="s_lshl_b{bits}" operation="sdst = ssrc0 &lt;&lt; ssrc1[{bits.top}:0]; scc = sdst != 0">Shifts a {bits}-bit value left, filling with zeros. The count is ssrc1 modulo {bits}, and the value comes first, unlike in the vector rev shifts. scc is set if the result is not zero.</instruction>
  <instruction names="s_lshr_b{bits}" operation="sdst = ssrc0 &gt;&gt; ssrc1[{bits.top}:0]; scc = sdst != 0">Shifts a {bits}-bit value right, filling with zeros (logical shift). The count is ssrc1 modulo {bits}, and the value comes first, unlike in the vector rev shifts. scc is set if the result is not zero.</instruction>
  <instruction names="s_ashr_i{bits}" operation="sdst = i{bits}(ssrc0) &gt;&gt; ssrc1[{bits.top}:0]; scc = sdst != 0">Shifts a signed {bits}-bit value right, filling with its sign bit (arithmetic shift). The count is ssrc1 modulo {bits}, and the value comes first, unlike in the vector rev shifts. scc is set if the result is not zero.</instruction>

  <!-- Bit fields, counts and scans -->
  <set name="extend">
    <item key="u" how="zero-extends" name="zext"/>
    <item key="i" how="sign-extends" name="sext"/>
  </set>
  <instruction names="s_bfe_{extend}{bits}" operation="start = ssrc1[{bits.top}:0]; width = ssrc1[22:16]; sdst = {extend.name}(ssrc0[start + width - 1:start]); scc = sdst != 0">Extracts a bit field from a {bits}-bit value and {extend.how} it. ssrc1 packs both numbers: the first bit in its bits {bits.top}:0 and the width in bits 22:16. scc is set if the result is not zero.</instruction>
  <instruction names="s_bfm_b{bits}" operation="sdst = ((1 &lt;&lt; ssrc0[{bits.top}:0]) - 1) &lt;&lt; ssrc1[{bits.top}:0]">Builds a {bits}-bit mask of ssrc0 ones, starting at bit ssrc1. Both numbers are taken modulo {bits}, so a width of {bits} gives zero, not all ones. scc is left alone.</instruction>
  <instruction names="s_brev_b{bits}" operation="sdst = reverse_bits(ssrc0)">Reverses the order of the bits of a {bits}-bit value. scc is left alone. Reversing an inline constant is a way to make values such as the sign bit without a literal.</instruction>
  <instruction names="s_bitset0_b{bits}" operation="sdst[ssrc0[{bits.top}:0]] = 0">Clears one bit of a {bits}-bit register in place. ssrc0 is the bit number modulo {bits}, not a mask; the other bits and scc are kept.</instruction>
  <instruction names="s_bitset1_b{bits}" operation="sdst[ssrc0[{bits.top}:0]] = 1">Sets one bit of a {bits}-bit register in place. ssrc0 is the bit number modulo {bits}, not a mask; the other bits and scc are kept.</instruction>
  <instruction names="s_bcnt1_i32_b{bits}" operation="sdst = popcount(ssrc0); scc = sdst != 0">Counts the set bits of a {bits}-bit value (population count). Applied to exec or a ballot it counts lanes. scc is set if the result is not zero.</instruction>
  <instruction names="s_bcnt0_i32_b{bits}" operation="sdst = popcount(~ssrc0); scc = sdst != 0">Counts the clear bits of a {bits}-bit value, the population count of its complement. scc is set if the result is not zero.</instruction>
  <instruction names="s_ff1_i32_b{bits} s_ctz_i32_b{bits}" operation="sdst = ssrc0 == 0 ? -1 : trailing_zeros(ssrc0)">Counts the trailing zeros of a {bits}-bit value, which finds its lowest set bit. Zero gives -1, not {bits}, and scc is left alone. Applied to exec it finds the first active lane.</instruction>
  <instruction names="s_ff0_i32_b{bits}" operation="sdst = ~ssrc0 == 0 ? -1 : trailing_zeros(~ssrc0)">Counts the trailing ones of a {bits}-bit value, which finds its lowest clear bit. All ones gives -1, not {bits}, and scc is left alone.</instruction>
  <instruction names="s_flbit_i32_b{bits} s_clz_i32_u{bits}" operation="sdst = ssrc0 == 0 ? -1 : leading_zeros(ssrc0)">Counts the leading zeros of a {bits}-bit value. The count runs down from the top, so it is not the number of the highest set bit. Zero gives -1, not {bits}, and scc is left alone.</instruction>
  <set name="scan">
    <item key="" bits="32"/>
    <item key="_i64" bits="64"/>
  </set>
  <instruction names="s_flbit_i32{scan} s_cls_i32{scan}" operation="sdst = ssrc0 == 0 || ssrc0 == -1 ? -1 : leading_zeros(ssrc0 &lt; 0 ? ~ssrc0 : ssrc0)">Counts the leading sign bits of a signed {scan.bits}-bit value, the sign bit included. Both 0 and -1, whose bits are all alike, give -1. scc is left alone.</instruction>
  <instruction names="s_bitreplicate_b64_b32" operation="for i in 0..64: sdst[i] = ssrc0[i / 2]">Stretches 32 bits to 64 by doubling each one. Applied twice it expands a mask of quads into a mask of lanes, the reverse of s_quadmask_b64. scc is left alone.</instruction>
  <set name="quads">
    <item key="32" count="8"/>
    <item key="64" count="16"/>
  </set>
  <instruction names="s_quadmask_b{quads}" operation="sdst = 0; for i in 0..{quads.count}: sdst[i] = ssrc0.nibble[i] != 0; scc = sdst != 0">Shrinks a {quads}-lane mask to one bit for each quad of four lanes. A bit is set if any lane of its quad is, and the {quads.count} bits land at the bottom of sdst. scc is set if the result is not zero.</instruction>
  <instruction names="s_wqm_b{quads}" operation="for i in 0..{quads.count}: sdst.nibble[i] = ssrc0.nibble[i] != 0 ? 0xf : 0; scc = sdst != 0">Widens a {quads}-lane mask to whole quads (whole quad mode). Pixel shaders apply it to exec to switch on the helper lanes that derivatives and texture sampling need. scc is set if the result is not zero.</instruction>
  <set name="halves">
    <item key="ll" first="lo" second="lo" low="low" high="low"/>
    <item key="lh" first="lo" second="hi" low="low" high="high"/>
    <item key="hl" first="hi" second="lo" low="high" high="low"/>
    <item key="hh" first="hi" second="hi" low="high" high="high"/>
  </set>
  <instruction names="s_pack_{halves}_b32_b16" operation="sdst = pack(ssrc0.{halves.first}, ssrc1.{halves.second})">Packs the {halves.low} half of ssrc0 and the {halves.high} half of ssrc1 into one register. The part from ssrc0 lands in bits 15:0 and the part from ssrc1 in bits 31:16. scc is left alone.</instruction>

  <!-- Changing exec -->
  <set name="saving">
    <item key="and" value="ssrc0 &amp; exec" lanes="only the active lanes that are in ssrc0, as at the start of a divergent if"/>
    <item key="or" value="ssrc0 | exec" lanes="the lanes of ssrc0 as well as the active ones"/>
    <item key="xor" value="ssrc0 ^ exec" lanes="the lanes that are active or in ssrc0 but not both"/>
    <item key="nand" value="~(ssrc0 &amp; exec)" lanes="every lane except the active ones in ssrc0"/>
    <item key="nor" value="~(ssrc0 | exec)" lanes="the lanes that are neither active nor in ssrc0"/>
    <item key="xnor" value="~(ssrc0 ^ exec)" lanes="the lanes on which exec and ssrc0 agree"/>
    <item key="andn1" value="~ssrc0 &amp; exec" lanes="only the active lanes that are not in ssrc0"/>
    <item key="and_not0" value="~ssrc0 &amp; exec" lanes="only the active lanes that are not in ssrc0"/>
    <item key="andn2" value="ssrc0 &amp; ~exec" lanes="only the lanes of ssrc0 that were inactive"/>
    <item key="and_not1" value="ssrc0 &amp; ~exec" lanes="only the lanes of ssrc0 that were inactive"/>
    <item key="orn1" value="~ssrc0 | exec" lanes="the active lanes and every lane outside ssrc0"/>
    <item key="or_not0" value="~ssrc0 | exec" lanes="the active lanes and every lane outside ssrc0"/>
    <item key="orn2" value="ssrc0 | ~exec" lanes="the lanes of ssrc0 and every lane that was inactive"/>
    <item key="or_not1" value="ssrc0 | ~exec" lanes="the lanes of ssrc0 and every lane that was inactive"/>
  </set>
  <instruction names="s_{saving}_saveexec_b{bits}" operation="old = exec; exec = {saving.value}; sdst = old; scc = exec != 0">Saves exec, then enables {saving.lanes}. sdst receives the old {bits}-lane mask, for restoring later, while scc tells whether the new one has any lane left.</instruction>
  <set name="writing">
    <item key="andn1" value="~ssrc0 &amp; exec" lanes="only the active lanes that are not in ssrc0"/>
    <item key="and_not0" value="~ssrc0 &amp; exec" lanes="only the active lanes that are not in ssrc0"/>
    <item key="andn2" value="ssrc0 &amp; ~exec" lanes="only the lanes of ssrc0 that were inactive"/>
    <item key="and_not1" value="ssrc0 &amp; ~exec" lanes="only the lanes of ssrc0 that were inactive"/>
  </set>
  <instruction names="s_{writing}_wrexec_b{bits}" operation="exec = {writing.value}; sdst = exec; scc = exec != 0">Enables {writing.lanes} and copies the new {bits}-lane mask to sdst. The saveexec forms keep the old mask instead. It shortens waterfall loops, with scc telling whether any lane is left.</instruction>

  <!-- Integer comparisons -->
  <set name="relation">
    <item key="eq" symbol="==" words="equals"/>
    <item key="lg" symbol="!=" words="differs from"/>
    <item key="gt" symbol="&gt;" words="is greater than"/>
    <item key="ge" symbol="&gt;=" words="is at least"/>
    <item key="lt" symbol="&lt;" words="is less than"/>
    <item key="le" symbol="&lt;=" words="is at most"/>
  </set>
  <instruction names="s_cmp_{relation}_{sign}32" operation="scc = ssrc0 {relation.symbol} ssrc1">Tests whether ssrc0 {relation.words} ssrc1, compared as {sign.noun} 32-bit integers. The answer goes only to scc, for s_cbranch_scc1 or s_cselect_b32 to use before other scalar arithmetic overwrites it.</instruction>
  <instruction names="s_cmp_eq_u64" operation="scc = ssrc0 == ssrc1">Tests whether two 64-bit values are equal. The answer goes only to scc. There is no ordered 64-bit scalar comparison, only this and s_cmp_lg_u64.</instruction>
  <instruction names="s_cmp_lg_u64" operation="scc = ssrc0 != ssrc1">Tests whether two 64-bit values differ. The answer goes only to scc. Against 0 it asks whether any lane of a wave64 mask is set.</instruction>
  <set name="immediate">
    <item key="i" noun="signed" how="sign-extended" name="sext"/>
    <item key="u" noun="unsigned" how="zero-extended" name="zext"/>
  </set>
  <instruction names="s_cmpk_{relation}_{immediate}32" operation="scc = sdst {relation.symbol} {immediate.name}(simm16)">Tests whether a register {relation.words} a {immediate.how} 16-bit immediate, compared as {immediate.noun} integers. The register sits in the sdst field but is only read, and the answer goes to scc.</instruction>
  <set name="state">
    <item key="0" word="clear"/>
    <item key="1" word="set"/>
  </set>
  <instruction names="s_bitcmp{state}_b{bits}" operation="scc = ssrc0[ssrc1[{bits.top}:0]] == {state}">Tests whether one bit of a {bits}-bit value is {state.word}. ssrc1 is the bit number modulo {bits}, not a mask, and the answer goes only to scc.</instruction>

  <!-- Floating point -->
  <set name="float">
    <item key="f32" noun="single-precision" place="It takes no abs, neg or clamp modifiers and leaves scc alone."/>
    <item key="f16" noun="half-precision" place="It reads the low half of each source, zeroes the high half of sdst and leaves scc alone."/>
  </set>
  <instruction names="s_add_{float}" operation="sdst = ssrc0 + ssrc1">Adds two {float.noun} values once for the whole wave. Rounding and denormals follow the mode register, giving the same result as the vector unit. {float.place}</instruction>
  <instruction names="s_sub_{float}" operation="sdst = ssrc0 - ssrc1">Subtracts the {float.noun} ssrc1 from ssrc0 once for the whole wave. Rounding and denormals follow the mode register, giving the same result as the vector unit. {float.place}</instruction>
  <instruction names="s_mul_{float}" operation="sdst = ssrc0 * ssrc1">Multiplies two {float.noun} values once for the whole wave. Rounding and denormals follow the mode register, giving the same result as the vector unit. {float.place}</instruction>
  <instruction names="s_fmac_{float}" operation="sdst = fma(ssrc0, ssrc1, sdst)">Accumulates a {float.noun} product into sdst with a fused multiply-add. sdst is both the addend and the result, which is rounded once, as the mode register directs. {float.place}</instruction>
  <instruction names="s_fmaak_f32" operation="sdst = fma(ssrc0, ssrc1, literal)">Multiplies two single-precision values and adds a literal, as one fused multiply-add. The result is rounded once, and the literal makes the instruction 8 bytes long. scc is left alone.</instruction>
  <instruction names="s_fmamk_f32" operation="sdst = fma(ssrc0, literal, ssrc1)">Multiplies a single-precision value by a literal and adds ssrc1, as one fused multiply-add. The literal is written between the two sources, and the result is rounded once. scc is left alone.</instruction>
  <set name="pick">
    <item key="min" word="minimum"/>
    <item key="max" word="maximum"/>
  </set>
  <instruction names="s_{pick}_{float}" operation="sdst = {pick}(ssrc0, ssrc1)">Takes the {pick.word} of two {float.noun} values, with -0 counting as less than +0. A NaN loses to a number, except that in IEEE mode a signalling NaN is quieted and returned. {float.place}</instruction>
  <instruction names="s_{pick}_num_{float}" operation="sdst = {pick}_num(ssrc0, ssrc1)">Takes the {pick.word} of two {float.noun} values, preferring a number to a NaN. This is IEEE 754 {pick.word}Number: only two NaNs give a NaN, and -0 counts as less than +0. {float.place}</instruction>
  <instruction names="s_{pick}imum_{float}" operation="sdst = {pick.word}(ssrc0, ssrc1)">Takes the {pick.word} of two {float.noun} values, propagating NaNs. A NaN in either source gives a quiet NaN, and -0 counts as less than +0. {float.place}</instruction>
  <set name="round">
    <item key="ceil" name="ceil" way="upwards"/>
    <item key="floor" name="floor" way="downwards"/>
    <item key="trunc" name="trunc" way="in the direction of zero"/>
    <item key="rndne" name="round_even" way="to the nearest one, with ties to even"/>
  </set>
  <instruction names="s_{round}_{float}" operation="sdst = {round.name}(ssrc0)">Makes a {float.noun} value a whole number by rounding {round.way}. The result stays in floating point, and the rounding mode plays no part. {float.place}</instruction>
  <instruction names="s_cvt_f32_{sign}32" operation="sdst = f32(ssrc0)">Converts a 32-bit {sign.noun} integer to single precision. Magnitudes above 2^24 may not fit exactly and are rounded as the mode register directs. scc is left alone.</instruction>
  <instruction names="s_cvt_{sign}32_f32" operation="sdst = {sign}32(saturate(trunc(ssrc0)))">Converts a single-precision value to a 32-bit {sign.noun} integer, rounding towards zero. As in v_cvt_{sign}32_f32, values out of range saturate and NaN gives 0. scc is left alone.</instruction>
  <instruction names="s_cvt_f16_f32" operation="sdst = zext(f16(ssrc0))">Narrows a single-precision value to half precision. Rounding and denormals follow the mode register. The result fills the low half of sdst and the high half is zeroed.</instruction>
  <instruction names="s_cvt_f32_f16" operation="sdst = f32(ssrc0.lo)">Widens the half-precision value in the low half of ssrc0 to single precision. No rounding is needed. s_cvt_hi_f32_f16 reads the other half.</instruction>
  <instruction names="s_cvt_hi_f32_f16" operation="sdst = f32(ssrc0.hi)">Widens the half-precision value in the high half of ssrc0 to single precision. It saves a shift when unpacking a pair, since the other scalar half-precision instructions read only the low half.</instruction>
  <instruction names="s_cvt_pk_rtz_f16_f32" operation="sdst = pack(f16_rtz(ssrc0), f16_rtz(ssrc1))">Narrows two single-precision values to a packed half-precision pair. It always rounds towards zero, whatever the mode register says. ssrc0 gives the low half.</instruction>
  <set name="predicate">
    <item key="lt" test="ssrc0 &lt; ssrc1" words="ssrc0 is less than ssrc1" nan="A NaN in either source makes it false"/>
    <item key="eq" test="ssrc0 == ssrc1" words="ssrc0 equals ssrc1" nan="A NaN in either source makes it false"/>
    <item key="le" test="ssrc0 &lt;= ssrc1" words="ssrc0 is at most ssrc1" nan="A NaN in either source makes it false"/>
    <item key="gt" test="ssrc0 &gt; ssrc1" words="ssrc0 is greater than ssrc1" nan="A NaN in either source makes it false"/>
    <item key="ge" test="ssrc0 &gt;= ssrc1" words="ssrc0 is at least ssrc1" nan="A NaN in either source makes it false"/>
    <item key="lg" test="ssrc0 &lt; ssrc1 || ssrc0 &gt; ssrc1" words="ssrc0 is less or greater than ssrc1" nan="A NaN in either source makes it false, unlike the != of C"/>
    <item key="o" test="!isnan(ssrc0) &amp;&amp; !isnan(ssrc1)" words="neither source is a NaN (ordered)" nan="Infinities count as ordered"/>
    <item key="u" test="isnan(ssrc0) || isnan(ssrc1)" words="either source is a NaN (unordered)" nan="With one register as both sources it is isnan"/>
    <item key="nlt" test="!(ssrc0 &lt; ssrc1)" words="ssrc0 is not less than ssrc1" nan="A NaN in either source makes it true"/>
    <item key="neq" test="!(ssrc0 == ssrc1)" words="ssrc0 does not equal ssrc1" nan="A NaN in either source makes it true, like the != of C"/>
    <item key="nle" test="!(ssrc0 &lt;= ssrc1)" words="ssrc0 is neither less than nor equal to ssrc1" nan="A NaN in either source makes it true"/>
    <item key="ngt" test="!(ssrc0 &gt; ssrc1)" words="ssrc0 is not greater than ssrc1" nan="A NaN in either source makes it true"/>
    <item key="nge" test="!(ssrc0 &gt;= ssrc1)" words="ssrc0 is neither greater than nor equal to ssrc1" nan="A NaN in either source makes it true"/>
    <item key="nlg" test="!(ssrc0 &lt; ssrc1 || ssrc0 &gt; ssrc1)" words="ssrc0 is neither less nor greater than ssrc1" nan="A NaN in either source makes it true"/>
  </set>
  <instruction names="s_cmp_{predicate}_{float}" operation="scc = {predicate.test}">Compares two {float.noun} values, testing whether {predicate.words}. {predicate.nan}. The answer goes only to scc, once for the whole wave.</instruction>
</descriptions>
