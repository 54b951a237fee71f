@ A Helium loop that can be tail-predicated
@ Rewrite, under the editor, converts it.
negate:
    push {r7, lr}
    cmp r2, #1
    blt done
    subs r3, r2, #1
    mov.w lr, #1
    add.w r3, lr, r3, lsr #2
    dls lr, r3
next:
    vctp.32 r2
    subs r2, #4
    vpsttt
    vldrwt.u32 q0, [r1], #16
    vnegt.s32 q0, q0
    vstrwt.32 q0, [r0], #16
    le lr, next
done:
    pop {r7, pc}
