; Names that changed between generations
; These lines are written for SI.
v_add_i32 v0, vcc, v1, v2
v_sub_i32 v0, vcc, s4, v2
v_subb_u32 v1, vcc, v3, v4, vcc

; SI counts this offset in dwords, VI in bytes.
s_load_dword s0, s[4:5], 0x10

; Later chips have only the reversed shift.
v_lshl_b32 v0, v1, v2
