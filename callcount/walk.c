#include "callcount/walk.h"

#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/objects.h"
#include "callcount/stubs.h"

static bool covers(const Code *code, Addr address)
{
    return code && address >= code->start && address < code->end;
}

static bool is_in(const Walk *walk, CodeKind kind)
{
    return walk->code && walk->code->kind == kind;
}

static void move_to_code_of(Walk *walk, Addr address)
{
    walk->code = code_map_find_known(address);
    if (is_in(walk, CODE_FUNCTION))
        walk->function = walk->code->function;
    else if (is_in(walk, CODE_STUB))
        walk->function = NULL;
}

// The lines of a fragment are those of the running function.
Walk walk_begin(Addr start, bool notes_targets)
{
    Walk walk = {.function = tracker.running->top->node->function, .notes_targets = notes_targets};

    move_to_code_of(&walk, start);
    return walk;
}

void walk_to_instruction(Walk *walk, Addr address, UInt length)
{
    walk->address = address;
    walk->next_address = address + length;
    walk->position = code_map_position(address);
    // Readers take an address to be in the object of the function that is charged.
    if (walk->position.address &&
        (!walk->function || objects_locate(address).object->path != walk->function->object))
        walk->position.address = 0;
    bool has_line =
        walk->function && (walk->position.line || walk->position.address || walk->position.call);
    walk->line = has_line ? program_line(&program, walk->function, walk->position) : NULL;
}

void walk_add_to_mix(Walk *walk)
{
    if (!walk->line)
        return;
    walk->owner_of_mix = walk->function;
    mixes_add_instruction(&tracker.tree.mixes, walk->position.call);
}

const Mix *walk_end_mix(const Walk *walk)
{
    return mixes_end_block(&tracker.tree.mixes, walk->owner_of_mix);
}

bool walk_runs_on(Walk *walk, Addr following, Event *event)
{
    if (covers(walk->code, following))
        return false;
    *event = walk_classify(walk, BY_DIRECT_JUMP, following);
    move_to_code_of(walk, following);
    return walk->code != NULL;
}

static EventKind kind_of_direct_call(const Walk *walk, Addr target)
{
    const Code *code = code_map_find(target);
    bool is_entry = code->kind == CODE_FUNCTION && target == code->start;

    if (target == walk->next_address && !is_entry) // Such a call only reads the program counter.
        return EVENT_NONE;
    if (code->kind == CODE_STUB)
        return plt_is_plain_entry(target) ? EVENT_PLT_CALL : EVENT_PASSAGE_CALL;
    bool is_to_label = (code == walk->code && !is_entry) || retpoline_starts_at(walk->address);
    return is_to_label ? EVENT_PASSAGE_CALL : EVENT_CALL;
}

static EventKind kind_of_direct_jump(const Walk *walk, Addr target)
{
    const Code *code = covers(walk->code, target) ? NULL : code_map_find_known(target);

    if (!code || code->kind == CODE_FRAGMENT)
        return EVENT_NONE;
    return code->kind == CODE_STUB ? EVENT_JUMP_TO_STUB : EVENT_DIRECT_JUMP;
}

// An interpreter's dispatch, or any other jump table, stays in its function and needs no helper.
// A jump that takes the stack pointer along may be bound for another frame of that function.
static EventKind kind_of_indirect_jump(const Walk *walk)
{
    if (is_in(walk, CODE_STUB))
        return EVENT_STUB_JUMP;
    return is_in(walk, CODE_FUNCTION) && !walk->moves_stack ? EVENT_INDIRECT_JUMP_IF_LEAVING
                                                            : EVENT_INDIRECT_JUMP;
}

const Site *walk_site(const Walk *walk)
{
    return program_site(&program, &(Site){walk->next_address, .position = walk->position});
}

Event walk_classify(const Walk *walk, TransferKind kind, Addr target)
{
    Event event = {0};

    if (kind == BY_RETURN)
        return (Event){EVENT_RETURN, NULL};
    if (kind == BY_CALL)
        event.kind = target ? kind_of_direct_call(walk, target) : EVENT_CALL;
    else
        event.kind = kind == BY_DIRECT_JUMP ? kind_of_direct_jump(walk, target)
                                            : kind_of_indirect_jump(walk);
    if (event.kind == EVENT_NONE)
        return event;
    Site site = {walk->next_address, .position = walk->position,
                 .target = walk->notes_targets ? target : 0};
    site.enters_target =
        site.target && (event.kind == EVENT_CALL || event.kind == EVENT_DIRECT_JUMP);
    event.site = program_site(&program, &site);
    return event;
}
