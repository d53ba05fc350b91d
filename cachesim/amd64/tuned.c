#include "cachesim/tuned.h"

#include "cachesim/amd64/native.h"
#include "cachesim/counting/settings.h"
#include "plugin/amd64/snippets.h"
#include "plugin/native.h"

// Whether an instruction can hold the address. That is so for the plugin's static storage.
static bool is_near(const void *address)
{
    return (uintptr_t)address <= INT32_MAX;
}

// An instruction that ends in a 32-bit address.
#define APPEND_WITH_ADDRESS(code, address, ...)                                           \
    do {                                                                                  \
        CODE_APPEND(code, __VA_ARGS__);                                                   \
        code_append(code, &(uint32_t){(uint32_t)(uintptr_t)(address)}, sizeof(uint32_t)); \
    } while (0)

// Each calls the function in rdx with rcx and rax, and keeps the registers that VEX allocates and C
// does not preserve. The first is for a block that has no vector or floating-point value.
void call_keeping_integers(void);
void call_keeping_vectors(void);
__asm__(".pushsection .text\n"
        "call_keeping_integers:\n"
        "    .irp r, rsi, rdi, r8, r9, r10, rbx\n"
        "    push %\\r\n"
        "    .endr\n"
        "    mov %rsp, %rbx\n"
        "    and $-16, %rsp\n"
        "    mov %rcx, %rdi\n"
        "    mov %rax, %rsi\n"
        "    call *%rdx\n"
        "    mov %rbx, %rsp\n"
        "    .irp r, rbx, r10, r9, r8, rdi, rsi\n"
        "    pop %\\r\n"
        "    .endr\n"
        "    ret\n"
        "call_keeping_vectors:\n"
        "    sub $256, %rsp\n"
        "    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movups %xmm\\n, \\n * 16(%rsp)\n"
        "    .endr\n"
        "    call call_keeping_integers\n"
        "    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "    movups \\n * 16(%rsp), %xmm\\n\n"
        "    .endr\n"
        "    add $256, %rsp\n"
        "    ret\n"
        ".popsection\n");

static bool has_only_integers(const IRSB *block)
{
    for (Int i = 0; i < block->tyenv->types_used; i++)
        if (block->tyenv->types[i] > Ity_I128)
            return false;
    return true;
}

static void append_call(MachineCode *code, const IRSB *block, const void *function)
{
    void (*caller)(void) = has_only_integers(block) ? call_keeping_integers : call_keeping_vectors;

    APPEND_WITH_ADDRESS(code, function, 0xba);     // mov $function, %edx
    APPEND_WITH_ADDRESS(code, caller, 0x41, 0xbb); // mov $caller, %r11d
    CODE_APPEND(code, 0x41, 0xff, 0xd3);           // call *%r11
}

void tuned_start(void)
{
    if (settings.tuned_code && !settings.simulate_caches && !settings.simulate_branches)
        native_count_instructions();
    snippets_start(settings.tuned_code && !native_is_running());
}

// Limit minus cursor is negative for a full buffer. OR keeps either sign, so one branch tests both.
bool tuned_emit_room_test(IRSB *out)
{
    const RoomTest *tests = trace_room_tests;

    if (!snippets_are_available() || !is_near(tests[0].limit) || !is_near(tests[1].limit))
        return false;
    Snippet snippet = {0};
    MachineCode *code = &snippet.main;

    APPEND_WITH_ADDRESS(code, tests[0].limit, 0xb8); // mov $limit, %eax
    APPEND_WITH_ADDRESS(code, scratch_offset(tests[0].cursor), 0x2b,
                        0x85);                       // sub cursor(%rbp), %eax
    APPEND_WITH_ADDRESS(code, tests[1].limit, 0xb9); // mov $limit, %ecx
    APPEND_WITH_ADDRESS(code, scratch_offset(tests[1].cursor), 0x2b,
                        0x8d);                 // sub cursor(%rbp), %ecx
    CODE_APPEND(code, 0x09, 0xc8);             // or %ecx, %eax
    CODE_APPEND(code, 0x0f, 0x88, 0, 0, 0, 0); // js cold
    snippet.branch_end = code->length;
    append_call(&snippet.cold, out, trace_drain);
    snippets_emit(out, &snippet, NULL);
    return true;
}

bool tuned_emit_fetch_test(IRSB *out, const FetchTest *test, IRExpr *next_record)
{
    if (!snippets_are_available() || !is_near(test->line))
        return false;
    Snippet snippet = {0};
    MachineCode *code = &snippet.main;

    APPEND_WITH_ADDRESS(code, test->line, 0xb8); // mov $line, %eax
    CODE_APPEND(code, 0x48, 0x83, 0x38, 0);      // cmpq $0, (%rax)
    CODE_APPEND(code, 0x0f, 0x84, 0, 0, 0, 0);   // je cold
    snippet.branch_end = code->length;
    APPEND_WITH_ADDRESS(code, &fetches_clock, 0x48, 0x8b, 0x0c, 0x25); // mov clock, %rcx
    if (test->advances_clock) {
        CODE_APPEND(code, 0x48, 0xff, 0xc1);                               // inc %rcx
        APPEND_WITH_ADDRESS(code, &fetches_clock, 0x48, 0x89, 0x0c, 0x25); // mov %rcx, clock
    }
    CODE_APPEND(code, 0x48, 0x89, 0x08); // mov %rcx, (%rax)

    append_call(&snippet.cold, out, fetches_on_miss);
    code_append(&snippet.data, &test->fetch, sizeof test->fetch);
    snippets_emit(out, &snippet, next_record);
    return true;
}

bool tuned_emit_increment(IRSB *out, uint64_t *counter)
{
    if (!snippets_are_available() || !is_near(counter))
        return false;
    Snippet snippet = {0};

    APPEND_WITH_ADDRESS(&snippet.main, counter, 0x48, 0xff, 0x04, 0x25); // incq counter
    snippets_emit(out, &snippet, NULL);
    return true;
}

bool tuned_emit_target_test(IRSB *out, uint64_t *last_target, IRExpr *target, uint64_t *counter)
{
    if (!snippets_are_available() || !is_near(last_target) || !is_near(counter))
        return false;
    Snippet snippet = {.main_takes_operand = true};
    MachineCode *code = &snippet.main;

    CODE_APPEND(code, 0x31, 0xc9);                                  // xor %ecx, %ecx
    APPEND_WITH_ADDRESS(code, last_target, 0x48, 0x3b, 0x04, 0x25); // cmp last_target, %rax
    CODE_APPEND(code, 0x0f, 0x95, 0xc1);                            // setne %cl
    APPEND_WITH_ADDRESS(code, last_target, 0x48, 0x89, 0x04, 0x25); // mov %rax, last_target
    APPEND_WITH_ADDRESS(code, counter, 0x48, 0x01, 0x0c, 0x25);     // add %rcx, counter
    snippets_emit(out, &snippet, target);
    return true;
}
