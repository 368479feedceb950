<layer extends="gcn5">
  <!-- Accumulator registers have the codes of vector registers; a bit elsewhere, or the instruction, tells them apart. -->
  <codes name="only_agprs" range="256..511" file="a" alias="acc"/>
  <codes name="agprs" range="512..767" file="a" alias="acc"/>
  <kind name="agpr" takes="only_agprs"/>
  <kind name="vgpr_or_agpr" takes="vgprs agprs"/>
  <kind name="matrix_result" takes="only_agprs"/>
  <kind name="matrix_addend" takes="only_agprs"/>

  <encoding name="VOP3P_MAI" fields="VDST=7:0 CBSZ=10:8 ABID=14:11 OP=22:16 ENCODING=31:23=110100111 SRC0=40:32 SRC1=49:41 SRC2=58:50 ACC=60:59 BLGP=63:61"/>
  <family name="MFMA" forms="MFMA"/>
  <!-- Traits: `sparse` where SRC2 holds indices; `negates` where BLGP holds signs; `formats` where CBSZ and BLGP choose the sources' formats. -->
  <group name="mfma">
    <operand name="vdst" field="1 VDST" kind="matrix_result" access="out" acc="ACC_CD"/>
    <operand name="src0" field="SRC0" kind="vgpr_or_agpr" acc="ACC[0]" width="formats ? (CBSZ == 4 ? 4 : CBSZ == 2 or CBSZ == 3 ? 6 : 8) : SIZE"/>
    <operand name="src1" field="SRC1" kind="vgpr_or_agpr" acc="ACC[1]" width="formats ? (BLGP == 4 ? 4 : BLGP == 2 or BLGP == 3 ? 6 : 8) : SIZE"/>
    <operand name="src2" field="SRC2" kind="matrix_addend" acc="ACC_CD" when="not sparse"/>
    <operand name="src2" field="SRC2" kind="vgpr" when="sparse"/>
    <modifier name="cbsz" field="CBSZ" notation="decimal"/>
    <modifier name="abid" field="ABID" notation="decimal" when="not formats"/>
    <modifier name="blgp" field="BLGP" notation="decimal" when="not (sparse or negates)"/>
    <modifier name="neg" field="BLGP" notation="flags" when="negates"/>
    <rule holds="5 > SIZE or sparse or not SRC2[8] or VDST == SRC2[7:0] or VDST + 1 > SRC2[7:0] + SIZE or SRC2[7:0] + 1 > VDST + SIZE" text="src2 must be the same registers as the result, or not overlap it"/>
  </group>
  <form name="MFMA" encoding="VOP3P_MAI" suffix="_e64" suffixed="0"><use groups="mfma"/></form>
</layer>
