#include "plugin/region.h"

#include "base/map.h"
#include "base/milestones.h"
#include "plugin/core_private.h"
#include "plugin/ir.h"
#include "plugin/milestones.h"
#include "plugin/native.h"
#include "plugin/options.h"
#include "plugin/scratch.h"
#include "plugin/thread_slots.h"
#include "plugin/watch.h"

bool region_measures_now = true;

static RegionSwitch *before_switch;
static bool is_instrumenting = true, collects_at_start = true;
static bool uses_collection, is_confined;
static bool *collects;            // By thread.
static unsigned *left_out_depths; // By thread: how many --leave-out functions it is in.
static unsigned *named_depths;    // By thread: how many named regions it is in.

static void follow(ThreadId thread, RegionCause cause)
{
    bool measures = is_instrumenting && collects[thread] && !left_out_depths[thread] &&
                    (!is_confined || named_depths[thread]);

    if (measures == region_measures_now)
        return;
    before_switch(cause);
    region_measures_now = measures;
    scratch_write(SCRATCH_WEIGHT, measures);
    native_set_counting(measures);
}

static void toggle(ThreadId thread, RegionCause cause)
{
    collects[thread] = !collects[thread];
    follow(thread, cause);
}

static void toggle_on_entry(Watch *watch, const WatchedCall *call)
{
    static Map entered;

    if (!map_get(&entered, (uintptr_t)watch, 0)) {
        map_put(&entered, (uintptr_t)watch, 0, watch);
        milestones_note(MILESTONE_REGION, watch->pattern);
    }
    toggle(call->thread, REGION_BY_ENTRY);
}

static void toggle_on_exit(Watch *watch UNUSED, const WatchedCall *call, bool has_returned UNUSED,
                           uint64_t result UNUSED)
{
    toggle(call->thread, REGION_BY_EXIT);
}

static const char *option_toggle(const Option *option, const char *pattern)
{
    collects_at_start = false;
    uses_collection = true;
    return option_watch(option, pattern);
}

static void leave_out_on_entry(Watch *watch UNUSED, const WatchedCall *call)
{
    left_out_depths[call->thread]++;
    follow(call->thread, REGION_BY_ENTRY);
}

static void leave_out_on_exit(Watch *watch UNUSED, const WatchedCall *call,
                              bool has_returned UNUSED, uint64_t result UNUSED)
{
    left_out_depths[call->thread]--;
    follow(call->thread, REGION_BY_EXIT);
}

// The gate's own. A toggle would not do: it counts the function wherever collection is off.
static const char *option_leave_out(const Option *option, const char *pattern)
{
    uses_collection = true;
    return option_watch(option, pattern);
}

void region_confine_to_named(void)
{
    uses_collection = is_confined = true;
}

void region_enter_named(ThreadId thread)
{
    named_depths[thread]++;
    follow(thread, REGION_BY_ENTRY);
}

void region_leave_named(ThreadId thread)
{
    named_depths[thread]--;
    follow(thread, REGION_BY_EXIT);
}

void region_init(RegionSwitch *callback)
{
    static Watch toggle_watch = {
        .on_entry = toggle_on_entry, .on_exit = toggle_on_exit, .is_inherited = true};
    static Watch leave_out_watch = {.on_entry = leave_out_on_entry, .on_exit = leave_out_on_exit};
    static const Option table[] = {
        {"--instr-at-start", "no|yes", option_flag, &is_instrumenting,
         .help = "no: wait for a client request to start [yes]"},
        {"--instr-atstart", "no|yes", option_flag, &is_instrumenting, .help = NULL},
        {"--collect-atstart", "no|yes", option_flag, &collects_at_start,
         .help = "no: count only after a toggle [yes]"},
        {"--toggle-collect", "<function>", option_toggle, &toggle_watch,
         .help = "count only within this function; * and ? are wildcards"},
        {"--leave-out", "<function>", option_leave_out, &leave_out_watch, .help = NULL},
        {0},
    };

    before_switch = callback;
    options_add(table);
}

void region_start(void)
{
    collects = thread_table_new(sizeof *collects);
    left_out_depths = thread_table_new(sizeof *left_out_depths);
    named_depths = thread_table_new(sizeof *named_depths);
    collects[VG_INVALID_THREADID] = collects_at_start; // The creator of the first thread.
    uses_collection |= !collects_at_start;
    region_measures_now = is_instrumenting && collects_at_start && !is_confined;
    scratch_write(SCRATCH_WEIGHT, region_measures_now);
}

bool region_is_instrumenting(void)
{
    return is_instrumenting;
}

bool region_always_measures(void)
{
    return is_instrumenting && !uses_collection;
}

IRExpr *region_emit_weight(IRSB *out)
{
    if (uses_collection && is_instrumenting)
        return scratch_emit_read(out, SCRATCH_WEIGHT);
    return ir_word(is_instrumenting);
}

IRExpr *region_emit_weight_if(IRSB *out, IRExpr *condition)
{
    IRExpr *holds = ir_bind(out, IRExpr_Unop(Iop_1Uto64, condition));

    if (region_always_measures())
        return holds;
    return ir_binary(out, Iop_And64, holds, region_emit_weight(out));
}

void region_run_thread(ThreadId thread)
{
    follow(thread, REGION_BY_THREAD);
}

void region_create_thread(ThreadId parent, ThreadId child)
{
    collects[child] = collects[parent];
    left_out_depths[child] = 0;
    named_depths[child] = named_depths[parent];
}

static void translate_afresh(void)
{
    native_discard_all();
    VG_(discard_translations)(1, ~(SizeT)0 - 1, "grindkit");
}

void region_set_instrumenting(ThreadId thread, bool wanted)
{
    if (wanted == is_instrumenting)
        return;
    translate_afresh();
    is_instrumenting = wanted;
    follow(thread, REGION_BY_REQUEST);
}

void region_toggle_collection(ThreadId thread)
{
    if (!uses_collection)
        translate_afresh();
    uses_collection = true;
    toggle(thread, REGION_BY_REQUEST);
}
