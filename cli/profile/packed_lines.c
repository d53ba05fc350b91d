// A record is the line number, the number of counts and the counts, each in groups of seven bits.
#include "cli/profile/packed_lines.h"

#include <stdlib.h>
#include <string.h>

#include "cli/profile/estimates.h"

enum { MORE_FOLLOWS = 0x80, LONGEST_NUMBER = 10 };

typedef struct {
    uint32_t line;
    const uint8_t *counts;
} Record;

typedef ARRAY(Record) Records;

static uint8_t *put_number(uint8_t *out, uint64_t value)
{
    for (; value >= MORE_FOLLOWS; value /= MORE_FOLLOWS)
        *out++ = (uint8_t)(value | MORE_FOLLOWS);
    *out++ = (uint8_t)value;
    return out;
}

static uint64_t take_number(const uint8_t **cursor)
{
    uint64_t value = 0;

    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*cursor)++;
        value |= (uint64_t)(byte % MORE_FOLLOWS) << shift;
        if (byte < MORE_FOLLOWS)
            return value;
    }
}

static bool continues_last_run(const PackedLines *packed, const Line *line)
{
    if (!packed->runs.count)
        return false;

    const LineRun *run = &packed->runs.items[packed->runs.count - 1];
    return run->function == line->function && run->file == line->position.file &&
           run->chain == line->chain;
}

void packed_lines_add(Profile *profile, const Line *line, size_t count)
{
    PackedLines *packed = &profile->packed_lines;

    if (!continues_last_run(packed, line))
        ARRAY_PUSH(packed->runs, (LineRun){line->function, line->position.file, line->chain,
                                           packed->bytes.count, 0});
    while (packed->bytes.capacity - packed->bytes.count < (count + 2) * LONGEST_NUMBER)
        packed->bytes.items = array_grow(packed->bytes.items, &packed->bytes.capacity, 1);

    uint8_t *out = put_number(packed->bytes.items + packed->bytes.count, line->position.line);
    out = put_number(out, count);
    for (size_t event = 0; event < count; event++)
        out = put_number(out, line->self[event]);
    packed->bytes.count = (size_t)(out - packed->bytes.items);
    packed->runs.items[packed->runs.count - 1].end = packed->bytes.count;
}

static int compare_runs(const void *first, const void *second)
{
    const LineRun *a = *(const LineRun *const *)first, *b = *(const LineRun *const *)second;
    int order = compare_u64(a->function->index, b->function->index);

    order = order ? order : compare_u64(a->file->id, b->file->id);
    return order ? order : compare_u64(inlined_call_id(a->chain), inlined_call_id(b->chain));
}

static int compare_records(const void *first, const void *second)
{
    return compare_u64(((const Record *)first)->line, ((const Record *)second)->line);
}

static void list_records(const PackedLines *packed, const LineRun *run, Records *records)
{
    const uint8_t *next = packed->bytes.items + run->start;

    while (next < packed->bytes.items + run->end) {
        uint32_t line = (uint32_t)take_number(&next);
        ARRAY_PUSH(*records, (Record){line, next});
        for (uint64_t left = take_number(&next); left; next++)
            left -= *next < MORE_FOLLOWS;
    }
}

static void sort_records(Records *records)
{
    for (size_t i = 1; i < records->count; i++) {
        if (records->items[i].line < records->items[i - 1].line) {
            ARRAY_SORT(*records, compare_records);
            return;
        }
    }
}

// Adds the counts of the records of one line, from FIRST on, to SUMS. Returns the next line's
// first.
static size_t add_up_line(const Records *records, size_t first, uint64_t *sums)
{
    size_t i = first;

    for (; i < records->count && records->items[i].line == records->items[first].line; i++) {
        const uint8_t *next = records->items[i].counts;
        for (size_t event = 0, count = take_number(&next); event < count; event++)
            sums[event] += take_number(&next);
    }
    return i;
}

void profile_visit_lines(const Profile *profile, LineVisitor *visit, void *context)
{
    const PackedLines *packed = &profile->packed_lines;
    size_t run_count = packed->runs.count, size = profile->events.count * sizeof(uint64_t);
    const LineRun **runs = host_alloc(run_count * sizeof(LineRun *));
    uint64_t *sums = host_alloc(size);
    Records records = {0};

    MAP_FOR_EACH (entry, profile->lines)
        visit(context, entry->value);
    for (size_t i = 0; i < run_count; i++)
        runs[i] = &packed->runs.items[i];
    qsort(runs, run_count, sizeof(LineRun *), compare_runs);
    for (size_t i = 0; i < run_count; i++) {
        list_records(packed, runs[i], &records);
        if (i + 1 < run_count && compare_runs(&runs[i], &runs[i + 1]) == 0)
            continue;
        sort_records(&records);
        for (size_t next = 0; next < records.count;) {
            Line line = {
                runs[i]->function, {runs[i]->file, records.items[next].line}, sums, runs[i]->chain};
            next = add_up_line(&records, next, memset(sums, 0, size));
            estimates_fill_in(profile, sums);
            visit(context, &line);
        }
        records.count = 0;
    }
    ARRAY_FREE(records);
    host_free(sums);
    host_free(runs);
}

void packed_lines_pack_all(Profile *profile)
{
    MAP_FOR_EACH (entry, profile->lines)
        packed_lines_add(profile, entry->value, profile->events.count);
    map_free(&profile->lines);
}

void packed_lines_repack(Profile *profile, LineVisitor *add, void *context)
{
    Profile scattered = *profile;

    scattered.lines = (Map){0};
    profile->packed_lines = (PackedLines){0};
    profile_visit_lines(&scattered, add, context);
    ARRAY_FREE(scattered.packed_lines.runs);
    ARRAY_FREE(scattered.packed_lines.bytes);
}
