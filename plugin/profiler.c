#include "plugin/profiler.h"

#include "base/profile_syntax.h"
#include "plugin/scratch.h"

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
    tool->start();
    output_open();
}

static void enter_generated_code(ThreadId thread, ULong blocks_run UNUSED)
{
    if (tool->before_run)
        tool->before_run(thread);
    scratch_enter(thread);
}

static void leave_generated_code(ThreadId thread, ULong blocks_run UNUSED)
{
    scratch_leave();
    stretches_settle_trap(thread);
}

static void start_afresh(ThreadId survivor)
{
    stretches_settle();
    tool->zero_counts(survivor);
    output_reopen();
}

static void finish(Ending ending)
{
    stretches_settle();
    output_finish(ending, tool->write_header, tool->write_body);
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
        .in_fork_child = start_afresh,
        .on_fault = stretches_settle_fault,
        .finish = finish,
    };

    tool = profiler;
    lifecycle.instrument = tool->instrument;
    lifecycle.before_signal = tool->before_signal;
    lifecycle_init(&lifecycle);
    output_add_options();
    stretches_init(&tool->accounting);
    VG_(track_start_client_code)(enter_generated_code);
    VG_(track_stop_client_code)(leave_generated_code);
}

void profiler_write_command(Writer *writer)
{
    writer_text(writer, "cmd: ");
    profile_write_text(writer, VG_(args_the_exename));
    for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_client)); i++) {
        writer_char(writer, ' ');
        profile_write_text(writer, *(char **)VG_(indexXA)(VG_(args_for_client), i));
    }
    writer_char(writer, '\n');
}
