#include "memcheck-lite/ending.h"

#include "base/obstacles.h"
#include "base/text.h"
#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/leaks/report.h"
#include "memcheck-lite/leaks/xtrees.h"
#include "memcheck-lite/logs.h"
#include "memcheck-lite/result/result.h"
#include "memcheck-lite/state/ledger.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/objects.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/core_private.h"
#include "plugin/native.h"
#include "plugin/refusals.h"
#include "plugin/spawn.h"

#define EARLIER_ERRORS_OPTION "--errors-before-exec"

enum { MAIN_THREAD = 1 };

static uint64_t errors_before_exec;
static UInt errors_at_fork;
static bool follows_exec_for_status;

const Option ending_options[] = {
    {EARLIER_ERRORS_OPTION, "<count>", option_number, &errors_before_exec, .most = UINT32_MAX},
    {0},
};

// No suppression can hide it, and --error-exitcode sees it.
static void count_failure(const char *heading, bool shows)
{
    Problem problem = {PROBLEM_UNCHECKED, .detail = heading};
    errors_report_once(MAIN_THREAD, VG_(null_ExeContext)(), &problem, shows, true);
}

void ending_enter_fork_child(void)
{
    errors_at_fork = VG_(get_n_errs_found)();
    errors_before_exec = 0;
    errors_shown.count = 0;
}

static uint64_t own_errors(void)
{
    return errors_before_exec + VG_(get_n_errs_found)() - errors_at_fork;
}

// Only Valgrind can set the exit status, so a process that has failed stays under it.
void ending_before_syscall(UInt number)
{
    bool is_exec = number == __NR_execve || number == __NR_execveat;

    if (follows_exec_for_status) // The exec failed.
        VG_(clo_trace_children) = False;
    follows_exec_for_status =
        is_exec && VG_(clo_error_exitcode) != 0 && own_errors() && !VG_(clo_trace_children);
    if (follows_exec_for_status)
        VG_(clo_trace_children) = True;
}

static void print_heap_summary(void)
{
    const TotalUsage *total = &ledger_total;

    VG_(umsg)("HEAP SUMMARY:\n");
    VG_(umsg)("    in use at exit: %'lu bytes in %'lu blocks\n", total->live_bytes,
              total->live_blocks);
    VG_(umsg)("  total heap usage: %'lu allocs, %'lu frees, %'lu bytes allocated\n",
              total->allocations, total->frees, total->bytes_allocated);
    VG_(umsg)("         peak heap: %'lu bytes in %'lu blocks\n\n", total->peak_bytes,
              total->peak_blocks);
}

static void print_xml_heap_summary(void)
{
    const TotalUsage *total = &ledger_total;

    VG_(printf_xml)("<heap_summary>\n  <memory_in_use_at_exit>\n    <bytes>%'lu</bytes>\n"
                    "    <blocks>%'lu</blocks>\n  </memory_in_use_at_exit>\n",
                    total->live_bytes, total->live_blocks);
    VG_(printf_xml)("  <total_heap_usage>\n    <allocs>%'lu</allocs>\n    <frees>%'lu</frees>\n"
                    "    <bytes_allocated>%'lu</bytes_allocated>\n  </total_heap_usage>\n"
                    "</heap_summary>\n\n",
                    total->allocations, total->frees, total->bytes_allocated);
}

static bool has_shown_undefined_value(void)
{
    ARRAY_FOR_EACH (error, errors_shown)
        if (error->problem->is_undefined)
            return true;
    return false;
}

static void report_exit(const char *why_unchecked)
{
    bool is_chatty = VG_(clo_verbosity) > 0 && !VG_(clo_xml);
    LeakQuery query = leak_report_default_query();

    if (errors_before_exec) {
        if (!VG_(clo_xml))
            VG_(umsg)("This process had %'lu errors before it called exec; they count as one "
                      "here.\n\n",
                      errors_before_exec);
        count_failure("", false);
    }
    if (why_unchecked && !ledger_total.allocations)
        return;
    xtrees_write_memory_at_exit();
    if (is_chatty)
        print_heap_summary();
    else if (xml_takes_summaries())
        print_xml_heap_summary();
    heap_end_quarantine(&heap); // Makes room for the line tables that the report may read.
    bool prints_totals = VG_(clo_verbosity) || VG_(clo_xml) || VG_(clo_show_error_list);
    query.skips_totals = !prints_totals && !settings.wants_result;
    query.skims_reachable = !prints_totals && settings.is_result_compact;
    if (settings.writes_leak_tree) {
        query.tree_file = settings.leak_tree_file;
        query.shown_kinds = ALL_LEAK_KINDS;
    }
    if (settings.leak_check != LEAK_CHECK_OFF)
        leak_report(MAIN_THREAD, &query);
    else if (settings.wants_result)
        leak_report_silently(MAIN_THREAD);
    if (is_chatty && !settings.checks_accesses)
        VG_(umsg)("Accesses and uninitialised values were not checked.\n");
    else if (is_chatty && !settings.checks_definedness)
        VG_(umsg)("Uninitialised values were not checked.\n");
    else if (is_chatty && !settings.tracks_origins && has_shown_undefined_value())
        VG_(umsg)("Use --track-origins=yes to see where uninitialised values come from\n");
}

static void report_exec(Ending ending)
{
    if (VG_(get_n_errs_found)() > errors_at_fork && !VG_(clo_xml))
        VG_(show_all_errors)(VG_(clo_verbosity), False, VG_(clo_show_error_list));
    if (ending != ENDS_BY_TRACED_EXEC)
        return;
    options_pass_on(EARLIER_ERRORS_OPTION, text_decimal(own_errors()).text);
    if (follows_exec_for_status) {
        options_pass_on("--trace-children", "no");
        options_pass_on("--leak-check", "no");
    }
}

// The log already says so.
static void count_dead_end(const char *problem)
{
    count_failure(text_join(DEAD_END_PREFIX, problem, NULL), VG_(clo_xml));
}

void ending_give_up(const char *problem)
{
    if (!VG_(clo_xml))
        return;
    count_dead_end(problem);
    logs_finish(ENDS_BY_UNTRACED_EXEC);
}

void ending_report(Ending ending)
{
    const char *why_unchecked = objects_why_unchecked(ledger_total.allocations > 0);

    if (why_unchecked) {
        char *heading = text_join("The heap was not checked: ", why_unchecked, NULL);
        if (VG_(clo_xml))
            VG_(umsg)("%s\n", heading);
        count_failure(heading, true);
    }
    if (refusals_overruled_success())
        count_dead_end(refusals_overruled_success());
    // The heap of a child of posix_spawn is its parent's, whether or not it gets to exec.
    bool is_failed_spawn = ending == ENDS_BY_EXIT && spawn_borrows_memory();
    if (ending != ENDS_BY_EXIT)
        report_exec(ending);
    else if (!is_failed_spawn)
        report_exit(why_unchecked);
    native_print_share();
    result_write(is_failed_spawn ? ENDS_BY_UNTRACED_EXEC : ending, why_unchecked);
    logs_finish(ending);
}
