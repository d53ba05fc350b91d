#include "plugin/native/faults.h"

#include "base/host.h"
#include "engine/run.h"
#include "plugin/system.h"

// The core may go on to print stack traces and to write a core dump.
enum { HANDLER_STACK_SIZE = 256 << 10 };

SignalHandler *faults_core_handler;

static void **handler_stacks; // By thread.

static struct {
    Int number;
    vki_siginfo_t info;
    struct vki_ucontext context;
} fault;

// The kernel's setting is ours alone: the core only simulates the program's.
static void give_thread_a_handler_stack(ThreadId thread)
{
    if (!handler_stacks[thread])
        handler_stacks[thread] = host_resize(NULL, HANDLER_STACK_SIZE);
    vki_stack_t stack = {.ss_sp = handler_stacks[thread], .ss_size = HANDLER_STACK_SIZE};
    SYSTEM_CALL(sigaltstack, (UWord)&stack);
}

void faults_start(void)
{
    handler_stacks = host_alloc(VG_N_THREADS * sizeof *handler_stacks);
    VG_(track_pre_thread_first_insn)(give_thread_a_handler_stack);
}

void faults_handler(Int number, vki_siginfo_t *info, struct vki_ucontext *context)
{
    bool is_from_processor = info->si_code > 0;

    if (!is_from_processor || !engine_catch_fault(&context->uc_mcontext.rip)) {
        faults_core_handler(number, info, context);
        return;
    }
    fault.number = number;
    fault.info = *info;
    fault.context = *context;
}

void faults_deliver(void)
{
    if (fault.number == VKI_SIGFPE || fault.number == VKI_SIGILL)
        fault.info._sifields._sigfault._addr = (void *)engine_cpu.ip;
    faults_core_handler(fault.number, &fault.info, &fault.context);
}
