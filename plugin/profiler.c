#include "plugin/profiler.h"

#include "base/profile_syntax.h"
#include "plugin/checkpoint.h"
#include "plugin/core_private.h"
#include "plugin/dumps.h"
#include "plugin/inlining.h"
#include "plugin/instruction.h"
#include "plugin/monitor.h"
#include "plugin/native.h"
#include "plugin/requests.h"
#include "plugin/scratch.h"
#include "plugin/waits.h"
#include "plugin/watch.h"

static const Profiler *tool;

// After a fault, the instruction pointer must tell how far the stretch got: it has to be exact at
// each access, and no address may occur twice, as it would in an unrolled loop.
static void keep_faults_traceable(void)
{
    VexControl *vex = &VG_(clo_vex_control);

    if (vex->iropt_register_updates_default == VexRegUpdSpAtMemAccess)
        vex->iropt_register_updates_default = VexRegUpdUnwindregsAtMemAccess;
    if (VG_(clo_px_file_backed) == VexRegUpdSpAtMemAccess)
        VG_(clo_px_file_backed) = VexRegUpdUnwindregsAtMemAccess;
    vex->iropt_unroll_thresh = 0;
}

static void start(void)
{
    keep_faults_traceable();
    region_start();
    waits_start();
    tool->start();
    native_check_options();
    output_open();
}

static IRSB *instrument(const VgCallbackClosure *origin, IRSB *in)
{
    IRSB *out = tool->instrument(origin, watch_instrument_entry(origin, in));

    watch_instrument_exit(out);
    return out;
}

static void create_thread(ThreadId parent, ThreadId child)
{
    region_create_thread(parent, child);
    watch_create_thread(parent, child);
    if (tool->on_thread_create)
        tool->on_thread_create(parent, child);
}

static void before_syscall(UInt number, const UWord *arguments)
{
    if (checkpoint_is_due_before_syscall(number, arguments))
        dumps_write_checkpoint();
    if (tool->before_syscall)
        tool->before_syscall(number, arguments);
}

static void before_signal(ThreadId thread)
{
    waits_restore_registers(thread);
    if (!native_is_running() && VG_(in_generated_code))
        instruction_mend_fault(thread);
    if (tool->before_signal)
        tool->before_signal(thread);
}

static void enter_generated_code(ThreadId thread, ULong blocks_run UNUSED)
{
    waits_restore_registers(thread);
    if (checkpoint_is_due())
        dumps_write_checkpoint();
    region_run_thread(thread);
    watch_run_thread(thread);
    tool->before_run(thread);
    if (!native_is_running())
        scratch_enter(thread);
}

static void leave_generated_code(ThreadId thread, ULong blocks_run UNUSED)
{
    scratch_leave();
    stretches_settle_trap(thread);

    // So that a batch is of one thread, and meets the memory map as it was.
    tool->accounting.catch_up();
}

static void start_afresh(ThreadId survivor)
{
    stretches_settle();
    tool->zero_counts(survivor);
    dumps_restart_in_child();
}

static void finish(Ending ending)
{
    dumps_write_last(ending);
    watch_warn_of_unused_patterns();
    native_print_share();
    if (VG_(clo_verbosity) > 0) {
        tool->print_summary();
        VG_(umsg)("\n");
        VG_(umsg)("Profile: %s\n", output_path());
    }
}

void profiler_init(const Profiler *profiler)
{
    static Lifecycle lifecycle = {
        .start = start,
        .instrument = instrument,
        .on_thread_create = create_thread,
        .in_fork_child = start_afresh,
        .on_fault = stretches_settle_fault,
        .before_signal = before_signal,
        .before_syscall = before_syscall,
        .finish = finish,
    };

    tool = profiler;
    lifecycle.after_syscall = tool->after_syscall;
    lifecycle_init(&lifecycle);
    output_add_options();
    inlining_add_options();
    native_add_options();
    region_init(tool->before_region_switch);
    dumps_init(&(OutputContents){tool->write_header, tool->write_body}, tool->start_part);
    requests_init();
    monitor_init(tool->write_status);
    stretches_init(&tool->accounting);
    VG_(track_start_client_code)(enter_generated_code);
    VG_(track_stop_client_code)(leave_generated_code);
}

void profiler_write_command(Writer *writer)
{
    if (dumps_trigger())
        profile_write_field(writer, "desc: Trigger: ", dumps_trigger());
    writer_text(writer, "cmd: ");
    profile_write_text(writer, VG_(args_the_exename));
    for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_client)); i++) {
        writer_char(writer, ' ');
        profile_write_text(writer, *(char **)VG_(indexXA)(VG_(args_for_client), i));
    }
    writer_char(writer, '\n');
}
