#include "memcheck-lite/uninit/events.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/registers.h"
#include "memcheck-lite/state/values.h"
#include "plugin/thread_slots.h"

enum { BITS_COPY = 1, ORIGINS_COPY = 2 };

static bool *is_entering_handler; // By thread.

static void before_register_read(CorePart part UNUSED, ThreadId thread, const HChar *what,
                                 PtrdiffT offset, SizeT size)
{
    uint64_t bits = 0;
    Origin origin;

    VG_(get_shadow_regs_area)(thread, (UChar *)&bits, BITS_COPY, offset,
                              min_u64(size, sizeof bits));
    if (USUALLY(!bits))
        return;
    VG_(get_shadow_regs_area)(thread, (UChar *)&origin, ORIGINS_COPY, offset - offset % WORD_BYTES,
                              sizeof origin);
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

static void on_signal_frame(Addr start, SizeT length, ThreadId thread)
{
    values_poison(start, length, NO_ORIGIN);
    is_entering_handler[thread] = UNANNOUNCED_HANDLER_REGISTERS != 0;
}

// By now the core has put the interrupted code's definedness in the signal frame.
void events_enter_thread(ThreadId thread)
{
    if (!is_entering_handler[thread])
        return;
    is_entering_handler[thread] = false;
    for (Int i = 0; i < GENERAL_REGISTER_COUNT; i++)
        if (UNANNOUNCED_HANDLER_REGISTERS >> i & 1)
            events_after_register_write(thread, GENERAL_REGISTERS_OFFSET + i * WORD_BYTES,
                                        WORD_BYTES);
}

static void on_signal_return(Addr start, SizeT length)
{
    values_poison(start, length, NO_ORIGIN);
}

void events_follow(void)
{
    is_entering_handler = thread_table_new(sizeof *is_entering_handler);
    VG_(track_pre_reg_read)(before_register_read);
    VG_(track_post_mem_write)(after_write);
    VG_(track_new_mem_stack_signal)(on_signal_frame);
    VG_(track_die_mem_stack_signal)(on_signal_return);
}
