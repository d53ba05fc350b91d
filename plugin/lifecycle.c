#include "plugin/lifecycle.h"

#include "base/milestones.h"
#include "plugin/announcement.h"
#include "plugin/core_private.h"
#include "plugin/file_limit.h"
#include "plugin/identity.h"
#include "plugin/instruction.h"
#include "plugin/milestones.h"
#include "plugin/native.h"
#include "plugin/options.h"
#include "plugin/own_program.h"
#include "plugin/refusals.h"
#include "plugin/sanitized.h"
#include "plugin/spawn.h"
#include "plugin/thread_slots.h"

static const Lifecycle *plugin;
static const VexGuestLayout *guest_layout;

// Differs from ENDS_BY_EXIT while the core is working on an exec.
static Ending ending = ENDS_BY_EXIT;

static void start(void)
{
    options_print_warnings();
    if (VG_(clo_vex_control).guest_chase) {
        const char *name = identity()->name;
        VG_(umsg)("Warning: %s ignores --vex-guest-chase=yes, which falsifies results\n", name);
        VG_(clo_vex_control).guest_chase = False;
    }
    plugin->start();
}

static IRSB *instrument(VgCallbackClosure *origin, IRSB *block, const VexGuestLayout *layout,
                        const VexGuestExtents *extents UNUSED, const VexArchInfo *host UNUSED,
                        IRType guest_word UNUSED, IRType host_word UNUSED)
{
    guest_layout = layout;
    milestones_before_block(origin->tid, origin->nraddr);
    instruction_mend_block_end(block);
    return plugin->instrument(origin, block);
}

const VexGuestLayout *lifecycle_guest_layout(void)
{
    return guest_layout;
}

static void finish(Int exit_code UNUSED)
{
    announce_if_portable();
    refusals_explain();
    plugin->finish(ENDS_BY_EXIT);
}

// Other signals wait until the thread is between blocks.
static void notice_fault(void)
{
    if (plugin->on_fault && VG_(in_generated_code))
        plugin->on_fault(VG_(get_running_tid)());
}

static void before_signal(ThreadId thread, Int number UNUSED, Bool alternate_stack UNUSED)
{
    notice_fault();
    if (plugin->before_signal)
        plugin->before_signal(thread);
}

static void before_syscall(ThreadId thread, UInt number, UWord *arguments, UInt count UNUSED)
{
    milestones_before_syscall(thread, number, arguments);
    sanitized_before_syscall(thread, number, arguments);
    refusals_before_syscall(thread, number, arguments);
    if (plugin->before_syscall)
        plugin->before_syscall(number, arguments);
    spawn_before_syscall(thread, number, arguments);
    file_limit_before_syscall(number, arguments);
}

static void after_syscall(ThreadId thread, UInt number, UWord *arguments, UInt count UNUSED,
                          SysRes result)
{
    refusals_after_syscall(number, arguments, result);
    file_limit_after_syscall(result);
    spawn_after_syscall(result);
    thread_slots_after_syscall();
    ending = ENDS_BY_EXIT;
    if (plugin->after_syscall)
        plugin->after_syscall(thread);
}

static void create_thread(ThreadId parent, ThreadId child)
{
    native_create_thread(parent, child);
    if (plugin->on_thread_create)
        plugin->on_thread_create(parent, child);
}

void lifecycle_expect(Ending exec)
{
    ending = exec;
}

// Writing results here, not before the system call, spares a search of PATH from writing them once
// for each folder.
void lifecycle_before_threads_end(ThreadId survivor)
{
    notice_fault();
    spawn_before_end();
    if (plugin->before_threads_end)
        plugin->before_threads_end(survivor);
    if (ending != ENDS_BY_EXIT) {
        milestones_note(MILESTONE_EXEC, "");
        announce_if_portable();
        plugin->finish(ending);
        file_limit_pass_on(ending == ENDS_BY_TRACED_EXEC);
    }
    if (ending == ENDS_BY_TRACED_EXEC)
        own_program_pass_on();
}

void lifecycle_init(const Lifecycle *lifecycle)
{
    plugin = lifecycle;
    milestones_add_options();
    refusals_add_options();
    thread_slots_raise_default();

    // Chasing merges `a && b` into one block, and so counts instructions that never ran.
    VG_(clo_vex_control).guest_chase = False;
    VG_(basic_tool_funcs)(start, instrument, finish);
    VG_(needs_syscall_wrapper)(before_syscall, after_syscall);
    VG_(track_pre_deliver_signal)(before_signal);
    VG_(track_pre_thread_ll_create)(create_thread);
    if (plugin->in_fork_child)
        VG_(atfork)(NULL, NULL, plugin->in_fork_child);
}
