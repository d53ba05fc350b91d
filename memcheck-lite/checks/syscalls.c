#include "memcheck-lite/checks/syscalls.h"

#include "memcheck-lite/checks/ignored.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/memory.h"
#include "memcheck-lite/model/bytes.h"

static void report(CorePart part, ThreadId thread, const char *what, Addr address)
{
    ProblemKind kind = part == Vg_CoreTranslate ? PROBLEM_JUMP
                       : part == Vg_CoreSysCall || part == Vg_CoreSysCallArgInMem
                           ? PROBLEM_SYSCALL
                           : PROBLEM_CORE_ACCESS;

    if (!ignored_contains(address))
        errors_report(thread, (Problem){kind, address, .name = what});
}

static void check_buffer(CorePart part, ThreadId thread, const HChar *what, Addr start, SizeT size)
{
    uint64_t usable = memory_usable_length(start, size);

    if (usable < size)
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
            check_buffer(part, thread, what, start, next + 1 - start);
            return;
        }
    }
}

void syscalls_init(void)
{
    VG_(track_pre_mem_read)(check_buffer);
    VG_(track_pre_mem_write)(check_buffer);
    VG_(track_pre_mem_read_asciiz)(check_string);
}
