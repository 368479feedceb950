<descriptions>
  <!-- Loads and stores -->
  <set name="level">
    <item key="" at="" words="" arg="the integer coordinates"/>
    <item key="_mip" at=", mip" words=" at a given mip level" arg="the integer coordinates and then the level"/>
  </set>
  <instruction names="image_load{level}" operation="vdata = decode(srsrc.format, image[srsrc, coordinates{level.at}])">Loads one texel of an image{level.words}, with format conversion but no sampler or filtering. vaddr holds {level.arg}. dmask picks the components, which land in consecutive registers. Wait for {terms.load} before using the result.</instruction>
  <instruction names="image_load{level}_pck" operation="vdata = zext(image[srsrc, coordinates{level.at}])">Loads the raw bits of one texel{level.words}, without format conversion. vaddr holds {level.arg}. Data narrower than a dword is zero-extended. Wait for {terms.load} before using the result.</instruction>
  <instruction names="image_load{level}_pck_sgn" operation="vdata = sext(image[srsrc, coordinates{level.at}])">Loads the raw bits of one texel{level.words}, sign-extended and without format conversion. vaddr holds {level.arg}, and no sampler is used. Wait for {terms.load} before using the result.</instruction>
  <instruction names="image_store{level}" operation="image[srsrc, coordinates{level.at}] = encode(srsrc.format, vdata)">Stores one texel of an image{level.words}, converting to the format in srsrc. vaddr holds {level.arg}. dmask says which components vdata supplies, but the whole texel is written, so the others are not preserved. It counts in {terms.store}.</instruction>
  <instruction names="image_store{level}_pck" operation="image[srsrc, coordinates{level.at}] = vdata">Stores already packed bits as one texel{level.words}, without format conversion. vaddr holds {level.arg}, and no sampler is used. It counts in {terms.store}.</instruction>
  <instruction names="image_msaa_load" operation="vdata = samples(image[srsrc, coordinates, fragment], dmask)">Loads one component from up to four samples of a multisampled (MSAA) pixel. The last address value is the fragment number, and no sampler is used. Wait for vmcnt before using the result.</instruction>
  <instruction names="image_msaa_load" on="rdna3 rdna3.5 rdna4" operation="vdata = samples(image[srsrc, coordinates, fragment], dmask)">Loads one component from up to four samples of a multisampled (MSAA) pixel. As in a gather, dmask picks the component and the result takes four registers, or two with d16. The last address value is the fragment number, and no sampler is used. It counts in {terms.sample}.</instruction>

  <!-- Queries -->
  <instruction names="image_get_resinfo" operation="vdata = (width, height, depth, mip_levels) of srsrc at level vaddr">Reports the size of an image at the mip level in vaddr. The four integers are width, height, depth and the number of levels, of which dmask picks some. They come from the descriptor without touching the image, but still count in {terms.load}.</instruction>
  <instruction names="image_get_lod" operation="vdata = (clamped_lod, raw_lod) of sample(srsrc, ssamp, coordinates)">Reports the level of detail that sampling at these coordinates would use, without fetching texels. The clamped level comes first and the unclamped one second. It takes derivatives across each quad, so helper lanes must hold valid coordinates. It counts in {terms.sample}.</instruction>

  <!-- Sampling and gathering -->
  <set name="compare">
    <item key="" words="" arg="" value=""/>
    <item key="_c" words=" with a depth comparison (shadow lookup)" arg="the reference depth, " value=", compare"/>
  </set>
  <set name="offset">
    <item key="" words="" arg="" value=""/>
    <item key="_o" words=", shifted by whole texels" arg="three signed 6-bit offsets in the bytes of one dword, " value=" + offsets"/>
  </set>
  <set name="lod">
    <item key="" words="the automatic level of detail" before="" after="" value="auto" note="The level comes from differences across each quad, so helper lanes must hold valid coordinates."/>
    <item key="_cl" words="a clamped level of detail" before="" after=", the clamp" value="clamped(auto)" note="The level comes from differences across each quad, so helper lanes must hold valid coordinates."/>
    <item key="_b" words="a biased level of detail" before="the bias, " after="" value="auto + bias" note="The level comes from differences across each quad, so helper lanes must hold valid coordinates."/>
    <item key="_b_cl" words="a biased and clamped level of detail" before="the bias, " after=", the clamp" value="clamped(auto + bias)" note="The level comes from differences across each quad, so helper lanes must hold valid coordinates."/>
    <item key="_l" words="an explicit level of detail" before="" after=", the level" value="level" note="It needs no derivatives, so it works outside pixel shaders and in divergent code."/>
    <item key="_lz" words="mip level 0" before="" after="" value="0" note="It needs neither derivatives nor a register for the level."/>
  </set>
  <instruction names="image_sample{compare}{lod}{offset}" operation="vdata = sample(srsrc, ssamp, coordinates{offset.value}, lod = {lod.value}{compare.value})">Samples a texture at {lod.words}{compare.words}{offset.words}. vaddr holds, in order: {offset.arg}{lod.before}{compare.arg}the coordinates{lod.after}. {lod.note} ssamp sets the filtering, dmask picks the components, and it counts in {terms.sample}.</instruction>
  <instruction names="image_gather4{compare}{lod}{offset}" operation="vdata = gather4(srsrc, ssamp, coordinates{offset.value}, lod = {lod.value}{compare.value})">Gathers one component of a 2x2 block of texels at {lod.words}{compare.words}{offset.words}. vaddr holds, in order: {offset.arg}{lod.before}{compare.arg}the coordinates{lod.after}. dmask must have a single bit, which picks the component, and the four unblended values come back. It counts in {terms.sample}.</instruction>
  <set name="slope">
    <item key="_d" words="derivatives" after="" value="from(derivatives)"/>
    <item key="_d_cl" words="derivatives and a clamped level of detail" after=", the clamp" value="clamped(from(derivatives))"/>
    <item key="_cd" words="coarse derivatives (one level of detail a quad)" after="" value="from(quad derivatives)"/>
    <item key="_cd_cl" words="coarse derivatives and a clamped level of detail" after=", the clamp" value="clamped(from(quad derivatives))"/>
  </set>
  <set name="precision">
    <item key="" words="explicit" note="The derivatives (gradients) are all the horizontal ones and then all the vertical ones, 2, 4 or 6 in total."/>
    <item key="_g16" words="explicit 16-bit" note="The derivatives (gradients) are packed two to a register, horizontal ones first, and the vertical ones start a new register."/>
  </set>
  <instruction names="image_sample{compare}{slope}{offset}{precision}" operation="vdata = sample(srsrc, ssamp, coordinates{offset.value}, lod = {slope.value}{compare.value})">Samples a texture{compare.words} using {precision.words} {slope.words}{offset.words}. vaddr holds, in order: {offset.arg}{compare.arg}the derivatives, the coordinates{slope.after}. {precision.note} It counts in {terms.sample}.</instruction>
  <instruction names="image_gather4h_pck" operation="vdata = raw_texels(srsrc, ssamp, coordinates, 4)">Gathers four texels in a horizontal row as raw bits, each texel treated as one component, and packs them into registers. AMD's manual lists it without further detail and LLVM does not know it, so the register count shown follows dmask as it does for a load.</instruction>
  <instruction names="image_gather8h_pck" operation="vdata = raw_texels(srsrc, ssamp, coordinates, 8)">Gathers eight texels in a horizontal row as raw bits, each texel treated as one component, and packs them into registers. AMD's manual lists it without further detail and LLVM does not know it, so the register count shown follows dmask as it does for a load.</instruction>
  <instruction names="image_gather4h" operation="vdata = gather4_row(srsrc, ssamp, coordinates)">Gathers one component from four texels in a horizontal row. image_gather4 takes a 2x2 block instead. dmask must have a single bit, which picks the component, and it counts in {terms.sample}.</instruction>

  <!-- Atomics -->
  <set name="atomic">
    <item key="swap" new="vdata" does="exchanges vdata with" noun="value" note="The store is unconditional."/>
    <item key="cmpswap" new="old == vdata.elem[1] ? vdata.elem[0] : old" does="compares and swaps" noun="value" note="vdata is twice that wide, with the new value first and the expected value second."/>
    <item key="add" new="old + vdata" does="adds vdata to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub" new="old - vdata" does="subtracts vdata from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="smin" new="min(old, vdata)" does="takes the minimum of vdata and" noun="signed integer" note="Memory keeps the smaller of the two."/>
    <item key="umin" new="min(old, vdata)" does="takes the minimum of vdata and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="smax" new="max(old, vdata)" does="takes the maximum of vdata and" noun="signed integer" note="Memory keeps the larger of the two."/>
    <item key="umax" new="max(old, vdata)" does="takes the maximum of vdata and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
    <item key="and" new="old &amp; vdata" does="ANDs vdata into" noun="value" note="It clears the bits that are 0 in vdata."/>
    <item key="or" new="old | vdata" does="ORs vdata into" noun="value" note="It sets the bits that are 1 in vdata."/>
    <item key="xor" new="old ^ vdata" does="XORs vdata into" noun="value" note="It flips the bits that are 1 in vdata."/>
    <item key="inc" new="old &gt;= vdata ? 0 : old + 1" does="increments" noun="wrapping counter" note="vdata is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec" new="old == 0 || old &gt; vdata ? vdata : old - 1" does="decrements" noun="wrapping counter" note="vdata is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
    <item key="rsub" new="vdata - old" does="subtracts from vdata" noun="integer" note="The operands are reversed: the texel is taken from the register, and the difference replaces it."/>
  </set>
  <instruction names="image_atomic_{atomic}" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = {atomic.new}; if (returning) vdata = old">Atomically {atomic.does} a 32- or 64-bit {atomic.noun} in an image. {atomic.note} dmask counts the dwords of vdata, and with glc the old value comes back there. It counts in {terms.atomic}.</instruction>
  <set name="typed">
    <item key="swap" new="vdata" does="exchanges vdata with" noun="value" note="The store is unconditional."/>
    <item key="cmpswap" new="old == vdata.elem[1] ? vdata.elem[0] : old" does="compares and swaps" noun="value" note="vdata is twice that wide, with the new value first and the expected value second."/>
    <item key="add_uint" new="old + vdata" does="adds vdata to" noun="integer" note="The sum wraps, so it serves signed values too."/>
    <item key="sub_uint" new="old - vdata" does="subtracts vdata from" noun="integer" note="The difference wraps, so it serves signed values too."/>
    <item key="min_int" new="min(old, vdata)" does="takes the minimum of vdata and" noun="signed integer" note="Memory keeps the smaller of the two."/>
    <item key="min_uint" new="min(old, vdata)" does="takes the minimum of vdata and" noun="unsigned integer" note="Memory keeps the smaller of the two."/>
    <item key="max_int" new="max(old, vdata)" does="takes the maximum of vdata and" noun="signed integer" note="Memory keeps the larger of the two."/>
    <item key="max_uint" new="max(old, vdata)" does="takes the maximum of vdata and" noun="unsigned integer" note="Memory keeps the larger of the two."/>
    <item key="and" new="old &amp; vdata" does="ANDs vdata into" noun="value" note="It clears the bits that are 0 in vdata."/>
    <item key="or" new="old | vdata" does="ORs vdata into" noun="value" note="It sets the bits that are 1 in vdata."/>
    <item key="xor" new="old ^ vdata" does="XORs vdata into" noun="value" note="It flips the bits that are 1 in vdata."/>
    <item key="inc_uint" new="old &gt;= vdata ? 0 : old + 1" does="increments" noun="wrapping counter" note="vdata is the limit, not the step: a counter at or above it returns to 0."/>
    <item key="dec_uint" new="old == 0 || old &gt; vdata ? vdata : old - 1" does="decrements" noun="wrapping counter" note="vdata is the limit, not the step: a counter at 0 or above the limit becomes the limit."/>
  </set>
  <instruction names="image_atomic_{typed}" on="rdna4" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = {typed.new}; if (returning) vdata = old">Atomically {typed.does} a 32- or 64-bit {typed.noun} in an image. {typed.note} dmask counts the dwords of vdata, and with th:TH_ATOMIC_RETURN the old value comes back there. It counts in loadcnt if it returns and in storecnt if not.</instruction>
  <set name="pick">
    <item key="min" word="minimum" keeps="smaller"/>
    <item key="max" word="maximum" keeps="larger"/>
  </set>
  <instruction names="image_atomic_f{pick}" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = {pick}(old, vdata); if (returning) vdata = old">Atomically takes the {pick.word} of vdata and a floating-point texel. The image keeps the {pick.keeps}, by a comparison that orders negative values correctly. dmask counts the dwords of vdata, and with glc the old value comes back there. It counts in {terms.atomic}.</instruction>
  <instruction names="image_atomic_fcmpswap" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = old == vdata.elem[1] ? vdata.elem[0] : old; if (returning) vdata = old">Atomically compares and swaps a floating-point texel. vdata holds the new value and then the expected one, which is compared as a float, so NaN never matches and -0 matches +0. dmask counts the dwords of vdata, and with glc the old value comes back there. It counts in {terms.atomic}.</instruction>
  <instruction names="image_atomic_{pick}_flt" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = {pick}_num(old, vdata); if (returning) vdata = old">Atomically takes the {pick.word} of vdata and a single-precision texel. Any NaN loses to a number, and -0 counts as less than +0. dmask counts the dwords of vdata, and with th:TH_ATOMIC_RETURN the old value comes back there. It counts in loadcnt if it returns and in storecnt if not.</instruction>
  <instruction names="image_atomic_add_flt" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = old + vdata; if (returning) vdata = old">Atomically adds vdata to a single-precision texel. It rounds to nearest even, whatever the mode register says. dmask counts the dwords of vdata, and with th:TH_ATOMIC_RETURN the old value comes back there. It counts in loadcnt if it returns and in storecnt if not.</instruction>
  <set name="packed">
    <item key="f16" noun="half-precision"/>
    <item key="bf16" noun="bfloat16"/>
  </set>
  <instruction names="image_atomic_pk_add_{packed}" operation="old = image[srsrc, vaddr]; image[srsrc, vaddr] = pack(old.lo + vdata.lo, old.hi + vdata.hi); if (returning) vdata = old">Atomically adds vdata to a texel that holds a packed pair of {packed.noun} values. Each half is added on its own and rounded to nearest even. dmask counts the dwords of vdata, and with th:TH_ATOMIC_RETURN the old value comes back there. It counts in loadcnt if it returns and in storecnt if not.</instruction>

  <!-- Ray tracing -->
  <set name="node">
    <item key="" bits="32" count="11" short="8"/>
    <item key="64" bits="64" count="12" short="9"/>
  </set>
  <instruction names="image_bvh{node}_intersect_ray" operation="vdata = intersect(bvh[srsrc, node], extent, origin, direction, inverse_direction)">Tests each lane's ray against one node of a bounding volume hierarchy, found by a {node.bits}-bit pointer. vaddr holds the pointer and the ray's extent, origin, direction and inverse direction in {node.count} registers, or {node.short} with a16. Four dwords come back: the children of a box node sorted by hit distance, or the hit data of a triangle. It counts in {terms.ray}.</instruction>
  <instruction names="image_bvh_dual_intersect_ray" operation="vdata = intersect(bvh[srsrc, base, node0 and node1], extent, mask, origin, direction)">Tests each lane's ray against two four-wide nodes of a bounding volume hierarchy at once. Twelve address registers hold the base, extent, instance mask, origin, direction and both node offsets, and ten dwords come back. An instance node also rewrites the origin and direction in place. It counts in bvhcnt.</instruction>
  <instruction names="image_bvh8_intersect_ray" operation="vdata = intersect(bvh[srsrc, base, node], extent, mask, origin, direction)">Tests each lane's ray against one eight-wide node of a bounding volume hierarchy. Eleven address registers hold the base, extent, instance mask, origin, direction and node offset, and ten dwords come back, with the children of a box node sorted by hit distance. An instance node also rewrites the origin and direction in place. It counts in bvhcnt.</instruction>
</descriptions>
