// Conditional tail calls, running on into the next function, and returns that are not `ret`.
// build: -O1
// calls: if_odd 10
// path: main;if_odd;leaf 5
// path: main;if_even;leaf 5
// path: main;first_half;second_half;leaf 10
// calls: second_half 10
// path: main;returns_by_jump 10
// path: main;jumps_by_return;leaf 10
// path: main;drops_argument 10
// calls: local_subroutine 10
// path: main;local_subroutine;leaf 10
// path: main;on_other_stack;leaf 10
// path: main;after 10
// calls: main 1
#include "case.h"

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void after(void)
{
    sink++;
}

ASSEMBLY(if_odd, "test $1, %edi; jne leaf; ret");
ASSEMBLY(if_even, "test $1, %edi; je leaf; ret");
ASSEMBLY(first_half, "inc %edi");
ASSEMBLY(second_half, "inc %edi; jmp leaf");
ASSEMBLY(returns_by_jump, "pop %rax; jmp *%rax");
ASSEMBLY(jumps_by_return, "push %rdi; ret");
ASSEMBLY(drops_argument, "ret $8");
ASSEMBLY(local_subroutine, "call 1f; ret; 1: call leaf; ret");
ASSEMBLY(on_other_stack, "push %rbp; mov %rsp, %rbp; mov %rdi, %rsp; call leaf; leave; ret");

void if_odd(int), if_even(int), first_half(void), returns_by_jump(void), local_subroutine(void);
void jumps_by_return(void (*)(void)), on_other_stack(void *top);

int main(void)
{
    static long other_stack[1024];

    for (int i = 0; i < 10; i++) {
        if_odd(i);
        if_even(i);
        first_half();
        returns_by_jump();
        jumps_by_return(leaf);
        __asm__ volatile("push $0; call drops_argument" ::: "memory");
        local_subroutine();
        on_other_stack(other_stack + 1024);
        after();
    }
    return 0;
}
