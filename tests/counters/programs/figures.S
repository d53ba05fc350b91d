# Without libc, gives each simulated figure a value of its own. It reads 100,000 cache lines twice
# each, then writes 30,000 others, and then reads the last 1,000 of those again: by then they have
# left a first level of 32 KB, but not the last.
    .globl _start
_start:
    lea buffer(%rip), %rsi
    mov $100000, %ecx
1:  add (%rsi), %al
    add 1(%rsi), %al
    add $64, %rsi
    dec %ecx
    jnz 1b
    mov $30000, %ecx
2:  mov %al, (%rsi)
    add $64, %rsi
    dec %ecx
    jnz 2b
    sub $64 * 1000, %rsi
    mov $1000, %ecx
3:  add (%rsi), %al
    add $64, %rsi
    dec %ecx
    jnz 3b
    mov $60, %eax
    xor %edi, %edi
    syscall
    .comm buffer, 64 * 130000, 64
