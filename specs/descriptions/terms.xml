<descriptions>
  <!-- Words that differ between generations. A text asks for one with {terms.NAME}. -->
  <terms on="gcn1 gcn2 gcn3 gcn5 cdna1 cdna2" load="vmcnt" store="vmcnt" atomic="vmcnt" sample="vmcnt" lds="lgkmcnt" scalar="lgkmcnt" returning="glc"/>
  <terms on="cdna3 cdna4" load="vmcnt" store="vmcnt" atomic="vmcnt" lds="lgkmcnt" scalar="lgkmcnt" returning="sc0"/>
  <terms on="rdna1 rdna2 rdna3 rdna3.5" load="vmcnt" store="vscnt" atomic="vmcnt if it returns and in vscnt if not" sample="vmcnt" ray="vmcnt" lds="lgkmcnt" scalar="lgkmcnt" returning="glc"/>
  <terms on="rdna4 cdna5" load="loadcnt" store="storecnt" atomic="loadcnt if it returns and in storecnt if not" sample="samplecnt" ray="bvhcnt" lds="dscnt" scalar="kmcnt" returning="th:TH_ATOMIC_RETURN"/>
</descriptions>
