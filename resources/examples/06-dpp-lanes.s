; DPP, lane by lane
; Open the Lanes tab, and click a lane to switch it off in EXEC.
v_mov_b32_dpp v1, v0 row_shr:1 bank_mask:0xe
v_mov_b32_dpp v1, v0 row_shr:1 bound_ctrl:1
v_mov_b32_dpp v1, v0 row_half_mirror
v_mov_b32_dpp v1, v0 row_bcast:15 row_mask:0xa
ds_swizzle_b32 v1, v0 offset:swizzle(SWAP,4)
