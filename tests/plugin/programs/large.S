// Goes three times through 30,000 calls, whose copies need more than a megabyte. It exits with 0
// if none was lost or repeated.
        .globl  _start
        .type   _start, @function
_start:
        mov     $3 * 30000, %edi
1:      call    many_calls
        cmp     $0, %edi
        jg      1b
        mov     $60, %eax // exit
        syscall
        .size   _start, . - _start

        .type   many_calls, @function
many_calls:
        lea     leaf(%rip), %rsi
    .rept 30000 / 2
        call    leaf
        call    *%rsi
    .endr
        ret
        .size   many_calls, . - many_calls

        .type   leaf, @function
leaf:
        dec     %edi
        ret
        .size   leaf, . - leaf

        .data // Without any, the core reads no symbols.
        .quad   0

        .section .note.GNU-stack, "", @progbits
