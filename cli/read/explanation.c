#include "cli/read/explanation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/explain_syntax.h"
#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

typedef struct {
    const Profile *profile;
    Explanation *result;
    Map groups; // By list, name and kind: a unique address.
    Map blames; // By group and key.
    const Comment *comment;
    const char *cursor;

    struct PartState {
        uint64_t version;
        D1Shape d1;
        const Name *file, *function, *home;
        LineBlame *line;
        uint64_t unclaimed[LEVELS]; // Misses of the last record that no "on" line has named yet.
        BlameList declared_data;
    } part;
} Reader;

__attribute__((noreturn)) static void reject(const Reader *reader, const char *cause)
{
    fail("%s:%s: bad explanation: %s", reader->profile->source->text,
         text_decimal(reader->comment->line_number).text, cause);
}

static uint64_t read_number(Reader *reader)
{
    uint64_t number;

    if (!text_read_number(&reader->cursor, &number) || (*reader->cursor && *reader->cursor != ' '))
        reject(reader, "a number is missing or malformed");
    reader->cursor += *reader->cursor == ' ';
    return number;
}

static void add(const Reader *reader, uint64_t *sum, uint64_t count)
{
    if (__builtin_add_overflow(*sum, count, sum))
        reject(reader, "the counts add up to more than 64 bits");
}

static const Name *intern(const Reader *reader, const char *text)
{
    return names_intern(&reader->result->names, text);
}

// KEY tells apart those of one name and kind.
static Blame *find_blame(Reader *reader, BlameList *list, Blame model, uint64_t key, size_t size)
{
    uint64_t names = (uint64_t)model.name->id << 32 | (model.kind ? model.kind->id : 0);
    void *group = map_get(&reader->groups, (uintptr_t)list, names);

    if (!group) {
        group = arena_alloc(&reader->result->arena, 1);
        map_put(&reader->groups, (uintptr_t)list, names, group);
    }
    Blame *blame = map_get(&reader->blames, (uintptr_t)group, key);
    if (!blame) {
        blame = arena_alloc(&reader->result->arena, size);
        *blame = (Blame){model.name, model.kind, .order = list->count};
        map_put(&reader->blames, (uintptr_t)group, key, blame);
        ARRAY_PUSH(*list, blame);
    }
    return blame;
}

static void add_blame(const Reader *reader, Blame *sum, const Blame *part)
{
    for (CacheLevel level = 0; level < LEVELS; level++) {
        add(reader, &sum->misses[level], part->misses[level]);
        for (Cause cause = 0; cause < CAUSES; cause++)
            add(reader, &sum->causes[level][cause], part->causes[level][cause]);
    }
}

static Blame read_causes(Reader *reader)
{
    Blame blame = {0};

    for (CacheLevel level = 0; level < LEVELS; level++) {
        for (Cause cause = 0; cause < CAUSES; cause++) {
            blame.causes[level][cause] = read_number(reader);
            add(reader, &blame.misses[level], blame.causes[level][cause]);
        }
    }
    return blame;
}

static void read_accesses(Reader *reader, const char *kind)
{
    struct PartState *part = &reader->part;
    Explanation *result = reader->result;

    if (!part->d1.line_size || !part->file || !part->function)
        reject(reader, "'d1', 'file' and 'function' must come first");
    uint64_t number = read_number(reader);
    Blame counts = read_causes(reader);
    uint64_t fetched = read_number(reader), used = read_number(reader);
    if (number > UINT32_MAX || used > fetched)
        reject(reader, used > fetched ? "more bytes are used than fetched" : "no such line number");

    Blame model = {.name = part->function, .kind = intern(reader, kind)};
    LineBlame *line = (LineBlame *)find_blame(
        reader, &result->lines, model, (uint64_t)part->file->id << 32 | number, sizeof *line);
    line->file = part->file;
    line->number = number;
    line->d1 = part->d1;
    add(reader, &line->bytes_fetched, fetched);
    add(reader, &line->bytes_used, used);
    add_blame(reader, &line->blame, &counts);
    add_blame(reader, &result->data_total, &counts);
    model.kind = part->home;
    add_blame(reader, find_blame(reader, &result->functions, model, 0, sizeof(Blame)), &counts);
    part->line = line;
    memcpy(part->unclaimed, counts.misses, sizeof part->unclaimed);
}

static void read_reads(Reader *reader)
{
    read_accesses(reader, "reads");
}

static void read_writes(Reader *reader)
{
    read_accesses(reader, "writes");
}

static void read_fetches(Reader *reader)
{
    read_number(reader);
    Blame counts = read_causes(reader);

    add_blame(reader, &reader->result->fetch_total, &counts);
    reader->part.line = NULL;
}

static LineBlame *current_line(const Reader *reader)
{
    if (!reader->part.line)
        reject(reader, "'reads' or 'writes' must come first");
    return reader->part.line;
}

// Of several parts' strides, the one with the most misses stands.
static void read_stride(Reader *reader)
{
    LineBlame *line = current_line(reader);

    reader->cursor += *reader->cursor == '-';
    uint64_t stride = read_number(reader), misses = read_number(reader);
    if (stride == line->stride) {
        add(reader, &line->stride_misses, misses);
    } else if (misses > line->stride_misses) {
        line->stride = stride;
        line->stride_misses = misses;
    }
    if (line->stride_misses > line->blame.misses[D1])
        reject(reader, "the stride has more misses than its line");
}

static void read_data(Reader *reader)
{
    const char *space = strchr(reader->cursor, ' ');

    if (!space)
        reject(reader, "data needs a kind and a name");
    char *kind = text_join(reader->cursor, NULL);
    kind[space - reader->cursor] = '\0';
    Blame model = {.name = intern(reader, space + 1), .kind = intern(reader, kind)};
    host_free(kind);
    Blame *data = find_blame(reader, &reader->result->data, model, 0, sizeof *data);
    ARRAY_PUSH(reader->part.declared_data, data);
}

static void read_on(Reader *reader)
{
    LineBlame *line = current_line(reader);
    uint64_t number = read_number(reader);
    Blame counts = {0};

    if (number == 0 || number > reader->part.declared_data.count)
        reject(reader, "no data has this number");
    for (CacheLevel level = 0; level < LEVELS; level++) {
        counts.misses[level] = read_number(reader);
        if (counts.misses[level] > reader->part.unclaimed[level])
            reject(reader, "the data has more misses than its line");
        reader->part.unclaimed[level] -= counts.misses[level];
    }
    Blame *data = reader->part.declared_data.items[number - 1];
    add_blame(reader, data, &counts);
    add_blame(reader, find_blame(reader, &line->data, *data, 0, sizeof *data), &counts);
}

static void read_d1(Reader *reader)
{
    D1Shape *d1 = &reader->part.d1;
    uint64_t *fields[] = {&d1->sets, &d1->ways, &d1->line_size};

    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = read_number(reader);
        if (*fields[i] == 0 || *fields[i] > UINT32_MAX)
            reject(reader, "no cache has this shape");
    }
}

static void read_file(Reader *reader)
{
    reader->part.file = intern(reader, reader->cursor);
}

static void read_function(Reader *reader)
{
    reader->part.function = intern(reader, reader->cursor);
    reader->part.home = NULL;
}

static void read_home(Reader *reader)
{
    reader->part.home = intern(reader, reader->cursor);
}

static void start_part(Reader *reader)
{
    ARRAY_FREE(reader->part.declared_data);
    reader->part = (struct PartState){.version = read_number(reader)};
    if (reader->part.version == 0)
        reject(reader, "there is no version 0");
    if (reader->part.version != EXPLAIN_VERSION)
        fprintf(stderr,
                "grindkit: skipping explanations of version %s, which need a newer Grindkit\n",
                text_decimal(reader->part.version).text);
}

// A later release may add keywords, and fields at the end of a line.
static void read_record(Reader *reader, const char *text)
{
    static const struct {
        const char *keyword;
        void (*read)(Reader *reader);
    } records[] = {
        {"d1 ", read_d1},           {"file ", read_file},   {"function ", read_function},
        {"fetches ", read_fetches}, {"reads ", read_reads}, {"writes ", read_writes},
        {"stride ", read_stride},   {"data ", read_data},   {"on ", read_on},
        {"home ", read_home},
    };

    reader->cursor = text_after(text, "version ");
    if (reader->cursor) {
        start_part(reader);
        return;
    }
    if (!reader->part.version)
        reject(reader, "'version' must come first");
    for (size_t i = 0; i < COUNT_OF(records) && reader->part.version == EXPLAIN_VERSION; i++) {
        reader->cursor = text_after(text, records[i].keyword);
        if (reader->cursor)
            records[i].read(reader);
    }
}

static int compare_blames(const void *first, const void *second)
{
    const Blame *a = *(Blame *const *)first, *b = *(Blame *const *)second;
    int by_misses = compare_u64(b->misses[D1], a->misses[D1]);

    return by_misses ? by_misses : compare_u64(a->order, b->order);
}

static void sort(BlameList *list)
{
    if (list->count)
        qsort(list->items, list->count, sizeof(Blame *), compare_blames);
}

Explanation explanation_read(const Profile *profile)
{
    Explanation result = {0};
    Reader reader = {.profile = profile, .result = &result};

    ARRAY_FOR_EACH (comment, profile->comments) {
        const char *record = text_after(comment->text, EXPLAIN_PREFIX);
        reader.comment = comment;
        if (record)
            read_record(&reader, record);
    }
    sort(&result.functions);
    sort(&result.data);
    sort(&result.lines);
    ARRAY_FOR_EACH (line, result.lines)
        sort(&((LineBlame *)*line)->data);
    ARRAY_FREE(reader.part.declared_data);
    map_free(&reader.blames);
    map_free(&reader.groups);
    return result;
}

char *explanation_function_label(const Explanation *explanation, const Blame *function,
                                 NameStyle style)
{
    const char *home = function->kind ? function->kind->text : NULL, *place = NULL;
    char *name = name_styled(function->name->text, style);

    ARRAY_FOR_EACH (entry, explanation->functions) {
        const Blame *other = *entry;
        if (!home || other == function || other->name != function->name || place == home)
            continue;
        place = files_base_name(home);
        if (other->kind && text_equals(files_base_name(other->kind->text), place))
            place = home;
    }
    char *label = text_join(name, place ? " (" : NULL, place, ")", NULL);
    host_free(name);
    return label;
}

void explanation_free(Explanation *explanation)
{
    ARRAY_FOR_EACH (line, explanation->lines)
        ARRAY_FREE(((LineBlame *)*line)->data);
    ARRAY_FREE(explanation->functions);
    ARRAY_FREE(explanation->data);
    ARRAY_FREE(explanation->lines);
    names_free(&explanation->names);
    arena_free(&explanation->arena);
}
