@ A Helium loop that cannot be tail-predicated
@ The sum also counts the lanes past the end.
biased_sum:
    push {r7, lr}
    mov.w r12, #0
    cmp r1, #1
    blt done
    subs r3, r1, #1
    mov.w lr, #1
    add.w r3, lr, r3, lsr #2
    dls lr, r3
next:
    vctp.32 r1
    subs r1, #4
    vpst
    vldrwt.u32 q0, [r0], #16
    vadd.i32 q0, q0, r2
    vaddva.u32 r12, q0
    le lr, next
done:
    mov r0, r12
    pop {r7, pc}
