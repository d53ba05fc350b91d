// The views of source lines.
#include <string.h>

#include "cli/profile/packed_lines.h"
#include "cli/render/views.h"

typedef struct {
    Table *table;
    Map calls;           // By function and position: the costs of what is called or inlined there.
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

// The code of a line may run again within its own calls, so its function bounds it.
static void add_line_with_calls(void *context, const Line *line)
{
    Lines *lines = context;
    const Figures *whole = &line->function->figures;
    const uint64_t *calls =
        map_remove(&lines->calls, line->function->index, key_of(line->position));
    bool is_only_line =
        !line->position.line && memcmp(line->self, whole->self, counts_size(lines->table)) == 0;

    for (size_t event = 0; event < lines->table->profile->events.count; event++) {
        uint64_t room =
            whole->inclusive[event] - min_u64(whole->inclusive[event], line->self[event]);
        lines->inclusive[event] = line->self[event] + (is_only_line ? room
                                                       : calls      ? min_u64(calls[event], room)
                                                                    : 0);
    }
    add_row(lines->table, line->function, line->position,
            (Figures){0, line->self, lines->inclusive});
}

void view_lines_with_calls(Table *table)
{
    const Profile *profile = table->profile;
    Arena arena = {0};
    Lines lines = {table, .inclusive = arena_alloc(&arena, counts_size(table))};
    uint64_t *none = arena_alloc(&arena, counts_size(table));

    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        profile_add_within_totals(profile,
                                  map_obtain(&lines.calls, site->caller->index,
                                             key_of(site->position), &arena, counts_size(table)),
                                  site->figures.inclusive);
    }
    profile_visit_lines(profile, add_line_with_calls, &lines);

    // A line into which a call was inlined may have no instruction of its own.
    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        const uint64_t *calls = map_get(&lines.calls, site->caller->index, key_of(site->position));
        if (calls && memcmp(calls, none, counts_size(table)) != 0)
            add_line_with_calls(&lines, &(Line){profile->functions.items[site->caller->index],
                                                site->position, .self = none});
    }
    map_free(&lines.calls);
    arena_free(&arena);
}
