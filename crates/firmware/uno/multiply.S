; The compiler calls these when it may not use `mul` itself. libgcc lacks them on chips that have it.

        .global __mulqi3, __mulhi3
        .section .text.multiply, "ax", @progbits

; r25:r24 times r23:r22. The low byte of the result is the product of the low bytes alone.
__mulqi3:
__mulhi3:
        mul     r25, r22
        mov     r25, r0
        mul     r24, r23
        add     r25, r0
        mul     r24, r22
        mov     r24, r0
        add     r25, r1
        clr     r1
        ret
