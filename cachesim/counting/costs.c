#include "cachesim/counting/costs.h"

#include "plugin/inlining.h"

static Arena arena;
static Map owners; // A token for each function, home and call, as a key has no room for them.
static Map by_position;
static LineList lines;

static uint32_t id_of(const Name *home)
{
    return home ? home->id : 0;
}

LineCosts *costs_of_address(Addr address)
{
    FunctionSymbol *symbol = symbols_function_at(address);
    const Name *function = symbol->name, *home = symbol->start ? symbols_home(symbol).file : NULL;
    SourceLine source = symbols_source_line(address);
    const InlinedCall *call = inlining_at(address);
    uint64_t *owner = map_obtain(&owners, (uint64_t)function->id << 32 | id_of(home),
                                 inlined_call_id(call), &arena, sizeof *owner);
    uint64_t place = (uint64_t)source.file->id << 32 | source.line;
    LineCosts *line = map_get(&by_position, (uintptr_t)owner, place);

    if (!line) {
        line = arena_alloc(&arena, sizeof *line);
        line->function = function;
        line->home = home;
        line->source = source;
        line->call = call;
        line->account.counts = line->counts;
        map_put(&by_position, (uintptr_t)owner, place, line);
        ARRAY_PUSH(lines, line);
    }
    return line;
}

void costs_credit(Account *account, uint64_t instructions)
{
    account->counts[EVENT_IR] += instructions;
    account->instructions += instructions;
}

void costs_credit_tally(const Tally *tally, uint64_t executions)
{
    costs_credit(tally->owner, executions * tally->instructions);
}

void costs_credit_stretch(const Stretch *stretch)
{
    for (uint32_t i = 0; i < stretch->tally_count; i++)
        costs_credit_tally(&stretch->tallies[i], stretch->executions);
}

void costs_zero(void)
{
    ARRAY_FOR_EACH (line, lines)
        VG_(memset)((*line)->counts, 0, sizeof(*line)->counts);
}

static Int compare_lines(const void *first, const void *second)
{
    const LineCosts *a = *(LineCosts *const *)first, *b = *(LineCosts *const *)second;

    if (a->source.file != b->source.file)
        return compare_u64(a->source.file->id, b->source.file->id);
    if (a->function != b->function)
        return compare_u64(a->function->id, b->function->id);
    if (a->home != b->home)
        return compare_u64(id_of(a->home), id_of(b->home));
    if (a->call != b->call)
        return compare_u64(inlined_call_id(a->call), inlined_call_id(b->call));
    return compare_u64(a->source.line, b->source.line);
}

const LineList *costs_sorted_lines(void)
{
    ARRAY_SORT(lines, compare_lines);
    return &lines;
}

void costs_sum(uint64_t totals[EVENT_COUNT])
{
    VG_(memset)(totals, 0, EVENT_COUNT * sizeof *totals);
    ARRAY_FOR_EACH (line, lines)
        for (size_t event = 0; event < EVENT_COUNT; event++)
            totals[event] += (*line)->counts[event];
}
