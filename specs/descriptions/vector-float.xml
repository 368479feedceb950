<descriptions>
  <!-- Arithmetic -->
  <set name="float">
    <item key="f16" noun="half-precision" field="that half precision shares with double precision"/>
    <item key="f32" noun="single-precision" field="for single precision"/>
    <item key="f64" noun="double-precision" field="that double precision shares with half precision"/>
  </set>
  <set name="narrow">
    <item key="f16" noun="half-precision" field="that half precision shares with double precision"/>
    <item key="f32" noun="single-precision" field="for single precision"/>
  </set>
  <instruction names="v_add_{float}" operation="vdst = src0 + src1">Adds two {float.noun} floats, correctly rounded. Rounding and denormal flushing follow the mode register's fields {float.field}. Negate an operand to subtract; clamp limits the result to [0, 1].</instruction>
  <instruction names="v_sub_{narrow}" operation="vdst = src0 - src1">Subtracts the {narrow.noun} float src1 from src0, correctly rounded. Rounding and denormal flushing follow the mode register's fields {narrow.field}. The 32-bit encoding needs a vector register in src1, so use v_subrev_{narrow} to subtract a constant or scalar.</instruction>
  <instruction names="v_subrev_{narrow}" operation="vdst = src1 - src0">Subtracts {narrow.noun} floats with the operands reversed, taking src0 from src1. It exists because only src0 may be a constant or scalar in the 32-bit encoding. Rounding and denormals are as for v_sub_{narrow}.</instruction>
  <instruction names="v_mul_{float}" operation="vdst = src0 * src1">Multiplies two {float.noun} floats under IEEE rules, so zero times infinity is NaN. Rounding and denormal flushing follow the mode register's fields {float.field}.</instruction>
  <instruction names="v_mul_legacy_f32 v_mul_dx9_zero_f32" operation="vdst = (src0 == 0 || src1 == 0) ? 0 : src0 * src1">Multiplies single-precision floats under the Direct3D 9 rule that zero times anything is zero. That includes infinity and NaN, where v_mul_f32 gives NaN.</instruction>
  <instruction names="v_mullit_f32" operation="vdst = (src1 &gt; -max_float &amp;&amp; src2 &gt; 0) ? (src0 == 0 || src1 == 0 ? 0 : src0 * src1) : -max_float">Multiplies src0 by src1 with the special cases of the Direct3D lit lighting function. The result is the most negative finite float if src2 is zero, negative or NaN, or if src1 is NaN, minus infinity or that float itself. Otherwise zero times anything is zero.</instruction>
  <!-- Multiply-add -->
  <instruction names="v_fma_f32" operation="vdst = fma(src0, src1, src2)">Fused multiply-add of single-precision floats, rounded once. Rounding and denormal flushing follow the mode register.</instruction>
  <instruction names="v_fma_f64" operation="vdst = fma(src0, src1, src2)">Fused multiply-add of double-precision floats, rounded once. Each register operand is a pair. Rounding and denormal flushing follow the mode register's fields that double precision shares with half precision.</instruction>
  <instruction names="v_fma_f16" operation="vdst = fma(src0, src1, src2)">Fused multiply-add of half-precision floats, rounded once and with denormal support. The result goes to one half of vdst and the other half is kept; op_sel picks the halves read and written.</instruction>
  <instruction names="v_fma_f16" on="gcn3" operation="vdst = fma(src0, src1, src2)">Fused multiply-add of half-precision floats, rounded once and with denormal support. It reads the low half of each source and clears the high half of vdst; GCN 5 keeps this behaviour as v_fma_legacy_f16.</instruction>
  <instruction names="v_fma_legacy_f16" operation="vdst = fma(src0, src1, src2)">Half-precision fused multiply-add with the register behaviour of GCN 3. Writing the low half of vdst clears the high half, which v_fma_f16 keeps. Here legacy does not mean the Direct3D 9 zero rule.</instruction>
  <instruction names="v_fmac_{float}" operation="vdst = fma(src0, src1, vdst)">Fused multiply-add of {float.noun} floats that accumulates into its destination. Reading vdst as the addend lets it fit a 32-bit encoding. It rounds once, like v_fma_{float}.</instruction>
  <instruction names="v_fmaak_{float}" operation="vdst = fma(src0, src1, literal)">Fused multiply-add of {float.noun} floats whose addend is a literal constant. The literal follows the instruction word and is written last. There is no VOP3 form, so no input or output modifiers.</instruction>
  <instruction names="v_fmamk_{float}" operation="vdst = fma(src0, literal, src1)">Fused multiply-add of {float.noun} floats whose multiplier is a literal constant. The literal is written between the two sources, which makes src1 the addend. There is no VOP3 form, so no input or output modifiers.</instruction>
  <instruction names="v_fma_legacy_f32 v_fma_dx9_zero_f32" operation="vdst = (src0 == 0 || src1 == 0) ? src2 : fma(src0, src1, src2)">Single-precision fused multiply-add under the Direct3D 9 rule that zero times anything is zero. A zero factor gives src2 even when the other factor is infinity or NaN.</instruction>
  <instruction names="v_fmac_legacy_f32 v_fmac_dx9_zero_f32" operation="if (src0 != 0 &amp;&amp; src1 != 0) vdst = fma(src0, src1, vdst)">Accumulates a fused single-precision product into vdst under the Direct3D 9 rule that zero times anything is zero. A zero factor adds nothing even when the other factor is infinity or NaN.</instruction>
  <instruction names="v_mad_f32" operation="vdst = src0 * src1 + src2">Unfused multiply-add of single-precision floats, accurate to 1 ULP. Denormals are flushed whatever the mode register says. Use v_fma_f32 for a single rounding or for denormals.</instruction>
  <instruction names="v_mad_f16" operation="vdst = src0 * src1 + src2">Unfused multiply-add of half-precision floats, accurate to 1 ULP. Denormals are flushed, unlike in v_fma_f16. The result goes to the half of vdst that op_sel picks and the other half is kept.</instruction>
  <instruction names="v_mad_f16" on="gcn3" operation="vdst = src0 * src1 + src2">Unfused multiply-add of half-precision floats. Denormals are flushed, unlike in v_fma_f16. The high half of vdst is cleared; GCN 5 keeps this behaviour as v_mad_legacy_f16.</instruction>
  <instruction names="v_mad_legacy_f16" operation="vdst = src0 * src1 + src2">Unfused half-precision multiply-add with the register behaviour of GCN 3. Writing the low half of vdst clears the high half, which v_mad_f16 keeps. Here legacy does not mean the Direct3D 9 zero rule.</instruction>
  <instruction names="v_mad_legacy_f32" operation="vdst = (src0 == 0 || src1 == 0) ? src2 : src0 * src1 + src2">Unfused single-precision multiply-add under the Direct3D 9 rule that zero times anything is zero. A zero factor gives src2 even when the other factor is infinity or NaN. Denormals are flushed.</instruction>
  <instruction names="v_mac_{narrow}" operation="vdst = src0 * src1 + vdst">Unfused multiply-add of {narrow.noun} floats that accumulates into its destination. Reading vdst as the addend lets it fit a 32-bit encoding. Denormals are flushed, as in v_mad_{narrow}.</instruction>
  <instruction names="v_mac_legacy_f32" operation="if (src0 != 0 &amp;&amp; src1 != 0) vdst = src0 * src1 + vdst">Accumulates an unfused single-precision product into vdst under the Direct3D 9 rule that zero times anything is zero. A zero factor adds nothing even when the other factor is infinity or NaN. Denormals are flushed.</instruction>
  <instruction names="v_madak_{narrow}" operation="vdst = src0 * src1 + literal">Unfused multiply-add of {narrow.noun} floats whose addend is a literal constant. Denormals are flushed, as in v_mad_{narrow}. There is no VOP3 form, so no input or output modifiers.</instruction>
  <instruction names="v_madmk_{narrow}" operation="vdst = src0 * literal + src1">Unfused multiply-add of {narrow.noun} floats whose multiplier is a literal constant. The literal is written between the two sources, which makes src1 the addend. Denormals are flushed, and with no VOP3 form there are no input or output modifiers.</instruction>
  <!-- Minimum and maximum -->
  <set name="pick">
    <item key="min" noun="smaller"/>
    <item key="max" noun="larger"/>
  </set>
  <set name="pick3">
    <item key="min" noun="smallest"/>
    <item key="max" noun="largest"/>
  </set>
  <set name="bounds">
    <item key="maxmin" first="max" second="min" order="the lower bound src1, then the upper bound src2"/>
    <item key="minmax" first="min" second="max" order="the upper bound src1, then the lower bound src2"/>
  </set>
  <set name="strictbounds">
    <item key="maximumminimum" first="maximum" second="minimum" order="the lower bound src1, then the upper bound src2"/>
    <item key="minimummaximum" first="minimum" second="maximum" order="the upper bound src1, then the lower bound src2"/>
  </set>
  <instruction names="v_{pick}_{float}" operation="vdst = {pick}(src0, src1)">Picks the {pick.noun} of two {float.noun} floats, preferring a number to a quiet NaN. A signalling NaN is returned quieted when the mode register's IEEE bit is set, and otherwise loses to a number too. -0 counts as less than +0.</instruction>
  <instruction names="v_{pick}_num_{float}" operation="vdst = {pick}(src0, src1)">Picks the {pick.noun} of two {float.noun} floats, preferring a number to any NaN. This is IEEE 754-2019 {pick}imumNumber: only two NaNs give a NaN, and -0 counts as less than +0. v_{pick}imum_{float} propagates NaNs instead.</instruction>
  <instruction names="v_{pick}imum_{float}" operation="vdst = (isnan(src0) || isnan(src1)) ? nan : {pick}(src0, src1)">Picks the {pick.noun} of two {float.noun} floats, propagating NaNs. This is IEEE 754-2019 {pick}imum: either input being NaN gives a quiet NaN, and -0 counts as less than +0. v_{pick}_num_{float} prefers the number instead.</instruction>
  <instruction names="v_min_legacy_f32" operation="vdst = src0 &lt; src1 ? src0 : src1">Picks the smaller of two single-precision floats by a plain compare and select, as Direct3D 9 does. A NaN fails the comparison and yields src1, so operand order matters, unlike in v_min_f32.</instruction>
  <instruction names="v_max_legacy_f32" operation="vdst = src0 &gt;= src1 ? src0 : src1">Picks the larger of two single-precision floats by a plain compare and select, as Direct3D 9 does. A NaN fails the comparison and yields src1, so operand order matters, unlike in v_max_f32.</instruction>
  <instruction names="v_{pick3}3_{narrow}" operation="vdst = {pick3}({pick3}(src0, src1), src2)">Picks the {pick3.noun} of three {narrow.noun} floats. It acts as two v_{pick3}_{narrow} steps, src0 with src1 first, so a number beats a quiet NaN.</instruction>
  <instruction names="v_{pick3}3_num_{narrow}" operation="vdst = {pick3}({pick3}(src0, src1), src2)">Picks the {pick3.noun} of three {narrow.noun} floats, preferring a number to any NaN. It acts as two v_{pick3}_num_{narrow} steps, so only three NaNs give a NaN.</instruction>
  <instruction names="v_{pick3}imum3_{narrow}" operation="vdst = {pick3}imum({pick3}imum(src0, src1), src2)">Picks the {pick3.noun} of three {narrow.noun} floats, propagating NaNs. This is IEEE 754-2019 {pick3}imum applied twice: any NaN input gives a NaN, and -0 counts as less than +0.</instruction>
  <instruction names="v_med3_{narrow} v_med3_num_{narrow}" operation="vdst = median(src0, src1, src2)">Picks the median of three {narrow.noun} floats, which clamps a value between two bounds in one step. The bounds may come in either order. If any input is NaN, the result is that of the three-input minimum instead.</instruction>
  <instruction names="v_{bounds}_{narrow}" operation="vdst = {bounds.second}({bounds.first}(src0, src1), src2)">Clamps a {narrow.noun} float by applying {bounds.order}. If the bounds cross, src2 wins, which a median would not guarantee. NaNs are treated as in v_{bounds.first}_{narrow}.</instruction>
  <instruction names="v_{bounds}_num_{narrow}" operation="vdst = {bounds.second}({bounds.first}(src0, src1), src2)">Clamps a {narrow.noun} float by applying {bounds.order}. If the bounds cross, src2 wins, which a median would not guarantee. Each step prefers a number to a NaN.</instruction>
  <instruction names="v_{strictbounds}_{narrow}" operation="vdst = {strictbounds.second}({strictbounds.first}(src0, src1), src2)">Clamps a {narrow.noun} float, propagating NaNs, by applying {strictbounds.order}. If the bounds cross, src2 wins. Any NaN input gives a NaN, and -0 counts as less than +0.</instruction>
  <!-- Rounding and exponents -->
  <instruction names="v_floor_{float}" operation="vdst = floor(src0)">Rounds a {float.noun} float down to a whole number, towards minus infinity. The result is still a float, so -1.5 becomes -2.0. The rounding mode has no effect.</instruction>
  <instruction names="v_ceil_{float}" operation="vdst = ceil(src0)">Rounds a {float.noun} float up to a whole number, towards plus infinity. The result is still a float, so -1.5 becomes -1.0. The rounding mode has no effect.</instruction>
  <instruction names="v_trunc_{float}" operation="vdst = trunc(src0)">Drops the fraction of a {float.noun} float, rounding towards zero. The result is still a float, so -1.7 becomes -1.0. The rounding mode has no effect.</instruction>
  <instruction names="v_rndne_{float}" operation="vdst = round_even(src0)">Rounds a {float.noun} float to the nearest whole number, with ties to even. The result is still a float: 2.5 becomes 2.0 and 3.5 becomes 4.0. The rounding mode has no effect.</instruction>
  <instruction names="v_fract_{float}" operation="vdst = src0 - floor(src0)">Gives the fractional part of a {float.noun} float, measured up from its floor. The result is never negative: -1.25 gives 0.75, where C's modf gives -0.25.</instruction>
  <set name="scaled">
    <item key="f16" noun="half-precision" exponent="16"/>
    <item key="f32" noun="single-precision" exponent="32"/>
    <item key="f64" noun="double-precision" exponent="32"/>
  </set>
  <instruction names="v_ldexp_{scaled}" operation="vdst = src0 * exp2(src1)">Scales a {scaled.noun} float by a power of two, like C's ldexp. src1 is a signed {scaled.exponent}-bit integer, not a float. The result is exact unless it overflows or falls below the normal range.</instruction>
  <set name="split">
    <item key="i16_f16" noun="half-precision" float="f16"/>
    <item key="i32_f32" noun="single-precision" float="f32"/>
    <item key="i32_f64" noun="double-precision" float="f64"/>
  </set>
  <instruction names="v_frexp_exp_{split}" operation="vdst = src0 == 0 ? 0 : floor(log2(abs(src0))) + 1">Extracts the binary exponent of a {split.noun} float as a signed integer, like C's frexp. It pairs with the mantissa in [0.5, 1) from v_frexp_mant_{split.float}, so 1.0 gives 1, not 0. Infinity and NaN give 0.</instruction>
  <instruction names="v_frexp_mant_{float}" operation="vdst = src0 / exp2(frexp_exponent(src0))">Extracts the mantissa of a {float.noun} float, like C's frexp. The result keeps the sign and has a magnitude in [0.5, 1). Zero, infinity and NaN pass through.</instruction>
  <set name="splitold">
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <instruction names="v_frexp_exp_i32_{splitold}" on="gcn1" operation="vdst = src0 == 0 ? 0 : floor(log2(abs(src0))) + 1">Extracts the binary exponent of a {splitold.noun} float as a signed integer, like C's frexp. It pairs with the mantissa in [0.5, 1) from v_frexp_mant_{splitold}, so 1.0 gives 1, not 0. On GCN 1 compilers test for infinity and NaN separately rather than trust the result.</instruction>
  <instruction names="v_frexp_mant_{splitold}" on="gcn1" operation="vdst = src0 / exp2(frexp_exponent(src0))">Extracts the mantissa of a {splitold.noun} float, like C's frexp. The result keeps the sign and has a magnitude in [0.5, 1). On GCN 1 compilers test for infinity and NaN separately rather than trust the result.</instruction>
  <!-- Transcendentals -->
  <set name="approximate">
    <item key="f16" noun="half-precision" accuracy="It is accurate to 1 ULP and supports denormals."/>
    <item key="f32" noun="single-precision" accuracy="It is accurate to 1 ULP and flushes denormals whatever the mode register says."/>
    <item key="bf16" noun="bfloat16" accuracy="The manual states no error bound, and clamp is ignored."/>
  </set>
  <set name="root">
    <item key="f16" noun="half-precision" accuracy="It is accurate to 1 ULP and supports denormals."/>
    <item key="f32" noun="single-precision" accuracy="It is accurate to 1 ULP and flushes denormals whatever the mode register says."/>
    <item key="f64" noun="double-precision" accuracy="The error may reach 2^29 ULP, about single precision, so refine it with Newton-Raphson steps; denormals are supported."/>
    <item key="bf16" noun="bfloat16" accuracy="The manual states no error bound, and clamp is ignored."/>
  </set>
  <instruction names="v_exp_{approximate}" operation="vdst = exp2(src0)">Raises 2, not e, to a {approximate.noun} power. {approximate.accuracy} For the natural exponential, multiply the input by log2(e) first.</instruction>
  <instruction names="v_log_{approximate}" operation="vdst = log2(src0)">Approximates the base-2 logarithm of a {approximate.noun} float. {approximate.accuracy} Zero gives minus infinity and a negative input NaN; multiply by ln(2) for the natural logarithm.</instruction>
  <instruction names="v_rcp_{root}" operation="vdst = 1 / src0">Approximates the reciprocal of a {root.noun} float, the starting point for division. {root.accuracy} Zero gives an infinity of the same sign.</instruction>
  <instruction names="v_rsq_{root}" operation="vdst = 1 / sqrt(src0)">Approximates the reciprocal (inverse) square root of a {root.noun} float. {root.accuracy} Zero gives an infinity of the same sign and a negative input NaN.</instruction>
  <instruction names="v_sqrt_{root}" operation="vdst = sqrt(src0)">Approximates the square root of a {root.noun} float. {root.accuracy} A negative input gives NaN, but -0 stays -0.</instruction>
  <instruction names="v_rcp_iflag_f32" operation="vdst = 1 / src0">Approximates a single-precision reciprocal for use in integer division sequences. Input and result are floats, as for v_rcp_f32. A zero input raises the integer divide-by-zero exception, and no floating-point exception is ever raised.</instruction>
  <instruction names="v_exp_legacy_f32" operation="vdst = exp2(src0)">Raises 2 to a single-precision power with an older approximation than v_exp_f32. The manuals do not say how the two differ.</instruction>
  <instruction names="v_log_legacy_f32" operation="vdst = log2(src0)">Takes a single-precision base-2 logarithm with an older approximation than v_log_f32. Results can differ slightly; the manuals do not say how.</instruction>
  <instruction names="v_log_clamp_f32" operation="vdst = max(log2(src0), -max_float)">Approximates a single-precision base-2 logarithm that never returns minus infinity. Zero gives the most negative finite float instead. A negative input still gives NaN, and denormals are flushed.</instruction>
  <instruction names="v_rcp_clamp_{splitold}" operation="r = 1 / src0; vdst = isinf(r) ? copysign(max_float, r) : r">Approximates a {splitold.noun} reciprocal that never returns infinity. Where v_rcp_{splitold} would give one, as for zero, the result is the largest finite float of that sign.</instruction>
  <instruction names="v_rsq_clamp_{splitold}" operation="r = 1 / sqrt(src0); vdst = isinf(r) ? copysign(max_float, r) : r">Approximates a {splitold.noun} reciprocal square root, replacing an infinite result with the largest finite float. Normalising a zero vector with it gives zero rather than NaN. A negative input still gives NaN.</instruction>
  <instruction names="v_rcp_legacy_f32" operation="r = 1 / src0; vdst = isinf(r) ? copysign(0, r) : r">Approximates a single-precision reciprocal, replacing an infinite result with zero. The reciprocal of zero is therefore zero, with the input's sign.</instruction>
  <instruction names="v_rsq_legacy_f32" operation="r = 1 / sqrt(src0); vdst = isinf(r) ? 0 : r">Approximates a single-precision reciprocal square root, replacing an infinite result with zero. A zero input therefore gives zero; a negative one still gives NaN. Denormals are flushed.</instruction>
  <set name="trig">
    <item key="sin" noun="sine"/>
    <item key="cos" noun="cosine"/>
  </set>
  <set name="angle">
    <item key="f16" noun="half-precision"/>
    <item key="f32" noun="single-precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <instruction names="v_{trig}_{angle}" operation="vdst = {trig}(2 * pi * src0)">Approximates the {trig.noun} of a {angle.noun} angle given in turns, not radians. An input of 1.0 is a full circle, so multiply radians by 1/(2 pi) first, which is an inline constant. Infinity gives NaN.</instruction>
  <instruction names="v_{trig}_{narrow}" on="gcn1 gcn2 gcn3" operation="vdst = {trig}(2 * pi * src0)">Approximates the {trig.noun} of a {narrow.noun} angle given in turns, not radians. An input of 1.0 is a full circle, so multiply radians by 1/(2 pi) first. Large inputs are out of range on this generation, so compilers reduce them with v_fract_{narrow}.</instruction>
  <instruction names="v_tanh_f32" operation="vdst = tanh(src0)">Approximates the hyperbolic tangent of a single-precision float, a common activation function. Inputs of magnitude below 1/1024 are returned unchanged, and those of 8 or more give exactly 1 or -1.</instruction>
  <set name="short">
    <item key="f16" noun="half-precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <instruction names="v_tanh_{short}" operation="vdst = {short}(tanh(f32(src0)))">Approximates the hyperbolic tangent of a {short.noun} float, a common activation function. The result is that of v_tanh_f32 on the widened input, rounded to nearest even.</instruction>
  <set name="scalar">
    <item key="exp" noun="the base-2 exponential" formula="exp2(src0)"/>
    <item key="log" noun="the base-2 logarithm" formula="log2(src0)"/>
    <item key="rcp" noun="the reciprocal" formula="1 / src0"/>
    <item key="rsq" noun="the reciprocal square root" formula="1 / sqrt(src0)"/>
    <item key="sqrt" noun="the square root" formula="sqrt(src0)"/>
  </set>
  <instruction names="v_s_{scalar}_f32" operation="sdst = {scalar.formula}">Approximates {scalar.noun} of one single-precision scalar, writing a scalar register. It borrows the vector ALU but runs once for the wave, even when exec is zero. As in v_{scalar}_f32, it is accurate to 1 ULP and flushes denormals.</instruction>
  <instruction names="v_s_{scalar}_f16" operation="sdst = pack({scalar.formula}, 0)">Approximates {scalar.noun} of one half-precision scalar, writing a scalar register. It borrows the vector ALU but runs once for the wave, even when exec is zero. The input is the low half of src0, and the high half of sdst is cleared.</instruction>
  <instruction names="v_trig_preop_f64" operation="vdst = segment(2 / pi, src1[4:0], exponent(src0))">Fetches 53 bits of 2/pi for the range reduction of a large double-precision angle. The exponent of src0 decides where in the constant to start, and the integer src1 picks the first, second or a later 53-bit piece from there. The piece is truncated and scaled to its place value, with an extra 2^128 for the very largest inputs so that it does not become denormal.</instruction>
  <!-- Division -->
  <instruction names="v_div_scale_{splitold}" operation="vdst = prescale(src0, src1, src2); sdst[lane] = needs_rescale(src1, src2)">First step of a correctly rounded {splitold.noun} division: scales one operand by a power of two to keep the iteration clear of denormals. src1 is the denominator, src2 the numerator, and src0 repeats whichever of them is to be scaled, so it is normally issued twice. The mask in sdst marks lanes whose quotient needs scaling back, and v_div_fmas_{splitold} expects it in vcc.</instruction>
  <instruction names="v_div_fmas_{splitold}" operation="r = fma(src0, src1, src2); vdst = vcc[lane] ? rescale(r) : r">Last fused multiply-add of a {splitold.noun} division, which also undoes the scaling of v_div_scale_{splitold}. It reads vcc although no operand names it, and scales by a fixed power of two in the lanes whose bit is set. Denormal inputs are never flushed.</instruction>
  <instruction names="v_div_fixup_{float}" operation="vdst = is_special(src2, src1) ? src2 / src1 : copysign(src0, src2 * src1)">Finishes a {float.noun} division by patching special cases into an already computed quotient. src0 is the quotient, src1 the denominator and src2 the numerator. It supplies the sign and the IEEE results for zeros, infinities and NaNs, and raises the division's exceptions.</instruction>
  <instruction names="v_div_fixup_legacy_f16" operation="vdst = is_special(src2, src1) ? src2 / src1 : copysign(src0, src2 * src1)">Patches special cases into a half-precision quotient, with the register behaviour of GCN 3. src0 is the quotient, src1 the denominator and src2 the numerator. The arithmetic is that of v_div_fixup_f16, but writing the low half of vdst clears the high half.</instruction>
</descriptions>
