// Each function's comment gives its instructions, its conditional branches and the taken ones.
// With one argument, the program then dies of a fault. With two, it forks.

#define FUNCTION(name) .type name, @function; name:
#define END(name) .size name, . - name

        .text
        .globl _start

// 11, 2, 0; with one argument 7, 1, 1; with two 8, 2, 1
FUNCTION(_start)
        call every_fourth
        call counted
        call first_half
        call repeated
        call with_cpuid
        cmpq $2, (%rsp)
        je faulting
        ja forking
        mov $60, %eax
        xor %edi, %edi
        syscall
END(_start)

// 2 + 4 * 1000000 + 250000, 2 * 1000000, 750000 + 999999. It outlasts a time slice.
FUNCTION(every_fourth)
        mov $1000000, %ecx
1:      test $3, %ecx
        jnz 2f
        nop
2:      dec %ecx
        jnz 1b
        ret
END(every_fourth)

// 1 + 7 + 2, 7 + 1, 6 + 1
FUNCTION(counted)
        mov $7, %ecx
1:      loop 1b
        jrcxz 2f
        call never_called
2:      ret
END(counted)

FUNCTION(never_called)
        ret
END(never_called)

// 2, 0, 0
FUNCTION(first_half)
        nop
        xor %eax, %eax
END(first_half)

// 3, 1, 1. The branch is taken, though both ways lead to one place.
FUNCTION(second_half)
        jz 1f
1:      jmp 2f
2:      ret
END(second_half)

// 3 + 5 + 1, 0, 0
FUNCTION(repeated)
        lea -64(%rsp), %rdi
        mov $5, %ecx
        rep stosb
        ret
END(repeated)

// 3, 0, 0, of which VEX runs one.
FUNCTION(with_cpuid)
        xor %eax, %eax
        cpuid
        ret
END(with_cpuid)

// 2, 0, 0
FUNCTION(faulting)
        xor %eax, %eax
        nop
        mov (%rax), %eax
        test %eax, %eax
        jz faulting
END(faulting)

// 2 + 2 + 6 + 3, 1, 0 in the parent, which waits; 2 + 3, 1, 1 in the child.
FUNCTION(forking)
        mov $57, %eax
        syscall
        test %eax, %eax
        jz 1f
        mov %eax, %edi
        xor %esi, %esi
        xor %edx, %edx
        xor %r10d, %r10d
        mov $61, %eax
        syscall
1:      mov $60, %eax
        xor %edi, %edi
        syscall
END(forking)

// Valgrind reads no symbols from a file that has no data.
        .data
        .quad 0

        .section .note.GNU-stack, "", @progbits
