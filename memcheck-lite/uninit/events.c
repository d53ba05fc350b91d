#include "memcheck-lite/uninit/events.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/uninit/register_bits.h"
#include "memcheck-lite/uninit/values.h"

enum { BITS_COPY = 1, ORIGINS_COPY = 2 };

void events_before_register_read(ThreadId thread, const char *what, PtrdiffT offset, SizeT size)
{
    uint64_t bits = 0;
    Origin origin;

    VG_(get_shadow_regs_area)(thread, (UChar *)&bits, BITS_COPY, offset,
                              min_u64(size, sizeof bits));
    if (USUALLY(!bits))
        return;
    VG_(get_shadow_regs_area)(thread, (UChar *)&origin, ORIGINS_COPY,
                              offset - offset % REGISTER_WORD, sizeof origin);
    errors_report(thread, (Problem){PROBLEM_SYSCALL_REGISTER, .name = what, .origin = origin,
                                    .is_undefined = true});
}

void events_after_register_write(ThreadId thread, PtrdiffT offset, SizeT size)
{
    static const UChar zeros[sizeof(VexGuestArchState)];

    VG_(set_shadow_regs_area)(thread, BITS_COPY, offset, size, zeros);
}

static void after_write(CorePart part UNUSED, ThreadId thread UNUSED, Addr start, SizeT length)
{
    values_fill(start, length, 0, NO_ORIGIN);
}

static void on_signal_frame(Addr start, SizeT length, ThreadId thread UNUSED)
{
    values_poison(start, length, NO_ORIGIN);
}

static void on_signal_return(Addr start, SizeT length)
{
    values_poison(start, length, NO_ORIGIN);
}

void events_follow(void)
{
    VG_(track_post_mem_write)(after_write);
    VG_(track_new_mem_stack_signal)(on_signal_frame);
    VG_(track_die_mem_stack_signal)(on_signal_return);
}
