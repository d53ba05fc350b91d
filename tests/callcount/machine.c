#include "tests/callcount/machine.h"

#include "callcount/model/paths.h"

static Code new_code(Machine *machine, int number, CodeKind kind)
{
    uint64_t start = (uint64_t)(number + 1) * CODE_SIZE;
    Function description = {
        .object = names_intern(&machine->names, "demo"),
        .offset = start,
        .name = names_intern(&machine->names, (char[]){(char)('a' + number), 0}),
        .position = {names_intern(&machine->names, "demo.c"), .line = 10 * (uint32_t)(number + 1)},
    };

    return (Code){start, start + CODE_SIZE, kind,
                  .function = program_function(&machine->program, &description)};
}

Machine *machine_new(TrackerSettings settings)
{
    Machine *machine = host_alloc(sizeof *machine);

    settings.totals = machine->totals;
    machine->program.event_count = settings.event_count;
    for (int i = 0; i < FUNCTION_COUNT; i++)
        machine->codes[i] = new_code(machine, i, CODE_FUNCTION);
    machine->stub = new_code(machine, FUNCTION_COUNT, CODE_STUB);
    machine->fragment = new_code(machine, FUNCTION_COUNT + 1, CODE_FRAGMENT);
    machine->sp = MAIN_STACK;
    settings.coroutine_root = machine->codes[FUNCTION_COUNT - 1].function;
    tracker_init(&machine->tracker, settings);
    tracker_start_thread(&machine->tracker, 1, machine->codes[0].function, 0);
    return machine;
}

static int number_of(const Node *node)
{
    return (int)node->function->id - 1;
}

int machine_running_function(const Machine *machine)
{
    return number_of(machine->tracker.running->top->node);
}

uint64_t machine_middle_of(const Machine *machine, int function)
{
    return machine->codes[function].start + CODE_SIZE / 2;
}

static bool try_shortcut(Tracker *tracker, const Transfer *t)
{
    if (t->kind == BY_RETURN)
        return tracker->tree.event_count == 1 &&
               shortcut_return(tracker, t->target, t->sp, t->clock);
    if (t->kind == BY_CALL && t->code->kind == CODE_STUB)
        return shortcut_call_passage(tracker, t->site, t->sp);
    if (t->kind == BY_CALL)
        return shortcut_call(tracker, t->site, t->target, t->sp, t->clock);
    if (t->code->kind == CODE_STUB)
        return shortcut_jump_to_stub(tracker, t->site, t->sp);
    return shortcut_jump(tracker, t->site, t->target, t->sp, t->clock);
}

// Each function calls from its second line, jumps from its third and has stubs jump from its
// fourth.
void machine_transfer(Machine *machine, TransferKind kind, const Code *code, uint64_t target,
                      uint64_t sp)
{
    int from = machine_running_function(machine);
    Position position = machine->codes[from].function->position;

    position.line += kind == BY_CALL ? 1 : machine->tracker.running->top->link ? 2 : 3;
    const Site *site = program_site(
        &machine->program, &(Site){machine_middle_of(machine, from), .position = position});
    Transfer transfer = {kind, site, code, target, sp, machine->clock};
    machine->sp = sp;
    if (!machine->uses_shortcuts || !try_shortcut(&machine->tracker, &transfer))
        tracker_transfer(&machine->tracker, &transfer);
}

void machine_call(Machine *machine, const Code *code)
{
    machine_transfer(machine, BY_CALL, code, code->start, machine->sp - FRAME_SIZE);
}

void machine_tail_call(Machine *machine, const Code *code)
{
    machine_transfer(machine, BY_INDIRECT_JUMP, code, code->start, machine->sp);
}

// SP is that at the entry of FUNCTION, as machine->sp is between events.
void machine_return_to(Machine *machine, int function, uint64_t sp)
{
    machine_transfer(machine, BY_RETURN, &machine->codes[function],
                     machine_middle_of(machine, function), sp - FRAME_SIZE + RETURN_ADDRESS_SIZE);
    machine->sp = sp;
}

Findings machine_findings(Machine *machine)
{
    const Tree *tree = &machine->tracker.tree;
    Findings findings = {0};

    tracker_settle(&machine->tracker, machine->clock);
    PathCounts *paths = paths_count(tree, ALL_THREADS);
    ARRAY_FOR_EACH (node, tree->nodes)
        for (size_t event = 0; (*node)->function && event < tree->event_count; event++)
            findings.self[number_of(*node)][event] += paths[(*node)->index].self[event];
    for (size_t i = 0; i < tree->links.count; i++) {
        const Link *link = links_at(&tree->links, i);
        if (link->caller->function)
            findings.calls[number_of(link->caller)][number_of(link->callee)] += link->calls;
        for (size_t event = 0; !link->is_recursive && event < tree->event_count; event++)
            findings.inclusive[number_of(link->callee)][event] += link->costs[event];
    }
    host_free(paths);
    return findings;
}
