<!-- Each architecture's files are in the folder named by its id. Its first processor stands for the family. -->
<catalog>
  <architecture id="gcn1" name="GCN 1" waves="64">
    <processor name="gfx600" elf="0x20" aliases="tahiti gfx6" products="HD 7970, HD 7950, R9 280"/>
    <processor name="gfx601" elf="0x21" aliases="pitcairn verde" products="HD 7870, HD 7850, HD 7770, HD 7750, R9 270"/>
    <processor name="gfx602" elf="0x3a" aliases="hainan oland" products="R7 240"/>
  </architecture>
  <architecture id="gcn2" name="GCN 2" waves="64">
    <processor name="gfx700" elf="0x22" aliases="kaveri gfx7" products="A10-7850"/>
    <processor name="gfx701" elf="0x23" aliases="hawaii" products="FirePro W9100, FirePro S9150"/>
    <processor name="gfx702" elf="0x24" products="R9 290, R9 390"/>
    <processor name="gfx703" elf="0x25" aliases="kabini mullins"/>
    <processor name="gfx704" elf="0x26" aliases="bonaire" products="HD 7790, R7 260"/>
    <processor name="gfx705" elf="0x3b"/>
  </architecture>
  <architecture id="gcn3" name="GCN 3" waves="64">
    <processor name="gfx803" elf="0x2a" features="unpacked_d16" aliases="fiji polaris10 polaris11 gfx804 gcn4 gfx8" products="R9 Fury, R9 Nano, RX 460, RX 470, RX 480, RX 560, RX 570, RX 580, RX 590, MI6, MI8"/>
    <processor name="gfx801" elf="0x28" features="unpacked_d16" aliases="carrizo"/>
    <processor name="gfx802" elf="0x29" features="unpacked_d16" aliases="tonga iceland gfx800" products="R9 285, R9 380"/>
    <processor name="gfx805" elf="0x3c" features="unpacked_d16" aliases="tongapro" products="FirePro W7100, FirePro S7150"/>
    <processor name="gfx810" elf="0x2b" aliases="stoney"/>
  </architecture>
  <architecture id="gcn5" name="GCN 5" waves="64">
    <processor name="gfx900" elf="0x2c" features="mad_mix" aliases="vega vega10 gfx901 gfx9" products="RX Vega 56, RX Vega 64, MI25"/>
    <processor name="gfx902" elf="0x2d" features="mad_mix" aliases="raven gfx903"/>
    <processor name="gfx904" elf="0x2e" features="fma_mix" aliases="vega12"/>
    <processor name="gfx906" elf="0x2f" features="fma_mix dot" aliases="vega20" products="Radeon VII, MI50, MI60"/>
    <processor name="gfx909" elf="0x31" features="mad_mix" aliases="raven2"/>
    <processor name="gfx90c" elf="0x32" features="mad_mix" aliases="renoir"/>
    <processor name="gfx9-generic" elf="0x51"/>
  </architecture>
  <architecture id="cdna1" name="CDNA 1" waves="64">
    <processor name="gfx908" elf="0x30" features="fma_mix dot" aliases="cdna arcturus" products="MI100"/>
  </architecture>
  <architecture id="cdna2" name="CDNA 2" waves="64">
    <processor name="gfx90a" elf="0x3f" features="fma_mix dot" aliases="aldebaran" products="MI200, MI210, MI250"/>
  </architecture>
  <architecture id="cdna3" name="CDNA 3" waves="64">
    <processor name="gfx942" elf="0x4c" features="fma_mix dot fp8 xf32" aliases="gfx940 gfx941" products="MI300, MI308, MI325"/>
    <processor name="gfx9-4-generic" elf="0x5f" features="fma_mix dot"/>
  </architecture>
  <architecture id="cdna4" name="CDNA 4" waves="64">
    <processor name="gfx950" elf="0x4f" features="fma_mix dot fp8" products="MI350, MI355"/>
  </architecture>
  <architecture id="cdna5" name="CDNA 5" waves="32">
    <processor name="gfx1250" elf="0x49" products="MI450, MI455"/>
    <processor name="gfx1251" elf="0x5a" features="wide_dpp"/>
  </architecture>
  <architecture id="rdna1" name="RDNA 1" waves="32 64">
    <processor name="gfx1010" elf="0x33" aliases="rdna navi10 gfx10" products="RX 5700, RX 5600"/>
    <processor name="gfx1011" elf="0x34" features="dot" aliases="navi12" products="Pro V520"/>
    <processor name="gfx1012" elf="0x35" features="dot" aliases="navi14" products="RX 5500, RX 5300"/>
    <processor name="gfx1013" elf="0x42" features="bvh"/>
    <processor name="gfx10-1-generic" elf="0x52"/>
  </architecture>
  <architecture id="rdna2" name="RDNA 2" waves="32 64">
    <processor name="gfx1030" elf="0x36" features="dot bvh" aliases="navi21" products="RX 6800, RX 6900, RX 6950, Pro W6800, Pro V620"/>
    <processor name="gfx1031" elf="0x37" features="dot bvh" aliases="navi22" products="RX 6700, RX 6750"/>
    <processor name="gfx1032" elf="0x38" features="dot bvh" aliases="navi23" products="RX 6600, RX 6650"/>
    <processor name="gfx1033" elf="0x39" features="dot bvh" aliases="vangogh" products="Steam Deck"/>
    <processor name="gfx1034" elf="0x3e" features="dot bvh" aliases="navi24" products="RX 6400, RX 6500"/>
    <processor name="gfx1035" elf="0x3d" features="dot bvh" aliases="rembrandt" products="Radeon 680M, Radeon 660M"/>
    <processor name="gfx1036" elf="0x45" features="dot bvh" aliases="raphael"/>
    <processor name="gfx10-3-generic" elf="0x53" features="dot bvh"/>
  </architecture>
  <architecture id="rdna3" name="RDNA 3" waves="32 64">
    <processor name="gfx1100" elf="0x41" aliases="navi31 gfx11" products="RX 7900, Pro W7900, Pro W7800"/>
    <processor name="gfx1101" elf="0x46" aliases="navi32" products="RX 7800, RX 7700, Pro W7700"/>
    <processor name="gfx1102" elf="0x47" aliases="navi33" products="RX 7600, Pro W7600"/>
    <processor name="gfx1103" elf="0x44" aliases="phoenix" products="Radeon 780M, Radeon 760M"/>
    <processor name="gfx11-generic" elf="0x54"/>
  </architecture>
  <architecture id="rdna3.5" name="RDNA 3.5" waves="32 64">
    <processor name="gfx1150" elf="0x43" products="Radeon 890M, Radeon 880M, Strix Point"/>
    <processor name="gfx1151" elf="0x4a" products="Radeon 8060S, Radeon 8050S, Strix Halo"/>
    <processor name="gfx1152" elf="0x55" products="Radeon 860M, Krackan Point"/>
    <processor name="gfx1153" elf="0x58"/>
  </architecture>
  <architecture id="rdna4" name="RDNA 4" waves="32 64">
    <processor name="gfx1200" elf="0x48" aliases="navi44 gfx12" products="RX 9060"/>
    <processor name="gfx1201" elf="0x4e" aliases="navi48" products="RX 9070, AI Pro R9700"/>
    <processor name="gfx12-generic" elf="0x59"/>
  </architecture>
</catalog>
