<descriptions>
  <!-- Loads and stores -->
  <set name="dwords">
    <item key="dword" bits="32" what="one dword"/>
    <item key="dwordx2" bits="64" what="two dwords"/>
    <item key="dwordx4" bits="128" what="four dwords"/>
    <item key="dwordx8" bits="256" what="eight dwords"/>
    <item key="dwordx16" bits="512" what="sixteen dwords"/>
  </set>
  <set name="size">
    <item key="b32" what="one dword"/>
    <item key="b64" what="two dwords"/>
    <item key="b96" what="three dwords"/>
    <item key="b128" what="four dwords"/>
    <item key="b256" what="eight dwords"/>
    <item key="b512" what="sixteen dwords"/>
  </set>
  <set name="source">
    <item key="s" memory="mem" base="sbase +" from="the address in sbase" note="The scalar cache does not see vector stores, so it suits constants and kernel arguments."/>
    <item key="s_buffer" memory="buffer" base="sbase," from="the buffer that sbase describes" note="Each dword is checked against the size of the buffer, and the stride plays no part in the address."/>
  </set>
  <instruction names="{source}_load_{dwords}" on="gcn1 gcn2" operation="sdata = {source.memory}.b{dwords.bits}[{source.base} soffset + 4 * offset]">Loads {dwords.what} into scalar registers from {source.from}. An immediate offset counts dwords, while an offset in a register counts bytes. {source.note} Scalar loads return out of order, so wait for lgkmcnt(0).</instruction>
  <instruction names="{source}_load_{dwords}" operation="sdata = {source.memory}.b{dwords.bits}[{source.base} soffset + offset]">Loads {dwords.what} into scalar registers from {source.from}. Offsets count bytes, but the low two address bits are ignored. {source.note} Scalar loads return out of order, so wait for lgkmcnt(0).</instruction>
  <instruction names="{source}_load_{size}" operation="sdata = {source.memory}.{size}[{source.base} soffset + offset]">Loads {size.what} into scalar registers from {source.from}. Offsets count bytes, but the low two address bits are ignored. {source.note} Scalar loads return out of order, so wait for {terms.scalar} to reach 0.</instruction>
  <instruction names="{source}_load_{size}" on="cdna5 rdna4" operation="sdata = {source.memory}.{size}[{source.base} soffset + offset]">Loads {size.what} into scalar registers from {source.from}. Offsets count bytes, but the low two bits of the base and of each offset are ignored. {source.note} Scalar loads return out of order, so wait for {terms.scalar} to reach 0.</instruction>
  <set name="small">
    <item key="u8" what="an unsigned byte" extend="zext" how="zero-extended" align="any byte address will do"/>
    <item key="i8" what="a signed byte" extend="sext" how="sign-extended" align="any byte address will do"/>
    <item key="u16" what="an unsigned 16-bit value" extend="zext" how="zero-extended" align="the address must be even"/>
    <item key="i16" what="a signed 16-bit value" extend="sext" how="sign-extended" align="the address must be even"/>
  </set>
  <instruction names="{source}_load_{small}" operation="sdata = {small.extend}({source.memory}.{small}[{source.base} soffset + offset])">Loads {small.what} into a scalar register from {source.from}. It is {small.how} to 32 bits, and {small.align}. Scalar loads return out of order, so wait for kmcnt to reach 0.</instruction>
  <set name="few">
    <item key="dword" bits="32" what="one dword"/>
    <item key="dwordx2" bits="64" what="two dwords"/>
    <item key="dwordx4" bits="128" what="four dwords"/>
  </set>
  <instruction names="{source}_store_{few}" operation="{source.memory}.b{few.bits}[{source.base} soffset + offset] = sdata">Stores {few.what} from scalar registers to {source.from}. It happens once for the wave, whatever exec holds, and counts in lgkmcnt. The data may stay in the scalar cache, unseen by vector loads and the host, until s_dcache_wb.</instruction>
  <instruction names="s_scratch_load_{few}" operation="sdata = mem.b{few.bits}[sbase + 64 * soffset + offset]">Loads {few.what} of the wave's scratch memory into scalar registers. The register offset is in units of 64 bytes, to match the interleaving of lanes in scratch, while the immediate is in bytes. Wait for lgkmcnt(0) before using the result.</instruction>
  <instruction names="s_scratch_store_{few}" operation="mem.b{few.bits}[sbase + 64 * soffset + offset] = sdata">Stores {few.what} from scalar registers to the wave's scratch memory. The register offset is in units of 64 bytes, while the immediate is in bytes. It counts in lgkmcnt, and the data may stay in the scalar cache until s_dcache_wb.</instruction>

  <!-- Atomics -->
  <set name="width">
    <item key="" bits="32"/>
    <item key="_x2" bits="64"/>
  </set>
  <set name="atomic">
    <item key="swap" kind="b" new="sdata" does="exchanges sdata with" noun="value" note="The store is unconditional."/>
    <item key="cmpswap" kind="b" new="old == sdata.elem[1] ? sdata.elem[0] : old" does="compares and swaps" noun="value" note="sdata is twice that wide, with the new value first and the expected value second."/>
    <item key="add" kind="u" new="old + sdata" does="adds sdata to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub" kind="u" new="old - sdata" does="subtracts sdata from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="smin" kind="i" new="min(old, sdata)" does="takes the minimum of sdata and" noun="signed integer" note="Memory keeps the smaller of the two."/>
    <item key="umin" kind="u" new="min(old, sdata)" does="takes the minimum of sdata and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="smax" kind="i" new="max(old, sdata)" does="takes the maximum of sdata and" noun="signed integer" note="Memory keeps the larger of the two."/>
    <item key="umax" kind="u" new="max(old, sdata)" does="takes the maximum of sdata and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
    <item key="and" kind="b" new="old &amp; sdata" does="ANDs sdata into" noun="value" note="It clears the bits that are 0 in sdata."/>
    <item key="or" kind="b" new="old | sdata" does="ORs sdata into" noun="value" note="It sets the bits that are 1 in sdata."/>
    <item key="xor" kind="b" new="old ^ sdata" does="XORs sdata into" noun="value" note="It flips the bits that are 1 in sdata."/>
    <item key="inc" kind="u" new="old &gt;= sdata ? 0 : old + 1" does="increments" noun="wrapping counter" note="sdata is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec" kind="u" new="old == 0 || old &gt; sdata ? sdata : old - 1" does="decrements" noun="wrapping counter" note="sdata is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
  </set>
  <instruction names="{source}_atomic_{atomic}{width}" operation="a = ({source.base} soffset + offset); old = {source.memory}.{atomic.kind}{width.bits}[a]; {source.memory}.{atomic.kind}{width.bits}[a] = {atomic.new}; if (returning) sdata = old">Atomically {atomic.does} a {width.bits}-bit {atomic.noun} in memory, once for the whole wave. {atomic.note} The offsets are in bytes from {source.from}. With glc the old value comes back in sdata, ready when lgkmcnt reaches 0.</instruction>

  <!-- Caches, prefetching and clocks -->
  <instruction names="s_dcache_inv" operation="invalidate(scalar_cache)">Invalidates the whole scalar data cache. That cache does not see vector stores or other writers, so later scalar loads need this to find new data. It is complete when {terms.scalar} reaches 0.</instruction>
  <instruction names="s_dcache_inv_vol" operation="invalidate(volatile lines of scalar_cache)">Invalidates only the volatile lines of the scalar data cache. Other lines stay cached, where s_dcache_inv would drop them. It counts in lgkmcnt.</instruction>
  <instruction names="s_dcache_wb" operation="write_back(scalar_cache)">Writes back every dirty line of the scalar data cache. A program that uses scalar stores needs it before it ends, or before anyone else reads the data. It counts in lgkmcnt.</instruction>
  <instruction names="s_dcache_wb_vol" operation="write_back(volatile lines of scalar_cache)">Writes back only the dirty volatile lines of the scalar data cache. s_dcache_wb covers all lines. It counts in lgkmcnt.</instruction>
  <set name="lines">
    <item key="" bytes="64" what="one 64-byte line" count="1"/>
    <item key="_x2" bytes="128" what="two consecutive 64-byte lines" count="2"/>
  </set>
  <instruction names="s_dcache_discard{lines}" operation="discard(scalar_cache, (sbase + soffset + offset) &amp; ~63, {lines.bytes})">Drops {lines.what} from the scalar data cache without writing back. Any scalar stores still held there are lost, which saves traffic for data that is no longer needed. The low six address bits are ignored, and it adds {lines.count} to lgkmcnt.</instruction>
  <instruction names="s_gl1_inv" operation="invalidate(gl1_cache)">Invalidates the GL1 cache, which a shader array shares, from the scalar unit. The scalar data cache in front of it is untouched and needs s_dcache_inv. It counts in lgkmcnt.</instruction>
  <instruction names="s_atc_probe" operation="touch(mem[sbase + soffset + offset], probe)">Probes or prefetches an address through the scalar cache, returning nothing. The manuals do not explain the bits of the immediate, probe.</instruction>
  <instruction names="s_atc_probe_buffer" operation="touch(buffer[sbase, soffset + offset], probe)">Probes or prefetches a place in a buffer through the scalar cache, returning nothing. The manuals do not explain the bits of the immediate, probe.</instruction>
  <set name="fetch">
    <item key="inst" what="code" cache="instruction"/>
    <item key="data" what="data" cache="scalar"/>
  </set>
  <instruction names="s_prefetch_{fetch}" operation="lines = (soffset + length) % 32 + 1; prefetch({fetch.cache}_cache, sbase + offset, lines)">Prefetches {fetch.what} at an address into the {fetch.cache} cache. It fetches 1 to 32 lines of 128 bytes: one more than the sum, modulo 32, of soffset and the immediate length. No counter tracks it, and it does nothing unless the mode register enables scalar prefetch.</instruction>
  <instruction names="s_prefetch_{fetch}_pc_rel" operation="lines = (soffset + length) % 32 + 1; prefetch({fetch.cache}_cache, next_pc + offset, lines)">Prefetches {fetch.what} at a byte offset from the next instruction into the {fetch.cache} cache. It fetches 1 to 32 lines of 128 bytes: one more than the sum, modulo 32, of soffset and the immediate length. No counter tracks it, and it does nothing unless the mode register enables scalar prefetch.</instruction>
  <instruction names="s_buffer_prefetch_data" operation="lines = (soffset + length) % 32 + 1; prefetch(scalar_cache, buffer[sbase, offset], lines)">Prefetches part of a buffer into the scalar cache. It fetches 1 to 32 lines of 128 bytes: one more than the sum, modulo 32, of soffset and the immediate length. No counter tracks it, and it does nothing unless the mode register enables scalar prefetch. A negative offset drops the request.</instruction>
  <instruction names="s_memtime" operation="sdata = shader_cycles">Reads the 64-bit clock counter, for timing code in cycles. Its rate changes with the core clock; from GCN 3, s_memrealtime has a constant rate. The value arrives like a scalar load, so wait for lgkmcnt(0).</instruction>
  <instruction names="s_memrealtime" operation="sdata = real_time">Reads a 64-bit real-time counter that ticks at a constant rate, whatever the core clock does. That makes it the timer for wall-clock intervals. The value arrives like a scalar load, so wait for lgkmcnt(0).</instruction>
</descriptions>
