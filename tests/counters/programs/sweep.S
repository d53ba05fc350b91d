# Without libc, reads 100,000 cache lines in turn, then writes one: 400,006 instructions.
    .globl _start
_start:
    lea buffer(%rip), %rsi
    mov $100000, %ecx
1:  add (%rsi), %al
    add $64, %rsi
    dec %ecx
    jnz 1b
    mov %al, (%rsi)
    mov $60, %eax
    xor %edi, %edi
    syscall
    .comm buffer, 64 * 100001, 64
