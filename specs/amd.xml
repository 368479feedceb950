<!-- What the hardware does that AMD's machine-readable files do not say. It applies to every such file. -->
<corrections>
  <!-- The register files, by AMD's prefix. AMD starts the vector files at different codes in different operand types.
       It gives the longest that an operand can be, so a range that passes the last vector register is not an error. -->
  <file name="s" alignment="4"/>
  <file name="ttmp" alignment="4"/>
  <file name="v" first="256" overrun="31"/>
  <file name="acc" first="512" overrun="31" written="a"/>

  <!-- The code that stands for no scalar register, in a file that has no null register. -->
  <null otherwise="127"/>

  <!-- A rule applies to an operand in one of `fields`, if the form has everything in `with` and nothing in `without`:
       upper case is a field of the encoding, lower case an operand. For each attribute, the first rule that has it wins.
       SIZE is the length in dwords that the file gives, and NULL the code of the null register. -->

  <!-- The two results of a pair go to registers of opposite parity, except in the three-dword pairs. -->
  <operand fields="VDSTY" without="NEGY" bits="VDSTY[7:1] !VDSTX[0]"/>

  <!-- In SDWA, a bit of its own makes a source scalar. -->
  <operand fields="VSRC0" bits="!S0 VSRC0"/>
  <operand fields="VSRC1" bits="!S1 VSRC1"/>
  <operand fields="SDST" with="SD" when="SD"/>

  <!-- The bit that turns a vector register into an accumulator. -->
  <operand fields="SRC0" with="ACC" acc="ACC[0]"/>
  <operand fields="SRC1" with="ACC" acc="ACC[1]"/>
  <operand fields="VDST SRC2" acc="ACC_CD"/>
  <operand fields="VDST VDATA DATA DATA0 DATA1" without="CBSZ" acc="ACC"/>

  <!-- Source modifiers. In the packed encodings NEG is for the low halves only, so it stays a field. -->
  <operand fields="SRC0 VSRC0" without="NEG_HI" neg="NEG[0]" abs="ABS[0]"/>
  <operand fields="SRC1" without="NEG_HI" neg="NEG[1]" abs="ABS[1]"/>
  <operand fields="SRC2" without="NEG_HI" neg="NEG[2]" abs="ABS[2]"/>
  <operand fields="VSRC0" without="NEG" neg="SRC0_NEG" abs="SRC0_ABS"/>
  <operand fields="VSRC1" without="NEG" neg="SRC1_NEG" abs="SRC1_ABS"/>

  <!-- Addresses. A scalar base shortens a global address to an offset; a scratch address is one dword. -->
  <operand fields="SADDR" off="SADDR == 127 or SADDR == NULL"/>
  <operand fields="ADDR VADDR" with="saddr" width="SADDR == 127 or SADDR == NULL ? SIZE : 1"/>
  <operand fields="ADDR VADDR" with="saddr SVE" off="SIZE == 1 and not SVE"/>
  <operand fields="ADDR VADDR" with="saddr" off="SIZE == 1 and SADDR != NULL"/>
  <operand fields="VADDR" with="OFFEN IDXEN" width="OFFEN + IDXEN + 2 * ADDR64" off="not (OFFEN or IDXEN or ADDR64)"/>
  <operand fields="SOFFSET" with="SOFFSET_EN" off="not SOFFSET_EN"/>

  <!-- A flat atomic has a result only if it is asked for; a buffer load has a status dword only with TFE. -->
  <operand fields="VDST" with="SADDR data" when="GLC or SC0"/>
  <operand fields="VDST" with="SADDR vsrc" when="TH[0]"/>
  <operand fields="VDATA" with="OFFEN" width="SIZE + TFE"/>

  <!-- With a field for each address register, the first field names only one. -->
  <operand fields="VADDR" with="VADDRA" width="1"/>
  <operand fields="VADDR" without="VADDR" bits="VADDR0" width="1"/>

  <!-- For export: what AMD's files call things. AMD has no numbers for GCN, so those are ours. -->
  <architecture names="cdna1" id="0"/>
  <architecture names="cdna2" id="1"/>
  <architecture names="cdna3" id="2"/>
  <architecture names="cdna4" id="3"/>
  <architecture names="cdna5" id="4"/>
  <architecture names="rdna1" id="5"/>
  <architecture names="rdna2" id="6"/>
  <architecture names="rdna3" id="8"/>
  <architecture names="rdna3.5" id="9"/>
  <architecture names="rdna4" id="10"/>
  <architecture names="gcn1" id="101"/>
  <architecture names="gcn2" id="102"/>
  <architecture names="gcn3" id="103"/>
  <architecture names="gcn5" id="105"/>
  <encoding names="VOP3A" amd="ENC_VOP3"/>
  <encoding names="VOP3B VOP3SD" amd="VOP3_SDST_ENC"/>
  <encoding names="GLOBAL" amd="ENC_FLAT_GLOBAL" on="rdna3 rdna3.5"/>
  <encoding names="GLOBAL" amd="ENC_FLAT_GLBL"/>
  <encoding names="SCRATCH" amd="ENC_FLAT_SCRATCH"/>
  <encoding names="VOPD" amd="VOPDXY"/>
  <encoding names="VOPD3" amd="VOPD3XY"/>
  <extension names="LITERAL" amd="INST_LITERAL"/>
  <extension names="DPP" amd="VOP_DPP" condition="has_dpp" on="gcn3 gcn5 cdna1 cdna2 cdna3 cdna4"/>
  <extension names="DPP" amd="VOP_DPP16"/>
  <extension names="DPP8" amd="VOP_DPP8"/>
  <extension names="SDWA" amd="VOP_SDWA" condition="has_sdwa" on="gcn3 gcn5 cdna1 cdna2 cdna3 cdna4"/>
  <extension names="SDWA" amd="VOP_SDWA"/>
  <extension names="SDWAB" amd="VOP_SDWA_SDST_ENC" condition="has_sdwa" on="gcn5 cdna1 cdna2 cdna3 cdna4"/>
  <extension names="SDWAB" amd="VOP_SDWA_SDST_ENC"/>
  <extension names="NSA" amd="NSA1" condition="has_nsa"/>
  <extension names="NSA1" condition="has_nsa_1"/>
  <extension names="NSA2" condition="has_nsa_2"/>
  <extension names="NSA3" condition="has_nsa_3"/>
  <field names="CLMP" amd="CLAMP"/>
  <field names="SOE" amd="SOFFSET_EN"/>
</corrections>
