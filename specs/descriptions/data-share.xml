<descriptions>
  <!-- Loads and stores -->
  <set name="load">
    <item key="u8" type="u8" what="an unsigned byte" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="i8" type="i8" what="a signed byte" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="u16" type="u16" what="an unsigned 16-bit value" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="i16" type="i16" what="a signed 16-bit value" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="b32" type="b32" what="one dword" part="" open="" close="" note="The 4 bytes arrive without conversion."/>
    <item key="b64" type="b64" what="two dwords" part="" open="" close="" note="The 8 bytes fill two consecutive registers, lowest address first."/>
    <item key="b96" type="b96" what="three dwords" part="" open="" close="" note="The 12 bytes fill three consecutive registers, lowest address first."/>
    <item key="b128" type="b128" what="four dwords" part="" open="" close="" note="The 16 bytes fill four consecutive registers, lowest address first."/>
    <item key="u8_d16" type="u8" what="an unsigned byte into the low half of a register" part=".lo" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, though ECC may zero it."/>
    <item key="i8_d16" type="i8" what="a signed byte into the low half of a register" part=".lo" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, though ECC may zero it."/>
    <item key="u16_d16" type="u16" what="16 bits into the low half of a register" part=".lo" open="" close="" note="The other half is kept, though ECC may zero it."/>
    <item key="u8_d16_hi" type="u8" what="an unsigned byte into the high half of a register" part=".hi" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, though ECC may zero it."/>
    <item key="i8_d16_hi" type="i8" what="a signed byte into the high half of a register" part=".hi" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, though ECC may zero it."/>
    <item key="u16_d16_hi" type="u16" what="16 bits into the high half of a register" part=".hi" open="" close="" note="The other half is kept, though ECC may zero it."/>
  </set>
  <set name="store">
    <item key="b8" type="b8" what="the low byte of a register" part="[7:0]" note="The neighbouring bytes in memory are untouched."/>
    <item key="b16" type="b16" what="the low half of a register" part=".lo" note="The upper 16 bits are dropped, without rounding or saturation."/>
    <item key="b32" type="b32" what="one dword" part="" note="The 4 bytes leave without conversion."/>
    <item key="b64" type="b64" what="two dwords" part="" note="The 8 bytes come from two consecutive registers, the first going to the lowest address."/>
    <item key="b96" type="b96" what="three dwords" part="" note="The 12 bytes come from three consecutive registers, the first going to the lowest address."/>
    <item key="b128" type="b128" what="four dwords" part="" note="The 16 bytes come from four consecutive registers, the first going to the lowest address."/>
    <item key="b8_d16_hi" type="b8" what="bits 23:16 of a register" part="[23:16]" note="That is the low byte of the high half, so a packed pair needs no shift."/>
    <item key="b16_d16_hi" type="b16" what="the high half of a register" part=".hi" note="That saves a shift when storing one element of a packed pair."/>
  </set>
  <instruction names="ds_read_{load}" operation="vdst{load.part} = {load.open}lds.{load.type}[addr + offset]{load.close}">Loads {load.what} from LDS (shared memory), for each active lane. {load.note} addr and the unsigned 16-bit offset are both in bytes. Wait for lgkmcnt before using the result.</instruction>
  <instruction names="ds_write_{store}" operation="lds.{store.type}[addr + offset] = data0{store.part}">Stores {store.what} to LDS (shared memory), for each active lane. {store.note} addr and the unsigned 16-bit offset are both in bytes. Wait for lgkmcnt before the barrier that hands the data to other waves.</instruction>
  <instruction names="ds_read_{load}" on="gcn1 gcn2 gcn3" operation="vdst{load.part} = {load.open}lds.{load.type}[addr + offset]{load.close}">Loads {load.what} from LDS (shared memory), for each active lane. {load.note} addr and the unsigned 16-bit offset are both in bytes, and m0 limits the address, so set it to -1 first. Wait for lgkmcnt before using the result.</instruction>
  <instruction names="ds_write_{store}" on="gcn1 gcn2 gcn3" operation="lds.{store.type}[addr + offset] = data0{store.part}">Stores {store.what} to LDS (shared memory), for each active lane. {store.note} addr and the unsigned 16-bit offset are both in bytes, and m0 limits the address, so set it to -1 first. Wait for lgkmcnt before the barrier that hands the data to other waves.</instruction>
  <instruction names="ds_load_{load}" operation="vdst{load.part} = {load.open}lds.{load.type}[addr + offset]{load.close}">Loads {load.what} from LDS (shared memory), for each active lane. {load.note} addr and the unsigned 16-bit offset are both in bytes. Wait for {terms.lds} before using the result.</instruction>
  <instruction names="ds_store_{store}" operation="lds.{store.type}[addr + offset] = data0{store.part}">Stores {store.what} to LDS (shared memory), for each active lane. {store.note} addr and the unsigned 16-bit offset are both in bytes. Wait for {terms.lds} before the barrier that hands the data to other waves.</instruction>

  <!-- Two addresses at once -->
  <set name="pair">
    <item key="2_b32" bits="32" unit="4" apart=""/>
    <item key="2_b64" bits="64" unit="8" apart=""/>
    <item key="2st64_b32" bits="32" unit="256" apart="widely spaced "/>
    <item key="2st64_b64" bits="64" unit="512" apart="widely spaced "/>
  </set>
  <set name="pair_bits">
    <item key="2addr_b32" bits="32" unit="4" apart=""/>
    <item key="2addr_b64" bits="64" unit="8" apart=""/>
    <item key="2addr_stride64_b32" bits="32" unit="256" apart="widely spaced "/>
    <item key="2addr_stride64_b64" bits="64" unit="512" apart="widely spaced "/>
  </set>
  <instruction names="ds_read{pair}" operation="vdst.elem[0] = lds.b{pair.bits}[addr + {pair.unit} * offset0]; vdst.elem[1] = lds.b{pair.bits}[addr + {pair.unit} * offset1]">Loads two {pair.apart}{pair.bits}-bit values from LDS with one address register. offset0 and offset1 are 8 bits each and count units of {pair.unit} bytes, while addr is in bytes. The value at offset0 comes first in vdst. Wait for lgkmcnt before using them.</instruction>
  <instruction names="ds_write{pair}" operation="lds.b{pair.bits}[addr + {pair.unit} * offset0] = data0; lds.b{pair.bits}[addr + {pair.unit} * offset1] = data1">Stores two {pair.apart}{pair.bits}-bit values to LDS with one address register. offset0 and offset1 are 8 bits each and count units of {pair.unit} bytes, while addr is in bytes. data0 and data1 need not be neighbouring registers. It counts in lgkmcnt.</instruction>
  <instruction names="ds_load_{pair_bits}" operation="vdst.elem[0] = lds.b{pair_bits.bits}[addr + {pair_bits.unit} * offset0]; vdst.elem[1] = lds.b{pair_bits.bits}[addr + {pair_bits.unit} * offset1]">Loads two {pair_bits.apart}{pair_bits.bits}-bit values from LDS with one address register. offset0 and offset1 are 8 bits each and count units of {pair_bits.unit} bytes, while addr is in bytes. The value at offset0 comes first in vdst. Wait for {terms.lds} before using them.</instruction>
  <instruction names="ds_store_{pair_bits}" operation="lds.b{pair_bits.bits}[addr + {pair_bits.unit} * offset0] = data0; lds.b{pair_bits.bits}[addr + {pair_bits.unit} * offset1] = data1">Stores two {pair_bits.apart}{pair_bits.bits}-bit values to LDS with one address register. offset0 and offset1 are 8 bits each and count units of {pair_bits.unit} bytes, while addr is in bytes. data0 and data1 need not be neighbouring registers. It counts in {terms.lds}.</instruction>
  <set name="exchange">
    <item key="wrxchg2_rtn_b32" bits="32" unit="4" apart=""/>
    <item key="wrxchg2_rtn_b64" bits="64" unit="8" apart=""/>
    <item key="wrxchg2st64_rtn_b32" bits="32" unit="256" apart="widely spaced "/>
    <item key="wrxchg2st64_rtn_b64" bits="64" unit="512" apart="widely spaced "/>
    <item key="storexchg_2addr_rtn_b32" bits="32" unit="4" apart=""/>
    <item key="storexchg_2addr_rtn_b64" bits="64" unit="8" apart=""/>
    <item key="storexchg_2addr_stride64_rtn_b32" bits="32" unit="256" apart="widely spaced "/>
    <item key="storexchg_2addr_stride64_rtn_b64" bits="64" unit="512" apart="widely spaced "/>
  </set>
  <instruction names="ds_{exchange}" operation="vdst.elem[0] = exchange(lds.b{exchange.bits}[addr + {exchange.unit} * offset0], data0); vdst.elem[1] = exchange(lds.b{exchange.bits}[addr + {exchange.unit} * offset1], data1)">Swaps data0 and data1 with two {exchange.apart}{exchange.bits}-bit values in LDS. offset0 and offset1 count units of {exchange.unit} bytes, while addr is in bytes. Both old values come back in vdst, and it counts in {terms.lds}.</instruction>

  <!-- Addresses from the lane number -->
  <instruction names="ds_read_addtid_b32 ds_load_addtid_b32" operation="vdst = lds.b32[m0 + offset + 4 * lane]">Loads consecutive dwords of LDS into consecutive lanes, with no address register. The base is the byte address in the low bits of m0, which must be a multiple of 4. Wait for {terms.lds} before using the result.</instruction>
  <instruction names="ds_write_addtid_b32 ds_store_addtid_b32" operation="lds.b32[m0 + offset + 4 * lane] = data0">Stores consecutive lanes to consecutive dwords of LDS, with no address register. The base is the byte address in the low bits of m0, which must be a multiple of 4. It counts in {terms.lds}.</instruction>

  <!-- Transposing loads -->
  <set name="mfma">
    <item key="b64_tr_b16" type="b64" bits="16" registers="two"/>
    <item key="b64_tr_b8" type="b64" bits="8" registers="two"/>
    <item key="b96_tr_b6" type="b96" bits="6" registers="three"/>
    <item key="b64_tr_b4" type="b64" bits="4" registers="two"/>
  </set>
  <instruction names="ds_read_{mfma}" operation="vdst = transpose{mfma.bits}(lds.{mfma.type}[addr + offset])">Loads {mfma.bits}-bit matrix elements from LDS into {mfma.registers} registers, transposing them across lanes for MFMA. It suits a column-major A or a row-major B, and a whole operand takes two such loads. All lanes must be active and the address aligned to the data size. It counts in lgkmcnt.</instruction>
  <set name="wmma">
    <item key="tr16_b128" type="b128" bits="16" shape="16x16" registers="four"/>
    <item key="tr8_b64" type="b64" bits="8" shape="16x16" registers="two"/>
    <item key="tr6_b96" type="b96" bits="6" shape="16x32" registers="three"/>
    <item key="tr4_b64" type="b64" bits="4" shape="16x32" registers="two"/>
  </set>
  <instruction names="ds_load_{wmma}" operation="vdst = transpose{wmma.bits}(lds.{wmma.type}[addr + offset])">Loads a {wmma.shape} matrix of {wmma.bits}-bit elements from LDS, transposing it across lanes for WMMA. The result fills {wmma.registers} registers. exec is ignored, so all 32 lanes need a valid address and all are written. It counts in dscnt.</instruction>

  <!-- Atomics -->
  <set name="rtn">
    <item key="" result="" text="Nothing is returned, but it still"/>
    <item key="_rtn" result="; vdst = old" text="The old value comes back in vdst, and it"/>
  </set>
  <set name="bits">
    <item key="32"/>
    <item key="64"/>
  </set>
  <set name="unsigned">
    <item key="add" new="old + data0" does="adds data0 to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub" new="old - data0" does="subtracts data0 from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="rsub" new="data0 - old" does="subtracts from data0" noun="integer" note="The operands are reversed: memory is taken from the register, and the difference replaces it."/>
    <item key="inc" new="old &gt;= data0 ? 0 : old + 1" does="increments" noun="wrapping counter" note="data0 is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec" new="old == 0 || old &gt; data0 ? data0 : old - 1" does="decrements" noun="wrapping counter" note="data0 is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
    <item key="min" new="min(old, data0)" does="takes the minimum of data0 and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="max" new="max(old, data0)" does="takes the maximum of data0 and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
  </set>
  <instruction names="ds_{unsigned}{rtn}_u{bits}" operation="old = lds.u{bits}[addr + offset]; lds.u{bits}[addr + offset] = {unsigned.new}{rtn.result}">Atomically {unsigned.does} a {bits}-bit {unsigned.noun} in LDS. {unsigned.note} {rtn.text} counts in {terms.lds}.</instruction>
  <set name="pick">
    <item key="min" word="minimum" keeps="smaller"/>
    <item key="max" word="maximum" keeps="larger"/>
  </set>
  <instruction names="ds_{pick}{rtn}_i{bits}" operation="old = lds.i{bits}[addr + offset]; lds.i{bits}[addr + offset] = {pick}(old, data0){rtn.result}">Atomically takes the {pick.word} of data0 and a {bits}-bit signed integer in LDS. Memory keeps the {pick.keeps} of the two. {rtn.text} counts in {terms.lds}.</instruction>
  <set name="logic">
    <item key="and" new="old &amp; data0" does="ANDs data0 into" note="It clears the bits that are 0 in data0."/>
    <item key="or" new="old | data0" does="ORs data0 into" note="It sets the bits that are 1 in data0."/>
    <item key="xor" new="old ^ data0" does="XORs data0 into" note="It flips the bits that are 1 in data0."/>
    <item key="mskor" new="(old &amp; ~data0) | data1" does="replaces chosen bits of" note="data0 is the mask of bits to clear, and data1 is then ORed in without being masked."/>
  </set>
  <instruction names="ds_{logic}{rtn}_b{bits}" operation="old = lds.b{bits}[addr + offset]; lds.b{bits}[addr + offset] = {logic.new}{rtn.result}">Atomically {logic.does} a {bits}-bit value in LDS. {logic.note} {rtn.text} counts in {terms.lds}.</instruction>
  <instruction names="ds_wrxchg_rtn_b{bits} ds_storexchg_rtn_b{bits}" operation="old = lds.b{bits}[addr + offset]; lds.b{bits}[addr + offset] = data0; vdst = old">Atomically exchanges data0 with a {bits}-bit value in LDS (swap). The old value comes back in vdst, and it counts in {terms.lds}.</instruction>
  <set name="compared">
    <item key="b32" noun="32-bit" how="The comparison is bit for bit."/>
    <item key="b64" noun="64-bit" how="The comparison is bit for bit."/>
    <item key="f32" noun="single-precision" how="The comparison is a floating-point one, so NaN never matches and -0 matches +0."/>
    <item key="f64" noun="double-precision" how="The comparison is a floating-point one, so NaN never matches and -0 matches +0."/>
  </set>
  <instruction names="ds_cmpst{rtn}_{compared}" operation="old = lds.{compared}[addr + offset]; lds.{compared}[addr + offset] = old == data0 ? data1 : old{rtn.result}">Atomically compares and swaps a {compared.noun} value in LDS. data0 is the expected value and data1 the new one, the opposite order to the buffer atomics and to ds_cmpstore{rtn}_{compared}, which replaces it on RDNA 3. {compared.how} {rtn.text} counts in lgkmcnt.</instruction>
  <instruction names="ds_cmpstore{rtn}_{compared}" operation="old = lds.{compared}[addr + offset]; lds.{compared}[addr + offset] = old == data1 ? data0 : old{rtn.result}">Atomically compares and swaps a {compared.noun} value in LDS. data0 is the new value and data1 the expected one, the opposite order to the older ds_cmpst{rtn}_{compared}. {compared.how} {rtn.text} counts in {terms.lds}.</instruction>
  <set name="float">
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <instruction names="ds_{pick}{rtn}_{float}" operation="old = lds.{float}[addr + offset]; lds.{float}[addr + offset] = {pick}(old, data0){rtn.result}">Atomically takes the {pick.word} of data0 and a {float.noun} value in LDS. A quiet NaN loses to a number, and the mode register decides whether denormals compare as zero. {rtn.text} counts in lgkmcnt.</instruction>
  <instruction names="ds_{pick}_num{rtn}_{float}" operation="old = lds.{float}[addr + offset]; lds.{float}[addr + offset] = {pick}_num(old, data0){rtn.result}">Atomically takes the {pick.word} of data0 and a {float.noun} value in LDS. Any NaN loses to a number, -0 counts as less than +0, and the mode register decides whether denormal inputs are flushed. {rtn.text} counts in dscnt.</instruction>
  <instruction names="ds_add{rtn}_f32" operation="old = lds.f32[addr + offset]; lds.f32[addr + offset] = old + data0{rtn.result}">Atomically adds data0 to a single-precision value in LDS. It always rounds to nearest even, while denormals follow the mode register. {rtn.text} counts in {terms.lds}.</instruction>
  <instruction names="ds_add{rtn}_f64" operation="old = lds.f64[addr + offset]; lds.f64[addr + offset] = old + data0{rtn.result}">Atomically adds data0 to a double-precision value in LDS. It rounds to nearest even and keeps denormals, whatever the mode register says. {rtn.text} counts in {terms.lds}.</instruction>
  <set name="packed">
    <item key="f16" noun="half-precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <instruction names="ds_pk_add{rtn}_{packed}" operation="old = lds.b32[addr + offset]; lds.b32[addr + offset] = pack(old.lo + data0.lo, old.hi + data0.hi){rtn.result}">Atomically adds data0 to a packed pair of {packed.noun} values in LDS. Each half is added on its own and rounded to nearest even, while denormals follow the mode register. {rtn.text} counts in {terms.lds}.</instruction>
  <instruction names="ds_cond_sub{rtn}_u32" operation="old = lds.u32[addr + offset]; lds.u32[addr + offset] = old &gt;= data0 ? old - data0 : old{rtn.result}">Atomically subtracts data0 from an unsigned 32-bit integer in LDS, but only if it is large enough. Otherwise the value is unchanged, as suits a counting semaphore. {rtn.text} counts in dscnt.</instruction>
  <instruction names="ds_sub_clamp{rtn}_u32" operation="old = lds.u32[addr + offset]; lds.u32[addr + offset] = old &lt; data0 ? 0 : old - data0{rtn.result}">Atomically subtracts data0 from an unsigned 32-bit integer in LDS, stopping at zero. Too large a data0 leaves 0, where ds_cond_sub{rtn}_u32 would leave the value unchanged. {rtn.text} counts in dscnt.</instruction>
  <instruction names="ds_wrap_rtn_b32" operation="old = lds.u32[addr + offset]; lds.u32[addr + offset] = old &gt;= data0 ? old - data0 : old + data1; vdst = old">Atomically steps a ring-buffer index in LDS, with wrap-around. It subtracts data0 if the value is at least that large, and otherwise adds data1. The old value comes back in vdst, and it counts in lgkmcnt.</instruction>
  <instruction names="ds_condxchg32_rtn_b64" operation="a = addr + offset; vdst = lds.b64[a]; for i in 0..2: if (data0.dword[i][31]) lds.b32[a + 4 * i] = data0.dword[i] &amp; 0x7fffffff">Conditionally exchanges each of two neighbouring dwords in LDS. The top bit of each dword of data0 says whether to write it, and is stored as 0. Both old dwords come back either way, and it counts in {terms.lds}.</instruction>
  <set name="tally">
    <item key="append" sign="+" does="adds the number of active lanes to" use="Adding its rank among the active lanes gives each lane a slot of its own in an append buffer."/>
    <item key="consume" sign="-" does="subtracts the number of active lanes from" use="It takes entries from a buffer that ds_append filled."/>
  </set>
  <instruction names="ds_{tally}" operation="a = base(m0) + offset; old = lds.u32[a]; lds.u32[a] = old {tally.sign} popcount(exec); vdst = old">Atomically {tally.does} one counter in LDS or GDS. It happens once for the wave, at the base in m0 plus offset, and every active lane receives the same old value. {tally.use} It counts in lgkmcnt.</instruction>
  <instruction names="ds_{tally}" on="cdna3 cdna4 rdna4 cdna5" operation="old = lds.u32[offset]; lds.u32[offset] = old {tally.sign} popcount(exec); vdst = old">Atomically {tally.does} one counter in LDS. It happens once for the wave, and every active lane receives the same old value. {tally.use} It counts in {terms.lds}.</instruction>

  <!-- Atomics whose second operand is also in LDS -->
  <set name="both">
    <item key="add_src2_u" kind="u" new="x + y" noun="unsigned integers" does="adds the second to the first"/>
    <item key="sub_src2_u" kind="u" new="x - y" noun="unsigned integers" does="subtracts the second from the first"/>
    <item key="rsub_src2_u" kind="u" new="y - x" noun="unsigned integers" does="subtracts the first from the second"/>
    <item key="inc_src2_u" kind="u" new="x &gt;= y ? 0 : x + 1" noun="unsigned integers" does="increments the first, wrapping to 0 once it has reached the second"/>
    <item key="dec_src2_u" kind="u" new="x == 0 || x &gt; y ? y : x - 1" noun="unsigned integers" does="decrements the first, reloading the second at 0 or when above it"/>
    <item key="min_src2_i" kind="i" new="min(x, y)" noun="signed integers" does="takes their minimum"/>
    <item key="min_src2_u" kind="u" new="min(x, y)" noun="unsigned integers" does="takes their minimum"/>
    <item key="min_src2_f" kind="f" new="min(x, y)" noun="floats" does="takes their minimum"/>
    <item key="max_src2_i" kind="i" new="max(x, y)" noun="signed integers" does="takes their maximum"/>
    <item key="max_src2_u" kind="u" new="max(x, y)" noun="unsigned integers" does="takes their maximum"/>
    <item key="max_src2_f" kind="f" new="max(x, y)" noun="floats" does="takes their maximum"/>
    <item key="and_src2_b" kind="b" new="x &amp; y" noun="values" does="takes their bitwise AND"/>
    <item key="or_src2_b" kind="b" new="x | y" noun="values" does="takes their bitwise OR"/>
    <item key="xor_src2_b" kind="b" new="x ^ y" noun="values" does="takes their bitwise exclusive OR"/>
    <item key="add_src2_f" kind="f" new="x + y" noun="floats" does="adds the second to the first"/>
    <item key="write_src2_b" kind="b" new="y" noun="values" does="copies the second over the first"/>
  </set>
  <instruction names="ds_{both}{bits}" operation="(a, d) = offset[15] ? (addr[16:0], addr[31:17]) : (addr, offset[14:0]); x = lds.{both.kind}{bits}[a]; y = lds.{both.kind}{bits}[a + 4 * sext(d)]; lds.{both.kind}{bits}[a] = {both.new}">Reads two {bits}-bit {both.noun} in LDS and {both.does}. The result replaces the first, at addr, and no data passes through registers. The second lies a signed number of dwords away, given by bits 14:0 of offset or, if bit 15 is set, by bits 31:17 of addr, which are then no part of the address. It counts in lgkmcnt.</instruction>

  <!-- Moving data between lanes -->
  <instruction names="ds_bpermute_b32" operation="from = (addr + offset) / 4 % 64; vdst = exec[from] ? data0@from : 0">Lets each lane read data0 from any lane that it names (backward permute, or shuffle). addr is the source lane times 4, and it wraps across all 64 lanes. Reading an inactive lane gives 0. It needs no LDS allocation but counts in lgkmcnt.</instruction>
  <instruction names="ds_permute_b32" operation="vdst = 0; to = (addr + offset) / 4 % 64; if (exec[to]) vdst@to = data0">Lets each lane send data0 to any lane that it names (forward permute, or scatter). addr is the target lane times 4, and it wraps across all 64 lanes. A lane that nobody targets gets 0, and if several target one lane only one value survives. It needs no LDS allocation but counts in lgkmcnt.</instruction>
  <instruction names="ds_bpermute_b32" on="rdna1 rdna2 rdna3 rdna3.5" operation="from = (addr + offset) / 4 % 32 + (lane &amp; 32); vdst = exec[from] ? data0@from : 0">Lets each lane read data0 from any lane that it names (backward permute, or shuffle). addr is the source lane times 4, and it wraps within 32 lanes, so the halves of a wave64 cannot reach each other. Reading an inactive lane gives 0. It needs no LDS allocation but counts in lgkmcnt.</instruction>
  <instruction names="ds_permute_b32" on="rdna1 rdna2 rdna3 rdna3.5" operation="vdst = 0; to = (addr + offset) / 4 % 32 + (lane &amp; 32); if (exec[to]) vdst@to = data0">Lets each lane send data0 to any lane that it names (forward permute, or scatter). addr is the target lane times 4, and it wraps within 32 lanes, so the halves of a wave64 cannot reach each other. A lane that nobody targets gets 0, and if several target one lane only one value survives. It needs no LDS allocation but counts in lgkmcnt.</instruction>
  <instruction names="ds_bpermute_b32" on="rdna4 cdna5" operation="from = (addr + offset) / 4 % wave_size; vdst = exec[from] ? data0@from : 0">Lets each lane read data0 from any lane that it names (backward permute, or shuffle). addr is the source lane times 4, and it wraps across the whole wave. Reading an inactive lane gives 0. It needs no LDS allocation but counts in dscnt.</instruction>
  <instruction names="ds_permute_b32" on="rdna4 cdna5" operation="vdst = 0; to = (addr + offset) / 4 % wave_size; if (exec[to]) vdst@to = data0">Lets each lane send data0 to any lane that it names (forward permute, or scatter). addr is the target lane times 4, and it wraps across the whole wave. A lane that nobody targets gets 0, and if several target one lane only one value survives. It needs no LDS allocation but counts in dscnt.</instruction>
  <instruction names="ds_bpermute_fi_b32" operation="from = (addr + offset) / 4 % wave_size; vdst = data0@from">Lets each lane read data0 from any lane that it names, even an inactive one (shuffle). addr is the source lane times 4, and exec limits only which lanes are written; ds_bpermute_b32 would give 0 for an inactive source. It needs no LDS allocation but counts in dscnt.</instruction>
  <instruction names="ds_swizzle_b32" operation="from = swizzle(offset, lane); vdst = exec[from] ? addr@from : 0">Shuffles a dword between lanes in a fixed pattern, within groups of 32. The data comes from the addr operand, and offset encodes the pattern: any permutation of each four lanes, AND, OR and XOR masks on the lane number, or from GCN 5 a rotation or FFT order. Reading an inactive lane gives 0. It touches no LDS but counts in {terms.lds}.</instruction>

  <!-- Barriers kept in LDS -->
  <instruction names="ds_atomic_barrier_arrive_rtn_b64" operation="vdst = lds.b64[addr + offset]; arrive(lds.b64[addr + offset], data0)">Arrives at a barrier kept in LDS, lowering its pending count by data0, without blocking. When the count goes below zero it is reloaded, the phase changes and sleeping waves of the workgroup are woken. The old 64-bit state comes back, giving the phase to poll against. It counts in dscnt.</instruction>
  <instruction names="ds_atomic_async_barrier_arrive_b64" operation="after earlier async loads: arrive(lds.b64[addr + offset], 1)">Arrives at a barrier kept in LDS once the wave's earlier asynchronous loads have landed. The wave carries on at once, so consumers can wait for the data without the producer stalling. It lowers the pending count by 1, returns nothing and counts in asynccnt.</instruction>

  <!-- Global wave sync and ordered counters -->
  <instruction names="ds_gws_init" operation="gws[m0[21:16] + offset].counter = data0@first_active">Sets the starting count of a global wave sync resource, for use as a barrier or semaphore across workgroups. The count comes from the first active lane. The resource is chosen by bits 21:16 of m0 plus offset. It counts in lgkmcnt.</instruction>
  <instruction names="ds_gws_barrier" operation="wait_at_barrier(gws[m0[21:16] + offset], data0@first_active)">Waits at a barrier that spans workgroups, using a global wave sync resource. The first active lane supplies the count for the next round, one less than the number of waves. The resource is chosen by bits 21:16 of m0 plus offset. All those waves must be resident at once, or it deadlocks.</instruction>
  <instruction names="ds_gws_sema_v" operation="gws[m0[21:16] + offset].counter += 1">Signals a semaphore that spans workgroups, releasing one wave queued in ds_gws_sema_p if there is any. The resource is chosen by bits 21:16 of m0 plus offset. It counts in lgkmcnt.</instruction>
  <instruction names="ds_gws_sema_p" operation="wait(gws[m0[21:16] + offset].counter &gt; 0); gws[m0[21:16] + offset].counter -= 1">Waits on a semaphore that spans workgroups until its count is positive, then takes one from it. ds_gws_sema_v is the matching signal. The resource is chosen by bits 21:16 of m0 plus offset. It counts in lgkmcnt.</instruction>
  <instruction names="ds_gws_sema_br" operation="gws[m0[21:16] + offset].counter += data0@first_active">Signals a semaphore that spans workgroups several times at once (bulk release). The first active lane says how many waves may pass, whether already queued or yet to arrive. The resource is chosen by bits 21:16 of m0 plus offset. It counts in lgkmcnt.</instruction>
  <instruction names="ds_gws_sema_release_all" operation="gws[m0[21:16] + offset].counter = waves_queued">Releases every wave now queued on a semaphore that spans workgroups. Nothing is saved up for waves that arrive later. The resource is chosen by bits 21:16 of m0 plus offset. It counts in lgkmcnt.</instruction>
  <instruction names="ds_ordered_count" operation="wait(oldest wave); vdst = counter; counter = update(counter, addr@first_active)">Updates a counter in GDS in the order that the waves were launched, for ordered append. The offset field holds the counter index, the operation and the release and done flags, while m0 holds the base and the wave number. The amount comes from addr in the first active lane, and the request is made even if no lane is active. The old value comes back under lgkmcnt.</instruction>
  <set name="stream">
    <item key="add" sign="+" does="adds data0 to"/>
    <item key="sub" sign="-" does="subtracts data0 from"/>
  </set>
  <instruction names="ds_{stream}_gs_reg_rtn" operation="old = gs_reg[offset[5:2]]; gs_reg[offset[5:2]] = old {stream.sign} data0; vdst = old">Atomically {stream.does} one of the stream-output registers in GDS, for geometry shaders. Bits 5:2 of offset choose it: 0 to 7 are 32 bits wide and 8 to 15 are 64-bit primitive counts. data0 is always 32 bits, and the old value comes back under lgkmcnt.</instruction>

  <!-- Ray tracing stacks -->
  <instruction names="ds_bvh_stack_rtn_b32" operation="(vdst, addr) = push_and_pop(lds, addr, data0, data1)">Pushes up to four child nodes on a ray tracing traversal stack in LDS and pops the next one to visit. data0 is the node last visited, invalid children are skipped, and addr is a packed stack pointer that is updated in place. Bits 5:4 of offset1 choose a stack of 8, 16, 32 or 64 entries. It counts in lgkmcnt.</instruction>
  <set name="stack">
    <item key="push4_pop1_rtn_b32" push="four" pop="one"/>
    <item key="push8_pop1_rtn_b32" push="eight" pop="one"/>
    <item key="push8_pop2_rtn_b64" push="eight" pop="two"/>
  </set>
  <instruction names="ds_bvh_stack_{stack}" operation="(vdst, addr) = push_and_pop(lds, addr, data0, data1)">Pushes up to {stack.push} child nodes on a ray tracing traversal stack in LDS and pops the next {stack.pop} to visit. data0 is the node last visited, invalid children are skipped, and addr is a packed stack pointer that is updated in place. Bits 4:0 of offset0 give the size of the stack. It counts in dscnt.</instruction>

  <!-- Pixel shader inputs and the rest -->
  <instruction names="lds_param_load ds_param_load" operation="vdst = (P0, P10, P20, 0)[lane % 4] of attr">Loads one channel of a pixel shader attribute from LDS, ready for v_interp_p10_f32. The first three lanes of each quad receive the value at vertex 0 and its differences to the other two vertices. m0 must hold the parameter offset and primitive mask, and a quad with any active lane is written whole. It counts in expcnt, not with other LDS operations.</instruction>
  <instruction names="lds_direct_load ds_direct_load" operation="vdst = extend(lds[m0[15:0]], m0[18:16])">Broadcasts one value from LDS to the lanes, with no address register. Bits 15:0 of m0 are its dword-aligned byte address and bits 18:16 its type: a signed or unsigned byte or short, or a dword. A quad with any active lane is written whole. It counts in expcnt, not with other LDS operations.</instruction>
  <instruction names="ds_nop" operation="nothing">Passes through the data share pipeline without reading or writing anything. For a plain delay use s_nop.</instruction>
</descriptions>
