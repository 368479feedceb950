<Spec>
<!-- A small file in the shape of schemas 1.0.0 and 1.1.0, written for these tests. -->
<Document><Copyright>A test fixture.</Copyright><ReleaseDate>2025-01-02</ReleaseDate><SchemaVersion>1.1.0</SchemaVersion></Document>
<ISA>
<Architecture><ArchitectureName>AMD CDNA 4</ArchitectureName></Architecture>
<Encodings>
  <Encoding Order="-1">
    <EncodingName>ENC_SOPP</EncodingName><BitCount>32</BitCount>
    <EncodingIdentifierMask Radix="2">11111111111111110000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">10111111100000100000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">10111111100011000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">10111111100100000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Literal"><Value/></Expression></CondtionExpression></EncodingCondition>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Literal"><Value/></Expression></CondtionExpression></EncodingCondition>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Literal"><Value/></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>23</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SIMM16</FieldName><BitLayout><Range Order="0"><BitCount>16</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="0">
    <EncodingName>ENC_VOP2</EncodingName><BitCount>32</BitCount><Description>Two sources and a result.</Description>
    <EncodingIdentifierMask Radix="2">11111110000000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">00000000000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">00000010000000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Operator"><Operator>&amp;&amp;</Operator><Subexpressions><Expression Type="Operator"><Operator>!=</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>255</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression><Expression Type="Operator"><Operator>!=</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>249</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression></Subexpressions></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>31</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>25</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRC1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="1">
    <EncodingName>ENC_VOP3PX2</EncodingName><BitCount>128</BitCount>
    <EncodingIdentifierMask Radix="2">00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011111111111111110000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011010011101011010000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011010011101011100000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Literal"><Value>1</Value></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>X2ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>16</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SCALE_SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>64</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ACC_CD</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>79</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>80</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>87</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="2">
    <EncodingName>ENC_FLAT_GLBL</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111101111111001100000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011011100010100001000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011011101000010001000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>OFFSET</FieldName><BitLayout><Range Order="0"><BitCount>13</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SEG</FieldName><BitLayout><Range Order="0"><BitCount>2</BitCount><BitOffset>14</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SC0</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>18</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ADDR</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>DATA</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>40</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SADDR</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>48</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ACC</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>55</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>56</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="3">
    <EncodingName>VOP3P_MFMA</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111111111110000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011010011110000100000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Literal"><Value>1</Value></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>CBSZ</FieldName><BitLayout><Range Order="0"><BitCount>3</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ACC_CD</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>15</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>23</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC1</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC2</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>50</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ACC</FieldName><BitLayout><Range Order="0"><BitCount>2</BitCount><BitOffset>59</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="4">
    <EncodingName>VOP2_INST_LITERAL</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111110000000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000000000010000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000000110000000000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_lit</ConditionName><CondtionExpression><Expression Type="Operator"><Operator>==</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>255</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression></CondtionExpression></EncodingCondition>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><Expression Type="Operator"><Operator>&amp;&amp;</Operator><Subexpressions><Expression Type="Operator"><Operator>!=</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>255</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression><Expression Type="Operator"><Operator>!=</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>249</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression></Subexpressions></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>31</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>25</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRC1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SIMM32</FieldName><BitLayout><Range Order="0"><BitCount>32</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="5">
    <EncodingName>VOP2_VOP_SDWA</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111110000000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000000000010000000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_sdwa</ConditionName><CondtionExpression><Expression Type="Operator"><Operator>==</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Operator"><Operator>.fieldderef</Operator><Subexpressions><Expression Type="Id"><Label>INST</Label></Expression><Expression Type="Id"><Label>VOP1</Label></Expression></Subexpressions></Expression><Expression Type="Id"><Label>SRC0</Label></Expression></Subexpressions></Expression><Expression Type="Literal"><Value>249</Value></Expression><Expression Type="ReturnType"/></Subexpressions></Expression></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>31</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>25</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRC1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRC0</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>DST_SEL</FieldName><BitLayout><Range Order="0"><BitCount>3</BitCount><BitOffset>40</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0_NEG</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>52</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>S0</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>55</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>S1</FieldName><BitLayout><Range Order="0"><BitCount>1</BitCount><BitOffset>63</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
</Encodings>
<Instructions>
  <Instruction>
    <InstructionName>S_BRANCH</InstructionName>
    <InstructionFlags><IsBranch>TRUE</IsBranch></InstructionFlags>
    <Description>N/A</Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_SOPP</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">2</Opcode><Operands>
        <Operand Input="true" Order="1"><FieldName>SIMM16</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_LABEL</OperandType><OperandSize>16</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>BRANCH</Name><Subgroup>STATIC</Subgroup></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>S_WAITCNT</InstructionName>
    <InstructionFlags><IsImmediatelyExecuted>TRUE</IsImmediatelyExecuted></InstructionFlags>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_SOPP</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">12</Opcode><Operands>
        <Operand Input="true" Order="1"><FieldName>SIMM16</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_WAITCNT</OperandType><OperandSize>16</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>WAVE_CONTROL</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>S_SENDMSG</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_SOPP</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">16</Opcode><Operands>
        <Operand Input="true" Order="1"><FieldName>SIMM16</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SENDMSG</OperandType><OperandSize>16</OperandSize></Operand>
        <Operand Input="true" IsImplicit="true" Order="2"><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SDST_M0</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>MESSAGE</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_CNDMASK_B32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_VOP2</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">0</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="4"><DataFormatName>FMT_NUM_M64</DataFormatName><OperandType>OPR_VCC</OperandType><OperandSize>64</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_ADD_F32</InstructionName><AliasedInstructionNames><InstructionName>V_PLUS_F32</InstructionName></AliasedInstructionNames>
    <Description>&lt;p&gt;Sums &lt;b&gt;two&lt;/b&gt; floats &amp;amp; rounds.&lt;/p&gt;&lt;p&gt;No more.&lt;/p&gt;</Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_VOP2</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">1</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOP2_INST_LITERAL</EncodingName><EncodingCondition>has_lit</EncodingCondition><Opcode Radix="10">1</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SIMM32</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOP2_VOP_SDWA</EncodingName><EncodingCondition>has_sdwa</EncodingCondition><Opcode Radix="10">1</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>VSRC0</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name><Subgroup>FLOATING_POINT</Subgroup></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_FMAAK_F32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>VOP2_INST_LITERAL</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">24</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOP2_INST_LITERAL</EncodingName><EncodingCondition>has_lit</EncodingCondition><Opcode Radix="10">24</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SIMM32</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_MFMA_F32_4X4X1_16B_F32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>VOP3P_MFMA</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">66</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>128</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>SRC1</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="4"><FieldName>SRC2</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_SRC_ACCVGPR</OperandType><OperandSize>128</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name><Subgroup>MFMA</Subgroup></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_MFMA_SCALE_F32_16X16X128_F8F6F4</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_VOP3PX2</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">45</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_F32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>128</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SCALE_SRC0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name><Subgroup>MFMA</Subgroup></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>GLOBAL_LOAD_DWORD</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_FLAT_GLBL</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">20</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>ADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>64</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>SADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>64</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>ENC_FLAT_GLBL</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">20</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>ADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>64</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>SADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>64</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VMEM</Name><Subgroup>FLAT</Subgroup></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>GLOBAL_ATOMIC_ADD</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_FLAT_GLBL</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">66</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>ADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>64</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>DATA</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR_OR_ACCVGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="4"><FieldName>SADDR</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>64</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VMEM</Name><Subgroup>FLAT</Subgroup></FunctionalGroup>
  </Instruction>
</Instructions>
<DataFormats>
  <DataFormat><DataFormatName>FMT_NUM_B32</DataFormatName><DataType>bits</DataType><BitCount>32</BitCount><ComponentCount>1</ComponentCount></DataFormat>
  <DataFormat><DataFormatName>FMT_NUM_F32</DataFormatName><DataType>float</DataType><BitCount>32</BitCount><ComponentCount>1</ComponentCount></DataFormat>
  <DataFormat><DataFormatName>FMT_NUM_M64</DataFormatName><DataType>bits</DataType><BitCount>64</BitCount><ComponentCount>1</ComponentCount></DataFormat>
</DataFormats>
<OperandTypes>
  <OperandType><OperandTypeName>OPR_LABEL</OperandTypeName><MicrocodeFormat><BitMap>
    <Field><FieldName>TARGET</FieldName><BitLayout><Range Order="0"><BitCount>16</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
  </BitMap></MicrocodeFormat></OperandType>
  <OperandType><OperandTypeName>OPR_WAITCNT</OperandTypeName><MicrocodeFormat><BitMap>
    <Field><FieldName>EXP</FieldName><BitLayout><Range Order="0"><BitCount>3</BitCount><BitOffset>4</BitOffset></Range></BitLayout></Field>
    <Field><FieldName>LGKM</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
    <Field><FieldName>VM</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
  </BitMap></MicrocodeFormat></OperandType>
  <OperandType><OperandTypeName>OPR_SENDMSG</OperandTypeName><MicrocodeFormat><BitMap>
    <Field><FieldName>MSG</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>0</BitOffset></Range></BitLayout><FieldPredefinedValues><PredefinedValue><Name>msg_interrupt</Name><Value>1</Value></PredefinedValue></FieldPredefinedValues></Field>
  </BitMap></MicrocodeFormat></OperandType>
  <OperandType><OperandTypeName>OPR_SDST_M0</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>m0</Name><Value>124</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SRC</OperandTypeName><Subtypes><Subtype>OPR_SREG</Subtype><Subtype>OPR_SRC_VGPR</Subtype></Subtypes><OperandPredefinedValues>
    <PredefinedValue><Name>src_literal</Name><Value>255</Value></PredefinedValue>
    <PredefinedValue><Name>1.0</Name><Value>242</Value></PredefinedValue>
    <PredefinedValue><Name>-2</Name><Value>194</Value></PredefinedValue>
    <PredefinedValue><Name>-1</Name><Value>193</Value></PredefinedValue>
    <PredefinedValue><Name>0</Name><Value>128</Value></PredefinedValue>
    <PredefinedValue><Name>1</Name><Value>129</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SRC_ACCVGPR</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>acc0</Name><Value>768</Value></PredefinedValue>
    <PredefinedValue><Name>acc1</Name><Value>769</Value></PredefinedValue>
    <PredefinedValue><Name>acc2</Name><Value>770</Value></PredefinedValue>
    <PredefinedValue><Name>acc3</Name><Value>771</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SRC_VGPR</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>v0</Name><Value>256</Value></PredefinedValue>
    <PredefinedValue><Name>v1</Name><Value>257</Value></PredefinedValue>
    <PredefinedValue><Name>v2</Name><Value>258</Value></PredefinedValue>
    <PredefinedValue><Name>v3</Name><Value>259</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SRC_VGPR_OR_ACCVGPR</OperandTypeName><Subtypes><Subtype>OPR_SRC_VGPR</Subtype><Subtype>OPR_SRC_ACCVGPR</Subtype></Subtypes></OperandType>
  <OperandType><OperandTypeName>OPR_SREG</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>s0</Name><Value>0</Value></PredefinedValue>
    <PredefinedValue><Name>s1</Name><Value>1</Value></PredefinedValue>
    <PredefinedValue><Name>s2</Name><Value>2</Value></PredefinedValue>
    <PredefinedValue><Name>s3</Name><Value>3</Value></PredefinedValue>
    <PredefinedValue><Name>vcc_lo</Name><Value>106</Value></PredefinedValue>
    <PredefinedValue><Name>vcc_hi</Name><Value>107</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_VCC</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>vcc</Name><Value>106</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_VGPR</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>v0</Name><Value>0</Value></PredefinedValue>
    <PredefinedValue><Name>v1</Name><Value>1</Value></PredefinedValue>
    <PredefinedValue><Name>v2</Name><Value>2</Value></PredefinedValue>
    <PredefinedValue><Name>v3</Name><Value>3</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_VGPR_OR_ACCVGPR</OperandTypeName><Subtypes><Subtype>OPR_VGPR</Subtype></Subtypes><OperandPredefinedValues>
    <PredefinedValue><Name>acc0</Name><Value>512</Value></PredefinedValue>
    <PredefinedValue><Name>acc1</Name><Value>513</Value></PredefinedValue>
    <PredefinedValue><Name>acc2</Name><Value>514</Value></PredefinedValue>
    <PredefinedValue><Name>acc3</Name><Value>515</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
</OperandTypes>
<FunctionalGroups><FunctionalGroup><Name>VALU</Name><Description>Arithmetic in each lane.</Description></FunctionalGroup></FunctionalGroups>
</ISA>
</Spec>
