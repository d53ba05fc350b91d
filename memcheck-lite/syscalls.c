#include "memcheck-lite/syscalls.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/model/bytes.h"
#include "memcheck-lite/result/system_calls.h"
#include "memcheck-lite/state/guards.h"
#include "memcheck-lite/state/ignored.h"
#include "memcheck-lite/state/io_rings.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unwind.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/uninit/events.h"

static ProblemKind kind_for(CorePart part)
{
    if (part == Vg_CoreSysCall || part == Vg_CoreSysCallArgInMem)
        return PROBLEM_SYSCALL;
    return part == Vg_CoreTranslate ? PROBLEM_JUMP : PROBLEM_CORE_ACCESS;
}

static void report(CorePart part, ThreadId thread, const char *what, Addr address)
{
    Problem problem = {kind_for(part), address, .name = what};

    if (ignored_contains(address) || io_rings_notice_access(address))
        return;
    ExeContext *where = problem.kind == PROBLEM_JUMP ? unwind_after_invalid_call(thread) : NULL;
    if (where)
        errors_report_at(thread, where, problem);
    else
        errors_report(thread, problem);
}

static void check_output(CorePart part, ThreadId thread, const HChar *what, Addr start, SizeT size)
{
    guards_drop(start, size);
    // A signal's frame is meant to go below the stack pointer.
    uint64_t usable = part == Vg_CoreSignal
                          ? shadow_allowed_length(&shadow, start, memory_mapped_length(start, size))
                          : memory_usable_length(start, size);

    if (usable < size)
        report(part, thread, what, start + usable);
}

// Only the first bad byte is reported.
static void check_input(CorePart part, ThreadId thread, const HChar *what, Addr start, SizeT size)
{
    uint64_t usable = memory_usable_length(start, size);
    uint64_t defined = settings.checks_definedness ? values_defined_length(start, usable) : usable;

    if (defined < usable && part != Vg_CoreTranslate)
        errors_report(thread,
                      (Problem){kind_for(part), start + defined, .name = what,
                                .origin = values_origin(start + defined), .is_undefined = true});
    else if (usable < size)
        report(part, thread, what, start + usable);
}

static void check_string(CorePart part, ThreadId thread, const HChar *what, Addr start)
{
    for (Addr next = start;;) {
        uint64_t rest_of_page = PAGE_BYTES - next % PAGE_BYTES;
        if (!VG_(am_is_valid_for_client)(next, 1, VKI_PROT_READ)) {
            report(part, thread, what, next);
            return;
        }
        uint64_t length = bytes_find((const uint8_t *)next, 0, rest_of_page);
        next += length;
        if (length < rest_of_page) {
            check_input(part, thread, what, start, next + 1 - start);
            return;
        }
    }
}

static void after_register_write(CorePart part, ThreadId thread, PtrdiffT offset, SizeT size)
{
    if (settings.checks_definedness)
        events_after_register_write(thread, offset, size);
    if (part == Vg_CoreSysCall && offset == SYSCALL_RESULT_OFFSET && settings.wants_result)
        system_calls_after(thread);
}

void syscalls_start(void)
{
    VG_(track_post_reg_write)(after_register_write);
    if (!settings.checks_accesses)
        return;
    VG_(track_pre_mem_read)(check_input);
    VG_(track_pre_mem_write)(check_output);
    VG_(track_pre_mem_read_asciiz)(check_string);
}
