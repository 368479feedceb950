<layer extends="cdna3">
  <codes name="unaligned_vgprs" range="256..511" file="v"/>
  <codes name="unaligned_agprs" range="512..767" file="a" alias="acc"/>
  <kind name="unaligned_vgpr" takes="unaligned_vgprs unaligned_agprs"/>

  <!-- A scaled MFMA is v_mfma_ld_scale_b32 followed by the MFMA itself. -->
  <encoding name="VOP3PX2" fields="SCALE_OPSEL=12:11 SCALE_ENCODING=31:16=1101001110101100 SCALE_SRC0=40:32 SCALE_SRC1=49:41 SCALE_OPSEL_HI=60:59 VDST=71:64 CBSZ=74:72 ABID=78:75 ACC_CD=79 OP=86:80 ENCODING=95:87=110100111 SRC0=104:96 SRC1=113:105 SRC2=122:114 ACC=124:123 BLGP=127:125"/>
  <family name="MFMA_SCALE" forms="MFMA_SCALE"/>
  <form name="MFMA_SCALE" encoding="VOP3PX2" suffix="_e64" suffixed="0" bus="bus">
    <operand name="scale0" field="SCALE_SRC0" kind="vgpr_or_inline"/>
    <operand name="scale1" field="SCALE_SRC1" kind="vgpr_or_inline"/>
    <fill field="ABID" value="1"/>
    <modifier name="op_sel" field="0 SCALE_OPSEL" notation="flags"/>
    <modifier name="op_sel_hi" field="0 SCALE_OPSEL_HI" notation="flags" shown="true"/>
    <use groups="mfma"/>
  </form>
</layer>
