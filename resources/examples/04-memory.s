; Memory instructions
s_load_dwordx4 s[8:11], s[0:1], 0x20
s_waitcnt lgkmcnt(0)
buffer_load_dword v1, v0, s[8:11], 0 offen
flat_load_dword v2, v[4:5] glc
ds_write_b32 v0, v1 offset:16
ds_read2_b32 v[2:3], v0 offset0:1 offset1:2
s_waitcnt vmcnt(0) lgkmcnt(0)
