// Loops whose back edge targets the function's first instruction are not calls.
// build: -O2
// calls: loop_conditional 3
// calls: loop_direct 3
// calls: loop_indirect 3
// calls: loop_compiled 3
// edge: main loop_conditional 3
// edge: main loop_direct 3
// edge: main loop_indirect 3
// edge: main loop_compiled 3
// edge: loop_conditional loop_conditional 0
// edge: loop_direct loop_direct 0
// edge: loop_indirect loop_indirect 0
// edge: loop_compiled loop_compiled 0
#define FUNCTION(name, code)                                                                      \
    __asm__(".pushsection .text\n.globl " #name "\n.type " #name ", @function\n" #name ":\n" code \
            "\n.size " #name ", . - " #name "\n.popsection")

FUNCTION(loop_conditional, "1: dec %edi; jne 1b; ret");
FUNCTION(loop_direct, "1: dec %edi; je 2f; jmp 1b; 2: ret");
FUNCTION(loop_indirect, "1: dec %edi; je 2f; jmp *%rsi; 2: ret");

void loop_conditional(int rounds);
void loop_direct(int rounds);
void loop_indirect(int rounds, void *own_address);

// Needs no prologue, so the loop begins at the entry point.
__attribute__((noipa)) void loop_compiled(volatile int *rounds)
{
    while (--*rounds)
        continue;
}

int main(void)
{
    for (int i = 0; i < 3; i++) {
        volatile int rounds = 1000;
        loop_conditional(1000);
        loop_direct(1000);
        loop_indirect(1000, (void *)loop_indirect);
        loop_compiled(&rounds);
    }
    return 0;
}
