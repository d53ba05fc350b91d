#include "cli/compare/explanation_sum.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/support/status.h"

// The causes at both levels, the bytes fetched and those used, then the delays.
enum {
    CAUSE_FIELDS = LEVELS * CAUSES,
    DELAY_FIELDS = LEVELS + 1,
    LINE_FIELDS = CAUSE_FIELDS + 2 + DELAY_FIELDS
};

typedef enum { ON_DATA, FORWARD_STRIDE, BACKWARD_STRIDE } TallyKind;

typedef struct Tally {
    TallyKind kind;
    uint64_t subject; // The data's number, or the stride's bytes.
    uint64_t misses[LEVELS];
    struct Tally *next;
} Tally;

typedef struct ExplainedLine {
    const Name *file, *function, *home; // The last may be NULL.
    ExplainKeyword keyword;
    uint64_t number, fields[LINE_FIELDS];
    const InlinedCall *chain;
    bool lacks_delays;
    Tally *first_tally, *last_tally;
} ExplainedLine;

typedef struct {
    ExplanationSum *sum;
    const Profile *profile;
    const InlinedCall *const *chains;
    ExplainedLine *line;
} Adder;

static void require_room(const Adder *adder, bool fits)
{
    if (!fits)
        fail("%s: with this profile, the explanations add up to more than 64 bits hold",
             adder->profile->source->text);
}

static void add_counts(const Adder *adder, uint64_t *sums, const uint64_t *counts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        require_room(adder, !__builtin_add_overflow(sums[i], counts[i], &sums[i]));
}

static void add_line(Adder *adder, const ExplainPlace *place, const ExplainRecord *record)
{
    ExplanationSum *sum = adder->sum;
    const Name *unknown = names_intern(&sum->names, PROFILE_UNKNOWN_NAME);
    ExplainedLine model = {place->file ? place->file : unknown,
                           place->function ? place->function : unknown,
                           place->home,
                           record->keyword,
                           .number = record->line,
                           .chain = adder->chains[inlined_call_id(place->chain)]};
    void *code = map_obtain(&sum->places, (uint64_t)model.file->id << 32 | model.function->id,
                            inlined_call_id(model.chain), &sum->arena, 1);
    uint64_t home = model.home ? model.home->id : 0;
    uint64_t within = (home << 32 | model.number) * (EXPLAIN_WRITES + 1) + model.keyword;
    ExplainedLine *line =
        map_obtain(&sum->lines_by_place, (uintptr_t)code, within, &sum->arena, sizeof *line);

    if (!line->file) {
        *line = model;
        ARRAY_PUSH(sum->lines, line);
    }
    for (size_t level = 0; level < LEVELS; level++)
        add_counts(adder, line->fields + level * CAUSES, record->causes[level], CAUSES);
    const MissDelays *delays = &record->delays;
    uint64_t rest[] = {record->bytes_fetched, record->bytes_used, delays->prefetched[D1],
                       delays->prefetched[LL], delays->tlb_misses};
    add_counts(adder, line->fields + CAUSE_FIELDS, rest, COUNT_OF(rest));
    line->lacks_delays |= delays->is_unknown || record->keyword == EXPLAIN_FETCHES;
    adder->line = line;
}

static Tally *tally_of(Adder *adder, TallyKind kind, uint64_t subject)
{
    ExplainedLine *line = adder->line;
    Tally *tally = map_get(&adder->sum->tallies, (uintptr_t)line + kind, subject);

    if (!tally) {
        tally = arena_alloc(&adder->sum->arena, sizeof *tally);
        *tally = (Tally){kind, .subject = subject};
        map_put(&adder->sum->tallies, (uintptr_t)line + kind, subject, tally);
        *(line->last_tally ? &line->last_tally->next : &line->first_tally) = tally;
        line->last_tally = tally;
    }
    return tally;
}

static uint64_t number_of(const ExplanationSum *sum, ExplainData data)
{
    return (uintptr_t)map_get(&sum->data_numbers, data.kind->id, data.name->id);
}

static void declare(ExplanationSum *sum, ExplainData data)
{
    if (number_of(sum, data))
        return;
    ARRAY_PUSH(sum->data, data);
    map_put(&sum->data_numbers, data.kind->id, data.name->id, (void *)sum->data.count);
}

static void add_record(void *context, const ExplainPlace *place, const ExplainRecord *record)
{
    Adder *adder = context;
    Tally *tally = NULL;

    if (!adder->sum->d1.line_size)
        adder->sum->d1 = place->d1;
    if (record->keyword == EXPLAIN_DATA)
        declare(adder->sum, record->data);
    else if (record->keyword == EXPLAIN_ON)
        tally = tally_of(adder, ON_DATA, number_of(adder->sum, record->data));
    else if (record->keyword == EXPLAIN_STRIDE)
        tally =
            tally_of(adder, record->is_backward ? BACKWARD_STRIDE : FORWARD_STRIDE, record->stride);
    else if (record->keyword == EXPLAIN_SHARING || record->keyword == EXPLAIN_WRITER)
        require_room(adder, explained_sharing_add(&adder->sum->sharing, record));
    else
        add_line(adder, place, record);
    if (tally)
        add_counts(adder, tally->misses, record->misses, LEVELS);
}

void explanation_sum_add(ExplanationSum *sum, const Profile *profile,
                         const InlinedCall *const *chains)
{
    sum->file_count += explain_records_read(profile, &sum->names, add_record,
                                            &(Adder){sum, profile, .chains = chains});
}

// A line has one stride. The commonest is still true of at least as many misses as it claims.
static void write_stride(Writer *writer, const ExplainedLine *line)
{
    const Tally *best = NULL;

    for (const Tally *tally = line->first_tally; tally; tally = tally->next)
        if (tally->kind != ON_DATA && (!best || tally->misses[D1] > best->misses[D1]))
            best = tally;
    if (!best)
        return;
    writer_text(writer, best->kind == BACKWARD_STRIDE ? EXPLAIN_PREFIX "stride -"
                                                      : EXPLAIN_PREFIX "stride ");
    writer_number(writer, best->subject);
    profile_write_counts(writer, best->misses, 1);
}

static void write_line(Writer *writer, const ExplainedLine *line)
{
    writer_text(writer, EXPLAIN_PREFIX);
    writer_text(writer, explain_keywords[line->keyword]);
    writer_char(writer, ' ');
    writer_number(writer, line->number);
    profile_write_counts(writer, line->fields,
                         LINE_FIELDS - (line->lacks_delays ? DELAY_FIELDS : 0));
    write_stride(writer, line);
    for (const Tally *tally = line->first_tally; tally; tally = tally->next) {
        if (tally->kind != ON_DATA)
            continue;
        writer_text(writer, EXPLAIN_PREFIX "on ");
        writer_number(writer, tally->subject);
        profile_write_counts(writer, tally->misses, LEVELS);
    }
}

static void write_sharing(Writer *writer, const ExplanationSum *sum, const SharingFinding *finding)
{
    explain_write_sharing(writer, finding->kind, number_of(sum, finding->data), finding->line_size,
                          finding->may_take_turns);
    ARRAY_FOR_EACH (entry, finding->writers) {
        const ExplainWriter *row = *entry;
        explain_write_writer(writer,
                             &(WriterFields){number_of(sum, row->data), row->thread, row->first,
                                             row->last, row->writes, row->source->text});
    }
}

void explanation_sum_write(InlineWriter *inlined, const ExplanationSum *sum)
{
    Writer *writer = inlined->writer;
    const ExplainedLine *last = &(ExplainedLine){0};

    if (!sum->file_count)
        return;
    profile_write_field(writer, EXPLAIN_PREFIX "version ", text_decimal(EXPLAIN_VERSION).text);
    if (sum->d1.line_size) {
        writer_text(writer, EXPLAIN_PREFIX "d1");
        profile_write_counts(writer, (uint64_t[]){sum->d1.sets, sum->d1.ways, sum->d1.line_size},
                             3);
    }
    ARRAY_FOR_EACH (data, sum->data)
        explain_write_data(writer, data->kind->text, data->name->text);
    ARRAY_FOR_EACH (entry, sum->lines) {
        const ExplainedLine *line = *entry;
        if (line->file != last->file)
            profile_write_field(writer, EXPLAIN_PREFIX "file ", line->file->text);
        if (line->file != last->file || line->function != last->function ||
            line->home != last->home) {
            profile_write_field(writer, EXPLAIN_PREFIX "function ", line->function->text);
            if (line->home)
                profile_write_field(writer, EXPLAIN_PREFIX "home ", line->home->text);
            inlined->current = NULL;
        }
        inline_switch(inlined, EXPLAIN_PREFIX "in ", line->chain);
        write_line(writer, line);
        last = line;
    }
    ARRAY_FOR_EACH (finding, sum->sharing.findings)
        write_sharing(writer, sum, *finding);
}

void explanation_sum_free(ExplanationSum *sum)
{
    ARRAY_FREE(sum->lines);
    ARRAY_FREE(sum->data);
    map_free(&sum->lines_by_place);
    map_free(&sum->places);
    map_free(&sum->tallies);
    map_free(&sum->data_numbers);
    explained_sharing_free(&sum->sharing);
    names_free(&sum->names);
    arena_free(&sum->arena);
}
