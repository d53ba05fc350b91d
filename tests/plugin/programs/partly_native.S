// Runs 4,000 instructions. The engine leaves the 1,000 that are cpuid to VEX.
        .globl  _start
        .type   _start, @function
_start:
        mov     $998, %esi
1:      xor     %eax, %eax
        cpuid
        dec     %esi
        jnz     1b
        cpuid
        xor     %eax, %eax
        cpuid
        nop
        mov     $60, %eax // exit
        xor     %edi, %edi
        syscall
        .size   _start, . - _start

        .section .note.GNU-stack, "", @progbits
