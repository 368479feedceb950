<layer extends="gcn1">
  <codes name="flat_scratch" range="104..105" pair="true" bus="true"/>
  <extension name="OFFSET" when="not IMM and OFFSET == 255" fields="LITERAL=31:0"/>
  <encoding name="FLAT" fields="GLC=16 SLC=17 OP=24:18 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 TFE=55 VDST=63:56"/>
</layer>
