// The core does not grow the usual stack for a handler that has asked for an alternate one in vain,
// and then kills the program.
#include "plugin/signal_frames.h"

#include "plugin/hooks/hook.h"

void (*on_signal_frame)(ThreadId thread);

HOOK(void, vgPlain_sigframe_create, ThreadId thread, Bool is_on_signal_stack, Addr top,
     const vki_siginfo_t *info, const struct vki_ucontext *context, void *handler, UInt flags,
     const vki_sigset_t *mask, void *restorer)
{
    if (!is_on_signal_stack)
        flags &= ~VKI_SA_ONSTACK;
    __real_vgPlain_sigframe_create(thread, is_on_signal_stack, top, info, context, handler, flags,
                                   mask, restorer);
    if (on_signal_frame)
        on_signal_frame(thread);
}
