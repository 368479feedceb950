<layer extends="cdna1">
  <remove codes="src_lds_direct" encoding="VINTRP EXP"/>
  <codes name="vgprs" range="256..511" file="v" alignment="2"/>
  <codes name="only_agprs" range="256..511" file="a" alias="acc" alignment="2"/>
  <codes name="agprs" range="512..767" file="a" alias="acc" alignment="2"/>
  <kind name="data" takes="vgprs agprs"/>
  <kind name="matrix_result" takes="vgprs agprs"/>
  <kind name="matrix_addend" takes="vgprs agprs inline"/>

  <let name="wide_dpp" is="1"/>
  <table name="dpp_ctrl" rows="0..0xff=quad_perm:#lanes 0x101..0x10f=row_shl:#1 0x111..0x11f=row_shr:#1 0x121..0x12f=row_ror:#1 0x130=wave_shl:1 0x134=wave_rol:1 0x138=wave_shr:1 0x13c=wave_ror:1 0x140=row_mirror row_half_mirror row_bcast:15 row_bcast:31 0x150..0x15f=row_newbcast:#0"/>
  <encoding name="VOP3P_MAI" fields="VDST=7:0 CBSZ=10:8 ABID=14:11 ACC_CD=15 OP=22:16 ENCODING=31:23=110100111 SRC0=40:32 SRC1=49:41 SRC2=58:50 ACC=60:59 BLGP=63:61"/>

  <let name="has_gds" is="0"/>
  <let name="even_gws" is="1"/>
  <encoding name="DS" fields="OFFSET0=7:0 OFFSET1=15:8 GDS=16 OP=24:17 ACC=25 ENCODING=31:26=110110 ADDR=39:32 DATA0=47:40 DATA1=55:48 VDST=63:56"/>
  <encoding name="MUBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 SCC=15 LDS=16 SLC=17 OP=24:18 ENCODING=31:26=111000 VADDR=39:32 VDATA=47:40 SRSRC=52:48 ACC=55 SOFFSET=63:56"/>
  <encoding name="MTBUF" fields="OFFSET=11:0 OFFEN=12 IDXEN=13 GLC=14 OP=18:15 DFMT=22:19 NFMT=25:23 ENCODING=31:26=111010 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SCC=53 SLC=54 ACC=55 SOFFSET=63:56"/>
  <encoding name="MIMG" fields="SCC=7 DMASK=11:8 UNRM=12 GLC=13 DA=14 A16=15 ACC=16 LWE=17 OP=24:18 SLC=25 ENCODING=31:26=111100 VADDR=39:32 VDATA=47:40 SRSRC=52:48 SSAMP=57:53 D16=63"/>
  <encoding name="FLAT" fields="OFFSET=12:0 LDS=13 SEG=15:14=00 GLC=16 SLC=17 OP=24:18 SCC=25 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 ACC=55 VDST=63:56"/>
  <encoding name="GLOBAL" fields="OFFSET=12:0 LDS=13 SEG=15:14=10 GLC=16 SLC=17 OP=24:18 SCC=25 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 ACC=55 VDST=63:56"/>
  <encoding name="SCRATCH" fields="OFFSET=12:0 LDS=13 SEG=15:14=01 GLC=16 SLC=17 OP=24:18 SCC=25 ENCODING=31:26=110111 ADDR=39:32 DATA=47:40 SADDR=54:48 ACC=55 VDST=63:56"/>
</layer>
