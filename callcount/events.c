#include "callcount/events.h"

#include "callcount/code_map.h"
#include "plugin/guest.h"

Tracker tracker __attribute__((aligned(2 * sizeof(RecentLink))));

// setcontext jumps into the middle of a function, where it means to return.
static bool resumes_a_frame(const Code *code, Addr target, Addr sp)
{
    const Frame *frame = tracker.running->top;

    if (code->kind != CODE_FUNCTION || target == code->start)
        return false;
    if (frame->sp != sp)
        return true;
    if (frame->node->function == code->function)
        return false;
    while (frame->sp == sp)
        frame--;
    return frame->node->function == code->function;
}

// With a link register, only the target tells whether a return or an indirect jump leaves the
// stack pointer as a call would.
static Addr sp_on_arrival(const Code *code, Addr target, Addr sp, TransferKind kind)
{
    if (kind == BY_RETURN && code->kind == CODE_FUNCTION && target == code->start)
        return sp - UNPUSHED_BYTES;
    return kind == BY_INDIRECT_JUMP && resumes_a_frame(code, target, sp) ? sp + UNPUSHED_BYTES : sp;
}

// The kind comes last so that the helpers reach this by a jump, with their arguments in place.
NEVER_INLINE void on_transfer(const Site *site, Addr target, Addr sp, uint64_t clock,
                              TransferKind kind)
{
    const Code *code =
        kind == BY_CALL || kind == BY_RETURN
            ? code_map_find(target)
            : code_map_find_jump_target(target, tracker.running->top->node->function);

    if (HAS_LINK_REGISTER)
        sp = sp_on_arrival(code, target, sp, kind);
    tracker_transfer(&tracker, &(Transfer){kind, site, code, target, sp, clock});
}

void on_call(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_call(&tracker, site, target, sp, clock))
        on_transfer(site, target, sp, clock, BY_CALL);
}

void on_passage_call(const Site *site, Addr sp)
{
    if (!shortcut_call_passage(&tracker, site, sp))
        tracker_call_passage(&tracker, site, sp);
}

void on_jump_to_stub(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump_to_stub(&tracker, site, sp))
        on_transfer(site, target, sp, clock, BY_DIRECT_JUMP);
}

void on_direct_jump(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump(&tracker, site, target, sp, clock))
        on_transfer(site, target, sp, clock, BY_DIRECT_JUMP);
}

void on_indirect_jump(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump(&tracker, site, target, sp, clock))
        on_transfer(site, target, sp, clock, BY_INDIRECT_JUMP);
}

void on_stub_jump(const Site *site, Addr target, Addr sp, uint64_t clock, const Site *plt_call)
{
    if (plt_call && shortcut_call(&tracker, plt_call, target, sp, clock))
        return;
    if (plt_call)
        tracker_call_passage(&tracker, plt_call, sp);
    on_indirect_jump(site, target, sp, clock);
}

void on_mix(const void *mix, uint64_t times)
{
    tree_count_mix(&tracker.tree, tracker.running->top->node, mix, times);
}

void on_line_alone(Node *node, const Line *line, uint64_t instructions)
{
    mixes_add_instruction(&tracker.tree.mixes, line->position.call);
    const Mix *mix = mixes_end_block(&tracker.tree.mixes, node->function);
    if (mix)
        tree_count_mix(&tracker.tree, node, mix, instructions);
}

void on_redirection(Addr target, Addr sp, uint64_t clock)
{
    const Code *code = code_map_find(target);

    tracker_redirect(&tracker,
                     &(Transfer){BY_DIRECT_JUMP, &tracker.no_site, code, target, sp, clock});
}

NEVER_INLINE void on_any_return(Addr target, Addr sp, uint64_t clock)
{
    if (frame_returns_to(tracker.running->top, target, sp))
        stack_return(tracker.running, clock);
    else
        on_transfer(&tracker.no_site, target, sp, clock, BY_RETURN);
}

void on_return(Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_return(&tracker, target, sp, clock))
        on_any_return(target, sp, clock);
}
