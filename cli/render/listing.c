#include "cli/render/listing.h"

#include <stdlib.h>

#include "cli/profile/packed_lines.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"

typedef struct {
    bool is_wanted;
    const SourceText *text; // NULL unless it is wanted and was found.
    ARRAY(uint32_t) lines;  // Of the functions shown.
    ARRAY(const CallSite *) calls;
    uint64_t self[];
} ListedFile;

typedef struct {
    Table *table;
    bool *is_shown; // By function.
    Map files;      // By name.
    Map costs;      // By file and line. A line has those of all selected functions.
} Listing;

static size_t counts_size(const Table *table)
{
    return table->profile->events.count * sizeof(uint64_t);
}

static void note_file(void *context, const Line *line)
{
    Listing *listing = context;
    Table *table = listing->table;

    if (!selection_has(&table->filter->functions, line->function))
        return;

    ListedFile *file = map_obtain(&listing->files, (uintptr_t)line->position.file, 0, &table->arena,
                                  sizeof *file + counts_size(table));
    profile_add_counts(listing->table->profile, file->self, line->self);
    file->is_wanted |= listing->is_shown[line->function->index];
}

// An inlined function may consist of nothing but its calls.
static void note_files_of_calls(Listing *listing)
{
    const Profile *profile = listing->table->profile;
    uint64_t *none = arena_alloc(&listing->table->arena, counts_size(listing->table));

    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        if (site->callee->is_inlined || site->caller->is_inlined)
            note_file(listing, &(Line){profile->functions.items[site->caller->index],
                                       site->position, .self = none});
    }
}

static void note_line(void *context, const Line *line)
{
    Listing *listing = context;
    Position position = line->position;
    ListedFile *file = map_get(&listing->files, (uintptr_t)position.file, 0);

    if (!file || !file->text || !selection_has(&listing->table->filter->functions, line->function))
        return;
    uint64_t *costs = map_obtain(&listing->costs, position.file->id, position.line,
                                 &listing->table->arena, counts_size(listing->table));
    profile_add_counts(listing->table->profile, costs, line->self);
    if (listing->is_shown[line->function->index])
        ARRAY_PUSH(file->lines, position.line);
}

static void note_calls(Listing *listing)
{
    MAP_FOR_EACH (entry, listing->table->profile->call_sites) {
        const CallSite *site = entry->value;
        ListedFile *file = map_get(&listing->files, (uintptr_t)site->position.file, 0);
        if (file && file->text && listing->is_shown[site->caller->index]) {
            ARRAY_PUSH(file->lines, site->position.line);
            ARRAY_PUSH(file->calls, site);
        }
    }
}

static int compare_lines(const void *first, const void *second)
{
    return compare_u64(*(const uint32_t *)first, *(const uint32_t *)second);
}

static int compare_calls(const void *first, const void *second)
{
    const CallSite *a = *(const CallSite *const *)first, *b = *(const CallSite *const *)second;
    int order = compare_u64(a->position.line, b->position.line);

    order = order ? order : compare_u64(b->figures.inclusive[0], a->figures.inclusive[0]);
    order = order ? order : compare_u64(a->callee->index, b->callee->index);
    return order ? order : compare_u64(a->caller->index, b->caller->index);
}

static const char *without_tabs(Table *table, const char *line)
{
    char *text = printable_without_tabs(line);
    const char *kept = text_equals(text, line) ? line : arena_text(&table->arena, text);

    host_free(text);
    return kept;
}

// *NEXT_CALL is the first of the file's calls that has no row yet.
static void add_line(Listing *listing, Row *parent, const ListedFile *file, uint32_t number,
                     size_t *next_call)
{
    Position position = {parent->position.file, number};
    Row row = {ROW_SOURCE, parent, .position = position};

    row.figures.self = map_get(&listing->costs, position.file->id, number);
    row.is_context = !row.figures.self;
    if (number && number <= file->text->lines.count)
        row.text = without_tabs(listing->table, file->text->lines.items[number - 1]);
    table_add(listing->table, row);
    for (; *next_call < file->calls.count; ++*next_call) {
        const CallSite *site = file->calls.items[*next_call];
        if (site->position.line != number)
            break;
        table_add(listing->table,
                  (Row){ROW_SOURCE_CALL, parent, .function = site->callee, .position = position,
                        .figures = {site->figures.calls, site->figures.inclusive, NULL},
                        .is_uncounted = profile_has_stacks(listing->table->profile)});
    }
}

static void add_lines(Listing *listing, Row *parent, ListedFile *file, uint32_t context)
{
    uint64_t next = 0, last = file->text->lines.count;
    size_t next_call = 0;

    ARRAY_SORT(file->calls, compare_calls);
    ARRAY_FOR_EACH (line, file->lines) {
        uint64_t from = *line, to = *line;
        if (*line && *line <= last) {
            from = *line > context ? *line - context : 1;
            to = min_u64(to + context, last);
        }
        for (next = max_u64(next, from); next <= to; next++)
            add_line(listing, parent, file, (uint32_t)next, &next_call);
    }
}

static void add_found_file(Listing *listing, Row row, ListedFile *file, uint32_t context)
{
    ARRAY_SORT(file->lines, compare_lines);

    uint32_t highest = file->lines.items[file->lines.count - 1];
    row.has_source = true;
    if (file->text->is_newer) {
        row.text = "newer than the profile";
        give_warning("%s is newer than the profile, so its costs may be on the wrong lines",
                     file->text->path);
    } else if (highest > file->text->lines.count) {
        row.text = "shorter than the profile says";
        give_warning("%s has no line %u, so it is not the file that was compiled", file->text->path,
                     highest);
    }
    add_lines(listing, table_add(listing->table, row), file, context);
    ARRAY_FREE(file->lines);
    ARRAY_FREE(file->calls);
}

static void add_missing_file(Listing *listing, Row row)
{
    bool is_named = profile_knows(row.position.file);

    row.text = is_named ? "not found" : "no line information";
    listing->table->missing_files += is_named;
    table_add(listing->table, row);
}

static ListedFile *file_of(const Listing *listing, const Row *row)
{
    return map_get(&listing->files, (uintptr_t)row->position.file, 0);
}

void listing_fill(Table *table, const Table *shown, const ColumnList *keys, SourceFiles *files,
                  uint32_t context)
{
    const Profile *profile = table->profile;
    Listing listing = {table, .is_shown = host_alloc(profile->functions.count * sizeof(bool))};
    Table order = {.profile = profile, .filter = &no_filter};

    ARRAY_FOR_EACH (row, shown->rows)
        listing.is_shown[(*row)->function->index] = true;
    profile_visit_lines(profile, note_file, &listing);
    note_files_of_calls(&listing);
    MAP_FOR_EACH (entry, listing.files) {
        const Name *name = (const Name *)(uintptr_t)entry->first;
        ListedFile *file = entry->value;
        if (!file->is_wanted)
            continue;
        file->text = source_files_find(files, name->text);
        table_add(&order, (Row){ROW_FILE, .position = {name, 0}, .figures = {.self = file->self}});
    }
    profile_visit_lines(profile, note_line, &listing);
    note_calls(&listing);

    table_sort(&order, keys);
    ARRAY_FOR_EACH (row, order.rows)
        if (file_of(&listing, *row)->text)
            add_found_file(&listing, **row, file_of(&listing, *row), context);
    ARRAY_FOR_EACH (row, order.rows)
        if (!file_of(&listing, *row)->text)
            add_missing_file(&listing, **row);

    table_free(&order);
    map_free(&listing.files);
    map_free(&listing.costs);
    host_free(listing.is_shown);
}
