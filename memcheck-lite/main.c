// memcheck-lite: finds invalid accesses, bad frees, leaks and uses of uninitialised values. This
// file connects the core's events to the parts that handle them.
#include "grindkit_config.h"

#include "memcheck-lite/checks/instrument.h"
#include "memcheck-lite/ending.h"
#include "memcheck-lite/errors/describe.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/errors/stock_names.h"
#include "memcheck-lite/hooks/lazy_lines.h"
#include "memcheck-lite/intercepts/entry.h"
#include "memcheck-lite/intercepts/mimalloc.h"
#include "memcheck-lite/leaks/roots.h"
#include "memcheck-lite/logs.h"
#include "memcheck-lite/native/tuned.h"
#include "memcheck-lite/requests/requests.h"
#include "memcheck-lite/result/interim.h"
#include "memcheck-lite/result/result.h"
#include "memcheck-lite/result/system_calls.h"
#include "memcheck-lite/state/coroutines.h"
#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/foreign.h"
#include "memcheck-lite/state/io_rings.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unwind.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/syscalls.h"
#include "memcheck-lite/uninit/events.h"
#include "memcheck-lite/uninit/uninit.h"
#include "plugin/checkpoint.h"
#include "plugin/compat.h"
#include "plugin/dead_end.h"
#include "plugin/identity.h"
#include "plugin/ir.h"
#include "plugin/native.h"
#include "plugin/output.h"
#include "plugin/output_name.h"
#include "plugin/waits.h"

enum { TYPICAL_TRANSLATION_SIZE = 300, CORE_ARENA_REDZONE = 16 };

static void start(void)
{
    logs_start();
    settings_finish();
    waits_start();
    syscalls_start();
    if (settings.checks_accesses)
        instrument_start();
    memory_start();
    unwind_start();
    ledger_start();
    bool is_tuned = tuned_start();
    if (VG_(clo_verbosity) > 1)
        VG_(dmsg)("Checks: %s\n", is_tuned ? "tuned" : "portable");
    native_check_options();
    values_start(is_tuned && settings.checks_accesses);
    if (settings.checks_accesses)
        foreign_start();
    if (settings.checks_definedness)
        uninit_start();
    result_start();
    dead_end_call_first(ending_give_up);
}

static IRSB *add_checks(const VgCallbackClosure *origin, IRSB *block)
{
    if (!settings.checks_accesses)
        return block;
    return settings.checks_definedness ? uninit_instrument(origin, block)
                                       : instrument_accesses(block);
}

// The engine enters the routines itself.
static IRSB *instrument(const VgCallbackClosure *origin, IRSB *block)
{
    if (native_is_running())
        return add_checks(origin, block);
    IRSB *replacement = entry_replace(origin, block);
    return replacement ? replacement : entry_add_prelude(origin, add_checks(origin, block));
}

static void in_fork_child(ThreadId thread)
{
    stack_enter_fork_child(thread);
    logs_enter_fork_child();
    ending_enter_fork_child();
    ledger_enter_fork_child();
    checkpoint_disown();
    result_enter_fork_child();
}

static void before_syscall(UInt number, const UWord *arguments)
{
    if (settings.wants_result)
        system_calls_before(VG_(get_running_tid)(), number, arguments);
    if (number == __NR_exit)
        roots_note_thread_exit(VG_(get_running_tid)());
    if (settings.checks_definedness)
        io_rings_before_syscall(VG_(get_running_tid)(), number, arguments);
    lazy_lines_before_syscall(number);
    ending_before_syscall(number);
}

static void before_running(ThreadId thread, ULong blocks UNUSED)
{
    waits_restore_registers(thread);
    interim_write_if_due();
    entry_resume();
    ledger_enter_thread(thread);
    fences_enter_thread(thread);
    stack_enter_thread(thread);
    if (settings.checks_definedness)
        events_enter_thread(thread);
}

static void on_thread_start(ThreadId thread)
{
    roots_note_thread_start(thread);
    stack_start_thread(thread);
}

static void on_thread_end(ThreadId thread)
{
    ledger_end_thread(thread);
    fences_end_thread(thread);
    stack_end_thread(thread);
    mimalloc_end_thread(thread);
}

static void after_running(ThreadId thread UNUSED, ULong blocks UNUSED)
{
    memory_forget_probes();
}

static void on_unmap(Addr start, SizeT length)
{
    coroutines_forget(start, length);
    fences_forget(start, length);
    io_rings_forget(start, length);
    values_reset(start, length);
    roots_forget_finished_stacks(start, start + length);
    unwind_forget_stack_bounds();
}

static void on_map(Addr start, SizeT length, Bool reads UNUSED, Bool writes UNUSED,
                   Bool runs UNUSED, ULong object UNUSED)
{
    uninit_admit_mapping(start, length);
    foreign_allow(start, length);
    on_unmap(start, length);
}

static void on_remap(Addr from, Addr to, SizeT length)
{
    uninit_admit_mapping(to, length);
    foreign_allow(to, length);
    on_unmap(to, length);
    coroutines_forget(from, length);
    if (settings.checks_definedness)
        values_move(to, from, length);
}

static void on_protect(Addr start, SizeT length, Bool reads, Bool writes, Bool runs UNUSED)
{
    if (reads || writes)
        fences_forget(start, length);
    roots_note_protection(start, length, writes);
    unwind_forget_stack_bounds();
}

static void describe_for_debugger(DiEpoch epoch UNUSED, Addr address)
{
    describe_print(address);
}

// Suppressions and XML readers go by Memcheck's name.
static void pose_as_memcheck(void)
{
    VG_(details_name)(STOCK_TOOL_NAME);
    VG_(details_version)("lite " PACKAGE_VERSION);
    VG_(clo_toolname) = "memcheck";
    VG_(clo_read_inline_info) = True;
    VG_(clo_keep_debuginfo) = True;
}

static void declare_needs(void)
{
    compat_needs_core_errors();
    VG_(needs_xml_output)();
    VG_(needs_libc_freeres)();
    VG_(needs_cxx_freeres)();
    VG_(needs_client_requests)(requests_serve);
    VG_(needs_info_location)(describe_for_debugger);
    // For the core's help and for programs that ask. Our preload never calls back.
    VG_(needs_malloc_replacement)(NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL,
                                  NULL, NULL, NULL, CORE_ARENA_REDZONE);
}

static void follow_events(void)
{
    VG_(track_start_client_code)(before_running);
    VG_(track_stop_client_code)(after_running);
    VG_(track_pre_thread_first_insn)(on_thread_start);
    VG_(track_pre_thread_ll_exit)(on_thread_end);
    VG_(track_new_mem_mmap)(on_map);
    VG_(track_copy_mem_remap)(on_remap);
    VG_(track_die_mem_munmap)(on_unmap);
    VG_(track_change_mem_mprotect)(on_protect);
}

static void before_signal(ThreadId thread)
{
    waits_restore_registers(thread);
    if (VG_(in_generated_code) &&native_leaves_code_to_vex())
        instruction_mend_fault(thread);
    stack_before_signal(thread);
}

static void introduce(void)
{
    static const Identity identity = {"memcheck-lite", "memcheck", "a fast memory error detector",
                                      "also write errors, leaks and the heap profile as JSON"};
    static const Lifecycle lifecycle = {
        .start = start,
        .instrument = instrument,
        .in_fork_child = in_fork_child,
        .before_signal = before_signal,
        .before_threads_end = roots_freeze,
        .before_syscall = before_syscall,
        .after_syscall = io_rings_after_syscall,
        .finish = ending_report,
    };

    identity_declare(&identity);
    pose_as_memcheck();
    VG_(details_avg_translation_sizeB)(TYPICAL_TRANSLATION_SIZE);
    settings_add_options();
    output_name_add_synonym(
        "--heap-out-file",
        "write the heap profile, with errors and leaks [in grindkit heap, heap.out.%p]");
    output_add_options();
    checkpoint_add_options("write a numbered result so often while it runs [0: never]");
    native_add_options();
    options_add(logs_options);
    options_add(ending_options);
    lifecycle_init(&lifecycle);
    declare_needs();
    errors_init();
    lazy_lines_init();
    follow_events();
}

VG_DETERMINE_INTERFACE_VERSION(introduce)
