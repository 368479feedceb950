<layer extends="rdna1">
  <packed name="depctr" style="named" separator=" " otherwise="hex" fields="SA_SDST=0 VA_VCC=1 VM_VSRC=4:2 HOLD_CNT=7 VA_SSRC=8 VA_SDST=11:9 VA_VDST=15:12" parts="dependency_counters"/>
  <table name="hardware_registers" prefix="HW_REG_" rows="1=MODE STATUS TRAPSTS 5=GPR_ALLOC LDS_ALLOC IB_STS 15=SH_MEM_BASES TBA_LO TBA_HI TMA_LO TMA_HI FLAT_SCR_LO FLAT_SCR_HI 23=HW_ID1 HW_ID2 POPS_PACKER 29=SHADER_CYCLES 0..63=#0"/>
  <!-- SADDR 127 turns both scratch addresses off. -->
  <let name="no_scratch_saddr" is="SADDR == null or SADDR == 127"/>
</layer>
