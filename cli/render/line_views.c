// The views of source lines.
#include <stdlib.h>
#include <string.h>

#include "cli/profile/packed_lines.h"
#include "cli/render/views.h"
#include "cli/support/sorted.h"

// What one site calls or inlines.
typedef struct {
    uint64_t key; // Of its position.
    const Name *file;
    const uint64_t *costs; // NULL once a row has them.
} Call;

// Lines come function by function. In a map of all calls, each would miss the processor's caches.
typedef struct {
    Table *table;
    Call *calls;         // By caller, and then by key.
    size_t *firsts;      // By function, and one more: where its calls start.
    uint64_t *inclusive; // Of the line at hand.
} Lines;

static size_t counts_size(const Table *table)
{
    return table->profile->events.count * sizeof(uint64_t);
}

static uint64_t *copy_of(Table *table, const uint64_t *counts)
{
    return counts
               ? memcpy(arena_alloc(&table->arena, counts_size(table)), counts, counts_size(table))
               : NULL;
}

// The FIGURES last only for the call.
static void add_row(Table *table, const Function *function, Position position, Figures figures)
{
    Row row = {ROW_LINE, .function = function, .position = position, .figures = figures};

    if (!selection_has(&table->filter->functions, function) || !table_wants(table, &row))
        return;
    row.figures = (Figures){0, copy_of(table, figures.self), copy_of(table, figures.inclusive)};
    table_add(table, row);
}

static void add_line(void *table, const Line *line)
{
    add_row(table, line->function, line->position, (Figures){.self = line->self});
}

void view_lines(Table *table)
{
    profile_visit_lines(table->profile, add_line, table);
}

static uint64_t key_of(Position position)
{
    return (uint64_t)position.file->id << 32 | position.line;
}

static int compare_calls(const void *first, const void *second)
{
    return compare_u64(((const Call *)first)->key, ((const Call *)second)->key);
}

static void sort_calls(Lines *lines, const Profile *profile)
{
    size_t count = profile->functions.count, *firsts = host_alloc((count + 1) * sizeof *firsts);
    Call *calls = host_alloc(profile->call_sites.count * sizeof *calls);

    MAP_FOR_EACH (entry, profile->call_sites)
        firsts[((const CallSite *)entry->value)->caller->index]++;
    for (size_t i = 1; i <= count; i++)
        firsts[i] += firsts[i - 1];
    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        calls[--firsts[site->caller->index]] =
            (Call){key_of(site->position), site->position.file, site->figures.inclusive};
    }
    for (size_t i = 0; i < count; i++)
        qsort(calls + firsts[i], firsts[i + 1] - firsts[i], sizeof *calls, compare_calls);
    lines->calls = calls;
    lines->firsts = firsts;
}

// Sets Lines.inclusive to the costs of the calls on LINE that no row has yet.
static void take_calls(Lines *lines, const Line *line)
{
    const size_t *first = &lines->firsts[line->function->index];
    uint64_t key = key_of(line->position);
    Call *calls = lines->calls + first[0];
    Call *last = sorted_last_up_to(calls, first[1] - first[0], sizeof *calls, key);

    memset(lines->inclusive, 0, counts_size(lines->table));
    for (size_t i = last ? (size_t)(last - calls) + 1 : 0;
         i-- > 0 && calls[i].key == key && calls[i].costs;) {
        profile_add_within_totals(lines->table->profile, lines->inclusive, calls[i].costs);
        calls[i].costs = NULL;
    }
}

// The code of a line may run again within its own calls, so its function bounds it.
static void add_line_with_calls(void *context, const Line *line)
{
    Lines *lines = context;
    const Figures *whole = &line->function->figures;
    bool is_only_line =
        !line->position.line && memcmp(line->self, whole->self, counts_size(lines->table)) == 0;

    take_calls(lines, line);
    for (size_t event = 0, count = lines->table->profile->events.count; event < count; event++) {
        uint64_t room =
            whole->inclusive[event] - min_u64(whole->inclusive[event], line->self[event]);
        lines->inclusive[event] =
            line->self[event] + (is_only_line ? room : min_u64(lines->inclusive[event], room));
    }
    add_row(lines->table, line->function, line->position,
            (Figures){0, line->self, lines->inclusive});
}

void view_lines_with_calls(Table *table)
{
    const Profile *profile = table->profile;
    Lines lines = {table, .inclusive = host_alloc(counts_size(table))};
    uint64_t *none = host_alloc(counts_size(table));

    sort_calls(&lines, profile);
    profile_visit_lines(profile, add_line_with_calls, &lines);

    // A line into which a call was inlined may have no instruction of its own.
    for (size_t function = 0; function < profile->functions.count; function++) {
        for (size_t i = lines.firsts[function]; i < lines.firsts[function + 1]; i++) {
            const Call *call = &lines.calls[i];
            if (call->costs && memcmp(call->costs, none, counts_size(table)) != 0)
                add_line_with_calls(&lines, &(Line){profile->functions.items[function],
                                                    {call->file, (uint32_t)call->key},
                                                    .self = none});
        }
    }
    host_free(lines.calls);
    host_free(lines.firsts);
    host_free(lines.inclusive);
    host_free(none);
}
