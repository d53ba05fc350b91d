#include "callcount/events.h"

#include "callcount/code_map.h"

Tracker tracker __attribute__((aligned(2 * sizeof(RecentLink))));

// The kind comes last so that the helpers reach this by a jump, with their arguments in place.
static NEVER_INLINE void transfer(const Site *site, Addr target, Addr sp, uint64_t clock,
                                  TransferKind kind)
{
    const Code *code =
        kind == BY_CALL || kind == BY_RETURN
            ? code_map_find(target)
            : code_map_find_jump_target(target, tracker.running->top->node->function);

    tracker_transfer(&tracker, &(Transfer){kind, site, code, target, sp, clock});
}

void on_call(const Site *site, Addr target, Addr sp, uint64_t clock, Addr return_address)
{
    if (!shortcut_call(&tracker, site, target, sp, clock, return_address))
        transfer(site, target, sp, clock, BY_CALL);
}

void on_passage_call(const Site *site, Addr sp, Addr return_address)
{
    if (!shortcut_call_passage(&tracker, site, sp, return_address))
        tracker_call_passage(&tracker, site, sp);
}

void on_jump_to_stub(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump_to_stub(&tracker, site, sp))
        transfer(site, target, sp, clock, BY_DIRECT_JUMP);
}

void on_direct_jump(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump(&tracker, site, target, sp, clock))
        transfer(site, target, sp, clock, BY_DIRECT_JUMP);
}

void on_indirect_jump(const Site *site, Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_jump(&tracker, site, target, sp, clock))
        transfer(site, target, sp, clock, BY_INDIRECT_JUMP);
}

void on_stub_jump(const Site *site, Addr target, Addr sp, uint64_t clock, const Site *plt_call)
{
    if (plt_call && shortcut_call(&tracker, plt_call, target, sp, clock, plt_call->next_address))
        return;
    if (plt_call)
        tracker_call_passage(&tracker, plt_call, sp);
    on_indirect_jump(site, target, sp, clock);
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
        transfer(&tracker.no_site, target, sp, clock, BY_RETURN);
}

void on_return(Addr target, Addr sp, uint64_t clock)
{
    if (!shortcut_return(&tracker, target, sp, clock))
        on_any_return(target, sp, clock);
}
