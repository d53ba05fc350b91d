#include "plugin/watch.h"

#include "base/array.h"
#include "base/map.h"
#include "plugin/instruction.h"
#include "plugin/ir.h"
#include "plugin/scratch.h"
#include "plugin/thread_slots.h"

// The stack pointer of a frame that is never left.
static const Addr FOR_GOOD = UINT64_MAX;

typedef struct {
    Addr sp; // At entry, less UNPUSHED_BYTES; 0 if the watch is not open.
    WatchedCall call;
    uint64_t opening_order;
    bool is_on_signal_stack;
} Frame;

struct WatchChoices {
    size_t count;
    const void *by_watch[];
};

static ARRAY(Watch *) watches;
static uint64_t openings;
static Frame **frames_by_thread; // One for each watch.

void watch_add(Watch *watch)
{
    ARRAY_PUSH(watches, watch);
}

static const void *choose_by_pattern(Watch *watch, Addr address)
{
    return pattern_selects(watch->functions, address) ? (const void *)address : NULL;
}

const Watch *watch_functions(const Watch *model, const char *option, const char *pattern)
{
    Watch *watch = host_alloc(sizeof *watch);

    *watch = *model;
    watch->choose = choose_by_pattern;
    watch->option = option;
    watch->pattern = pattern;
    watch->functions = pattern_new(pattern);
    watch_add(watch);
    return watch;
}

const char *option_watch(const Option *option, const char *value)
{
    if (!*value)
        return "Give the name of a function.";
    watch_functions(option->target, option->name, value);
    return NULL;
}

void watch_warn_of_unused_patterns(void)
{
    ARRAY_FOR_EACH (entry, watches) {
        const Watch *watch = *entry;
        if (watch->pattern && !watch->has_matched)
            VG_(umsg)
        ("Warning: no function that ran matches %s=%s\n", watch->option, watch->pattern);
    }
}

static Frame *frames_of(ThreadId thread)
{
    if (!frames_by_thread)
        frames_by_thread = thread_table_new(sizeof(Frame *));
    if (!frames_by_thread[thread])
        frames_by_thread[thread] = host_alloc(watches.count * sizeof(Frame));
    return frames_by_thread[thread];
}

bool watch_is_open(const Watch *watch, ThreadId thread)
{
    for (size_t i = 0; i < watches.count; i++)
        if (watches.items[i] == watch)
            return frames_of(thread)[i].sp;
    return false;
}

// The index of the open watch that will close first, or the number of watches.
static size_t innermost(const Frame *frames)
{
    size_t found = watches.count;

    for (size_t i = 0; i < watches.count; i++)
        if (frames[i].sp &&
            (found == watches.count || frames[i].opening_order > frames[found].opening_order))
            found = i;
    return found;
}

// Generated code calls watch_on_stack_risen when the stack pointer is above the scratch word. A
// jump out of a handler on its own stack may also go down, so there every jump is looked at.
void watch_run_thread(ThreadId thread)
{
    if (!watches.count)
        return;
    const Frame *frames = frames_of(thread);
    size_t index = innermost(frames);
    if (index == watches.count)
        scratch_write(SCRATCH_WATCHED_SP, FOR_GOOD);
    else
        scratch_write(SCRATCH_WATCHED_SP, frames[index].is_on_signal_stack ? 0 : frames[index].sp);
}

void watch_create_thread(ThreadId parent, ThreadId child)
{
    for (size_t i = 0; i < watches.count; i++) {
        bool is_open = watches.items[i]->is_inherited && frames_of(parent)[i].sp;
        frames_of(child)[i] = (Frame){.sp = is_open ? FOR_GOOD : 0};
    }
}

static bool is_on_signal_stack(ThreadId thread, Addr sp)
{
    return sp - VG_(thread_get_altstack_min)(thread) < VG_(thread_get_altstack_size)(thread);
}

static void open_watch(size_t index, const void *choice, Addr sp, uint64_t first, uint64_t second,
                       uint64_t third)
{
    ThreadId thread = VG_(get_running_tid)();
    Frame *frame = &frames_of(thread)[index];
    Watch *watch = watches.items[index];

    watch->has_matched = true;
    if (frame->sp)
        return;
    *frame =
        (Frame){sp - UNPUSHED_BYTES,
                {thread, choice, instruction_return_address(thread, sp), {first, second, third}},
                ++openings,
                is_on_signal_stack(thread, sp)};
    watch_run_thread(thread);
    if (watch->on_entry)
        watch->on_entry(watch, &frame->call);
}

const WatchChoices *watch_choose(Addr address)
{
    static Map by_address;
    WatchChoices *choices = NULL;

    for (size_t i = 0; i < watches.count; i++) {
        const void *choice = watches.items[i]->choose(watches.items[i], address);
        if (choice && !choices) {
            size_t size = sizeof *choices + watches.count * sizeof choice;
            choices = map_get(&by_address, address, 0);
            choices = choices ? VG_(memset)(choices, 0, size) : host_alloc(size);
            map_put(&by_address, address, 0, choices);
        }
        if (choice) {
            choices->by_watch[i] = choice;
            choices->count = i + 1;
        }
    }
    return choices;
}

void watch_enter(const WatchChoices *choices, Addr sp, uint64_t first, uint64_t second,
                 uint64_t third)
{
    for (size_t i = 0; i < choices->count; i++)
        if (choices->by_watch[i])
            open_watch(i, choices->by_watch[i], sp, first, second, third);
}

bool watch_is_needed(void)
{
    return watches.count > 0;
}

// A higher stack pointer may also be that of a signal handler or of a coroutine.
static bool has_left(const Frame *frame, Addr sp)
{
    ThreadId thread = frame->call.thread;

    if (frame->is_on_signal_stack)
        return sp > frame->sp || !is_on_signal_stack(thread, sp);
    return sp > frame->sp && !is_on_signal_stack(thread, sp) &&
           VG_(am_find_nsegment)(sp - 1) == VG_(am_find_nsegment)(frame->sp);
}

void watch_on_stack_risen(Addr sp, Addr destination, uint64_t result)
{
    ThreadId thread = VG_(get_running_tid)();
    Frame *frames = frames_of(thread);

    for (size_t index; (index = innermost(frames)) < watches.count;) {
        Frame *frame = &frames[index];
        Watch *watch = watches.items[index];
        bool has_returned =
            sp == frame->sp + sizeof(Addr) && destination == frame->call.return_address;
        if (!has_returned && !has_left(frame, sp))
            break;
        frame->sp = 0;
        if (watch->on_exit)
            watch->on_exit(watch, &frame->call, has_returned, result);
    }
    watch_run_thread(thread);
}

static IRExpr *read_register(IRSB *out, Int offset)
{
    return ir_bind(out, IRExpr_Get(offset, Ity_I64));
}

// The call joins the preamble, which tools copy before their own code.
IRSB *watch_instrument_entry(const VgCallbackClosure *origin, IRSB *in)
{
    const WatchChoices *choices = watch_choose(origin->nraddr);
    Instruction cursor;

    if (!choices)
        return in;
    IRSB *out = ir_begin_block(in, &cursor);
    IRExpr **arguments = mkIRExprVec_5(
        ir_pointer(choices), ir_stack_pointer(out), read_register(out, GUEST_ARGUMENT_1_OFFSET),
        read_register(out, GUEST_ARGUMENT_2_OFFSET), read_register(out, GUEST_ARGUMENT_3_OFFSET));
    scratch_declare_use(IR_CALL(out, watch_enter, arguments));
    for (Int i = cursor.end; i < in->stmts_used; i++)
        addStmtToIRSB(out, in->stmts[i]);
    return out;
}

void watch_instrument_exit(IRSB *out)
{
    bool is_indirect_jump = out->jumpkind == Ijk_Boring && out->next->tag != Iex_Const;

    if (!watch_is_needed() || (out->jumpkind != Ijk_Ret && !is_indirect_jump))
        return;
    IRExpr *sp = ir_add(out, ir_stack_pointer(out), is_indirect_jump ? -UNPUSHED_BYTES : 0);
    IRExpr *has_risen =
        ir_binary(out, Iop_CmpLT64U, scratch_emit_read(out, SCRATCH_WATCHED_SP), sp);
    IRExpr **arguments = mkIRExprVec_3(sp, out->next, read_register(out, GUEST_RESULT_OFFSET));
    IRDirty *call = IR_CALL(out, watch_on_stack_risen, arguments);
    call->guard = has_risen;
    scratch_declare_use(call);
}
