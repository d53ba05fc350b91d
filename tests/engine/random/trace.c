#define _GNU_SOURCE
#include "tests/engine/random/trace.h"

#include <cpuid.h>
#include <string.h>

#include "tests/support/unit.h"

enum { X87, SSE, AVX, MASKS = 5, UPPER_HALVES, HIGH_VECTORS, COMPONENTS, COMPONENTS_IN_USE = 512 };

static const int context_registers[REGISTER_COUNT] = {
    REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
    REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};

// Where each component of xsave lies in EngineCpu, as pieces that are a vector apart.
static struct {
    size_t place, pieces, size, offset;
} components[COMPONENTS] = {
    [X87] = {offsetof(EngineCpu, x87), 1, X87_END, 0},
    [SSE] = {offsetof(EngineCpu, vectors), 16, 16, X87_END},
    [AVX] = {offsetof(EngineCpu, vectors[0][16]), 16, 16, 0},
    [MASKS] = {offsetof(EngineCpu, masks), 1, 64, 0},
    [UPPER_HALVES] = {offsetof(EngineCpu, vectors[0][32]), 16, 32, 0},
    [HIGH_VECTORS] = {offsetof(EngineCpu, vectors[16]), 16, 64, 0},
};

static FaultHandler *other_handler;
static Trace *volatile trace;
static const Sequence *sequence;
static sigjmp_buf finish;
static bool has_begun;

static void read_context(EngineCpu *cpu, const ucontext_t *context)
{
    const uint8_t *saved = (const uint8_t *)context->uc_mcontext.fpregs;

    memset(cpu, 0, sizeof *cpu);
    for (size_t i = 0; i < COMPONENTS; i++)
        for (size_t j = 0; j < components[i].pieces && saved[COMPONENTS_IN_USE] >> i & 1; j++)
            memcpy((uint8_t *)cpu + components[i].place + j * sizeof cpu->vectors[0],
                   saved + components[i].offset + j * components[i].size, components[i].size);
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        cpu->registers[i] = context->uc_mcontext.gregs[context_registers[i]];
    cpu->ip = context->uc_mcontext.gregs[REG_RIP];
    cpu->flags = context->uc_mcontext.gregs[REG_EFL] & PROGRAM_FLAGS;
}

static void write_context(ucontext_t *context, const EngineCpu *cpu)
{
    uint8_t *saved = (uint8_t *)context->uc_mcontext.fpregs;

    for (size_t i = 0; i < COMPONENTS; i++) {
        for (size_t j = 0; j < components[i].pieces; j++)
            memcpy(saved + components[i].offset + j * components[i].size,
                   (const uint8_t *)cpu + components[i].place + j * sizeof cpu->vectors[0],
                   components[i].size);
        saved[COMPONENTS_IN_USE] |= (components[i].pieces > 0) << i;
    }
    for (size_t i = 0; i < REGISTER_COUNT; i++)
        context->uc_mcontext.gregs[context_registers[i]] = (greg_t)cpu->registers[i];
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)cpu->ip;
    context->uc_mcontext.gregs[REG_EFL] = (greg_t)cpu->flags;
}

static Step *add_step(const ucontext_t *context)
{
    if (trace->count == MOST_STEPS)
        siglongjmp(finish, 1);
    Step *step = &trace->steps[trace->count++];
    read_context(&step->cpu, context);
    step->position = trace->count == 1 ? 0 : step[-1].position + !step[-1].signal;
    step->signal = 0;
    return step;
}

// The processor takes no step of its own to find %rcx zero after the last element.
static bool has_run_out(const Decoded *string, const EngineCpu *before, const greg_t *after)
{
    uint64_t mask = string->memory.is_32_bit ? UINT32_MAX : UINT64_MAX;
    bool is_equal = after[REG_EFL] & FLAG_ZERO;

    return before->registers[RCX] & mask && !(after[REG_RCX] & mask) &&
           (string->repeat == REPEAT_ALWAYS || is_equal == (string->repeat == REPEAT_WHILE_EQUAL));
}

static void complete_step(ucontext_t *context)
{
    const EngineCpu *before = &trace->steps[trace->count - 1].cpu;
    Decoded instruction = instruction_at(before->ip);
    greg_t *registers = context->uc_mcontext.gregs;
    enum { PUSHF = 0x9c };

    if (!instruction.modrm_offset && instruction.bytes[instruction.prefix_length] == PUSHF)
        ((uint8_t *)registers[REG_RSP])[1] &= ~(FLAG_TRAP >> 8);
    if (is_repeated_string(&instruction) && has_run_out(&instruction, before, registers))
        add_step(context)->cpu.ip = before->ip;
}

// A system call does nothing here but what the instruction itself does.
static void begin_step(ucontext_t *context)
{
    greg_t *registers = context->uc_mcontext.gregs;

    while (instruction_at(add_step(context)->cpu.ip).flow == FLOW_SYSCALL) {
        registers[REG_RCX] = registers[REG_RIP] += 2;
        registers[REG_R11] = (registers[REG_EFL] & PROGRAM_FLAGS) | 0x202;
    }
    registers[REG_EFL] |= FLAG_TRAP;
}

static void note_fault(int signal, const siginfo_t *details, ucontext_t *context)
{
    Step *step = sequence->is_stepped ? &trace->steps[trace->count - 1] : add_step(context);

    read_context(&step->at_fault, context);
    step->signal = signal;
    step->fault_address = (uintptr_t)details->si_addr;
    if (step->cpu.ip == sequence->end)
        siglongjmp(finish, 1);
    context->uc_mcontext.gregs[REG_RIP] = (greg_t)address_after(step->cpu.ip);
}

static void on_signal(int signal, siginfo_t *details, void *context)
{
    if (!trace) {
        other_handler(signal, details, context);
        return;
    }
    if (!has_begun)
        write_context(context, &sequence->first_cpu);
    else if (signal == SIGTRAP)
        complete_step(context);
    else
        note_fault(signal, details, context);
    has_begun = true;
    if (sequence->is_stepped)
        begin_step(context);
}

void trace_start(FaultHandler *elsewhere)
{
    enum { STATE_LEAF = 13 };
    static const int faults[] = {SIGILL, SIGFPE, SIGSEGV, SIGBUS, SIGTRAP};
    static uint8_t stack[1 << 18];
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    unsigned enabled, size, offset, unused;

    other_handler = elsewhere;
    __asm__("xgetbv" : "=a"(enabled) : "c"(0) : "rdx");
    for (unsigned i = AVX; i < COMPONENTS; i++) {
        __cpuid_count(STATE_LEAF, i, size, offset, unused, unused);
        components[i].offset = offset;
        components[i].pieces *= enabled >> i & 1;
    }
    assert_int_equal(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL), 0);
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_int_equal(sigaction(faults[i], &action, NULL), 0);
}

// The return from a handler loads all registers at once, but for the ID flag and %gs.
bool trace_record(Trace *result, const Sequence *program)
{
    sequence = program;
    sequence_load(sequence);
    result->count = 0;
    has_begun = false;
    trace = result;
    if (!sigsetjmp(finish, false))
        __asm__ volatile("wrgsbase %0; push %1; popf; ud2"
                         :
                         : "r"(sequence->first_cpu.gs_base), "r"(sequence->first_cpu.flags)
                         : "memory");
    trace = NULL;
    memcpy(result->storage.data, sequence->storage->data, sizeof result->storage.data);
    memcpy(result->storage.stack, sequence->storage->stack, sizeof result->storage.stack);
    return result->count < MOST_STEPS;
}
