; A tour: one kernel on three GPU generations
v_add_u32 v0, vcc, v1, v2
v_addc_u32 v1, vcc, 0, v3, vcc
s_load_dwordx2 s[0:1], s[4:5], 0x10
s_waitcnt lgkmcnt(0)
v_mad_f32 v4, -v0, |v1|, 0.5
v_mov_b32_dpp v5, v4 row_shr:1
v_cmp_lt_f32 vcc, v4, v5
s_cbranch_cdbgsys 9
s_endpgm

@ Helium can share the buffer
vadd.i32 q0, q1, q2
vpt.s32 gt, q0, zr
vmaxt.s32 q3, q0, q1
