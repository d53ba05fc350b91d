// The stacks that the core takes.
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/hooks/lazy_lines.h"
#include "memcheck-lite/state/bare_frames.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "plugin/hooks/hook.h"

// The core offers no way to give a merged error another stack than the current one.
HOOK(ExeContext *, vgPlain_record_ExeContext, ThreadId thread, Word first_ip_delta)
{
    ExeContext *imposed = errors_take_imposed_stack();
    return imposed ? imposed : __real_vgPlain_record_ExeContext(thread, first_ip_delta);
}

// The core unwinds nothing that lies above the thread's own stack, as a coroutine's does in our
// heap.
HOOK(void, vgPlain_stack_limits, Addr sp, Addr *lowest, Addr *highest)
{
    const Span *span = spans_find(&heap.spans, sp);

    if (span && span->slot_count) {
        *lowest = span->start;
        *highest = span->start + span->length - 1;
    } else {
        __real_vgPlain_stack_limits(sp, lowest, highest);
    }
}

// Where there are no tables the core would trust the frame pointer, which musl uses for data.
HOOK(Bool, vgPlain_use_CF_info, UnwindRegisters *registers, Addr lowest, Addr highest)
{
    lazy_lines_before_unwinding(registers->ip);
    return __real_vgPlain_use_CF_info(registers, lowest, highest) ||
           (objects_include_musl() && bare_frames_step(registers, lowest, highest));
}
