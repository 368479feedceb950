<descriptions>
  <!-- Where the data lives -->
  <set name="space">
    <item key="buffer" memory="buffer" at="srsrc, vaddr, soffset + offset" result="vdata" place="a buffer" load="vaddr gives an index (idxen), a byte offset (offen) or both, and a lane outside the range in srsrc reads zero." store="vaddr gives an index (idxen), a byte offset (offen) or both, and a lane outside the range in srsrc writes nothing."/>
    <item key="global" memory="mem" at="saddr + vaddr + offset" result="vdst" place="global memory" load="The address is a 64-bit vaddr, or saddr plus a 32-bit vaddr, with a signed byte offset on top." store="The address is a 64-bit vaddr, or saddr plus a 32-bit vaddr, with a signed byte offset on top."/>
    <item key="scratch" memory="scratch" at="saddr + vaddr + offset" result="vdst" place="private scratch memory" load="The address is a byte offset in the lane's own space, used for stacks and spills; the hardware interleaves the lanes." store="The address is a byte offset in the lane's own space, used for stacks and spills; the hardware interleaves the lanes."/>
  </set>

  <!-- Plain loads and stores, as named by GCN, CDNA 1 to 4, and RDNA 1 and 2 -->
  <set name="load">
    <item key="ubyte" type="u8" what="an unsigned byte" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="sbyte" type="i8" what="a signed byte" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="ushort" type="u16" what="an unsigned 16-bit value" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="sshort" type="i16" what="a signed 16-bit value" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="dword" type="b32" what="one dword" part="" open="" close="" note="The 4 bytes arrive without conversion."/>
    <item key="dwordx2" type="b64" what="two dwords" part="" open="" close="" note="The 8 bytes fill two consecutive registers, lowest address first."/>
    <item key="dwordx3" type="b96" what="three dwords" part="" open="" close="" note="The 12 bytes fill three consecutive registers, lowest address first."/>
    <item key="dwordx4" type="b128" what="four dwords" part="" open="" close="" note="The 16 bytes fill four consecutive registers, lowest address first."/>
    <item key="ubyte_d16" type="u8" what="an unsigned byte into the low half of a register" part=".lo" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="sbyte_d16" type="i8" what="a signed byte into the low half of a register" part=".lo" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="short_d16" type="b16" what="16 bits into the low half of a register" part=".lo" open="" close="" note="The other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="ubyte_d16_hi" type="u8" what="an unsigned byte into the high half of a register" part=".hi" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="sbyte_d16_hi" type="i8" what="a signed byte into the high half of a register" part=".hi" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="short_d16_hi" type="b16" what="16 bits into the high half of a register" part=".hi" open="" close="" note="The other half is kept, unless ECC is enabled, which zeroes it."/>
  </set>
  <set name="store">
    <item key="byte" type="b8" what="the low byte of a register" part="[7:0]" note="The neighbouring bytes in memory are untouched."/>
    <item key="short" type="b16" what="the low half of a register" part=".lo" note="The upper 16 bits are dropped, without rounding or saturation."/>
    <item key="dword" type="b32" what="one dword" part="" note="The 4 bytes leave without conversion."/>
    <item key="dwordx2" type="b64" what="two dwords" part="" note="The 8 bytes come from two consecutive registers, the first going to the lowest address."/>
    <item key="dwordx3" type="b96" what="three dwords" part="" note="The 12 bytes come from three consecutive registers, the first going to the lowest address."/>
    <item key="dwordx4" type="b128" what="four dwords" part="" note="The 16 bytes come from four consecutive registers, the first going to the lowest address."/>
    <item key="byte_d16_hi" type="b8" what="bits 23:16 of a register" part="[23:16]" note="That is the low byte of the high half, so a packed pair needs no shift."/>
    <item key="short_d16_hi" type="b16" what="the high half of a register" part=".hi" note="That saves a shift when storing one element of a packed pair."/>
  </set>
  <instruction names="{space}_load_{load}" operation="{space.result}{load.part} = {load.open}{space.memory}.{load.type}[{space.at}]{load.close}">Loads {load.what} from {space.place}, for each active lane. {load.note} {space.load} Wait for vmcnt before using the result.</instruction>
  <instruction names="buffer_load_{load}" on="gcn1 gcn2" operation="vdata{load.part} = {load.open}buffer.{load.type}[srsrc, vaddr, soffset + offset]{load.close}">Loads {load.what} from a buffer, for each active lane. {load.note} vaddr gives an index (idxen), a byte offset (offen) or both, and a lane outside the range in srsrc reads zero; with addr64 it is a 64-bit address and nothing is checked. Wait for vmcnt before using the result.</instruction>
  <instruction names="{space}_store_{store}" operation="{space.memory}.{store.type}[{space.at}] = vdata{store.part}">Stores {store.what} to {space.place}, for each active lane. {store.note} {space.store} It counts in {terms.store}.</instruction>
  <instruction names="buffer_store_{store}" on="gcn1 gcn2" operation="buffer.{store.type}[srsrc, vaddr, soffset + offset] = vdata{store.part}">Stores {store.what} to a buffer, for each active lane. {store.note} vaddr gives an index (idxen), a byte offset (offen) or both, and a lane outside the range in srsrc writes nothing; with addr64 it is a 64-bit address and nothing is checked. It counts in vmcnt.</instruction>
  <instruction names="flat_load_{load}" operation="vdst{load.part} = {load.open}mem.{load.type}[vaddr + offset]{load.close}">Loads {load.what} through a generic pointer, for each active lane. {load.note} Each address may lead to global memory, LDS or scratch. It counts in both vmcnt and lgkmcnt and can finish out of order, so wait for both to reach 0.</instruction>
  <instruction names="flat_store_{store}" operation="mem.{store.type}[vaddr + offset] = vdata{store.part}">Stores {store.what} through a generic pointer, for each active lane. {store.note} Each address may lead to global memory, LDS or scratch. It counts in both lgkmcnt and {terms.store}.</instruction>
  <instruction names="flat_load_{load}" on="gcn2 gcn3" operation="vdst{load.part} = {load.open}mem.{load.type}[vaddr]{load.close}">Loads {load.what} through a generic pointer, for each active lane. {load.note} Each address may lead to global memory, LDS or scratch, and there is no immediate offset. It counts in both vmcnt and lgkmcnt and can finish out of order, so wait for both to reach 0.</instruction>
  <instruction names="flat_store_{store}" on="gcn2 gcn3" operation="mem.{store.type}[vaddr] = vdata{store.part}">Stores {store.what} through a generic pointer, for each active lane. {store.note} Each address may lead to global memory, LDS or scratch, and there is no immediate offset. It counts in both vmcnt and lgkmcnt.</instruction>

  <!-- Plain loads and stores, as named by RDNA 3 and later, and CDNA 5 -->
  <set name="load_bits">
    <item key="u8" type="u8" what="an unsigned byte" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="i8" type="i8" what="a signed byte" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="u16" type="u16" what="an unsigned 16-bit value" part="" open="zext(" close=")" note="It is zero-extended to fill the register."/>
    <item key="i16" type="i16" what="a signed 16-bit value" part="" open="sext(" close=")" note="It is sign-extended to fill the register."/>
    <item key="b32" type="b32" what="one dword" part="" open="" close="" note="The 4 bytes arrive without conversion."/>
    <item key="b64" type="b64" what="two dwords" part="" open="" close="" note="The 8 bytes fill two consecutive registers, lowest address first."/>
    <item key="b96" type="b96" what="three dwords" part="" open="" close="" note="The 12 bytes fill three consecutive registers, lowest address first."/>
    <item key="b128" type="b128" what="four dwords" part="" open="" close="" note="The 16 bytes fill four consecutive registers, lowest address first."/>
    <item key="d16_u8" type="u8" what="an unsigned byte into the low half of a register" part=".lo" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="d16_i8" type="i8" what="a signed byte into the low half of a register" part=".lo" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="d16_b16" type="b16" what="16 bits into the low half of a register" part=".lo" open="" close="" note="The other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="d16_hi_u8" type="u8" what="an unsigned byte into the high half of a register" part=".hi" open="zext(" close=")" note="It is zero-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="d16_hi_i8" type="i8" what="a signed byte into the high half of a register" part=".hi" open="sext(" close=")" note="It is sign-extended to 16 bits; the other half is kept, unless ECC is enabled, which zeroes it."/>
    <item key="d16_hi_b16" type="b16" what="16 bits into the high half of a register" part=".hi" open="" close="" note="The other half is kept, unless ECC is enabled, which zeroes it."/>
  </set>
  <set name="store_bits">
    <item key="b8" type="b8" what="the low byte of a register" part="[7:0]" note="The neighbouring bytes in memory are untouched."/>
    <item key="b16" type="b16" what="the low half of a register" part=".lo" note="The upper 16 bits are dropped, without rounding or saturation."/>
    <item key="b32" type="b32" what="one dword" part="" note="The 4 bytes leave without conversion."/>
    <item key="b64" type="b64" what="two dwords" part="" note="The 8 bytes come from two consecutive registers, the first going to the lowest address."/>
    <item key="b96" type="b96" what="three dwords" part="" note="The 12 bytes come from three consecutive registers, the first going to the lowest address."/>
    <item key="b128" type="b128" what="four dwords" part="" note="The 16 bytes come from four consecutive registers, the first going to the lowest address."/>
    <item key="d16_hi_b8" type="b8" what="bits 23:16 of a register" part="[23:16]" note="That is the low byte of the high half, so a packed pair needs no shift."/>
    <item key="d16_hi_b16" type="b16" what="the high half of a register" part=".hi" note="That saves a shift when storing one element of a packed pair."/>
  </set>
  <instruction names="{space}_load_{load_bits}" operation="{space.result}{load_bits.part} = {load_bits.open}{space.memory}.{load_bits.type}[{space.at}]{load_bits.close}">Loads {load_bits.what} from {space.place}, for each active lane. {load_bits.note} {space.load} Wait for {terms.load} before using the result.</instruction>
  <instruction names="{space}_store_{store_bits}" operation="{space.memory}.{store_bits.type}[{space.at}] = vdata{store_bits.part}">Stores {store_bits.what} to {space.place}, for each active lane. {store_bits.note} {space.store} It counts in {terms.store}.</instruction>
  <instruction names="flat_load_{load_bits}" operation="vdst{load_bits.part} = {load_bits.open}mem.{load_bits.type}[vaddr + offset]{load_bits.close}">Loads {load_bits.what} through a generic pointer, for each active lane. {load_bits.note} Each address may lead to global memory, LDS or scratch. It counts in both {terms.load} and {terms.lds}, so wait for both.</instruction>
  <instruction names="flat_store_{store_bits}" operation="mem.{store_bits.type}[vaddr + offset] = vdata{store_bits.part}">Stores {store_bits.what} through a generic pointer, for each active lane. {store_bits.note} Each address may lead to global memory, LDS or scratch. It counts in both {terms.store} and {terms.lds}.</instruction>
  <instruction names="flat_load_{load_bits}" on="cdna5" operation="vdst{load_bits.part} = {load_bits.open}mem.{load_bits.type}[saddr + vaddr + offset]{load_bits.close}">Loads {load_bits.what} through a generic pointer, for each active lane. {load_bits.note} Each address may lead to global memory, LDS or scratch, and saddr can supply a base. It counts in both loadcnt and dscnt, so wait for both.</instruction>
  <instruction names="flat_store_{store_bits}" on="cdna5" operation="mem.{store_bits.type}[saddr + vaddr + offset] = vdata{store_bits.part}">Stores {store_bits.what} through a generic pointer, for each active lane. {store_bits.note} Each address may lead to global memory, LDS or scratch, and saddr can supply a base. It counts in both storecnt and dscnt.</instruction>

  <!-- Addresses from the lane number, and blocks of registers -->
  <instruction names="global_load_dword_addtid global_load_addtid_b32" operation="vdst = mem.b32[saddr + offset + 4 * lane]">Loads consecutive dwords of global memory into consecutive lanes. The lane number supplies the address, so no vector register is needed for it. Wait for {terms.load} before using the result.</instruction>
  <instruction names="global_store_dword_addtid global_store_addtid_b32" operation="mem.b32[saddr + offset + 4 * lane] = vdata">Stores consecutive lanes to consecutive dwords of global memory. The lane number supplies the address, so no vector register is needed for it. It counts in {terms.store}.</instruction>
  <set name="block">
    <item key="global" memory="mem" place="global memory"/>
    <item key="scratch" memory="scratch" place="private scratch memory"/>
  </set>
  <instruction names="{block}_load_block" operation="for i in 0..32: if (m0[i]) vdst.dword[i] = {block.memory}.b32[saddr + vaddr + offset + 4 * i]">Loads up to 32 consecutive registers from {block.place}, as when restoring them after a call. Each bit of m0 enables one register, and a skipped register skips its dword in memory too. The block counts once in loadcnt and must not overwrite its own address registers.</instruction>
  <instruction names="{block}_store_block" operation="for i in 0..32: if (m0[i]) {block.memory}.b32[saddr + vaddr + offset + 4 * i] = vdata.dword[i]">Stores up to 32 consecutive registers to {block.place}, as when saving them around a call. Each bit of m0 enables one register, and a skipped register leaves a gap in memory. The block counts once in storecnt.</instruction>

  <!-- Buffers with format conversion -->
  <set name="typed">
    <item key="buffer" format="srsrc.format" source="the descriptor srsrc"/>
    <item key="tbuffer" format="format" source="the instruction, overriding the descriptor"/>
  </set>
  <set name="channels">
    <item key="x" what="one component" registers="one register" packed="the low half of one register"/>
    <item key="xy" what="two components" registers="two registers" packed="one register"/>
    <item key="xyz" what="three components" registers="three registers" packed="one and a half registers"/>
    <item key="xyzw" what="four components" registers="four registers" packed="two registers"/>
  </set>
  <instruction names="{typed}_load_format_{channels}" operation="vdata.{channels} = decode({typed.format}, buffer[srsrc, vaddr, soffset + offset])">Loads {channels.what} of a formatted buffer element, converting to 32 bits each. The format, such as 8-bit normalised or half float, comes from {typed.source}. The result fills {channels.registers} with float or integer values, as the format implies. Wait for {terms.load} before using the result.</instruction>
  <instruction names="{typed}_store_format_{channels}" operation="buffer[srsrc, vaddr, soffset + offset] = encode({typed.format}, vdata.{channels})">Stores {channels.what} as a formatted buffer element, converting from 32 bits each. The format, such as 8-bit normalised or half float, comes from {typed.source}. The data is read from {channels.registers}, and lanes out of range write nothing. It counts in {terms.store}.</instruction>
  <instruction names="{typed}_load_format_d16_{channels} {typed}_load_d16_format_{channels}" operation="vdata.{channels} = decode16({typed.format}, buffer[srsrc, vaddr, soffset + offset])">Loads {channels.what} of a formatted buffer element, converting to 16 bits each. The format comes from {typed.source}. The result is packed into {channels.packed}. Wait for {terms.load} before using the result.</instruction>
  <instruction names="{typed}_store_format_d16_{channels} {typed}_store_d16_format_{channels}" operation="buffer[srsrc, vaddr, soffset + offset] = encode16({typed.format}, vdata.{channels})">Stores {channels.what} as a formatted buffer element, converting from 16 bits each. The format comes from {typed.source}. The data is packed in {channels.packed}. It counts in {terms.store}.</instruction>
  <instruction names="{typed}_load_format_d16_{channels}" on="gcn3" operation="vdata.{channels} = decode16({typed.format}, buffer[srsrc, vaddr, soffset + offset])">Loads {channels.what} of a formatted buffer element, converting to 16 bits each. The format comes from {typed.source}. Each component takes the low half of its own register, except on gfx810, which packs two to a register. Wait for vmcnt before using the result.</instruction>
  <instruction names="{typed}_store_format_d16_{channels}" on="gcn3" operation="buffer[srsrc, vaddr, soffset + offset] = encode16({typed.format}, vdata.{channels})">Stores {channels.what} as a formatted buffer element, converting from 16 bits each. The format comes from {typed.source}. Each component is read from the low half of its own register, except on gfx810, which packs two to a register. It counts in vmcnt.</instruction>
  <instruction names="buffer_load_format_d16_hi_x buffer_load_d16_hi_format_x" operation="vdata.hi = decode16(srsrc.format, buffer[srsrc, vaddr, soffset + offset])">Loads one component of a formatted buffer element into the high half of a register. It is converted to 16 bits from the format in the descriptor srsrc. The other half is kept, unless ECC is enabled, which zeroes it. Wait for {terms.load} before using the result.</instruction>
  <instruction names="buffer_store_format_d16_hi_x buffer_store_d16_hi_format_x" operation="buffer[srsrc, vaddr, soffset + offset] = encode16(srsrc.format, vdata.hi)">Stores the high half of a register as one component of a formatted buffer element. The 16-bit value is converted to the format in the descriptor srsrc. It counts in {terms.store}.</instruction>

  <!-- Transposing loads -->
  <set name="tile">
    <item key="b128" bits="16" registers="four registers" half="two"/>
    <item key="b64" bits="8" registers="two registers" half="one"/>
  </set>
  <instruction names="global_load_tr_{tile}" operation="vdst = transpose{tile.bits}(mem.{tile}[saddr + vaddr + offset])">Loads a 16x16 matrix of {tile.bits}-bit elements from global memory, transposing it across lanes for WMMA. It fills {tile.registers} in wave32 and {tile.half} in wave64, where only lanes 0 to 31 supply addresses. All lanes must be active, or none. It counts in loadcnt.</instruction>
  <set name="matrix">
    <item key="tr16_b128" type="b128" bits="16" shape="16x16" registers="four"/>
    <item key="tr8_b64" type="b64" bits="8" shape="16x16" registers="two"/>
    <item key="tr6_b96" type="b96" bits="6" shape="16x32" registers="three"/>
    <item key="tr4_b64" type="b64" bits="4" shape="16x32" registers="two"/>
  </set>
  <instruction names="global_load_{matrix}" operation="vdst = transpose{matrix.bits}(mem.{matrix.type}[saddr + vaddr + offset])">Loads a {matrix.shape} matrix of {matrix.bits}-bit elements from global memory, transposing it across lanes for WMMA. Each lane reads a contiguous run, and the elements are redistributed into {matrix.registers} registers. All 32 lanes must be active, or none. It counts in loadcnt.</instruction>

  <!-- Copies between memory and LDS -->
  <set name="direct">
    <item key="ubyte" type="u8" value="zext" what="an unsigned byte" note="Each byte is zero-extended and takes a whole dword."/>
    <item key="sbyte" type="i8" value="sext" what="a signed byte" note="Each byte is sign-extended and takes a whole dword."/>
    <item key="ushort" type="u16" value="zext" what="an unsigned 16-bit value" note="Each value is zero-extended and takes a whole dword."/>
    <item key="sshort" type="i16" value="sext" what="a signed 16-bit value" note="Each value is sign-extended and takes a whole dword."/>
  </set>
  <instruction names="{block}_load_lds_{direct}" operation="lds.b32[m0 + offset + 4 * lane] = {direct.value}({block.memory}.{direct.type}[saddr + vaddr + offset])">Copies {direct.what} a lane from {block.place} straight into LDS, bypassing the registers. {direct.note} The LDS address is m0 plus offset plus 4 bytes a lane, so only the source can be scattered and offset moves both ends. Wait for vmcnt, not lgkmcnt, before reading the LDS.</instruction>
  <instruction names="{block}_load_lds_dword" operation="lds.b32[m0 + offset + 4 * lane] = {block.memory}.b32[saddr + vaddr + offset]">Copies one dword a lane from {block.place} straight into LDS, bypassing the registers. The LDS address is m0 plus offset plus 4 bytes a lane, so only the source can be scattered and offset moves both ends. Wait for vmcnt, not lgkmcnt, before reading the LDS.</instruction>
  <instruction names="global_load_lds_dwordx3" operation="lds.b96[m0 + offset + 16 * lane] = mem.b96[saddr + vaddr + offset]">Copies three dwords a lane from global memory straight into LDS, bypassing the registers. Every fourth dword of the LDS is skipped. The LDS address is m0 plus offset plus 16 bytes a lane, so only the source can be scattered and offset moves both ends. Wait for vmcnt, not lgkmcnt, before reading the LDS.</instruction>
  <instruction names="global_load_lds_dwordx4" operation="lds.b128[m0 + offset + 16 * lane] = mem.b128[saddr + vaddr + offset]">Copies four dwords a lane from global memory straight into LDS, bypassing the registers. The LDS address is m0 plus offset plus 16 bytes a lane, so only the source can be scattered and offset moves both ends. Wait for vmcnt, not lgkmcnt, before reading the LDS.</instruction>
  <instruction names="buffer_store_lds_dword" operation="buffer.b32[srsrc, soffset + offset] = lds.b32[m0[15:0] + offset + 4 * lane]">Copies one dword a lane from LDS straight to a buffer, bypassing the registers. It has no vector operands: the LDS address is m0 plus offset plus 4 bytes a lane, and srsrc and the offsets locate the data in memory. It counts in vmcnt.</instruction>
  <set name="copy">
    <item key="b8" what="one byte"/>
    <item key="b32" what="4 bytes"/>
    <item key="b64" what="8 bytes"/>
    <item key="b128" what="16 bytes"/>
  </set>
  <instruction names="global_load_async_to_lds_{copy}" operation="lds.{copy}[lds_address + offset] = mem.{copy}[saddr + vaddr + offset]">Copies {copy.what} a lane from global memory to LDS asynchronously, bypassing the registers. Each lane chooses its own place in lds_address, and offset is added to both addresses. Wait with s_wait_asynccnt before reading the LDS.</instruction>
  <instruction names="global_store_async_from_lds_{copy}" operation="mem.{copy}[saddr + vaddr + offset] = lds.{copy}[lds_address + offset]">Copies {copy.what} a lane from LDS to global memory asynchronously, bypassing the registers. Each lane chooses its own source in lds_address, and offset is added to both addresses. Wait with s_wait_asynccnt before reusing the LDS.</instruction>
  <instruction names="cluster_load_async_to_lds_{copy}" operation="lds.{copy}[lds_address + offset] = multicast(m0[15:0], mem.{copy}[saddr + vaddr + offset])">Copies {copy.what} a lane from global memory to LDS asynchronously, as a multicast to workgroups of a cluster. Bits 15:0 of m0 name the workgroups that share the fetch, and one wave in each must make the same request. Each lane chooses its own place in lds_address. Wait with s_wait_asynccnt before reading the LDS.</instruction>
  <set name="wide">
    <item key="b32" what="one dword"/>
    <item key="b64" what="two dwords"/>
    <item key="b128" what="four dwords"/>
  </set>
  <instruction names="cluster_load_{wide}" operation="vdst = multicast(m0[15:0], mem.{wide}[saddr + vaddr + offset])">Loads {wide.what} a lane from global memory, as a multicast to workgroups of a cluster. Bits 15:0 of m0 name the workgroups that share the fetch, and one wave in each must make the same request. With an empty mask, or outside a cluster, it serves only this wave. It counts in loadcnt.</instruction>
  <instruction names="tensor_load_to_lds" operation="lds[tile] = mem[tile of tensor(vaddr0, vaddr1, vaddr2, vaddr3)]">Starts a DMA copy of a tensor tile from global memory into LDS. Two groups of scalar registers describe a tensor of up to two dimensions, and four groups one of up to five. Parts beyond the end of the tensor read as zero, and the descriptor can add padding, gather rows or multicast. It ignores exec and counts once in tensorcnt.</instruction>
  <instruction names="tensor_store_from_lds" operation="mem[tile of tensor(vaddr0, vaddr1, vaddr2, vaddr3)] = lds[tile]">Starts a DMA copy of a tensor tile from LDS to global memory. Two groups of scalar registers describe a tensor of up to two dimensions, and four groups one of up to five. Parts beyond the end of the tensor are dropped, and padding in LDS is not removed. It ignores exec and counts once in tensorcnt.</instruction>
  <instruction names="tensor_save" operation="save(tensor_mover, saddr + offset)">Saves the state of the tensor data mover, to judge by its name. LLVM encodes it as a global memory instruction with a scalar address and no vector operands. The manual omits it, so what it writes is not known.</instruction>
  <instruction names="tensor_stop" operation="stop(tensor_mover)">Stops the tensor data mover, to judge by its name. LLVM encodes it as a global memory instruction with no operands. The manual omits it, so what happens to transfers in flight is not known.</instruction>

  <!-- Monitoring and prefetching -->
  <set name="pointer">
    <item key="global" place="from global memory" counters="loadcnt"/>
    <item key="flat" place="through a generic pointer" counters="loadcnt and dscnt"/>
  </set>
  <instruction names="{pointer}_load_monitor_{wide}" operation="a = saddr + vaddr + offset; vdst = mem.{wide}[a]; monitor(a)">Loads {wide.what} {pointer.place} and asks the L2 cache to watch that line for changes. s_monitor_sleep then sleeps until the line is written or evicted, which replaces a spin loop. The address must be naturally aligned, and scope must be wide enough for the load to reach L2. It counts in {pointer.counters}.</instruction>
  <instruction names="global_prefetch_b8" operation="prefetch(saddr + vaddr + offset)">Prefetches the cache line that holds each active lane's global address. The narrowest scope fills every cache level, and wider ones stop at L2. Nothing comes back to the wave, not even an error, and no load counter tracks it.</instruction>
  <instruction names="flat_prefetch_b8" operation="prefetch(saddr + vaddr + offset)">Prefetches the cache line behind each active lane's generic pointer. Lanes that point into LDS do nothing, and scope chooses the cache level as for global_prefetch_b8. Nothing comes back to the wave, not even an error, and no load counter tracks it.</instruction>

  <!-- Cache control -->
  <instruction names="buffer_wbinvl1" operation="write_back(l1_cache); invalidate(l1_cache)">Writes back and invalidates the compute unit's vector L1 cache. Later loads then fetch from L2 and see what other compute units have written, which is the acquire half of a fence. It leaves the scalar cache alone.</instruction>
  <instruction names="buffer_wbinvl1_vol" operation="write_back(volatile lines of l1_cache); invalidate(volatile lines of l1_cache)">Writes back and invalidates only the volatile lines of the compute unit's vector L1 cache. It serves as the acquire half of a fence while other lines stay cached, where buffer_wbinvl1 would drop them.</instruction>
  <instruction names="buffer_wbinvl1_sc" operation="write_back(some lines of l1_cache); invalidate(those lines)">Writes back and invalidates part of the compute unit's vector L1 cache, as a variant of buffer_wbinvl1. GCN 2 gives its opcode to buffer_wbinvl1_vol. The available documents list it without saying which lines it picks.</instruction>
  <instruction names="buffer_wbl2" operation="write_back(l2_cache)">Writes dirty lines of the L2 cache back to memory. It is the release half of a fence towards the host and other devices. Wait for vmcnt to know that it has finished.</instruction>
  <instruction names="buffer_wbl2" on="cdna3 cdna4" operation="write_back(l2_cache, scope(sc1, sc0))">Writes dirty lines of the L2 cache back to memory, as the release half of a fence. sc1 asks for device scope, which matters where a device has several L2 caches, and sc0 with sc1 for system scope. Wait for vmcnt to know that it has finished.</instruction>
  <instruction names="buffer_invl2" operation="invalidate(l2_cache)">Invalidates the L2 cache, so that later loads see writes by the host and other devices. It is the acquire half of a system-scope fence. The L1 cache needs buffer_wbinvl1_vol as well.</instruction>
  <instruction names="buffer_inv" operation="invalidate(caches within scope(sc1, sc0))">Invalidates vector caches up to a chosen scope, as the acquire half of a fence. With neither sc0 nor sc1 it does nothing, and sc0 alone acts only when workgroups are split across compute units. sc1 clears the compute unit's cache, and also the non-coherent lines of L2 if sc0 is set or the device has several L2 caches.</instruction>
  <instruction names="buffer_gl0_inv" operation="invalidate(l0_cache)">Invalidates the compute unit's vector L0 cache. Later loads then see what other compute units have written, including the other half of the same workgroup processor. An acquire at device scope needs buffer_gl1_inv as well.</instruction>
  <instruction names="buffer_gl1_inv" operation="invalidate(gl1_cache)">Invalidates the GL1 cache, which the compute units of a shader array share. It leaves L0 alone, so an acquire at device scope pairs it with buffer_gl0_inv.</instruction>
  <instruction names="global_inv" operation="invalidate(caches within scope)">Invalidates vector caches up to the level that scope names, as the acquire half of a fence. It takes no address. It counts in loadcnt.</instruction>
  <instruction names="global_wb" operation="write_back(caches within scope)">Writes dirty cache lines back as far as the level that scope names, as the release half of a fence. It takes no address. Wait with s_wait_storecnt to know that it has finished.</instruction>
  <instruction names="global_wbinv" operation="write_back(caches within scope); invalidate(caches within scope)">Writes back and then invalidates vector caches up to the level that scope names. It does the work of global_wb and global_inv together and takes no address. It counts in storecnt, not loadcnt.</instruction>
</descriptions>
