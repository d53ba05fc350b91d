#include "cli/read/explanation.h"

#include <stdlib.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/names/runtime_code.h"
#include "cli/profile/chains.h"
#include "cli/profile/estimates.h"
#include "cli/profile/runtime_groups.h"
#include "cli/support/files.h"

typedef struct {
    Explanation *result;
    InlineMode mode;
    bool groups_allocator;
    Map sole_calls;  // By the name and the home of the function.
    Map groups;      // By list, name and kind: a unique address.
    Map blames;      // By group and key.
    LineBlame *line; // Of the last reads or writes.
} Blamer;

// KEY tells apart those of one name and kind.
static Blame *find_blame(Blamer *blamer, BlameList *list, Blame model, uint64_t key, size_t size)
{
    uint64_t names = (uint64_t)model.name->id << 32 | (model.kind ? model.kind->id : 0);
    void *group = map_obtain(&blamer->groups, (uintptr_t)list + model.is_inlined, names,
                             &blamer->result->arena, 1);
    Blame *blame = map_obtain(&blamer->blames, (uintptr_t)group, key, &blamer->result->arena, size);

    if (!blame->name) {
        *blame =
            (Blame){model.name, model.kind, .order = list->count, .is_inlined = model.is_inlined};
        ARRAY_PUSH(*list, blame);
    }
    return blame;
}

static void add_misses(Blame *sum, const ExplainRecord *record)
{
    sum->weight += record->misses[D1];
    for (CacheLevel level = 0; level < LEVELS; level++) {
        sum->misses[level] += record->misses[level];
        for (Cause cause = 0; cause < CAUSES; cause++)
            sum->causes[level][cause] += record->causes[level][cause];
    }
}

// Moves PLACE and LINE to the function and the line that are shown for its chain.
static void leave_chain(const Blamer *blamer, ExplainPlace *place, uint64_t *line)
{
    NameTable *names = &blamer->result->names;
    const char *home = (place->home ? place->home : place->file)->text;

    if (!inline_mode_shows_any(blamer->mode))
        place->chain = NULL;
    if (place->chain && blamer->mode == INLINE_OWN) {
        Position position =
            chain_calling_line(&place->chain, (Position){place->file, (uint32_t)*line});
        bool is_runtime = code_is_runtime(home, PROFILE_UNKNOWN_NAME);
        for (; is_runtime && place->chain; place->chain = place->chain->outer)
            position = chain_position(place->chain);
        place->file = names_intern(names, position.file->text);
        *line = position.line;
    }
    if (place->chain) {
        place->function = names_intern(names, place->chain->function->name->text);
        place->home = names_intern(names, place->chain->function->file->text);
    }
}

static void index_sole_calls(Blamer *blamer, const Profile *profile)
{
    NameTable *names = &blamer->result->names;

    ARRAY_FOR_EACH (entry, profile->functions)
        if ((*entry)->sole_call)
            map_put(&blamer->sole_calls, (uintptr_t)names_intern(names, (*entry)->name->text),
                    (uintptr_t)names_intern(names, (*entry)->file->text),
                    (void *)(*entry)->sole_call);
}

// Moves PLACE and LINE, which have left their chain, from a library's function to its sole call.
static void leave_library(const Blamer *blamer, ExplainPlace *place, uint64_t *line)
{
    NameTable *names = &blamer->result->names;
    const SoleCall *call =
        map_get(&blamer->sole_calls, (uintptr_t)place->function, (uintptr_t)place->home);

    if (!call || place->chain)
        return;
    *place = (ExplainPlace){place->d1, names_intern(names, call->file->text),
                            names_intern(names, call->caller->name->text),
                            names_intern(names, call->caller->file->text), call->outer};
    *line = call->line;
    leave_chain(blamer, place, line);
}

static bool is_in_allocator(const ExplainPlace *place)
{
    const Name *home = place->home ? place->home : place->file;
    RuntimePart part = runtime_part(place->function->text, home->text, PROFILE_UNKNOWN_NAME);

    return part == RUNTIME_ALLOCATOR || part == RUNTIME_WITHIN_ALLOCATOR;
}

static void add_accesses(Blamer *blamer, ExplainPlace place, const ExplainRecord *record)
{
    Explanation *result = blamer->result;
    uint64_t number = record->line;
    bool is_allocator = blamer->groups_allocator && is_in_allocator(&place);
    const char *kind = is_allocator ? "accesses" : explain_keywords[record->keyword];

    if (is_allocator) {
        const Name *nowhere = names_intern(&result->names, PROFILE_UNKNOWN_NAME);
        place = (ExplainPlace){place.d1, .file = nowhere, .home = nowhere,
                               .function = names_intern(&result->names, ALLOCATOR_GROUP)};
        number = 0;
    }
    leave_chain(blamer, &place, &number);
    Blame model = {place.function, .kind = place.home, .is_inlined = place.chain != NULL};
    add_misses(find_blame(blamer, &result->functions, model, 0, sizeof(Blame)), record);

    leave_library(blamer, &place, &number);
    model = (Blame){place.function, .kind = names_intern(&result->names, kind),
                    .is_inlined = place.chain != NULL};
    LineBlame *line = (LineBlame *)find_blame(
        blamer, &result->lines, model, (uint64_t)place.file->id << 32 | number, sizeof *line);

    line->file = place.file;
    line->number = number;
    line->is_allocator = is_allocator;
    line->d1 = place.d1;
    line->bytes_fetched += record->bytes_fetched;
    line->bytes_used += record->bytes_used;
    for (CacheLevel level = 0; level < LEVELS; level++)
        line->delays.prefetched[level] += record->delays.prefetched[level];
    line->delays.tlb_misses += record->delays.tlb_misses;
    line->delays.is_unknown |= record->delays.is_unknown;
    add_misses(&line->blame, record);
    add_misses(&result->data_total, record);
    blamer->line = line;
}

// Of several parts' strides, the one with the most misses stands.
static void add_stride(LineBlame *line, const ExplainRecord *record)
{
    if (record->stride == line->stride) {
        line->stride_misses += record->misses[D1];
    } else if (record->misses[D1] > line->stride_misses) {
        line->stride = record->stride;
        line->stride_misses = record->misses[D1];
    }
}

static void add_data(Blamer *blamer, BlameList *list, const ExplainRecord *record)
{
    Blame model = {record->data.name, .kind = record->data.kind};

    add_misses(find_blame(blamer, list, model, 0, sizeof model), record);
}

static void add_record(void *context, const ExplainPlace *place, const ExplainRecord *record)
{
    Blamer *blamer = context;

    if (record->keyword == EXPLAIN_FETCHES)
        add_misses(&blamer->result->fetch_total, record);
    else if (record->keyword == EXPLAIN_READS || record->keyword == EXPLAIN_WRITES)
        add_accesses(blamer, *place, record);
    else if (record->keyword == EXPLAIN_STRIDE)
        add_stride(blamer->line, record);
    else if (record->keyword == EXPLAIN_SHARING || record->keyword == EXPLAIN_WRITER)
        explained_sharing_add(&blamer->result->sharing, record);
    else
        add_data(blamer, &blamer->result->data, record);
    if (record->keyword == EXPLAIN_ON)
        add_data(blamer, &blamer->line->data, record);
}

// By the profile's own formula, which prices reads and writes alike.
static uint64_t cycles_of(const Profile *profile, const uint64_t misses[LEVELS], MissDelays delays)
{
    static const char *const events[] = {"D1mr", "DLmr", "D1pf", "DLpf", "TLBm"};
    uint64_t figures[] = {misses[D1], misses[LL], delays.prefetched[D1], delays.prefetched[LL],
                          delays.tlb_misses};
    uint64_t *counts = host_alloc(profile->events.count * sizeof *counts);

    for (size_t i = 0; i < COUNT_OF(events); i++) {
        size_t event = profile_find_event(profile, events[i]);
        if (event != NO_EVENT)
            counts[event] = figures[i];
    }
    estimates_fill_in(profile, counts);
    uint64_t cycles = counts[profile->cycles_event];
    host_free(counts);
    return cycles;
}

static void weigh_lines(Explanation *result, const Profile *profile)
{
    bool has_costs = profile->cycles_event && profile_find_event(profile, "D1mr") != NO_EVENT;

    result->cycles_of_run = has_costs ? profile->totals.self[profile->cycles_event] : 0;
    ARRAY_FOR_EACH (entry, result->lines) {
        LineBlame *line = (LineBlame *)*entry;
        if (has_costs) {
            line->blame.weight = line->cycles =
                cycles_of(profile, line->blame.misses, line->delays);
            line->tlb_cycles = cycles_of(profile, (uint64_t[LEVELS]){0},
                                         (MissDelays){.tlb_misses = line->delays.tlb_misses});
        }
        result->weight_of_lines +=
            min_u64(line->blame.weight, UINT64_MAX - result->weight_of_lines);
    }
}

static int compare_blames(const void *first, const void *second)
{
    const Blame *a = *(Blame *const *)first, *b = *(Blame *const *)second;
    int by_weight = compare_u64(b->weight, a->weight);

    return by_weight ? by_weight : compare_u64(a->order, b->order);
}

Explanation explanation_read(const Profile *profile)
{
    Explanation result = {0};
    Blamer blamer = {&result, .mode = profile->inline_mode,
                     .groups_allocator = runtime_groups_include_allocator(profile)};

    if (blamer.mode == INLINE_OWN)
        index_sole_calls(&blamer, profile);
    explain_records_read(profile, &result.names, add_record, &blamer);
    weigh_lines(&result, profile);
    ARRAY_SORT(result.functions, compare_blames);
    ARRAY_SORT(result.data, compare_blames);
    ARRAY_SORT(result.lines, compare_blames);
    ARRAY_FOR_EACH (line, result.lines)
        ARRAY_SORT(((LineBlame *)*line)->data, compare_blames);
    explained_sharing_sort(&result.sharing);
    map_free(&blamer.blames);
    map_free(&blamer.groups);
    map_free(&blamer.sole_calls);
    return result;
}

size_t explanation_rows_shown(const BlameList *list, uint64_t total, size_t most_rows,
                              uint64_t least_percent)
{
    size_t rows = 0;

    while (rows < min_u64(list->count, most_rows) &&
           (!rows || list->items[rows]->weight > total / 100 * least_percent))
        rows++;
    return rows;
}

const char *explanation_function_label(const Explanation *explanation, const Blame *function,
                                       NameStyle style)
{
    const char *home = function->kind ? function->kind->text : NULL, *place = NULL;
    const char *name = word_adopt(name_styled(function->name->text, style));

    ARRAY_FOR_EACH (entry, explanation->functions) {
        const Blame *other = *entry;
        if (!home || other == function || other->name != function->name ||
            other->is_inlined != function->is_inlined || place == home)
            continue;
        place = files_base_name(home);
        if (other->kind && text_equals(files_base_name(other->kind->text), place))
            place = home;
    }
    name = place ? word_format("%s (%s)", name, place) : name;
    return function->is_inlined ? word_format("%s" INLINED_MARK, name) : name;
}

void explanation_free(Explanation *explanation)
{
    ARRAY_FOR_EACH (line, explanation->lines)
        ARRAY_FREE(((LineBlame *)*line)->data);
    ARRAY_FREE(explanation->functions);
    ARRAY_FREE(explanation->data);
    ARRAY_FREE(explanation->lines);
    explained_sharing_free(&explanation->sharing);
    names_free(&explanation->names);
    arena_free(&explanation->arena);
}
