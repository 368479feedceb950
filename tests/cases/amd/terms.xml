<Spec>
<!-- A small file in the shape of schemas 1.1.1 and 1.2.0, for a GPU that does not exist, written for these tests. -->
<Document><Copyright>A test fixture.</Copyright><ReleaseDate>2025-01-02</ReleaseDate><SchemaVersion>1.2.0</SchemaVersion></Document>
<ISA>
<Architecture><ArchitectureName>AMD RDNA 9</ArchitectureName></Architecture>
<Encodings>
  <Encoding Order="-1">
    <EncodingName>ENC_SOP1</EncodingName><BitCount>32</BitCount>
    <EncodingIdentifierMask Radix="2">11111111100000001111111100000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">10111110100000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>!has_lit64_0&amp;!has_lit_0</ConditionName><CondtionExpression><op type=".notwithin"><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="SOP1"/></op><id val="SSRC0"/></op><op type=".cons_array"><lit val="254"/><lit val="255"/></op><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><lit val="1"/></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>23</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SDST</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SSRC0</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="0">
    <EncodingName>ENC_SMEM</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111100000001111110000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011110100000000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><lit val="1"/></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>IOFFSET</FieldName><BitLayout><Range Order="0"><BitCount>24</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>13</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SBASE</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>0</BitOffset><Padding><BitCount>1</BitCount><Value Radix="2">0</Value></Padding></Range></BitLayout></Field>
      <Field><FieldName>SDATA</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>6</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SOFFSET</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>57</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="1">
    <EncodingName>ENC_VOP3</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111111111110000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011010100000100100000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><lit val="1"/></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ABS</FieldName><BitLayout><Range Order="0"><BitCount>3</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>NEG</FieldName><BitLayout><Range Order="0"><BitCount>3</BitCount><BitOffset>61</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>10</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC1</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC2</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>50</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="2">
    <EncodingName>ENC_VOP3P</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111111111110000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001100000011110000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><lit val="1"/></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>24</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPSEL_HI</FieldName><BitLayout><Range Order="0"><BitCount>2</BitCount><BitOffset>59</BitOffset></Range><Range Order="1"><BitCount>1</BitCount><BitOffset>14</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRC0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDST</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="3">
    <EncodingName>SOP1_INST_LITERAL</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111100000001111111100000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000010111110100000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_lit_0</ConditionName><CondtionExpression><op type="=="><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="SOP1"/></op><id val="SSRC0"/></op><lit val="255"/><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>23</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SDST</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SSRC0</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>LITERAL</FieldName><BitLayout><Range Order="0"><BitCount>32</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="4">
    <EncodingName>SOP1_INST_LITERAL64</EncodingName><BitCount>96</BitCount>
    <EncodingIdentifierMask Radix="2">000000000000000000000000000000000000000000000000000000000000000011111111100000001111111100000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000010111110100000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_lit64_0</ConditionName><CondtionExpression><op type=".within"><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="SOP1"/></op><id val="SSRC0"/></op><op type=".cons_array"><lit val="254"/></op></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>23</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OP</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>8</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SDST</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>16</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SSRC0</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>LITERAL64</FieldName><BitLayout><Range Order="0"><BitCount>64</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="5">
    <EncodingName>VOPDXY_X</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111110000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001010000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001000000100000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001100000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001000001000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><op type="!="><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="VOPD"/></op><id val="SRCX0"/></op><lit val="255"/><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPX</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>22</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPY</FieldName><BitLayout><Range Order="0"><BitCount>5</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCX0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCY0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTX</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>56</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTY</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>49</BitOffset><Padding><BitCount>1</BitCount><Value Radix="2">0</Value></Padding></Range></BitLayout></Field>
      <Field><FieldName>VSRCX1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRCY1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="6">
    <EncodingName>VOPDXY_INST_LITERAL_X</EncodingName><BitCount>96</BitCount>
    <EncodingIdentifierMask Radix="2">000000000000000000000000000000000000000000000000000000000000000011111111110000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001010000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001000000100000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001100000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001000001000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_lit</ConditionName><CondtionExpression><op type="=="><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="VOPD"/></op><id val="SRCX0"/></op><lit val="255"/><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPX</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>22</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPY</FieldName><BitLayout><Range Order="0"><BitCount>5</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCX0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCY0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTX</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>56</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTY</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>49</BitOffset><Padding><BitCount>1</BitCount><Value Radix="2">0</Value></Padding></Range></BitLayout></Field>
      <Field><FieldName>VSRCX1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRCY1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>LITERAL</FieldName><BitLayout><Range Order="0"><BitCount>32</BitCount><BitOffset>64</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="7">
    <EncodingName>VOPDXY_Y</EncodingName><BitCount>64</BitCount>
    <EncodingIdentifierMask Radix="2">0000000000000000000000000000000011111111110000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001010000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001000000100000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001100000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">0000000000000000000000000000000011001000001000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>default</ConditionName><CondtionExpression><op type="!="><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="VOPD"/></op><id val="SRCY0"/></op><lit val="255"/><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPX</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>22</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPY</FieldName><BitLayout><Range Order="0"><BitCount>5</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCX0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCY0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTX</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>56</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTY</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>49</BitOffset><Padding><BitCount>1</BitCount><Value Radix="2">0</Value></Padding></Range></BitLayout></Field>
      <Field><FieldName>VSRCX1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRCY1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
  <Encoding Order="8">
    <EncodingName>VOPDXY_INST_LITERAL_Y</EncodingName><BitCount>96</BitCount>
    <EncodingIdentifierMask Radix="2">000000000000000000000000000000000000000000000000000000000000000011111111110000000000000000000000</EncodingIdentifierMask>
    <EncodingIdentifiers>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001010000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001000000100000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001100000000000000000000000000</EncodingIdentifier>
      <EncodingIdentifier Radix="2">000000000000000000000000000000000000000000000000000000000000000011001000001000000000000000000000</EncodingIdentifier>
    </EncodingIdentifiers>
    <EncodingConditions>
      <EncodingCondition><ConditionName>has_lit</ConditionName><CondtionExpression><op type="=="><op type=".fieldderef"><op type=".fieldderef"><id val="INST"/><id val="VOPD"/></op><id val="SRCY0"/></op><lit val="255"/><ty><t base="U" size="1"/></ty></op></CondtionExpression></EncodingCondition>
    </EncodingConditions>
    <MicrocodeFormat><BitMap>
      <Field><FieldName>ENCODING</FieldName><BitLayout><Range Order="0"><BitCount>6</BitCount><BitOffset>26</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPX</FieldName><BitLayout><Range Order="0"><BitCount>4</BitCount><BitOffset>22</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>OPY</FieldName><BitLayout><Range Order="0"><BitCount>5</BitCount><BitOffset>17</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCX0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>0</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>SRCY0</FieldName><BitLayout><Range Order="0"><BitCount>9</BitCount><BitOffset>32</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTX</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>56</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VDSTY</FieldName><BitLayout><Range Order="0"><BitCount>7</BitCount><BitOffset>49</BitOffset><Padding><BitCount>1</BitCount><Value Radix="2">0</Value></Padding></Range></BitLayout></Field>
      <Field><FieldName>VSRCX1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>9</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>VSRCY1</FieldName><BitLayout><Range Order="0"><BitCount>8</BitCount><BitOffset>41</BitOffset></Range></BitLayout></Field>
      <Field><FieldName>LITERAL</FieldName><BitLayout><Range Order="0"><BitCount>32</BitCount><BitOffset>64</BitOffset></Range></BitLayout></Field>
    </BitMap></MicrocodeFormat>
  </Encoding>
</Encodings>
<Instructions>
  <Instruction>
    <InstructionName>S_MOV_B32</InstructionName>
    <Description>Copies a dword.</Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_SOP1</EncodingName><EncodingCondition>!has_lit64_0&amp;!has_lit_0</EncodingCondition><Opcode Radix="10">0</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>SDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SSRC0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SSRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>SOP1_INST_LITERAL</EncodingName><EncodingCondition>has_lit_0</EncodingCondition><Opcode Radix="10">0</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>SDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>LITERAL</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SSRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>SOP1_INST_LITERAL64</EncodingName><EncodingCondition>has_lit64_0</EncodingCondition><Opcode Radix="10">0</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>SDST</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>LITERAL64</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SSRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>SALU</Name><FunctionalSubgroups><Subgroup>NOT_ASSIGNED</Subgroup></FunctionalSubgroups></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>S_LOAD_B32</InstructionName><AliasedInstructionNames><InstructionName>S_LOAD_DWORD</InstructionName></AliasedInstructionNames>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_SMEM</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">0</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>SDATA</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SBASE</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>64</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>SOFFSET</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>SMEM</Name><FunctionalSubgroups><Subgroup>LOAD</Subgroup><Subgroup>STATIC</Subgroup></FunctionalSubgroups></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_CMP_EQ_F32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_VOP3</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">18</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_M64</DataFormatName><OperandType>OPR_SREG</OperandType><OperandSize>64</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>SRC1</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_PK_ADD_F16</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>ENC_VOP3P</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">15</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDST</FieldName><DataFormatName>FMT_NUM_PK2_F16</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRC0</FieldName><DataFormatName>FMT_NUM_PK2_F16</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_DUAL_MOV_B32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>VOPDXY_X</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">8</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTX</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRCX0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOPDXY_INST_LITERAL_X</EncodingName><EncodingCondition>has_lit</EncodingCondition><Opcode Radix="10">8</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTX</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>LITERAL</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOPDXY_Y</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">8</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTY</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRCY0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOPDXY_INST_LITERAL_Y</EncodingName><EncodingCondition>has_lit</EncodingCondition><Opcode Radix="10">8</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTY</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>LITERAL</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
  <Instruction>
    <InstructionName>V_DUAL_ADD_NC_U32</InstructionName>
    <Description></Description>
    <InstructionEncodings>
      <InstructionEncoding><EncodingName>VOPDXY_X</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">16</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTX</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRCX0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRCX1</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
      <InstructionEncoding><EncodingName>VOPDXY_Y</EncodingName><EncodingCondition>default</EncodingCondition><Opcode Radix="10">16</Opcode><Operands>
        <Operand Output="true" Order="1"><FieldName>VDSTY</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="2"><FieldName>SRCY0</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_SRC</OperandType><OperandSize>32</OperandSize></Operand>
        <Operand Input="true" Order="3"><FieldName>VSRCY1</FieldName><DataFormatName>FMT_NUM_B32</DataFormatName><OperandType>OPR_VGPR</OperandType><OperandSize>32</OperandSize></Operand>
      </Operands></InstructionEncoding>
    </InstructionEncodings>
    <FunctionalGroup><Name>VALU</Name></FunctionalGroup>
  </Instruction>
</Instructions>
<DataFormats>
  <DataFormat><DataFormatName>FMT_NUM_B32</DataFormatName><DataType>bits</DataType><BitCount>32</BitCount><ComponentCount>1</ComponentCount></DataFormat>
  <DataFormat><DataFormatName>FMT_NUM_M64</DataFormatName><DataType>bits</DataType><BitCount>64</BitCount><ComponentCount>1</ComponentCount></DataFormat>
  <DataFormat><DataFormatName>FMT_NUM_PK2_F16</DataFormatName><DataType>float</DataType><BitCount>32</BitCount><ComponentCount>2</ComponentCount></DataFormat>
</DataFormats>
<OperandTypes>
  <OperandType><OperandTypeName>OPR_SRC</OperandTypeName><Subtypes><Subtype>OPR_SREG</Subtype></Subtypes><OperandPredefinedValues>
    <PredefinedValue><Name>v0</Name><Value>256</Value></PredefinedValue>
    <PredefinedValue><Name>v1</Name><Value>257</Value></PredefinedValue>
    <PredefinedValue><Name>v2</Name><Value>258</Value></PredefinedValue>
    <PredefinedValue><Name>v3</Name><Value>259</Value></PredefinedValue>
    <PredefinedValue><Name>SRC_LITERAL</Name><Value>255</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SREG</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>s0</Name><Value>0</Value></PredefinedValue>
    <PredefinedValue><Name>s1</Name><Value>1</Value></PredefinedValue>
    <PredefinedValue><Name>s2</Name><Value>2</Value></PredefinedValue>
    <PredefinedValue><Name>s3</Name><Value>3</Value></PredefinedValue>
    <PredefinedValue><Name>NULL</Name><Value>124</Value></PredefinedValue>
    <PredefinedValue><Name>M0</Name><Value>125</Value></PredefinedValue>
    <PredefinedValue><Name>M0</Name><Value>125</Value></PredefinedValue>
    <PredefinedValue><Name>EXEC_LO</Name><Value>126</Value></PredefinedValue>
    <PredefinedValue><Name>EXEC_HI</Name><Value>127</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_SSRC</OperandTypeName><Subtypes><Subtype>OPR_SREG</Subtype></Subtypes><OperandPredefinedValues>
    <PredefinedValue><Name>SRC_LITERAL64</Name><Value>254</Value></PredefinedValue>
    <PredefinedValue><Name>SRC_LITERAL</Name><Value>255</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
  <OperandType><OperandTypeName>OPR_VGPR</OperandTypeName><OperandPredefinedValues>
    <PredefinedValue><Name>v0</Name><Value>0</Value></PredefinedValue>
    <PredefinedValue><Name>v1</Name><Value>1</Value></PredefinedValue>
    <PredefinedValue><Name>v2</Name><Value>2</Value></PredefinedValue>
    <PredefinedValue><Name>v3</Name><Value>3</Value></PredefinedValue>
  </OperandPredefinedValues></OperandType>
</OperandTypes>
<FunctionalGroups><FunctionalGroup><Name>VALU</Name><Description>Arithmetic in each lane.</Description></FunctionalGroup></FunctionalGroups>
<Novelty><Instruction/></Novelty>
</ISA>
</Spec>
