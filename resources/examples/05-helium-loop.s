@ A tail-predicated Helium loop
dlstp.16 lr, r2
vldrh.u16 q0, [r0], #16
vldrh.u16 q1, [r1], #16
vmlaldava.s16 r4, r5, q0, q1
letp lr, #-16

@ Each line of a VPT block takes its suffix.
vpte.s16 ge, q0, zr
vmovt q2, q0
vnege.s16 q2, q0
