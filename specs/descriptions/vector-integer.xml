<descriptions>
  <!-- Addition and subtraction -->
  <set name="plain">
    <item key="add" formula="src0 + src1" opening="Adds" closing=""/>
    <item key="sub" formula="src0 - src1" opening="Subtracts" closing=""/>
    <item key="subrev" formula="src1 - src0" opening="Subtracts" closing=" in reverse, src0 from src1,"/>
  </set>
  <set name="signed">
    <item key="add" formula="src0 + src1" opening="Adds"/>
    <item key="sub" formula="src0 - src1" opening="Subtracts"/>
  </set>
  <set name="carrying">
    <item key="add" formula="src0 + src1" opening="Adds" closing="" flag="carry" test="carry(src0 + src1)"/>
    <item key="sub" formula="src0 - src1" opening="Subtracts" closing="" flag="borrow" test="src0 &lt; src1"/>
    <item key="subrev" formula="src1 - src0" opening="Subtracts" closing=" in reverse, src0 from src1," flag="borrow" test="src1 &lt; src0"/>
  </set>
  <set name="chain">
    <item key="addc_u32" formula="src0 + src1 + src2[lane]" opening="Adds" closing="" flag="carry"/>
    <item key="subb_u32" formula="src0 - src1 - src2[lane]" opening="Subtracts" closing="" flag="borrow"/>
    <item key="subbrev_u32" formula="src1 - src0 - src2[lane]" opening="Subtracts" closing=" in reverse, src0 from src1," flag="borrow"/>
    <item key="addc_co_u32" formula="src0 + src1 + src2[lane]" opening="Adds" closing="" flag="carry"/>
    <item key="subb_co_u32" formula="src0 - src1 - src2[lane]" opening="Subtracts" closing="" flag="borrow"/>
    <item key="subbrev_co_u32" formula="src1 - src0 - src2[lane]" opening="Subtracts" closing=" in reverse, src0 from src1," flag="borrow"/>
    <item key="add_co_ci_u32" formula="src0 + src1 + src2[lane]" opening="Adds" closing="" flag="carry"/>
    <item key="sub_co_ci_u32" formula="src0 - src1 - src2[lane]" opening="Subtracts" closing="" flag="borrow"/>
    <item key="subrev_co_ci_u32" formula="src1 - src0 - src2[lane]" opening="Subtracts" closing=" in reverse, src0 from src1," flag="borrow"/>
  </set>
  <instruction names="v_{plain}_u32 v_{plain}_nc_u32" operation="vdst = {plain.formula}">{plain.opening} 32-bit integers{plain.closing} without producing a carry. The result wraps, which suits signed values too, or saturates to the unsigned range with clamp. It leaves vcc alone; v_{plain}_co_u32 is the version with a carry out.</instruction>
  <instruction names="v_{carrying}_u32" on="gcn3" operation="vdst = {carrying.formula}; sdst[lane] = {carrying.test}">{carrying.opening} 32-bit integers{carrying.closing} and writes each lane's {carrying.flag} to a mask. The mask is vcc in the 32-bit encoding and is always written, as this generation has no version without it. GCN 5 renames it v_{carrying}_co_u32 and gives this name to one with no {carrying.flag}.</instruction>
  <instruction names="v_{carrying}_i32" on="gcn1 gcn2" operation="vdst = {carrying.formula}; sdst[lane] = {carrying.test}">{carrying.opening} 32-bit integers{carrying.closing} and writes each lane's {carrying.flag} to a mask. Despite the name, the mask holds the unsigned {carrying.flag}, not signed overflow. It is vcc in the 32-bit encoding and is always written, as this generation has no version without it.</instruction>
  <instruction names="v_{carrying}_co_u32" operation="vdst = {carrying.formula}; sdst[lane] = {carrying.test}">{carrying.opening} 32-bit integers{carrying.closing} and writes each lane's {carrying.flag} to a mask. It handles the low dword of 64-bit arithmetic, and the mask feeds the {carrying.flag} in of the next dword. Inactive lanes get 0 in the mask, and clamp saturates vdst to the unsigned range.</instruction>
  <instruction names="v_{chain}" operation="r = {chain.formula}; vdst = r; sdst[lane] = {chain.flag}(r)">{chain.opening} 32-bit integers{chain.closing} with a {chain.flag} in and a {chain.flag} out, for the upper dwords of wide arithmetic. src2 and sdst are scalar masks with one bit a lane. Both are vcc in the 32-bit encoding, while VOP3 can name other scalar registers.</instruction>
  <instruction names="v_{signed}_i32 v_{signed}_nc_i32" operation="vdst = {signed.formula}">{signed.opening} signed 32-bit integers, saturating to the signed range when clamp is set. Without clamp it wraps and gives the same bits as the unsigned version, which has a shorter encoding. No carry or overflow flag is written.</instruction>
  <instruction names="v_{signed}_i16 v_{signed}_nc_i16" operation="vdst = {signed.formula}">{signed.opening} signed 16-bit integers, saturating to [-32768, 32767] when clamp is set. Without clamp it wraps, and no carry is written. op_sel picks the register halves read and written.</instruction>
  <instruction names="v_{plain}_u16" operation="vdst = {plain.formula}">{plain.opening} 16-bit integers{plain.closing} without producing a carry. The result wraps, or saturates to [0, 65535] with clamp. It reads the low half of each source and clears the high half of vdst, unless SDWA says otherwise.</instruction>
  <instruction names="v_{signed}_nc_u16" operation="vdst = {signed.formula}">{signed.opening} 16-bit integers without producing a carry. The result wraps, or saturates to [0, 65535] with clamp. Only one half of vdst is written, and op_sel picks the halves used.</instruction>
  <instruction names="v_{signed}_nc_u64" operation="vdst = {signed.formula}">{signed.opening} 64-bit integers in one instruction, with no carry mask. It replaces the pair v_{signed}_co_u32 and v_{signed}_co_ci_u32. The result wraps, or saturates to the unsigned range with clamp.</instruction>
  <instruction names="v_add3_u32" operation="vdst = src0 + src1 + src2">Adds three 32-bit integers in one step. The sum wraps, so it suits signed values too, and no carry is written.</instruction>
  <instruction names="v_add_lshl_u32" operation="vdst = (src0 + src1) &lt;&lt; src2[4:0]">Adds two 32-bit integers, then shifts the sum left, as when turning an index into a byte offset. Only the low five bits of the count are used, and overflow is lost. v_lshl_add_u32 does the steps in the other order.</instruction>
  <instruction names="v_lshl_add_u32" operation="vdst = (src0 &lt;&lt; src1[4:0]) + src2">Shifts a 32-bit integer left, then adds another, as when adding a scaled index to a base. The value comes first and the count second, unlike in v_lshlrev_b32. Overflow is lost.</instruction>
  <instruction names="v_lshl_add_u64" operation="vdst = (src0 &lt;&lt; src1[2:0]) + src2">Shifts a 64-bit integer left by up to four bits, then adds another, as for address arithmetic. Counts above 4 are not supported. With a count of 0 it is a 64-bit add that needs no carry mask.</instruction>
  <instruction names="v_xad_u32" operation="vdst = (src0 ^ src1) + src2">Takes the exclusive or of two values, then adds a third, a step of hashes such as SHA-256. The sum wraps, with no carry out and no saturation.</instruction>
  <!-- Multiplication -->
  <set name="short">
    <item key="i32_i24" noun="signed" extend="sext"/>
    <item key="u32_u24" noun="unsigned" extend="zext"/>
  </set>
  <instruction names="v_mul_{short}" operation="vdst = {short.extend}(src0[23:0]) * {short.extend}(src1[23:0])">Multiplies {short.noun} 24-bit integers and keeps the low 32 bits of the product. The top byte of each source is ignored. It uses the single-precision multiplier, so it is the cheap alternative to v_mul_lo_u32 when the values fit.</instruction>
  <instruction names="v_mul_hi_{short}" operation="vdst = ({short.extend}(src0[23:0]) * {short.extend}(src1[23:0])) &gt;&gt; 32">Multiplies {short.noun} 24-bit integers and keeps the part of the 48-bit product above bit 31. The top byte of each source is ignored, and the 16 result bits are extended to 32. v_mul_{short} gives the low dword.</instruction>
  <instruction names="v_mad_{short}" operation="vdst = {short.extend}(src0[23:0]) * {short.extend}(src1[23:0]) + src2">Multiplies {short.noun} 24-bit integers and adds a 32-bit one, a cheap way to compute an array index. The top byte of each factor is ignored, while src2 counts in full. The low 32 bits of the sum are kept.</instruction>
  <instruction names="v_mul_lo_u32" operation="vdst = (src0 * src1)[31:0]">Multiplies 32-bit integers and keeps the low 32 bits of the product. Those bits are the same for signed and unsigned values, so it serves both. v_mul_u32_u24 is cheaper when the factors fit in 24 bits.</instruction>
  <instruction names="v_mul_lo_i32" operation="vdst = (src0 * src1)[31:0]">Multiplies signed 32-bit integers and keeps the low 32 bits of the product. The result is identical to that of v_mul_lo_u32, the only version that most generations have.</instruction>
  <set name="word">
    <item key="i32" noun="signed" wide="i64"/>
    <item key="u32" noun="unsigned" wide="u64"/>
  </set>
  <instruction names="v_mul_hi_{word}" operation="vdst = ({word.wide}(src0) * {word.wide}(src1)) &gt;&gt; 32">Multiplies {word.noun} 32-bit integers and keeps the high 32 bits of the 64-bit product. v_mul_lo_u32 gives the low half. Compilers use it to divide by a constant.</instruction>
  <instruction names="v_mul_lo_u16" operation="vdst = (src0 * src1)[15:0]">Multiplies 16-bit integers and keeps the low 16 bits of the product. Those bits are the same for signed and unsigned values, so it serves both.</instruction>
  <instruction names="v_mul_u64" operation="vdst = (src0 * src1)[63:0]">Multiplies 64-bit integers and keeps the low 64 bits of the product. Those bits are the same for signed and unsigned values, so it serves both. It never saturates.</instruction>
  <instruction names="v_mad_u32" operation="vdst = src0 * src1 + src2">Multiplies full 32-bit integers and adds a third, keeping the low 32 bits. It wraps and ignores clamp, so it serves signed values too.</instruction>
  <set name="half">
    <item key="i16" noun="signed"/>
    <item key="u16" noun="unsigned"/>
  </set>
  <instruction names="v_mad_{half}" operation="vdst = src0 * src1 + src2">Multiplies {half.noun} 16-bit integers and adds a third, giving a 16-bit result. It wraps, or saturates with clamp. The result goes to the half of vdst that op_sel picks and the other half is kept.</instruction>
  <instruction names="v_mad_{half}" on="gcn3" operation="vdst = src0 * src1 + src2">Multiplies {half.noun} 16-bit integers and adds a third, giving a 16-bit result. It wraps, or saturates with clamp. The high half of vdst is cleared; GCN 5 keeps this behaviour as v_mad_legacy_{half}.</instruction>
  <instruction names="v_mad_legacy_{half}" operation="vdst = src0 * src1 + src2">Multiply-add of {half.noun} 16-bit integers with the register behaviour of GCN 3. Writing the low half of vdst clears the high half, which v_mad_{half} keeps. It wraps, or saturates with clamp.</instruction>
  <set name="widening">
    <item key="i32_i16" noun="signed" type="i32"/>
    <item key="u32_u16" noun="unsigned" type="u32"/>
  </set>
  <instruction names="v_mad_{widening}" operation="vdst = {widening.type}(src0) * {widening.type}(src1) + src2">Multiplies {widening.noun} 16-bit integers to a full 32-bit product and adds a 32-bit integer. op_sel picks which half of src0 and of src1 is read, so packed data needs no unpacking.</instruction>
  <set name="long">
    <item key="i64_i32" noun="signed" type="i64"/>
    <item key="u64_u32" noun="unsigned" type="u64"/>
  </set>
  <instruction names="v_mad_{long} v_mad_co_{long}" operation="r = {long.type}(src0) * {long.type}(src1) + src2; vdst = r[63:0]; sdst[lane] = r[64]">Multiplies {long.noun} 32-bit integers to a full 64-bit product and adds a 64-bit integer. Bit 64 of the exact sum goes to the lane mask sdst, which must be named even when it is not wanted. With src2 = 0 it is a widening multiply.</instruction>
  <instruction names="v_mad_nc_{long}" operation="vdst = {long.type}(src0) * {long.type}(src1) + src2">Multiplies {long.noun} 32-bit integers to a full 64-bit product and adds a 64-bit integer, with no carry mask. Unlike v_mad_co_{long} it needs no scalar destination. With src2 = 0 it is a widening multiply.</instruction>
  <!-- Minimum and maximum -->
  <set name="pick">
    <item key="min" noun="smaller" most="smallest"/>
    <item key="max" noun="larger" most="largest"/>
  </set>
  <set name="any">
    <item key="i16" noun="signed 16-bit" note="Only 16 bits of each source count, and 0x8000 is the lowest value."/>
    <item key="u16" noun="unsigned 16-bit" note="Only 16 bits of each source count, and -1 is 0xffff, the highest value."/>
    <item key="i32" noun="signed 32-bit" note="The order is two's complement, so 0x80000000 is the lowest value."/>
    <item key="u32" noun="unsigned 32-bit" note="Negative numbers count as large, so -1 is the highest value."/>
    <item key="i64" noun="signed 64-bit" note="It works on register pairs and replaces a comparison and two selects."/>
    <item key="u64" noun="unsigned 64-bit" note="It works on register pairs and replaces a comparison and two selects."/>
  </set>
  <set name="three">
    <item key="i16" noun="signed 16-bit" note="op_sel picks the register halves read and written."/>
    <item key="u16" noun="unsigned 16-bit" note="op_sel picks the register halves read and written."/>
    <item key="i32" noun="signed 32-bit" note="The order is two's complement, so 0x80000000 is the lowest value."/>
    <item key="u32" noun="unsigned 32-bit" note="Negative numbers count as large, so -1 is the highest value."/>
  </set>
  <set name="bounds">
    <item key="maxmin" first="max" second="min" order="the lower bound src1, then the upper bound src2"/>
    <item key="minmax" first="min" second="max" order="the upper bound src1, then the lower bound src2"/>
  </set>
  <instruction names="v_{pick}_{any}" operation="vdst = {pick}(src0, src1)">Picks the {pick.noun} of two {any.noun} integers. {any.note}</instruction>
  <instruction names="v_{pick}3_{three}" operation="vdst = {pick}({pick}(src0, src1), src2)">Picks the {pick.most} of three {three.noun} integers, folding two steps of a reduction into one. {three.note}</instruction>
  <instruction names="v_med3_{three}" operation="vdst = median(src0, src1, src2)">Picks the median of three {three.noun} integers, which clamps a value between two bounds in one step. The bounds may come in either order. {three.note}</instruction>
  <instruction names="v_{bounds}_{word}" operation="vdst = {bounds.second}({bounds.first}(src0, src1), src2)">Clamps {word.noun} 32-bit integers by applying {bounds.order}. If the bounds cross, src2 wins, which v_med3_{word} would not guarantee.</instruction>
  <instruction names="v_add_{pick}_{word}" operation="vdst = {pick}(saturate(src0 + src1), src2)">Adds two {word.noun} 32-bit integers with saturation, then picks the {pick.noun} of the sum and src2. The addition saturates whether or not clamp is set. Here clamp instead raises a negative final result to zero (ReLU).</instruction>
  <!-- Logic -->
  <set name="logic">
    <item key="and" symbol="&amp;" noun="and" use="It keeps the bits of one source that are set in the other, as for masking."/>
    <item key="or" symbol="|" noun="or" use="It sets the bits that are set in either source, as for merging fields."/>
    <item key="xor" symbol="^" noun="exclusive or" use="It flips the bits of one source that are set in the other, as for toggling a float's sign."/>
  </set>
  <instruction names="v_{logic}_b32" operation="vdst = src0 {logic.symbol} src1">Takes the bitwise {logic.noun} of two 32-bit values in each lane. {logic.use} It leaves scc alone; lane masks are combined with s_{logic}_b32 or s_{logic}_b64 instead.</instruction>
  <instruction names="v_{logic}_b16" operation="vdst = src0 {logic.symbol} src1">Takes the bitwise {logic.noun} of two 16-bit register halves. The other half of vdst is kept, unlike with v_{logic}_b32. It has only the 64-bit VOP3 encoding.</instruction>
  <instruction names="v_xnor_b32" operation="vdst = ~(src0 ^ src1)">Sets each bit where two 32-bit values agree, the complement of their exclusive or. Followed by v_bcnt_u32_b32 it counts matching bits, as binary neural networks do.</instruction>
  <instruction names="v_not_b32" operation="vdst = ~src0">Inverts all 32 bits of a value, giving its one's complement. It takes no input or output modifiers and leaves scc alone.</instruction>
  <instruction names="v_not_b16" operation="vdst = ~src0">Inverts the 16 bits of one register half. The other half of vdst is kept, unlike with v_not_b32.</instruction>
  <instruction names="v_or3_b32" operation="vdst = src0 | src1 | src2">Takes the bitwise or of three 32-bit values, merging three fields in one step. It takes no input or output modifiers.</instruction>
  <instruction names="v_xor3_b32" operation="vdst = src0 ^ src1 ^ src2">Takes the bitwise exclusive or of three 32-bit values, the parity step of many hashes. A result bit is set where one or all three sources have it.</instruction>
  <instruction names="v_and_or_b32" operation="vdst = (src0 &amp; src1) | src2">Masks one value with another and merges in a third. The bits of src2 are not cleared under the mask first; v_bfi_b32 does that.</instruction>
  <instruction names="v_lshl_or_b32" operation="vdst = (src0 &lt;&lt; src1[4:0]) | src2">Shifts a value left and merges it into another, as when packing bit fields. The value comes first and the count second, unlike in v_lshlrev_b32. Only the low five bits of the count are used.</instruction>
  <set name="table">
    <item key="b16" bits="16"/>
    <item key="b32" bits="32"/>
  </set>
  <instruction names="v_bitop3_{table}" operation="for i in 0..{table.bits}: vdst[i] = bitop3[4 * src0[i] + 2 * src1[i] + src2[i]]">Computes any bitwise function of three {table.bits}-bit values from the 8-bit truth table in the bitop3 modifier. To get the table, evaluate the function on src0 = 0xf0, src1 = 0xcc and src2 = 0xaa: a three-way exclusive or is 0x96 and majority 0xe8. The table occupies the neg, abs and omod fields, so those modifiers are unavailable.</instruction>
  <!-- Shifts -->
  <set name="reversed">
    <item key="lshlrev_b16" symbol="&lt;&lt;" does="a 16-bit value left" top="3" fill="zeros"/>
    <item key="lshlrev_b32" symbol="&lt;&lt;" does="a 32-bit value left" top="4" fill="zeros"/>
    <item key="lshlrev_b64" symbol="&lt;&lt;" does="a 64-bit value left" top="5" fill="zeros"/>
    <item key="lshrrev_b16" symbol="&gt;&gt;" does="a 16-bit value right logically" top="3" fill="zeros"/>
    <item key="lshrrev_b32" symbol="&gt;&gt;" does="a 32-bit value right logically" top="4" fill="zeros"/>
    <item key="lshrrev_b64" symbol="&gt;&gt;" does="a 64-bit value right logically" top="5" fill="zeros"/>
    <item key="ashrrev_i16" symbol="&gt;&gt;" does="a 16-bit value right arithmetically" top="3" fill="copies of the sign bit"/>
    <item key="ashrrev_i32" symbol="&gt;&gt;" does="a 32-bit value right arithmetically" top="4" fill="copies of the sign bit"/>
    <item key="ashrrev_i64" symbol="&gt;&gt;" does="a 64-bit value right arithmetically" top="5" fill="copies of the sign bit"/>
  </set>
  <set name="forward">
    <item key="lshl_b32" symbol="&lt;&lt;" does="a 32-bit value left" top="4" fill="zeros"/>
    <item key="lshl_b64" symbol="&lt;&lt;" does="a 64-bit value left" top="5" fill="zeros"/>
    <item key="lshr_b32" symbol="&gt;&gt;" does="a 32-bit value right logically" top="4" fill="zeros"/>
    <item key="lshr_b64" symbol="&gt;&gt;" does="a 64-bit value right logically" top="5" fill="zeros"/>
    <item key="ashr_i32" symbol="&gt;&gt;" does="a 32-bit value right arithmetically" top="4" fill="copies of the sign bit"/>
    <item key="ashr_i64" symbol="&gt;&gt;" does="a 64-bit value right arithmetically" top="5" fill="copies of the sign bit"/>
  </set>
  <instruction names="v_{reversed}" operation="vdst = src1 {reversed.symbol} src0[{reversed.top}:0]">Shifts {reversed.does}, filling with {reversed.fill}. The operands are reversed: src0 is the count and src1 the value. The count is taken modulo the width, so shifting by the full width changes nothing.</instruction>
  <instruction names="v_{forward}" operation="vdst = src0 {forward.symbol} src1[{forward.top}:0]">Shifts {forward.does}, filling with {forward.fill}. src0 is the value and src1 the count, taken modulo the width. From GCN 3 only the shifts with reversed operands exist.</instruction>
  <instruction names="v_alignbit_b32" operation="vdst = (pack(src1, src0) &gt;&gt; src2[4:0])[31:0]">Funnel shift: extracts 32 bits at any bit offset from two joined registers. src0 is the high dword and src1 the low one. With the same register in both it is a rotate right.</instruction>
  <instruction names="v_alignbyte_b32" operation="vdst = (pack(src1, src0) &gt;&gt; (8 * src2[1:0]))[31:0]">Extracts four consecutive bytes from two joined registers, as when assembling an unaligned load. src0 is the high dword, src1 the low one, and src2 the offset in bytes, from 0 to 3.</instruction>
  <!-- Bit fields and bit counts -->
  <instruction names="v_bfe_u32" operation="vdst = (src0 &gt;&gt; src1[4:0]) &amp; ((1 &lt;&lt; src2[4:0]) - 1)">Extracts a bit field and zero-extends it. src1 is the offset and src2 the width, as separate operands, whereas s_bfe_u32 packs both into one. Each uses five bits, so a width of 32 acts as 0 and gives 0.</instruction>
  <instruction names="v_bfe_i32" operation="vdst = sext(src0 &gt;&gt; src1[4:0], src2[4:0])">Extracts a bit field and sign-extends it from its top bit. src1 is the offset and src2 the width, as separate operands, whereas s_bfe_i32 packs both into one. Each uses five bits, so a width of 32 acts as 0 and gives 0.</instruction>
  <instruction names="v_bfi_b32" operation="vdst = (src0 &amp; src1) | (~src0 &amp; src2)">Bit field insert, or bitwise select: takes bits from src1 where the mask src0 is set and from src2 elsewhere. Nothing is shifted, so the field must already be in position. With the mask 0x7fffffff it is copysign.</instruction>
  <instruction names="v_bfm_b32" operation="vdst = ((1 &lt;&lt; src0[4:0]) - 1) &lt;&lt; src1[4:0]">Builds a mask of src0 consecutive ones starting at bit src1. The width comes first, the opposite order to v_bfe_u32. Each uses five bits, so a width of 32 gives 0.</instruction>
  <instruction names="v_bfrev_b32" operation="for i in 0..32: vdst[i] = src0[31 - i]">Reverses the order of the 32 bits of a value. Compilers also use it to make constants such as 0x80000000 from an inline constant, saving a literal.</instruction>
  <instruction names="v_bcnt_u32_b32" operation="vdst = popcount(src0) + src1">Population count: counts the set bits of src0 and adds src1. Pass 0 in src1 for a plain count, or chain two to count 64 bits.</instruction>
  <instruction names="v_ffbh_u32 v_clz_i32_u32" operation="vdst = src0 == 0 ? -1 : leading_zeros(src0)">Counts the leading zeros of a 32-bit value, which finds its highest set bit. The count runs from the top, so 1 gives 31. Zero gives -1, not 32.</instruction>
  <instruction names="v_ffbl_b32 v_ctz_i32_b32" operation="vdst = src0 == 0 ? -1 : trailing_zeros(src0)">Counts the trailing zeros of a 32-bit value, which is the index of its lowest set bit. Zero gives -1, not 32.</instruction>
  <instruction names="v_ffbh_i32 v_cls_i32" operation="vdst = (src0 == 0 || src0 == -1) ? -1 : leading_zeros(src0 &lt; 0 ? ~src0 : src0)">Counts the leading sign bits of a signed 32-bit value. The sign bit itself is included, so the count is at least 1. Both 0 and -1, where no bit differs, give -1.</instruction>
  <instruction names="v_prng_b32" operation="vdst = (src0 &lt;&lt; 1) ^ (src0[31] ? 0xc5 : 0)">Advances a pseudo-random number by one step of a 32-bit linear feedback shift register. It visits every non-zero value before repeating, but zero stays zero. Successive values are mostly shifted copies of each other; it is meant to feed stochastic rounding.</instruction>
  <!-- Bytes -->
  <instruction names="v_perm_b32" operation="for i in 0..4: vdst.byte[i] = select_byte(pack(src1, src0), src2.byte[i])">Byte permute: builds a dword from any four of the eight bytes of two registers, within one lane. Each byte of src2 is a selector, with 0 to 3 naming the bytes of src1 and 4 to 7 those of src0. Selectors 8 to 11 replicate the sign of byte 1, 3, 5 or 7, while 12 gives 0x00 and anything higher 0xff.</instruction>
  <set name="lookup">
    <item key="b4" bits="4" table="64" result="two"/>
    <item key="b6" bits="6" table="96" result="three"/>
    <item key="b8" bits="8" table="128" result="four"/>
  </set>
  <instruction names="v_perm_pk16_{lookup}_u4" operation="for i in 0..16: vdst.elem[i] = pack(src1, src0).elem[src2.nibble[i]]">Translates sixteen 4-bit indices through a lookup table of sixteen {lookup.bits}-bit entries, as when dequantising weights. The {lookup.table}-bit table has its high part in src0 and its low part in src1, and the indices fill the register pair src2. The packed results take {lookup.result} registers.</instruction>
  <instruction names="v_lerp_u8" operation="for i in 0..4: vdst.byte[i] = (src0.byte[i] + src1.byte[i] + src2.byte[i][0]) &gt;&gt; 1">Averages four pairs of unsigned bytes, as for half-pixel interpolation in video. Despite the name there is no weight: the low bit of each byte of src2 only says whether that average rounds up.</instruction>
  <instruction names="v_sad_u8" operation="vdst = src2 + sum(abs(src0.byte[i] - src1.byte[i]))">Adds the sum of absolute differences of four unsigned byte pairs to an accumulator. It scores how well two blocks of pixels match in motion estimation. The accumulator src2 is a full 32 bits.</instruction>
  <instruction names="v_sad_hi_u8" operation="vdst = src2 + (sum(abs(src0.byte[i] - src1.byte[i])) &lt;&lt; 16)">Adds the sum of absolute differences of four unsigned byte pairs to the high half of an accumulator. Together with v_sad_u8 it keeps two 16-bit scores in one register.</instruction>
  <instruction names="v_sad_u16" operation="vdst = src2 + abs(src0.lo - src1.lo) + abs(src0.hi - src1.hi)">Adds the sum of absolute differences of two unsigned 16-bit pairs to an accumulator. The accumulator src2 is a full 32 bits, so the total can pass 65535.</instruction>
  <instruction names="v_sad_u32" operation="vdst = src2 + max(src0, src1) - min(src0, src1)">Adds the absolute difference of two unsigned 32-bit integers to an accumulator. The smaller is taken from the larger, so the difference never wraps. Pass 0 in src2 for the plain distance.</instruction>
  <instruction names="v_msad_u8" operation="vdst = src2 + sum(src1.byte[i] == 0 ? 0 : abs(src0.byte[i] - src1.byte[i]))">Adds a masked sum of absolute differences of four unsigned byte pairs to an accumulator. Positions where the reference src1 holds zero are skipped, so operand order matters, unlike in v_sad_u8.</instruction>
  <instruction names="v_qsad_pk_u16_u8" operation="for i in 0..4: vdst.elem[i] = src2.elem[i] + sad((src0 &gt;&gt; (8 * i))[31:0], src1)">Computes four sums of absolute differences by sliding a 4-byte reference along a row of bytes. The reference src1 is compared with the 64-bit src0 at byte offsets 0 to 3. src2 and vdst are register pairs holding four 16-bit totals.</instruction>
  <instruction names="v_mqsad_pk_u16_u8" operation="for i in 0..4: vdst.elem[i] = src2.elem[i] + masked_sad((src0 &gt;&gt; (8 * i))[31:0], src1)">Computes four masked sums of absolute differences, with 16-bit totals, by sliding a 4-byte reference along a row of bytes. The reference src1 is compared with the 64-bit src0 at byte offsets 0 to 3, and its zero bytes are skipped. src2 and vdst are register pairs.</instruction>
  <instruction names="v_mqsad_u32_u8" operation="for i in 0..4: vdst.dword[i] = src2.dword[i] + masked_sad((src0 &gt;&gt; (8 * i))[31:0], src1)">Computes four masked sums of absolute differences, with 32-bit totals, by sliding a 4-byte reference along a row of bytes. The reference src1 is compared with the 64-bit src0 at byte offsets 0 to 3, and its zero bytes are skipped. src2 and vdst take four registers each.</instruction>
</descriptions>
