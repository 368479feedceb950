<descriptions>
  <set name="float">
    <item key="f16" noun="half-precision"/>
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <set name="wide">
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
  </set>
  <set name="integer">
    <item key="i16" noun="signed 16-bit"/>
    <item key="u16" noun="unsigned 16-bit"/>
    <item key="i32" noun="signed 32-bit"/>
    <item key="u32" noun="unsigned 32-bit"/>
    <item key="i64" noun="signed 64-bit"/>
    <item key="u64" noun="unsigned 64-bit"/>
  </set>
  <set name="test">
    <item key="lt" formula="src0 &lt; src1" claim="src0 is less than src1" note="The test is ordered: a NaN makes it false."/>
    <item key="le" formula="src0 &lt;= src1" claim="src0 is less than or equal to src1" note="The test is ordered: a NaN makes it false."/>
    <item key="gt" formula="src0 &gt; src1" claim="src0 is greater than src1" note="The test is ordered: a NaN makes it false."/>
    <item key="ge" formula="src0 &gt;= src1" claim="src0 is greater than or equal to src1" note="The test is ordered: a NaN makes it false."/>
    <item key="eq" formula="src0 == src1" claim="src0 equals src1" note="A NaN makes the test false, and -0 equals +0."/>
    <item key="lg" formula="src0 &lt; src1 || src0 &gt; src1" claim="src0 is less or greater than src1" note="This is the ordered not-equal: a NaN makes it false, unlike neq and C's != operator."/>
    <item key="neq" formula="src0 != src1" claim="src0 is not equal to src1" note="A NaN makes the test true, as with C's != operator and unlike lg."/>
    <item key="nlt" formula="!(src0 &lt; src1)" claim="src0 is not less than src1" note="It differs from ge in that a NaN makes it true."/>
    <item key="nle" formula="!(src0 &lt;= src1)" claim="src0 is neither less than nor equal to src1" note="It differs from gt in that a NaN makes it true."/>
    <item key="ngt" formula="!(src0 &gt; src1)" claim="src0 is not greater than src1" note="It differs from le in that a NaN makes it true."/>
    <item key="nge" formula="!(src0 &gt;= src1)" claim="src0 is neither greater than nor equal to src1" note="It differs from lt in that a NaN makes it true."/>
    <item key="nlg" formula="!(src0 &lt; src1 || src0 &gt; src1)" claim="src0 is neither less nor greater than src1" note="It differs from eq in that a NaN makes it true."/>
    <item key="o" formula="!isnan(src0) &amp;&amp; !isnan(src1)" claim="neither input is NaN" note="This is the ordered test; infinities pass it."/>
    <item key="u" formula="isnan(src0) || isnan(src1)" claim="either input is NaN" note="This is the unordered test; pass one value twice for isnan."/>
  </set>
  <set name="order">
    <item key="lt" formula="src0 &lt; src1" claim="src0 is less than src1"/>
    <item key="le" formula="src0 &lt;= src1" claim="src0 is less than or equal to src1"/>
    <item key="gt" formula="src0 &gt; src1" claim="src0 is greater than src1"/>
    <item key="ge" formula="src0 &gt;= src1" claim="src0 is greater than or equal to src1"/>
    <item key="eq" formula="src0 == src1" claim="src0 equals src1"/>
    <item key="ne" formula="src0 != src1" claim="src0 is not equal to src1"/>
  </set>
  <set name="any">
    <item key="f16" noun="half-precision"/>
    <item key="f32" noun="single-precision"/>
    <item key="f64" noun="double-precision"/>
    <item key="i16" noun="signed 16-bit"/>
    <item key="u16" noun="unsigned 16-bit"/>
    <item key="i32" noun="signed 32-bit"/>
    <item key="u32" noun="unsigned 32-bit"/>
    <item key="i64" noun="signed 64-bit"/>
    <item key="u64" noun="unsigned 64-bit"/>
  </set>
  <!-- Comparisons that write a mask -->
  <instruction names="v_cmp_{test}_{float}" operation="sdst[lane] = {test.formula}">Compares {float.noun} floats and marks the lanes where {test.claim}. {test.note} The mask has one bit a lane, 0 for inactive lanes, and goes to vcc in the 32-bit encoding or to the scalar destination that VOP3 names.</instruction>
  <instruction names="v_cmp_{order}_{integer}" operation="sdst[lane] = {order.formula}">Compares {integer.noun} integers and marks the lanes where {order.claim}. The mask has one bit a lane, 0 for inactive lanes, and goes to vcc in the 32-bit encoding or to the scalar destination that VOP3 names. It leaves scc alone.</instruction>
  <instruction names="v_cmp_class_{float}" operation="sdst[lane] = src1[class(src0)]">Marks the lanes where a {float.noun} float falls in any of a set of classes, as for isnan, isinf or isfinite. Bits 0 to 9 of src1 stand for signalling NaN, quiet NaN, -infinity, -normal, -denormal, -0, +0, +denormal, +normal and +infinity. The mask has one bit a lane, 0 for inactive lanes, and goes to vcc in the 32-bit encoding or to the scalar destination that VOP3 names.</instruction>
  <instruction names="v_cmp_f_{any}" operation="sdst = 0">Clears a whole lane mask, as the always-false comparison of {any.noun} values. The sources do not affect the result; the opcode only completes the table of conditions, and the newest generations drop it.</instruction>
  <instruction names="v_cmp_t_{any}" operation="sdst = exec">Marks every active lane, as the always-true comparison of {any.noun} values. Inactive lanes get 0, so the result is a copy of exec rather than all ones.</instruction>
  <instruction names="v_cmp_tru_{float}" operation="sdst = exec">Marks every active lane, as the always-true comparison of {float.noun} values. It holds for NaNs too. Inactive lanes get 0, so the result is a copy of exec rather than all ones.</instruction>
  <!-- Comparisons that write exec and a mask -->
  <instruction names="v_cmpx_{test}_{float}" operation="exec[lane] = {test.formula}; sdst = exec">Compares {float.noun} floats and keeps active only the lanes where {test.claim}. {test.note} The new mask goes to exec and also to sdst, which is vcc in the 32-bit encoding. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_{order}_{integer}" operation="exec[lane] = {order.formula}; sdst = exec">Compares {integer.noun} integers and keeps active only the lanes where {order.claim}. The new mask goes to exec and also to sdst, which is vcc in the 32-bit encoding. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_class_{float}" operation="exec[lane] = src1[class(src0)]; sdst = exec">Keeps active only the lanes where a {float.noun} float falls in any of a set of classes. Bits 0 to 9 of src1 stand for signalling NaN, quiet NaN, -infinity, -normal, -denormal, -0, +0, +denormal, +normal and +infinity. The new mask goes to exec and also to sdst, which is vcc in the 32-bit encoding. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_f_{any}" operation="exec = 0; sdst = 0">Turns every lane off, as the always-false comparison of {any.noun} values. Both exec and sdst are cleared, and the old exec is not saved.</instruction>
  <instruction names="v_cmpx_t_{integer}" operation="sdst = exec">Leaves the active lanes as they are, as the always-true comparison of {integer.noun} values. Inactive lanes stay off, so its only effect is to copy exec to sdst.</instruction>
  <instruction names="v_cmpx_tru_{float}" operation="sdst = exec">Leaves the active lanes as they are, as the always-true comparison of {float.noun} values. Inactive lanes stay off, so it merely copies exec to sdst.</instruction>
  <!-- From RDNA 1 they write exec alone -->
  <instruction names="v_cmpx_{test}_{float}" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4" operation="exec[lane] = {test.formula}">Compares {float.noun} floats and keeps active only the lanes where {test.claim}. {test.note} Only exec is written; unlike on GCN, vcc is left alone. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_{order}_{integer}" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4" operation="exec[lane] = {order.formula}">Compares {integer.noun} integers and keeps active only the lanes where {order.claim}. Only exec is written; unlike on GCN, vcc is left alone. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_class_{float}" on="cdna5 rdna1 rdna2 rdna3 rdna3.5 rdna4" operation="exec[lane] = src1[class(src0)]">Keeps active only the lanes where a {float.noun} float falls in any of a set of classes. Bits 0 to 9 of src1 stand for signalling NaN, quiet NaN, -infinity, -normal, -denormal, -0, +0, +denormal, +normal and +infinity. Only exec is written; unlike on GCN, vcc is left alone. Inactive lanes stay off, so save exec first to get lanes back.</instruction>
  <instruction names="v_cmpx_f_{any}" on="rdna1 rdna2 rdna3 rdna3.5" operation="exec = 0">Turns every lane off, as the always-false comparison of {any.noun} values. Only exec is written, and its old value is not saved.</instruction>
  <instruction names="v_cmpx_t_{any}" on="rdna1 rdna2 rdna3 rdna3.5" operation="exec = exec">Leaves the active lanes as they are, as the always-true comparison of {any.noun} values. Inactive lanes stay off and no other register is written; the opcode only completes the table of conditions.</instruction>
  <instruction names="v_cmpx_tru_{float}" on="rdna1 rdna2" operation="exec = exec">Leaves the active lanes as they are, as the always-true comparison of {float.noun} values. Inactive lanes stay off and no other register is written; the opcode only completes the table of conditions.</instruction>
  <!-- Signalling comparisons of GCN 1 and 2 -->
  <instruction names="v_cmps_{test}_{wide}" operation="sdst[lane] = {test.formula}">Signalling comparison of {wide.noun} floats that marks the lanes where {test.claim}. {test.note} The mask is that of v_cmp_{test}_{wide}, but a quiet NaN also raises the invalid exception.</instruction>
  <instruction names="v_cmpsx_{test}_{wide}" operation="exec[lane] = {test.formula}; sdst = exec">Signalling comparison of {wide.noun} floats that keeps active only the lanes where {test.claim}. {test.note} It writes exec and sdst as v_cmpx_{test}_{wide} does, but a quiet NaN also raises the invalid exception.</instruction>
  <instruction names="v_cmps_f_{wide}" operation="sdst = 0">Clears a whole lane mask, as the always-false signalling comparison of {wide.noun} floats. The sources matter only in that any NaN raises the invalid exception.</instruction>
  <instruction names="v_cmps_tru_{wide}" operation="sdst = exec">Marks every active lane, as the always-true signalling comparison of {wide.noun} floats. The sources matter only in that any NaN raises the invalid exception.</instruction>
  <instruction names="v_cmpsx_f_{wide}" operation="exec = 0; sdst = 0">Turns every lane off, as the always-false signalling comparison of {wide.noun} floats. The sources matter only in that any NaN raises the invalid exception.</instruction>
  <instruction names="v_cmpsx_tru_{wide}" operation="sdst = exec">Leaves the active lanes as they are, as the always-true signalling comparison of {wide.noun} floats. It copies exec to sdst, and any NaN source raises the invalid exception.</instruction>
</descriptions>
