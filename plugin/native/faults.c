#include "plugin/native/faults.h"

#include "base/host.h"
#include "engine/run.h"
#include "plugin/amd64/faults.h"
#include "plugin/native/host.h"
#include "plugin/system.h"
#include "plugin/thread_slots.h"

// The core may go on to print stack traces and to write a core dump.
enum { HANDLER_STACK_SIZE = 256 << 10 };

static struct {
    void *start;
    bool is_installed;
} * handler_stacks; // By thread.

static struct {
    vki_siginfo_t info;
    struct vki_ucontext context;
} fault;

void faults_start(void)
{
    handler_stacks = thread_table_new(sizeof *handler_stacks);
}

void faults_create_thread(ThreadId thread)
{
    handler_stacks[thread].is_installed = false;
}

// The kernel's setting is ours alone: the core only simulates the program's.
void faults_enter_thread(ThreadId thread)
{
    if (USUALLY(handler_stacks[thread].is_installed))
        return;
    if (!handler_stacks[thread].start)
        handler_stacks[thread].start = host_resize(NULL, HANDLER_STACK_SIZE);
    vki_stack_t stack = {.ss_sp = handler_stacks[thread].start, .ss_size = HANDLER_STACK_SIZE};
    SYSTEM_CALL(sigaltstack, (UWord)&stack);
    handler_stacks[thread].is_installed = true;
}

bool native_catch_fault(const vki_siginfo_t *info, struct vki_ucontext *context)
{
    Addr ip = context->uc_mcontext.rip, address = (Addr)info->_sifields._sigfault._addr;

    if (info->si_signo == VKI_SIGSEGV && engine_is_at_shadow_access(ip) &&
        native_hooks->map_shadow(address))
        return true;
    if (!engine_catch_fault(&context->uc_mcontext.rip))
        return false;
    fault.info = *info;
    fault.context = *context;
    return true;
}

void faults_deliver(void)
{
    Int number = fault.info.si_signo;

    if (number == VKI_SIGFPE || number == VKI_SIGILL)
        fault.info._sifields._sigfault._addr = (void *)engine_cpu.ip;
    core_fault_handler(number, &fault.info, &fault.context);
}

size_t native_operand_size(Addr address)
{
    Decoded instruction;

    native_decode(&instruction, address);
    if (instruction.flow == FLOW_UNKNOWN || !instruction.access)
        return 0;
    return instruction.access_size ? instruction.access_size : 1;
}
