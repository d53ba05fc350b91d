#include "simulator/sharing.h"

enum { VISITS = 1 << SHARING_VISIT_BITS, ARENA_BITS = 20 };

#define NO_LINE UINT64_MAX

struct Sharing {
    WriteLedger ledger;
    SourceLocator *name_source;
    Map sources;      // By name.
    Map arena_owners; // By address, shifted by ARENA_BITS.
    ARRAY(SharingThread *) running;
    uint32_t thread_count, unjoined_count;

    // Rises whenever one thread is left. Spans of different eras cannot overlap.
    uint32_t era;
    Arena arena;
};

Sharing *sharing_new(uint64_t line_size, ObjectLocator *locate, SourceLocator *name_source)
{
    Sharing *sharing = host_alloc(sizeof *sharing);

    sharing->ledger.locate = locate;
    sharing->ledger.cell_bits = floor_log2(max_u64(line_size / LINE_CELLS, 1));
    sharing->name_source = name_source;
    return sharing;
}

uint64_t sharing_line_size(const Sharing *sharing)
{
    return (uint64_t)LINE_CELLS << sharing->ledger.cell_bits;
}

static LineWriter writer_of(const SharingThread *thread, uint64_t instruction)
{
    Sharing *sharing = thread->sharing;
    const void *name = sharing->name_source(instruction);
    WriteSource *source =
        map_obtain(&sharing->sources, (uintptr_t)name, 0, &sharing->arena, sizeof *source);

    source->name = name;
    return (LineWriter){thread_order_now(&thread->life), source, .era = sharing->era};
}

static void toggle_open(SharingThread *thread, const LineVisit *visit)
{
    size_t index = (size_t)(visit - thread->visits);

    thread->open_visits[index / 64] ^= (uint64_t)1 << index % 64;
}

static void book_visit(SharingThread *thread, LineVisit *visit)
{
    LineWriter writer = writer_of(thread, visit->instruction);

    write_ledger_book_visit(&thread->sharing->ledger, visit, &writer);
    *visit = (LineVisit){.line = NO_LINE};
}

static void end_visit(SharingThread *thread, LineVisit *visit)
{
    book_visit(thread, visit);
    toggle_open(thread, visit);
}

static void end_visits(SharingThread *thread, uint64_t first_line, uint64_t last_line)
{
    if (last_line - first_line < VISITS) {
        for (uint64_t line = first_line; line <= last_line; line++)
            if (sharing_visit_of(thread, line)->line == line)
                end_visit(thread, sharing_visit_of(thread, line));
        return;
    }
    for (size_t word = 0; word < COUNT_OF(thread->open_visits); word++) {
        for (uint64_t open = thread->open_visits[word]; open; open &= open - 1) {
            LineVisit *visit = &thread->visits[64 * word + (size_t)__builtin_ctzll(open)];
            if (visit->line >= first_line && visit->line <= last_line)
                end_visit(thread, visit);
        }
    }
}

static void end_all_visits(SharingThread *thread)
{
    end_visits(thread, 0, NO_LINE);
}

static void drop_visits(SharingThread *thread)
{
    for (size_t i = 0; i < VISITS; i++)
        thread->visits[i] = (LineVisit){.line = NO_LINE};
    for (size_t word = 0; word < COUNT_OF(thread->open_visits); word++)
        thread->open_visits[word] = 0;
}

static void write_cells(SharingThread *thread, uint64_t line, Cells cells, uint64_t instruction)
{
    LineVisit *visit = sharing_visit_of(thread, line);
    uint8_t *writes = &visit->writes[cells_first(cells)];

    if (visit->line != line) {
        if (visit->line == NO_LINE)
            toggle_open(thread, visit);
        else
            book_visit(thread, visit);
        visit->line = line;
        visit->instruction = instruction;
    } else if (*writes == SHARING_SAMPLE_PERIOD) {
        LineWriter writer = writer_of(thread, instruction);
        write_ledger_book_exactly(&thread->sharing->ledger, line, &writer, cells, *writes);
        *writes = 0;
    }
    ++*writes;
    visit->cells |= cells;
}

void sharing_write_slowly(SharingThread *thread, uint64_t address, uint64_t size,
                          uint64_t instruction)
{
    uint64_t first = address >> thread->cell_bits, last = (address + size - 1) >> thread->cell_bits;

    for (uint64_t line = first / LINE_CELLS; line <= last / LINE_CELLS; line++)
        write_cells(thread, line, cells_within(line, first, last), instruction);
}

SharingThread *sharing_create_thread(Sharing *sharing, SharingThread *creator)
{
    SharingThread *thread = arena_alloc(&sharing->arena, sizeof *thread);

    if (creator)
        end_all_visits(creator);
    *thread = (SharingThread){
        host_resize(NULL, VISITS * sizeof(LineVisit)), sharing->ledger.cell_bits, false, sharing,
        .life = thread_order_create(creator ? &creator->life : NULL, ++sharing->thread_count)};
    drop_visits(thread);
    ARRAY_PUSH(sharing->running, thread);
    sharing->unjoined_count++;
    return thread;
}

void sharing_finish_work(SharingThread *thread)
{
    end_all_visits(thread);
    thread->is_done = true;
}

void sharing_end_thread(SharingThread *thread)
{
    Sharing *sharing = thread->sharing;
    SharingThread **place = sharing->running.items;

    sharing_finish_work(thread);
    host_free(thread->visits);
    thread->visits = NULL;
    while (*place != thread)
        place++;
    *place = sharing->running.items[--sharing->running.count];
}

void sharing_join_thread(SharingThread *joiner, SharingThread *thread)
{
    if (!joiner->visits || thread->visits || thread->life.after.thread)
        return;
    end_all_visits(joiner);
    thread_order_join(&joiner->life, &thread->life);
    joiner->sharing->era += --joiner->sharing->unjoined_count == 1;
}

uint32_t sharing_signal(SharingThread *thread)
{
    end_all_visits(thread);
    return ++thread->life.step;
}

void sharing_hand_over(SharingThread *creator, SharingThread *child, uint32_t signal)
{
    end_all_visits(creator);
    thread_order_hand_over(&creator->life, &child->life, signal);
}

void sharing_enter_phase(SharingThread *thread, uint32_t phase)
{
    end_all_visits(thread);
    thread_order_enter_phase(&thread->life, phase);
}

bool sharing_is_possible(const Sharing *sharing)
{
    return sharing->unjoined_count > 1;
}

// Allocators give each thread an arena, and pass it on when the thread is done. The two threads'
// blocks then lie side by side only because they did not run together. The first thread keeps its
// arena, even if others reuse blocks of it. Returns whether the arena at START is THREAD's.
static bool claim_arena(SharingThread *thread, uint64_t start)
{
    Sharing *sharing = thread->sharing;
    uint64_t arena = start >> ARENA_BITS, lines = (1 << ARENA_BITS) / sharing_line_size(sharing);
    const SharingThread *owner = map_get(&sharing->arena_owners, arena, 0);
    bool is_first = thread->life.number == 1;

    if (owner == thread || (owner && !owner->is_done && !is_first))
        return owner == thread;
    if (owner && !is_first)
        write_ledger_settle_thread(&sharing->ledger, arena * lines, (arena + 1) * lines - 1,
                                   &owner->life);
    map_put(&sharing->arena_owners, arena, 0, thread);
    return true;
}

// A new block never met its freed neighbours. But a thread that takes back a block of another's
// arena has merely renewed what it was given.
void sharing_allocate(SharingThread *thread, uint64_t start, uint64_t size)
{
    WriteLedger *ledger = &thread->sharing->ledger;
    uint64_t line_size = sharing_line_size(thread->sharing);

    if (!size || !claim_arena(thread, start))
        return;
    write_ledger_settle_freed(ledger, start / line_size, &thread->life);
    write_ledger_settle_freed(ledger, (start + size - 1) / line_size, &thread->life);
}

void sharing_release(Sharing *sharing, uint64_t start, uint64_t size)
{
    unsigned bits = sharing->ledger.cell_bits;
    uint64_t first = start >> bits, last = (start + size - 1) >> bits;

    if (!size)
        return;
    ARRAY_FOR_EACH (thread, sharing->running)
        end_visits(*thread, first / LINE_CELLS, last / LINE_CELLS);
    write_ledger_release(&sharing->ledger, first, last);
}

SharedTally sharing_findings(Sharing *sharing, uint64_t instructions)
{
    ARRAY_FOR_EACH (thread, sharing->running)
        end_all_visits(*thread);

    SharedTally tally = write_ledger_balance(&sharing->ledger);
    shared_data_sift(&tally, instructions);
    return tally;
}

void sharing_zero(Sharing *sharing)
{
    ARRAY_FOR_EACH (thread, sharing->running)
        drop_visits(*thread);
    write_ledger_zero(&sharing->ledger);
    MAP_FOR_EACH (entry, sharing->sources)
        ((WriteSource *)entry->value)->writes = 0;
}

void sharing_keep_only(SharingThread *survivor)
{
    Sharing *sharing = survivor->sharing;

    sharing_zero(sharing);
    for (size_t i = sharing->running.count; i--;)
        if (sharing->running.items[i] != survivor)
            sharing_end_thread(sharing->running.items[i]);
    sharing->unjoined_count = 1;
    sharing->era++;
}
