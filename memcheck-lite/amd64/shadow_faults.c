// A tuned test does not check the range of its address, so a wild pointer makes its load of shadow
// fault. A handler in front of the core's lets the test fail instead.
#include "memcheck-lite/amd64/test_code.h"
#include "plugin/core_private.h"

typedef void SignalHandler(Int number, vki_siginfo_t *info, struct vki_ucontext *context);

static SignalHandler *core_handler;

static void on_fault(Int number, vki_siginfo_t *info, struct vki_ucontext *context)
{
    struct vki_sigcontext *registers = &context->uc_mcontext;
    bool is_from_processor = info->si_code > 0;
    size_t length = is_from_processor && VG_(in_generated_code)
                        ? test_code_shadow_load_length((const uint8_t *)registers->rip)
                        : 0;

    if (!length) {
        core_handler(number, info, context);
        return;
    }
    registers->rax = UINT64_MAX;
    registers->rip += length;
}

Int __wrap_vgPlain_sigaction(Int number, const vki_sigaction_toK_t *action,
                             vki_sigaction_fromK_t *previous)
{
    SignalHandler *previous_handler = core_handler;
    vki_sigaction_toK_t ours;

    if (number == VKI_SIGSEGV && action && action->ksa_handler != VKI_SIG_DFL &&
        action->ksa_handler != VKI_SIG_IGN) {
        core_handler = (SignalHandler *)(void *)action->ksa_handler;
        ours = *action;
        ours.ksa_handler = (void *)on_fault;
        action = &ours;
    }
    Int result = __real_vgPlain_sigaction(number, action, previous);

    // The core asserts that it gets back what it set.
    if (previous && (void *)previous->ksa_handler == (void *)on_fault)
        previous->ksa_handler = (void *)previous_handler;
    return result;
}
