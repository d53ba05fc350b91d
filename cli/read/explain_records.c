#include "cli/read/explain_records.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/profile/chains.h"
#include "cli/support/status.h"

const char *const explain_keywords[] = {"fetches", "reads", "writes",  "stride",
                                        "data",    "on",    "sharing", "writer"};

typedef struct {
    const Profile *profile;
    NameTable *names;
    const Comment *comment;
    const char *cursor;

    // Only to see that they fit.
    uint64_t data_misses[LEVELS], fetch_misses[LEVELS], bytes_fetched, tlb_misses, contended;

    struct PartState {
        uint64_t version;
        ExplainPlace place;
        bool has_accesses, has_sharing;
        // Misses of the last reads or writes that no "on" line, or no stride, has named yet.
        uint64_t unclaimed[LEVELS], without_stride;
        ARRAY(ExplainData) declared_data;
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

static void read_causes(Reader *reader, ExplainRecord *record, uint64_t totals[LEVELS])
{
    record->line = read_number(reader);
    for (CacheLevel level = 0; level < LEVELS; level++) {
        for (Cause cause = 0; cause < CAUSES; cause++) {
            record->causes[level][cause] = read_number(reader);
            add(reader, &record->misses[level], record->causes[level][cause]);
        }
        add(reader, &totals[level], record->misses[level]);
    }
}

static void read_fetches(Reader *reader, ExplainRecord *record)
{
    read_causes(reader, record, reader->fetch_misses);
    reader->part.has_accesses = false;
}

static void read_delays(Reader *reader, ExplainRecord *record)
{
    MissDelays *delays = &record->delays;

    delays->is_unknown = reader->part.version == 1 || !*reader->cursor;
    if (delays->is_unknown)
        return;
    for (CacheLevel level = 0; level < LEVELS; level++)
        if ((delays->prefetched[level] = read_number(reader)) > record->misses[level])
            reject(reader, "more misses are prefetched than the line has");
    delays->tlb_misses = read_number(reader);
    add(reader, &reader->tlb_misses, delays->tlb_misses);
}

static void read_accesses(Reader *reader, ExplainRecord *record)
{
    struct PartState *part = &reader->part;

    if (!part->place.d1.line_size || !part->place.file || !part->place.function)
        reject(reader, "'d1', 'file' and 'function' must come first");
    read_causes(reader, record, reader->data_misses);
    record->bytes_fetched = read_number(reader);
    record->bytes_used = read_number(reader);
    if (record->bytes_used > record->bytes_fetched)
        reject(reader, "more bytes are used than fetched");
    if (record->line > UINT32_MAX)
        reject(reader, "no such line number");
    read_delays(reader, record);
    add(reader, &reader->bytes_fetched, record->bytes_fetched);
    part->has_accesses = true;
    part->without_stride = record->misses[D1];
    memcpy(part->unclaimed, record->misses, sizeof part->unclaimed);
}

static void require_accesses(const Reader *reader)
{
    if (!reader->part.has_accesses)
        reject(reader, "'reads' or 'writes' must come first");
}

// Takes the next number out of *REST.
static uint64_t read_share(Reader *reader, uint64_t *rest, const char *excess)
{
    uint64_t misses = read_number(reader);

    if (__builtin_sub_overflow(*rest, misses, rest))
        reject(reader, excess);
    return misses;
}

static void read_stride(Reader *reader, ExplainRecord *record)
{
    require_accesses(reader);
    record->is_backward = *reader->cursor == '-';
    reader->cursor += record->is_backward;
    record->stride = read_number(reader);
    record->misses[D1] = read_share(reader, &reader->part.without_stride,
                                    "the stride has more misses than its line");
}

static void read_data(Reader *reader, ExplainRecord *record)
{
    const char *space = strchr(reader->cursor, ' ');

    if (!space)
        reject(reader, "data needs a kind and a name");
    const char *kind = word_part(reader->cursor, (size_t)(space - reader->cursor));
    record->data =
        (ExplainData){names_intern(reader->names, kind), names_intern(reader->names, space + 1)};
    ARRAY_PUSH(reader->part.declared_data, record->data);
}

static ExplainData read_data_number(Reader *reader)
{
    uint64_t number = read_number(reader);

    if (number == 0 || number > reader->part.declared_data.count)
        reject(reader, "no data has this number");
    return reader->part.declared_data.items[number - 1];
}

static void read_on(Reader *reader, ExplainRecord *record)
{
    require_accesses(reader);
    record->data = read_data_number(reader);
    for (CacheLevel level = 0; level < LEVELS; level++)
        record->misses[level] = read_share(reader, &reader->part.unclaimed[level],
                                           "the data has more misses than its line");
}

static void read_d1(Reader *reader)
{
    D1Shape *d1 = &reader->part.place.d1;
    uint64_t *fields[] = {&d1->sets, &d1->ways, &d1->line_size};

    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = read_number(reader);
        if (*fields[i] == 0 || *fields[i] > UINT32_MAX)
            reject(reader, "no cache has this shape");
    }
}

static void start_part(Reader *reader)
{
    ARRAY_FREE(reader->part.declared_data);
    reader->part = (struct PartState){.version = read_number(reader)};
    if (reader->part.version == 0)
        reject(reader, "there is no version 0");
    if (reader->part.version > EXPLAIN_VERSION)
        fprintf(
            stderr,
            "grindkit: %s:%s: skipping explanations of version %s, which need a newer Grindkit\n",
            word_printable(reader->profile->source->text),
            text_decimal(reader->comment->line_number).text,
            text_decimal(reader->part.version).text);
}

// If so, the cursor moves to the fields.
static bool has_keyword(Reader *reader, const char *keyword)
{
    const char *rest = text_after(reader->cursor, keyword);

    if (!rest || *rest != ' ')
        return false;
    reader->cursor = rest + 1;
    return true;
}

static void read_sharing(Reader *reader, ExplainRecord *record)
{
    while (!has_keyword(reader, explain_sharing_words[record->sharing]))
        if (++record->sharing == SHARING_KINDS)
            reject(reader, "there is no such kind of sharing");
    record->data = read_data_number(reader);
    record->line_size = read_number(reader);
    if (!is_power_of_two(record->line_size))
        reject(reader, "no cache line has this size");
    record->may_take_turns = read_number(reader) != 0;
    reader->part.has_sharing = true;
}

static void read_writer(Reader *reader, ExplainRecord *record)
{
    ExplainWriter *writer = &record->writer;

    if (!reader->part.has_sharing)
        reject(reader, "'sharing' must come first");
    writer->data = read_data_number(reader);
    writer->thread = read_number(reader);
    writer->first = read_number(reader);
    writer->last = read_number(reader);
    writer->writes = read_number(reader);
    if (writer->thread > SHARING_LAST_NAMED_THREAD)
        reject(reader, "no thread has this number");
    if (writer->first > writer->last)
        reject(reader, "the first byte lies after the last");
    if (!*reader->cursor)
        reject(reader, "a writer needs its source line");
    writer->source = names_intern(reader->names, reader->cursor);
    add(reader, &reader->contended, writer->writes);
}

// A part whose inlined calls were skipped has none, not even the first.
static const InlinedCall *read_chain(Reader *reader)
{
    uint64_t number = read_number(reader);
    const InlinedCall *chain = chains_numbered(reader->profile, reader->comment->part, number);

    if (number && !chain && chains_numbered(reader->profile, reader->comment->part, 1))
        reject(reader, "no inlined call has this number");
    return chain;
}

static void read_place(Reader *reader, ExplainPlace *place)
{
    if (has_keyword(reader, "d1")) {
        read_d1(reader);
    } else if (has_keyword(reader, "file")) {
        place->file = names_intern(reader->names, reader->cursor);
    } else if (has_keyword(reader, "function")) {
        place->function = names_intern(reader->names, reader->cursor);
        place->home = NULL;
        place->chain = NULL;
    } else if (has_keyword(reader, "in")) {
        place->chain = read_chain(reader);
    } else if (has_keyword(reader, "home")) {
        place->home = names_intern(reader->names, reader->cursor);
    }
}

// Returns whether there is a RECORD. A later release may add keywords, and fields at the end of a
// line.
static bool read_line(Reader *reader, ExplainRecord *record)
{
    static void (*const read[])(Reader *, ExplainRecord *) = {
        read_fetches, read_accesses, read_accesses, read_stride,
        read_data,    read_on,       read_sharing,  read_writer};

    if (has_keyword(reader, "version")) {
        start_part(reader);
        return false;
    }
    if (!reader->part.version)
        reject(reader, "'version' must come first");
    if (reader->part.version > EXPLAIN_VERSION)
        return false;
    for (record->keyword = 0; record->keyword < COUNT_OF(read); record->keyword++) {
        if (has_keyword(reader, explain_keywords[record->keyword])) {
            read[record->keyword](reader, record);
            return true;
        }
    }
    read_place(reader, &reader->part.place);
    return false;
}

bool explain_records_read(const Profile *profile, NameTable *names, ExplainConsumer *consume,
                          void *context)
{
    Reader reader = {profile, .names = names};
    bool has_any = false;

    ARRAY_FOR_EACH (comment, profile->comments) {
        ExplainRecord record = {0};
        reader.comment = comment;
        reader.cursor = text_after(comment->text, EXPLAIN_PREFIX);
        if (reader.cursor && read_line(&reader, &record))
            consume(context, &reader.part.place, &record);
        has_any |= reader.part.version && reader.part.version <= EXPLAIN_VERSION;
    }
    ARRAY_FREE(reader.part.declared_data);
    return has_any;
}
