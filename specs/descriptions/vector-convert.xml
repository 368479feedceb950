<descriptions>
  <!-- Between floats and integers -->
  <set name="word">
    <item key="i32" noun="signed" range="Values out of range, infinities included, saturate"/>
    <item key="u32" noun="unsigned" range="Negative values give 0, those too large saturate"/>
  </set>
  <set name="half">
    <item key="i16" noun="signed" range="[-32768, 32767]"/>
    <item key="u16" noun="unsigned" range="[0, 65535]"/>
  </set>
  <set name="wide">
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <instruction names="v_cvt_{word}_{wide}" operation="vdst = {word}(saturate(trunc(src0)))">Converts {wide.noun} floats to {word.noun} 32-bit integers, truncating towards zero. {word.range}, and NaN gives 0. The rounding mode has no effect.</instruction>
  <instruction names="v_cvt_f32_{word}" operation="vdst = f32(src0)">Converts {word.noun} 32-bit integers to single precision. Magnitudes up to 2^24 are exact; larger ones are rounded as the mode register says.</instruction>
  <instruction names="v_cvt_f64_{word}" operation="vdst = f64(src0)">Converts {word.noun} 32-bit integers to double precision. Every value is exact, so the rounding mode has no effect. The result takes a register pair.</instruction>
  <instruction names="v_cvt_{half}_f16" operation="vdst = {half}(saturate(trunc(src0)))">Converts half-precision floats to {half.noun} 16-bit integers, truncating towards zero. The result saturates to {half.range}, and denormal inputs are accepted.</instruction>
  <instruction names="v_cvt_f16_{half}" operation="vdst = f16(src0)">Converts {half.noun} 16-bit integers to half precision. Only magnitudes up to 2048 are all exact; larger ones are rounded as the mode register says.</instruction>
  <instruction names="v_cvt_flr_i32_f32 v_cvt_floor_i32_f32" operation="vdst = i32(floor(src0))">Converts a single-precision float to a signed 32-bit integer, rounding down. -1.5 gives -2, where v_cvt_i32_f32 gives -1. The rounding mode has no effect.</instruction>
  <instruction names="v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32" operation="vdst = i32(floor(src0 + 0.5))">Converts a single-precision float to the nearest signed 32-bit integer, with ties going up. That is neither ties to even nor C's round: 2.5 gives 3 and -2.5 gives -2. The rounding mode has no effect.</instruction>
  <set name="byte">
    <item key="0" bits="7:0"/>
    <item key="1" bits="15:8"/>
    <item key="2" bits="23:16"/>
    <item key="3" bits="31:24"/>
  </set>
  <instruction names="v_cvt_f32_ubyte{byte}" operation="vdst = f32(src0.byte[{byte}])">Converts the unsigned byte in bits {byte.bits} to single precision, unpacking and converting in one step. The result is exact and runs from 0.0 to 255.0; it is not normalised to [0, 1].</instruction>
  <instruction names="v_cvt_off_f32_i4" operation="vdst = f32(sext(src0[3:0])) / 16">Converts a signed 4-bit count of sixteenths to a single-precision offset. The result runs from -0.5 to 0.4375. Pixel shaders use it to interpolate at an offset from the pixel centre.</instruction>
  <instruction names="v_cvt_i32_i16" operation="vdst = sext(src0[15:0])">Sign-extends a 16-bit integer to 32 bits. It can read either half of a register; v_mov_b16 goes the other way.</instruction>
  <instruction names="v_cvt_u32_u16" operation="vdst = zext(src0[15:0])">Zero-extends a 16-bit integer to 32 bits. It can read either half of a register; v_mov_b16 goes the other way.</instruction>
  <!-- Between float widths -->
  <instruction names="v_cvt_f16_f32" operation="vdst = f16(src0)">Narrows a single-precision float to half precision. Rounding and the flushing of denormal results follow the mode register. The largest finite half is 65504, so larger values can overflow to infinity.</instruction>
  <instruction names="v_cvt_f16_f32" on="gcn1 gcn2" operation="vdst = f16(src0)">Narrows a single-precision float to half precision. Rounding follows the mode register, and denormal results are kept. The largest finite half is 65504, so larger values can overflow to infinity.</instruction>
  <instruction names="v_cvt_f32_f16" operation="vdst = f32(src0)">Widens a half-precision float to single precision, exactly. Denormal halves become normal floats, unless the mode register has half-precision inputs flushed.</instruction>
  <instruction names="v_cvt_f32_f16" on="gcn1 gcn2" operation="vdst = f32(src0.lo)">Widens the half-precision float in the low 16 bits to single precision, exactly. Denormal halves become normal floats. This generation has no half-precision arithmetic, so halves must be widened before use.</instruction>
  <instruction names="v_cvt_f32_f64" operation="vdst = f32(src0)">Narrows a double-precision float in a register pair to single precision. It is correctly rounded as the mode register says, and supports denormals.</instruction>
  <instruction names="v_cvt_f64_f32" operation="vdst = f64(src0)">Widens a single-precision float to double precision in a register pair. The conversion is exact and supports denormals.</instruction>
  <instruction names="v_cvt_f32_bf16" operation="vdst = f32(src0)">Widens a bfloat16 float to single precision, exactly. The two formats share sign and exponent, so the 16 bits become the high half of the result and the low half is zero.</instruction>
  <set name="short">
    <item key="f16" noun="half precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <instruction names="v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32" operation="vdst = pack(f16_towards_zero(src0), f16_towards_zero(src1))">Narrows two single-precision floats to half precision, rounding towards zero, and packs them. src0 goes to the low half. The rounding mode is ignored, so results can differ from those of v_cvt_f16_f32; pixel shaders use it before a 16-bit export.</instruction>
  <instruction names="v_cvt_pk_{short}_f32" operation="vdst = pack({short}(src0), {short}(src1))">Narrows two single-precision floats to {short.noun} and packs them. src0 goes to the low half. It rounds to nearest even, whatever the mode register says.</instruction>
  <instruction names="v_cvt_sr_{short}_f32" operation="vdst.elem[op_sel[3]] = {short}(stochastic(src0, src1))">Narrows a single-precision float to {short.noun} with stochastic rounding. src1 supplies the random bits and is not advanced, so refresh it, for example with v_prng_b32. op_sel picks the half of vdst written, and the other half is kept.</instruction>
  <instruction names="v_cvt_sr_pk_{short}_f32" operation="vdst = pack({short}(stochastic(src0, src2.lo)), {short}(stochastic(src1, src2.hi)))">Narrows two single-precision floats to {short.noun} with stochastic rounding and packs them. The low half of src2 supplies the random bits for src0 and the high half those for src1. src2 is not advanced, so refresh it, for example with v_prng_b32.</instruction>
  <!-- Normalised and saturated integers -->
  <set name="norm">
    <item key="i16" noun="signed" short="snorm" low="-1" top="32767"/>
    <item key="u16" noun="unsigned" short="unorm" low="0" top="65535"/>
  </set>
  <set name="narrow">
    <item key="f16" noun="half-precision"/>
    <item key="f32" noun="single-precision"/>
  </set>
  <set name="squeeze">
    <item key="i16_i32" noun="signed" range="[-32768, 32767]"/>
    <item key="u16_u32" noun="unsigned" range="[0, 65535]"/>
  </set>
  <set name="quantise">
    <item key="i8" noun="signed" range="[-128, 127]"/>
    <item key="u8" noun="unsigned" range="[0, 255]"/>
  </set>
  <set name="nibble">
    <item key="i4_i8" noun="signed" range="[-8, 7]"/>
    <item key="u4_u8" noun="unsigned" range="[0, 15]"/>
  </set>
  <instruction names="v_cvt_norm_{norm}_f16" operation="vdst = {norm.short}16(src0)">Converts half-precision floats to {norm.noun} normalised 16-bit integers ({norm.short}). The input is limited to [{norm.low}, 1], multiplied by {norm.top} and rounded.</instruction>
  <instruction names="v_cvt_pknorm_{norm}_{narrow} v_cvt_pk_norm_{norm}_{narrow}" operation="vdst = pack({norm.short}16(src0), {norm.short}16(src1))">Converts two {narrow.noun} floats to {norm.noun} normalised 16-bit integers ({norm.short}) and packs them. Each is limited to [{norm.low}, 1], multiplied by {norm.top} and rounded. src0 goes to the low half.</instruction>
  <instruction names="v_cvt_pk_{squeeze}" operation="vdst = pack(saturate(src0), saturate(src1))">Narrows two {squeeze.noun} 32-bit integers to 16 bits and packs them. Values saturate to {squeeze.range} rather than losing their top bits. src0 goes to the low half.</instruction>
  <instruction names="v_cvt_pk_{half}_f32" operation="vdst = pack({half}(src0), {half}(src1))">Converts two single-precision floats to {half.noun} 16-bit integers and packs them. src0 goes to the low half. The values are not scaled, unlike in v_cvt_pk_norm_{half}_f32.</instruction>
  <instruction names="v_cvt_pk_u8_f32" operation="vdst = src2; vdst.byte[src1[1:0]] = u8(saturate(src0))">Converts a single-precision float to an unsigned byte and inserts it into a dword. src1 picks the byte and src2 supplies the other three, so four in a chain pack a pixel. The value saturates to [0, 255] and is not scaled.</instruction>
  <instruction names="v_cvt_pkaccum_u8_f32" operation="vdst.byte[src1[1:0]] = u8(saturate(src0))">Converts a single-precision float to an unsigned byte and writes it into one byte of vdst. src1 picks the byte and the other three are kept, so vdst is also an input. The value saturates to [0, 255] and is not scaled.</instruction>
  <instruction names="v_sat_pk_u8_i16" operation="vdst.lo = pack(u8(saturate(src0.lo)), u8(saturate(src0.hi)))">Saturates two packed signed 16-bit integers to unsigned bytes and packs them into 16 bits. Negative values give 0 and those above 255 give 255.</instruction>
  <instruction names="v_sat_pk4_{nibble}" operation="for i in 0..4: vdst.nibble[i] = saturate(src0.byte[i])">Saturates four packed {nibble.noun} bytes to 4 bits each and packs them into 16 bits. Each value is limited to {nibble.range}, and the lowest byte becomes the lowest nibble.</instruction>
  <instruction names="v_ashr_pk_{quantise}_i32" operation="vdst.lo = pack({quantise}(saturate(src0 &gt;&gt; src2[4:0])), {quantise}(saturate(src1 &gt;&gt; src2[4:0])))">Shifts two signed 32-bit integers right and packs them as saturated {quantise.noun} bytes, as when requantising accumulators. Both use the count in src2 and are limited to {quantise.range}. The shift is arithmetic and rounds down, and the result is only 16 bits wide.</instruction>
  <!-- 8-bit floats -->
  <set name="eight">
    <item key="fp8" noun="FP8 (E4M3)" format="The format is OCP's, with no infinity and 448 as its largest value" overflow="NaN"/>
    <item key="bf8" noun="BF8 (E5M2)" format="The format is OCP's, with infinities and 57344 as its largest finite value" overflow="infinity"/>
  </set>
  <set name="fnuz">
    <item key="fp8" noun="FP8 (E4M3)" format="CDNA 3 uses the FNUZ format, not OCP's: the bias is 8, the largest value 240, and 0x80 is the only NaN"/>
    <item key="bf8" noun="BF8 (E5M2)" format="CDNA 3 uses the FNUZ format, not OCP's: the bias is 16, the largest value 57344, and 0x80 is the only NaN"/>
  </set>
  <instruction names="v_cvt_f32_{eight}" operation="vdst = f32(src0.byte[byte_sel])">Widens one {eight.noun} float to single precision, exactly. byte_sel picks the byte of src0, the lowest by default. {eight.format}.</instruction>
  <instruction names="v_cvt_f32_{eight}" on="cdna4" operation="vdst = f32(src0.byte[src0_sel])">Widens one {eight.noun} float to single precision, exactly. It reads the lowest byte, unless the SDWA form picks another with src0_sel. {eight.format}.</instruction>
  <instruction names="v_cvt_f32_{fnuz}" on="cdna3" operation="vdst = f32(src0.byte[src0_sel])">Widens one {fnuz.noun} float to single precision, exactly. It reads the lowest byte, unless the SDWA form picks another with src0_sel. {fnuz.format}.</instruction>
  <instruction names="v_cvt_f32_fp8" on="cdna5" operation="vdst = f32(src0.byte[byte_sel])">Widens one FP8 (E4M3) float to single precision, exactly. byte_sel picks the byte of src0, the lowest by default. Here clamp does not clamp: it makes the byte an unsigned E5M3 block scale instead.</instruction>
  <instruction names="v_cvt_pk_f32_{eight}" operation="for i in 0..2: vdst.elem[i] = f32(src0.byte[2 * half + i])">Widens two packed {eight.noun} floats to single precision in a register pair. They come from the low half of src0, unless op_sel (src0_sel on CDNA 4) picks the high half. {eight.format}.</instruction>
  <instruction names="v_cvt_pk_f32_{fnuz}" on="cdna3" operation="for i in 0..2: vdst.elem[i] = f32(src0.byte[2 * half + i])">Widens two packed {fnuz.noun} floats to single precision in a register pair. They come from the low half of src0, unless the SDWA form picks the high half with src0_sel. {fnuz.format}.</instruction>
  <instruction names="v_cvt_pk_{eight}_f32" operation="vdst.elem[op_sel[3]] = pack({eight}(src0), {eight}(src1))">Narrows two single-precision floats to {eight.noun}, rounding to nearest even, and packs them into half a register. op_sel picks the half and the other is kept, so two of these fill a dword. {eight.format}; overflow gives {eight.overflow}, or saturates if the mode register's FP16_OVFL bit is set.</instruction>
  <instruction names="v_cvt_pk_{fnuz}_f32" on="cdna3" operation="vdst.elem[op_sel[3]] = pack({fnuz}(src0), {fnuz}(src1))">Narrows two single-precision floats to {fnuz.noun}, rounding to nearest even, and packs them into half a register. op_sel picks the half and the other is kept, so two of these fill a dword. {fnuz.format}. Overflow saturates only if the mode register's FP16_OVFL bit is set.</instruction>
  <instruction names="v_cvt_pk_fp8_f32" on="cdna5" operation="vdst.elem[op_sel[3]] = pack(fp8(src0), fp8(src1))">Narrows two single-precision floats to FP8 (E4M3), rounding to nearest even, and packs them into half a register. op_sel picks the half and the other is kept. Overflow past 448 gives NaN, or saturates if the mode register's FP16_OVFL bit is set. Here clamp does not clamp: it selects the unsigned E5M3 block scale format instead.</instruction>
  <instruction names="v_cvt_sr_{eight}_{narrow}" operation="vdst.byte[byte_sel] = {eight}(stochastic(src0, src1))">Narrows a {narrow.noun} float to {eight.noun} with stochastic rounding. The top bits of the random number src1 are added below the bits that survive, and the sum is truncated. byte_sel picks the byte of vdst written, and the others are kept. {eight.format}.</instruction>
  <instruction names="v_cvt_sr_{eight}_f32" on="cdna4" operation="vdst.byte[op_sel[3:2]] = {eight}(stochastic(src0, src1))">Narrows a single-precision float to {eight.noun} with stochastic rounding. The top bits of the random number src1 are added below the bits that survive, and the sum is truncated. The last two bits of op_sel pick the byte of vdst written, and the others are kept. {eight.format}.</instruction>
  <instruction names="v_cvt_sr_{fnuz}_f32" on="cdna3" operation="vdst.byte[op_sel[3:2]] = {fnuz}(stochastic(src0, src1))">Narrows a single-precision float to {fnuz.noun} with stochastic rounding. The top bits of the random number src1 are added below the bits that survive, and the sum is truncated. The last two bits of op_sel pick the byte of vdst written, and the others are kept. {fnuz.format}.</instruction>
  <instruction names="v_cvt_sr_fp8_f32" on="cdna5" operation="vdst.byte[byte_sel] = fp8(stochastic(src0, src1))">Narrows a single-precision float to FP8 (E4M3) with stochastic rounding. The top bits of the random number src1 are added below the bits that survive, and the sum is truncated. byte_sel picks the byte of vdst written, and the others are kept. Here clamp does not clamp: it selects the unsigned E5M3 block scale format instead.</instruction>
  <instruction names="v_cvt_f16_{eight}" operation="vdst = f16(src0.byte[byte_sel])">Widens one {eight.noun} float to half precision, exactly. byte_sel picks the byte of src0 and op_sel the half of vdst written. {eight.format}.</instruction>
  <instruction names="v_cvt_pk_f16_{eight}" operation="for i in 0..2: vdst.elem[i] = f16(src0.byte[2 * half + i])">Widens two packed {eight.noun} floats to a packed half-precision pair, exactly. They come from the low half of src0, unless op_sel picks the high half. {eight.format}.</instruction>
  <instruction names="v_cvt_pk_{eight}_f16" operation="vdst = pack({eight}(src0.lo), {eight}(src0.hi))">Narrows a packed half-precision pair to two {eight.noun} floats, rounding to nearest even. The result fills the half of vdst that op_sel picks, and the other half is kept. {eight.format}.</instruction>
</descriptions>
