// No libc, so every instruction of the run is known: the parent runs 13 and the child 7.
        .globl _start
        .type _start, @function
#ifdef __aarch64__
_start: mov x0, 17              // SIGCHLD; the other registers start as zeros.
        mov x8, 220             // clone
        svc 0
        cmp x0, 0
        b.ne parent
        nop
        nop
        mov x8, 94              // exit_group
        mov x0, 0
        svc 0
parent: mov x1, 0
        mov x2, 0
        mov x3, 0
        mov x8, 260             // wait4
        svc 0
        mov x8, 94
        mov x0, 0
        svc 0
#else
_start: mov $57, %eax           # fork
        syscall
        test %eax, %eax
        jne parent
        nop
        nop
        mov $231, %eax          # exit_group
        xor %edi, %edi
        syscall
parent: mov %eax, %edi
        xor %esi, %esi
        xor %edx, %edx
        xor %r10d, %r10d
        mov $61, %eax           # wait4
        syscall
        mov $231, %eax
        xor %edi, %edi
        syscall
#endif
        .size _start, . - _start

        .section .note.GNU-stack, "", @progbits
