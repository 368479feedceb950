<descriptions>
  <!-- Where the data lives -->
  <set name="space">
    <item key="buffer" memory="buffer" at="(srsrc, vaddr, soffset + offset)" result="vdata" place="in a buffer" also=""/>
    <item key="global" memory="mem" at="saddr + vaddr + offset" result="vdst" place="in global memory" also=""/>
    <item key="flat" memory="mem" at="vaddr + offset" result="vdst" place="behind a generic pointer" also=", as well as in {terms.lds}"/>
  </set>

  <!-- Integers, as named by GCN, CDNA 1 to 4, and RDNA 1 and 2 -->
  <set name="width">
    <item key="" bits="32"/>
    <item key="_x2" bits="64"/>
  </set>
  <set name="atomic">
    <item key="swap" kind="b" new="vdata" does="exchanges vdata with" noun="value" note="The store is unconditional."/>
    <item key="cmpswap" kind="b" new="old == vdata.elem[1] ? vdata.elem[0] : old" does="compares and swaps" noun="value" note="vdata is twice that wide, with the new value first and the expected value second."/>
    <item key="add" kind="u" new="old + vdata" does="adds vdata to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub" kind="u" new="old - vdata" does="subtracts vdata from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="smin" kind="i" new="min(old, vdata)" does="takes the minimum of vdata and" noun="signed integer" note="Memory keeps the smaller of the two."/>
    <item key="umin" kind="u" new="min(old, vdata)" does="takes the minimum of vdata and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="smax" kind="i" new="max(old, vdata)" does="takes the maximum of vdata and" noun="signed integer" note="Memory keeps the larger of the two."/>
    <item key="umax" kind="u" new="max(old, vdata)" does="takes the maximum of vdata and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
    <item key="and" kind="b" new="old &amp; vdata" does="ANDs vdata into" noun="value" note="It clears the bits that are 0 in vdata."/>
    <item key="or" kind="b" new="old | vdata" does="ORs vdata into" noun="value" note="It sets the bits that are 1 in vdata."/>
    <item key="xor" kind="b" new="old ^ vdata" does="XORs vdata into" noun="value" note="It flips the bits that are 1 in vdata."/>
    <item key="inc" kind="u" new="old &gt;= vdata ? 0 : old + 1" does="increments" noun="wrapping counter" note="vdata is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec" kind="u" new="old == 0 || old &gt; vdata ? vdata : old - 1" does="decrements" noun="wrapping counter" note="vdata is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
  </set>
  <instruction names="{space}_atomic_{atomic}{width}" operation="a = {space.at}; old = {space.memory}.{atomic.kind}{width.bits}[a]; {space.memory}.{atomic.kind}{width.bits}[a] = {atomic.new}; if (returning) {space.result} = old">Atomically {atomic.does} a {width.bits}-bit {atomic.noun} {space.place}. {atomic.note} With {terms.returning} the old value comes back in {space.result}. It counts in {terms.atomic}{space.also}.</instruction>
  <instruction names="flat_atomic_{atomic}{width}" on="gcn2 gcn3" operation="a = vaddr; old = mem.{atomic.kind}{width.bits}[a]; mem.{atomic.kind}{width.bits}[a] = {atomic.new}; if (returning) vdst = old">Atomically {atomic.does} a {width.bits}-bit {atomic.noun} behind a generic pointer. {atomic.note} With glc the old value comes back in vdst. It counts in vmcnt, as well as in lgkmcnt.</instruction>

  <!-- Integers, as named by RDNA 3 and later, and CDNA 5 -->
  <set name="bits">
    <item key="32"/>
    <item key="64"/>
  </set>
  <set name="typed">
    <item key="swap_b" kind="b" new="vdata" does="exchanges vdata with" noun="value" note="The store is unconditional."/>
    <item key="cmpswap_b" kind="b" new="old == vdata.elem[1] ? vdata.elem[0] : old" does="compares and swaps" noun="value" note="vdata is twice that wide, with the new value first and the expected value second."/>
    <item key="add_u" kind="u" new="old + vdata" does="adds vdata to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub_u" kind="u" new="old - vdata" does="subtracts vdata from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="min_i" kind="i" new="min(old, vdata)" does="takes the minimum of vdata and" noun="signed integer" note="Memory keeps the smaller of the two."/>
    <item key="min_u" kind="u" new="min(old, vdata)" does="takes the minimum of vdata and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="max_i" kind="i" new="max(old, vdata)" does="takes the maximum of vdata and" noun="signed integer" note="Memory keeps the larger of the two."/>
    <item key="max_u" kind="u" new="max(old, vdata)" does="takes the maximum of vdata and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
    <item key="and_b" kind="b" new="old &amp; vdata" does="ANDs vdata into" noun="value" note="It clears the bits that are 0 in vdata."/>
    <item key="or_b" kind="b" new="old | vdata" does="ORs vdata into" noun="value" note="It sets the bits that are 1 in vdata."/>
    <item key="xor_b" kind="b" new="old ^ vdata" does="XORs vdata into" noun="value" note="It flips the bits that are 1 in vdata."/>
    <item key="inc_u" kind="u" new="old &gt;= vdata ? 0 : old + 1" does="increments" noun="wrapping counter" note="vdata is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec_u" kind="u" new="old == 0 || old &gt; vdata ? vdata : old - 1" does="decrements" noun="wrapping counter" note="vdata is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
  </set>
  <instruction names="{space}_atomic_{typed}{bits}" operation="a = {space.at}; old = {space.memory}.{typed.kind}{bits}[a]; {space.memory}.{typed.kind}{bits}[a] = {typed.new}; if (returning) {space.result} = old">Atomically {typed.does} a {bits}-bit {typed.noun} {space.place}. {typed.note} With th:TH_ATOMIC_RETURN the old value comes back in {space.result}. It counts in loadcnt if it returns and in storecnt if not{space.also}.</instruction>
  <instruction names="flat_atomic_{typed}{bits}" on="cdna5" operation="a = saddr + vaddr + offset; old = mem.{typed.kind}{bits}[a]; mem.{typed.kind}{bits}[a] = {typed.new}; if (returning) vdst = old">Atomically {typed.does} a {bits}-bit {typed.noun} behind a generic pointer. {typed.note} With th:TH_ATOMIC_RETURN the old value comes back in vdst. It counts in loadcnt if it returns and in storecnt if not, as well as in dscnt.</instruction>
  <instruction names="{space}_atomic_{typed}{bits}" on="rdna3 rdna3.5" operation="a = {space.at}; old = {space.memory}.{typed.kind}{bits}[a]; {space.memory}.{typed.kind}{bits}[a] = {typed.new}; if (returning) {space.result} = old">Atomically {typed.does} a {bits}-bit {typed.noun} {space.place}. {typed.note} With glc the old value comes back in {space.result}. It counts in vmcnt if it returns and in vscnt if not{space.also}.</instruction>

  <!-- Subtraction that cannot go below zero -->
  <instruction names="{space}_atomic_csub {space}_atomic_csub_u32" operation="a = {space.at}; old = {space.memory}.u32[a]; {space.memory}.u32[a] = old &lt; vdata ? 0 : old - vdata; {space.result} = old">Atomically subtracts vdata from an unsigned 32-bit integer {space.place}, stopping at zero. The manuals ask for glc to be set, so the old value always comes back in {space.result}. It counts in vmcnt{space.also}.</instruction>
  <instruction names="{space}_atomic_sub_clamp_u32" operation="a = {space.at}; old = {space.memory}.u32[a]; {space.memory}.u32[a] = old &lt; vdata ? 0 : old - vdata; if (returning) {space.result} = old">Atomically subtracts vdata from an unsigned 32-bit integer {space.place}, stopping at zero. Too large a vdata leaves 0, where the cond_sub form would leave the value unchanged. With th:TH_ATOMIC_RETURN the old value comes back in {space.result}; the RDNA 4 manual requires that of the flat and global forms. It counts in loadcnt if it returns and in storecnt if not{space.also}.</instruction>
  <instruction names="flat_atomic_sub_clamp_u32" on="cdna5" operation="a = saddr + vaddr + offset; old = mem.u32[a]; mem.u32[a] = old &lt; vdata ? 0 : old - vdata; if (returning) vdst = old">Atomically subtracts vdata from an unsigned 32-bit integer behind a generic pointer, stopping at zero. Too large a vdata leaves 0, where the cond_sub form would leave the value unchanged. With th:TH_ATOMIC_RETURN the old value comes back in vdst. It counts in loadcnt if it returns and in storecnt if not, as well as in dscnt.</instruction>
  <instruction names="{space}_atomic_cond_sub_u32" operation="a = {space.at}; old = {space.memory}.u32[a]; {space.memory}.u32[a] = old &gt;= vdata ? old - vdata : old; if (returning) {space.result} = old">Atomically subtracts vdata from an unsigned 32-bit integer {space.place}, but only if it is large enough. Otherwise memory is unchanged, as suits a counting semaphore, and the old value shows which happened. With th:TH_ATOMIC_RETURN the old value comes back in {space.result}; the RDNA 4 manual requires that of the flat and global forms. It counts in loadcnt if it returns and in storecnt if not{space.also}.</instruction>
  <instruction names="flat_atomic_cond_sub_u32" on="cdna5" operation="a = saddr + vaddr + offset; old = mem.u32[a]; mem.u32[a] = old &gt;= vdata ? old - vdata : old; if (returning) vdst = old">Atomically subtracts vdata from an unsigned 32-bit integer behind a generic pointer, but only if it is large enough. Otherwise memory is unchanged, as suits a counting semaphore, and the old value shows which happened. With th:TH_ATOMIC_RETURN the old value comes back in vdst. It counts in loadcnt if it returns and in storecnt if not, as well as in dscnt.</instruction>
  <instruction names="global_atomic_ordered_add_b64" operation="a = saddr + vaddr + offset; old = mem.b64[a]; if (old.dword[0] == vdata.dword[0]) mem.b64[a] = pack(next_id(old.dword[0]), old.dword[1] + vdata.dword[1]); if (returning) vdst = old">Atomically adds to a counter in global memory only when it is this wave's turn, for ordered stream output. Memory and vdata each hold a ticket number and then a value; if the tickets match, the value is added and the ticket advances. The old pair shows whether to try again. It counts in loadcnt if it returns and in storecnt if not.</instruction>

  <!-- Floating-point addition -->
  <set name="sum">
    <item key="add_f32" type="f32" new="old + vdata" what="a single-precision value" cdna="flushes denormals to zero"/>
    <item key="add_f64" type="f64" new="old + vdata" what="a double-precision value" cdna="keeps denormals"/>
    <item key="pk_add_f16" type="b32" new="pack(old.lo + vdata.lo, old.hi + vdata.hi)" what="a packed pair of half-precision values" cdna="keeps denormals"/>
    <item key="pk_add_bf16" type="b32" new="pack(old.lo + vdata.lo, old.hi + vdata.hi)" what="a packed pair of bfloat16 values" cdna="keeps denormals"/>
  </set>
  <instruction names="{space}_atomic_{sum}" on="cdna1" operation="a = {space.at}; old = {space.memory}.{sum.type}[a]; {space.memory}.{sum.type}[a] = {sum.new}">Atomically adds vdata to {sum.what} {space.place}. It always rounds to nearest even. This architecture cannot return the old value, so glc must be clear. It counts in vmcnt.</instruction>
  <instruction names="{space}_atomic_{sum}" on="cdna3 cdna4" operation="a = {space.at}; old = {space.memory}.{sum.type}[a]; {space.memory}.{sum.type}[a] = {sum.new}; if (returning) {space.result} = old">Atomically adds vdata to {sum.what} {space.place}. It rounds to nearest even and, in global memory, {sum.cdna}, whatever the mode register says. With sc0 the old value comes back in {space.result}. It counts in vmcnt{space.also}.</instruction>
  <instruction names="{space}_atomic_{sum}" on="cdna2" operation="a = {space.at}; old = {space.memory}.{sum.type}[a]; {space.memory}.{sum.type}[a] = {sum.new}; if (returning) {space.result} = old">Atomically adds vdata to {sum.what} {space.place}. It rounds to nearest even and, in global memory, {sum.cdna}, whatever the mode register says. The manual asks for glc to be clear on float atomics, though LLVM sets it to get the old value in {space.result}. It counts in vmcnt{space.also}.</instruction>
  <instruction names="{space}_atomic_add_f32" on="rdna3 rdna3.5" operation="a = {space.at}; old = {space.memory}.f32[a]; {space.memory}.f32[a] = old + vdata; if (returning) {space.result} = old">Atomically adds vdata to a single-precision value {space.place}. It rounds to nearest even and, in global memory, flushes denormal inputs, whatever the mode register says. With glc the old value comes back in {space.result}. It counts in vmcnt if it returns and in vscnt if not{space.also}.</instruction>
  <instruction names="{space}_atomic_{sum}" operation="a = {space.at}; old = {space.memory}.{sum.type}[a]; {space.memory}.{sum.type}[a] = {sum.new}; if (returning) {space.result} = old">Atomically adds vdata to {sum.what} {space.place}. It rounds to nearest even and normally keeps denormals, whatever the mode register says. With th:TH_ATOMIC_RETURN the old value comes back in {space.result}. It counts in loadcnt if it returns and in storecnt if not{space.also}.</instruction>
  <instruction names="flat_atomic_{sum}" on="cdna5" operation="a = saddr + vaddr + offset; old = mem.{sum.type}[a]; mem.{sum.type}[a] = {sum.new}; if (returning) vdst = old">Atomically adds vdata to {sum.what} behind a generic pointer. It rounds to nearest even and normally keeps denormals, whatever the mode register says. With th:TH_ATOMIC_RETURN the old value comes back in vdst. It counts in loadcnt if it returns and in storecnt if not, as well as in dscnt.</instruction>

  <!-- Floating-point minimum, maximum, and compare and swap -->
  <set name="pick">
    <item key="min" word="minimum" keeps="smaller"/>
    <item key="max" word="maximum" keeps="larger"/>
  </set>
  <set name="old_float">
    <item key="" type="f32" noun="single-precision"/>
    <item key="_x2" type="f64" noun="double-precision"/>
  </set>
  <set name="float">
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <instruction names="{space}_atomic_f{pick}{old_float}" operation="a = {space.at}; old = {space.memory}.{old_float.type}[a]; {space.memory}.{old_float.type}[a] = {pick}(old, vdata); if (returning) {space.result} = old">Atomically takes the {pick.word} of vdata and a {old_float.noun} value {space.place}. Memory keeps the {pick.keeps}, by a floating-point comparison that orders negative values correctly. With glc the old value comes back in {space.result}. It counts in {terms.atomic}{space.also}.</instruction>
  <instruction names="flat_atomic_f{pick}{old_float}" on="gcn2" operation="a = vaddr; old = mem.{old_float.type}[a]; mem.{old_float.type}[a] = {pick}(old, vdata); if (returning) vdst = old">Atomically takes the {pick.word} of vdata and a {old_float.noun} value behind a generic pointer. Memory keeps the {pick.keeps}, by a floating-point comparison that orders negative values correctly. With glc the old value comes back in vdst. It counts in vmcnt, as well as in lgkmcnt.</instruction>
  <instruction names="{space}_atomic_{pick}_f32" operation="a = {space.at}; old = {space.memory}.f32[a]; {space.memory}.f32[a] = {pick}(old, vdata); if (returning) {space.result} = old">Atomically takes the {pick.word} of vdata and a single-precision value {space.place}. A quiet NaN loses to a number, but a signalling NaN is quieted and stored. With glc the old value comes back in {space.result}. It counts in vmcnt if it returns and in vscnt if not{space.also}.</instruction>
  <instruction names="{space}_atomic_{pick}_f64" operation="a = {space.at}; old = {space.memory}.f64[a]; {space.memory}.f64[a] = {pick}(old, vdata); if (returning) {space.result} = old">Atomically takes the {pick.word} of vdata and a double-precision value {space.place}. A quiet NaN loses to a number, but a signalling NaN is quieted and stored. With {terms.returning} the old value comes back in {space.result}. It counts in vmcnt{space.also}.</instruction>
  <instruction names="{space}_atomic_{pick}_num_{float}" operation="a = {space.at}; old = {space.memory}.{float}[a]; {space.memory}.{float}[a] = {pick}_num(old, vdata); if (returning) {space.result} = old">Atomically takes the {pick.word} of vdata and a {float.noun} value {space.place}. Any NaN loses to a number, and -0 counts as less than +0. With th:TH_ATOMIC_RETURN the old value comes back in {space.result}. It counts in loadcnt if it returns and in storecnt if not{space.also}.</instruction>
  <instruction names="flat_atomic_{pick}_num_{float}" on="cdna5" operation="a = saddr + vaddr + offset; old = mem.{float}[a]; mem.{float}[a] = {pick}_num(old, vdata); if (returning) vdst = old">Atomically takes the {pick.word} of vdata and a {float.noun} value behind a generic pointer. Any NaN loses to a number, and -0 counts as less than +0. With th:TH_ATOMIC_RETURN the old value comes back in vdst. It counts in loadcnt if it returns and in storecnt if not, as well as in dscnt.</instruction>
  <instruction names="{space}_atomic_fcmpswap{old_float}" operation="a = {space.at}; old = {space.memory}.{old_float.type}[a]; {space.memory}.{old_float.type}[a] = old == vdata.elem[1] ? vdata.elem[0] : old; if (returning) {space.result} = old">Atomically compares and swaps a {old_float.noun} value {space.place}. vdata holds the new value and then the expected one, which is compared as a float, so NaN never matches and -0 matches +0. With glc the old value comes back in {space.result}. It counts in {terms.atomic}{space.also}.</instruction>
  <instruction names="flat_atomic_fcmpswap{old_float}" on="gcn2" operation="a = vaddr; old = mem.{old_float.type}[a]; mem.{old_float.type}[a] = old == vdata.elem[1] ? vdata.elem[0] : old; if (returning) vdst = old">Atomically compares and swaps a {old_float.noun} value behind a generic pointer. vdata holds the new value and then the expected one, which is compared as a float, so NaN never matches and -0 matches +0. With glc the old value comes back in vdst. It counts in vmcnt, as well as in lgkmcnt.</instruction>
  <instruction names="{space}_atomic_cmpswap_f32" operation="a = {space.at}; old = {space.memory}.f32[a]; {space.memory}.f32[a] = old == vdata.elem[1] ? vdata.elem[0] : old; if (returning) {space.result} = old">Atomically compares and swaps a single-precision value {space.place}. vdata holds the new value and then the expected one, which is compared as a float, so NaN never matches and -0 matches +0. With glc the old value comes back in {space.result}. It counts in vmcnt if it returns and in vscnt if not{space.also}.</instruction>
  <instruction names="buffer_atomic_rsub" operation="a = (srsrc, vaddr, soffset + offset); old = buffer.u32[a]; buffer.u32[a] = vdata - old; if (returning) vdata = old">Atomically subtracts a 32-bit integer in a buffer from vdata, and stores the difference in its place. The operands are the reverse of buffer_atomic_sub. With glc the old value comes back in vdata, and it counts in vmcnt.</instruction>
  <instruction names="buffer_atomic_rsub_x2" operation="a = (srsrc, vaddr, soffset + offset); old = buffer.u64[a]; buffer.u64[a] = vdata - old; if (returning) vdata = old">Atomically subtracts a 64-bit integer in a buffer from vdata, and stores the difference in its place. The operands are the reverse of buffer_atomic_sub_x2. With glc the old value comes back in vdata, and it counts in vmcnt.</instruction>
</descriptions>
