// No libc, so every count is known. The test finds lines by their comments.
#define FUNCTION(name) .globl name; .type name, @function; name:
#define END(name) .size name, . - name

FUNCTION(_start)
    mov $10, %ebx
1:  call outer // first site
    dec %ebx // loop
    jne 1b
    call leaf // second site
    mov $5, %edi
    call countdown
    mov $60, %eax
    xor %edi, %edi
    syscall
END(_start)

FUNCTION(outer)
    call leaf // inner site
    jmp leaf // tail site
END(outer)

FUNCTION(leaf)
    nop // leaf
    ret
END(leaf)

FUNCTION(countdown)
    dec %edi
    je 1f
    call countdown
1:  ret
END(countdown)

    .data // Valgrind reads no symbols from a file without data.
    .byte 0

    .section .note.GNU-stack, "", @progbits
