; DPP and SDWA
; A sum along each row of 16 lanes
v_add_f32_dpp v1, v0, v0 row_shr:1 bound_ctrl:0
v_add_f32_dpp v2, v1, v1 row_shr:2 bound_ctrl:0
v_mov_b32_dpp v3, v2 quad_perm:[1,0,3,2]

; Parts of a dword
v_mov_b32_sdwa v4, v0 src0_sel:BYTE_2
v_add_f16_sdwa v5, v0, v1 dst_sel:WORD_1
