# No libc, so every instruction of the run is known: the parent runs 13 and the child 7.
        .globl _start
        .type _start, @function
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
        .size _start, . - _start

        .section .note.GNU-stack, "", @progbits
