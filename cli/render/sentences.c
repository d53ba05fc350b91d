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
        return text_equals(name, kind) ? word("the stack") : word_format("the stack of %s", name);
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

    fprintf(out, "\n%s", word_printable(name));
    if (!line->is_allocator)
        fprintf(out, " (%s)%s", word_printable(place), blame->is_inlined ? INLINED_MARK : "");
    fprintf(out, ": its %s miss D1 %s times, %s of all.\n", blame->kind->text,
            text_grouped(blame->misses[D1]).text, PERCENT(blame->misses[D1], all_misses));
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

static bool is_mostly_prefetched(const LineBlame *line)
{
    return is_most(line->delays.prefetched[D1], line->blame.misses[D1]);
}

static bool is_tlb_the_cause(const LineBlame *line)
{
    return is_most(line->tlb_cycles, line->cycles);
}

static bool does_tlb_matter(const LineBlame *line)
{
    return line->tlb_cycles > line->cycles / 10 &&
           line->delays.tlb_misses > line->blame.misses[D1] / 10;
}

static bool are_lines_well_used(const LineBlame *line)
{
    return is_most(line->bytes_used, line->bytes_fetched);
}

static const char *gain_of_prefetching(const LineBlame *line)
{
    if (is_tlb_the_cause(line))
        return "";
    return are_lines_well_used(line) ? ", and so cheap"
                                     : ", and so cheap, but they fetch mostly unused bytes";
}

static void print_delays(FILE *out, const LineBlame *line, uint64_t cycles_of_run)
{
    const MissDelays *delays = &line->delays;
    uint64_t misses = line->blame.misses[D1];

    if (!is_mostly_prefetched(line) && !delays->is_unknown)
        fprintf(out, "  %s are not prefetched, so the processor may have to wait for each.\n",
                PERCENT(misses - delays->prefetched[D1], misses));
    else if (is_mostly_prefetched(line))
        fprintf(out, "  %s are prefetched%s.\n", PERCENT(delays->prefetched[D1], misses),
                gain_of_prefetching(line));
    if (does_tlb_matter(line))
        fprintf(out, "  %s also miss the TLB%s: the data lies on more pages than it maps.\n",
                PERCENT(delays->tlb_misses, misses),
                is_tlb_the_cause(line) ? ", which is most of their cost" : "");
    if (line->cycles && line->cycles <= cycles_of_run)
        fprintf(out, "  They cost about %s cycles, %s of the run's.\n",
                text_grouped(line->cycles).text, PERCENT(line->cycles, cycles_of_run));
}

static const char *advice_on_used_lines(const LineBlame *line, Cause cause)
{
    if (is_mostly_prefetched(line))
        return "The lines are well used and arrive early; there is little to gain here.";
    return cause == COLD ? "The lines are well used; only less data would miss less."
                         : "The lines are well used; to miss less, work on blocks that fit D1.";
}

// NULL if there is none beside that on the TLB.
static const char *advice(const LineBlame *line, Cause cause)
{
    if (are_lines_well_used(line) && !is_tlb_the_cause(line))
        return advice_on_used_lines(line, cause);
    if (has_stride(line) && line->stride > LARGEST_LIKELY_STRUCT)
        return "If this walks down a column, swap the loops so that it walks along the rows.";
    if (is_tlb_the_cause(line))
        return NULL;
    if (has_stride(line) || is_mostly_prefetched(line))
        return "If this uses a small part of a struct, keep that part in an array of its own.";
    return "Keep what is used together close together, or visit it in the order of its addresses.";
}

static bool is_scattered(const LineBlame *line)
{
    return !line->delays.is_unknown && !is_mostly_prefetched(line) && !has_stride(line);
}

static void print_advice(FILE *out, const LineBlame *line)
{
    Cause cause = main_cause(&line->blame, D1);

    if (cause == CONFLICT)
        advise_on_conflict(out, line);
    else if (advice(line, cause))
        fprintf(out, "  %s\n", advice(line, cause));
    if (cause != CONFLICT && is_scattered(line) && !is_tlb_the_cause(line))
        fprintf(out, "  If this follows pointers, lay the nodes out in the order of the walk.\n");
    if (does_tlb_matter(line))
        fprintf(out, "  For the TLB, pack the data on fewer pages, or ask for huge pages with "
                     "madvise(MADV_HUGEPAGE).\n");
}

void sentences_print_line(FILE *out, const Explanation *explanation, const LineBlame *line,
                          NameStyle names)
{
    print_heading(out, line, explanation->data_total.misses[D1], names);
    print_data(out, line);
    print_causes(out, &line->blame);
    if (!line->is_allocator)
        print_pattern(out, line);
    print_delays(out, line, explanation->cycles_of_run);
    if (line->is_allocator)
        fprintf(out, "  Allocate and free fewer blocks: reuse them, or take many from one arena. "
                     "grindkit heap shows where they come from.\n");
    else
        print_advice(out, line);
}
