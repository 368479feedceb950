<layer extends="rdna3">
  <kind name="dpp_src1" takes="src_inline"/>
</layer>
