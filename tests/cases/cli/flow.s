// For CDNA 3: a loop inside a branch, and data that looks like the start of a longer instruction.
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	v_cmp_gt_u32 vcc, 16, v0
	s_cbranch_vccz done
	v_mov_b32 v1, 0
again:
	v_lshl_add_u64 v[2:3], v[0:1], 2, s[2:3]
	global_load_dword v4, v[2:3], off
	s_waitcnt vmcnt(0)
	v_add_u32 v1, v1, v4
	s_cbranch_scc1 again
	s_branch store
	.long 0x7e0202ff
store:
	global_store_dword v[2:3], v1, off
done:
	s_endpgm
