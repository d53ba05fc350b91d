#include "cli/render/sentences.h"

#include "base/text.h"
#include "cli/support/files.h"

// A longer stride is more likely a row of a matrix than a struct.
enum { LARGEST_LIKELY_STRUCT = 1024 };

#define PERCENT(part, whole) text_percentage(part, whole, 1).text

static bool is_most(uint64_t part, uint64_t whole)
{
    return part > whole / 2;
}

const char *sentences_name_data(const Blame *data)
{
    const char *kind = data->kind->text, *name = word_printable(data->name->text);

    if (text_equals(kind, "stack"))
        return word("the stack");
    if (text_equals(kind, "other"))
        return word("other memory (mappings, the allocator's own)");
    if (text_equals(kind, "heap"))
        return word_format("heap blocks allocated in %s", name);
    return text_equals(kind, "global") ? word_format("the variable %s", name) : name;
}

static void print_heading(FILE *out, const LineBlame *line, uint64_t all_misses, NameStyle names)
{
    const Blame *blame = &line->blame;
    const char *name = word_adopt(name_styled(blame->name->text, names));
    const char *place = line->number ? word_format("%s:%s", files_base_name(line->file->text),
                                                   text_decimal(line->number).text)
                                     : "no line information";

    fprintf(out, "\n%s (%s): its %s miss D1 %s times, %s of all.\n", word_printable(name),
            word_printable(place), blame->kind->text, text_grouped(blame->misses[D1]).text,
            PERCENT(blame->misses[D1], all_misses));
}

// The first, and the next few that have a fifth of the misses.
static void print_data(FILE *out, const LineBlame *line)
{
    uint64_t misses = line->blame.misses[D1];

    ARRAY_FOR_EACH (data, line->data) {
        if (data != line->data.items && (*data)->misses[D1] <= misses / 5)
            break;
        fprintf(out, "  %s are on %s.\n", PERCENT((*data)->misses[D1], misses),
                sentences_name_data(*data));
    }
}

static Cause main_cause(const Blame *blame, CacheLevel level)
{
    Cause most = COLD;

    for (Cause cause = 0; cause < CAUSES; cause++)
        most = blame->causes[level][cause] > blame->causes[level][most] ? cause : most;
    return most;
}

static void print_causes(FILE *out, const Blame *blame)
{
    static const char *const names[CAUSES] = {"cold", "capacity", "conflict"};
    static const char *const reasons[CAUSES] = {
        "the data is used for the first time",
        "more than D1 holds is used before the data is needed again",
        "D1 has room, but too many of the addresses share a set",
    };
    Cause d1 = main_cause(blame, D1), ll = main_cause(blame, LL);

    fprintf(out, "  %s are %s misses: %s.\n", PERCENT(blame->causes[D1][d1], blame->misses[D1]),
            names[d1], reasons[d1]);
    if (blame->misses[LL] > blame->misses[D1] / 10)
        fprintf(out, "  %s also miss LL, most often as %s misses.\n",
                PERCENT(blame->misses[LL], blame->misses[D1]), names[ll]);
}

static bool has_stride(const LineBlame *line)
{
    return line->stride && is_most(line->stride_misses, line->blame.misses[D1]);
}

static void print_pattern(FILE *out, const LineBlame *line)
{
    if (has_stride(line))
        fprintf(out, "  The address moves in steps of %s bytes", text_grouped(line->stride).text);
    else
        fprintf(out, "  The address has no regular step");
    fprintf(out, ", and %s of each fetched line is used.\n",
            PERCENT(line->bytes_used, line->bytes_fetched));
}

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static uint64_t sets_reached(const LineBlame *line)
{
    uint64_t way_size = line->d1.sets * line->d1.line_size;

    if (!has_stride(line))
        return line->d1.sets;
    return min_u64(line->d1.sets, way_size / greatest_common_divisor(way_size, line->stride));
}

static void advise_on_conflict(FILE *out, const LineBlame *line)
{
    const D1Shape *d1 = &line->d1;
    uint64_t sets = sets_reached(line);

    if (sets < d1->sets)
        fprintf(
            out,
            "  That step reaches only %s of %s sets, with room for %s lines. Pad it by %s bytes.\n",
            text_grouped(sets).text, text_grouped(d1->sets).text,
            text_grouped(sets * d1->ways).text, text_grouped(d1->line_size).text);
    else
        fprintf(
            out,
            "  Addresses a multiple of %s bytes apart share a set. Shift the arrays by %s bytes "
            "each.\n",
            text_grouped(d1->sets * d1->line_size).text, text_grouped(d1->line_size).text);
}

static const char *advice(const LineBlame *line, Cause cause)
{
    if (is_most(line->bytes_used, line->bytes_fetched))
        return cause == COLD ? "The lines are well used; only less data would miss less."
                             : "The lines are well used; to miss less, work on blocks that fit D1.";
    if (!has_stride(line))
        return "Keep what is used together close together, or visit it in the order of its "
               "addresses.";
    if (line->stride > LARGEST_LIKELY_STRUCT)
        return "If this walks down a column, swap the loops so that it walks along the rows.";
    return "If this uses a small part of a struct, keep that part in an array of its own.";
}

void sentences_print_line(FILE *out, const LineBlame *line, uint64_t all_misses, NameStyle names)
{
    Cause cause = main_cause(&line->blame, D1);

    print_heading(out, line, all_misses, names);
    print_data(out, line);
    print_causes(out, &line->blame);
    print_pattern(out, line);
    if (cause == CONFLICT)
        advise_on_conflict(out, line);
    else
        fprintf(out, "  %s\n", advice(line, cause));
}
