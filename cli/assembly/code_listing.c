#include "cli/assembly/code_listing.h"

#include <stdlib.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/sorted.h"

// Decoding goes on over a gap between costs up to this size, rather than start objdump again.
enum { LONGEST_INSTRUCTION = 15, LONGEST_GAP = 4096 };

typedef struct {
    Profile *profile;
    ProfiledBinary binary;
    const Instruction *costs, *end;
    bool is_intel;
    DecodedList decoded;
} Builder;

// Samples give a call by an address within it.
static bool is_start(const Builder *builder, const Instruction *cost)
{
    return !cost->callee || !profile_is_sampled(builder->profile);
}

// callcount charges a function for the stubs that it calls through, at the address 0. In profiles
// of 0.1.0 they are on line 0 of its first instruction, and their calls have addresses in the
// loader.
static bool is_in_stub(const Instruction *cost, const Instruction *first, const Instruction *end)
{
    bool has_run = cost != first && cost[-1].address == cost->address;

    if (!cost->callee && !cost->position.line && cost + 1 != end && !cost[1].callee &&
        cost[1].address == cost->address)
        return true;
    return cost->callee && !has_run && cost->callee->object != cost->function->object &&
           text_after(files_base_name(cost->callee->object->text), "ld-");
}

// Whole symbols, and where there is none, the stretches that have costs.
static void decode(Builder *builder)
{
    Binary *binary = builder->binary.binary;
    uint64_t start = 0, end = 0;
    bool is_symbol = false;

    for (const Instruction *cost = builder->costs; cost < builder->end; cost++) {
        const CodePlace *place = binary_place(binary, cost->address);
        if ((is_symbol && cost->address < end) || (!place->end && !is_start(builder, cost)))
            continue;
        if (end && (is_symbol || place->end || cost->address > end + LONGEST_GAP)) {
            disassemble(&builder->decoded, binary->file, start, end, builder->is_intel);
            end = 0;
        }
        is_symbol = place->end != 0;
        start = is_symbol ? place->start : end ? start : cost->address;
        end = is_symbol ? place->end : cost->address + LONGEST_INSTRUCTION;
    }
    if (end)
        disassemble(&builder->decoded, binary->file, start, end, builder->is_intel);
}

static int compare_decoded(const void *first, const void *second)
{
    return compare_u64(((const Decoded *)first)->address, ((const Decoded *)second)->address);
}

// Code may jump past a lock prefix, and data within it puts a decoder out of step. Unless the build
// is proven, anything else shows that the binary has changed.
static void decode_strays(Builder *builder)
{
    const Binary *binary = builder->binary.binary;
    DecodedList strays = {0};

    ARRAY_SORT(builder->decoded, compare_decoded);
    for (const Instruction *cost = builder->costs; cost < builder->end; cost++) {
        const Decoded *before = SORTED_LAST_UP_TO(builder->decoded, cost->address);
        size_t known = strays.count;
        if (!is_start(builder, cost) || (before && before->address == cost->address) ||
            (known && strays.items[known - 1].address == cost->address))
            continue;
        if (builder->binary.is_proven ||
            (before && before->address + 1 == cost->address && text_after(before->text, "lock ")))
            disassemble(&strays, binary->file, cost->address, cost->address + LONGEST_INSTRUCTION,
                        builder->is_intel);
        if (strays.count == known || strays.items[known].address != cost->address)
            profiled_binary_refuse(
                builder->profile, binary,
                word_format("no instruction starts at %s", text_hexadecimal(cost->address).text));
        strays.count = known + 1;
    }
    ARRAY_APPEND(builder->decoded, strays);
    ARRAY_SORT(builder->decoded, compare_decoded);
    ARRAY_FREE(strays);
}

// Readers of line tables differ on a few instructions, and builds on most.
static void check_lines(const Builder *builder)
{
    size_t known = 0, differing = 0;

    for (const Instruction *cost = builder->costs; cost < builder->end; cost++) {
        uint32_t line = binary_place(builder->binary.binary, cost->address)->frames[0].line;
        known += line && cost->position.line;
        differing += line && cost->position.line && line != cost->position.line;
    }
    if (2 * differing > known)
        profiled_binary_refuse(builder->profile, builder->binary.binary,
                               "its instructions are on other source lines");
}

static void add_cost(Profile *profile, CodeLine *line, const Instruction *cost)
{
    if (!cost->callee) {
        line->self = line->self ? line->self : profile_new_roomy_counts(profile);
        profile_add_counts(profile, line->self, cost->counts);
        return;
    }
    ARRAY_FOR_EACH (call, line->calls) {
        if (call->callee == cost->callee) {
            call->calls += cost->calls;
            profile_add_counts(profile, call->counts, cost->counts);
            return;
        }
    }
    ARRAY_PUSH(line->calls, *cost);
}

// Not the profile's order, which differs between runs of one program.
static int compare_calls(const void *first, const void *second)
{
    const Instruction *a = first, *b = second;
    int order = compare_u64(b->counts[0], a->counts[0]);

    return order ? order : profile_compare_functions(a->callee, b->callee);
}

// A sampled call that no symbol covers may lie between the stretches. It gets a line without text.
static void add_undecoded_calls(Builder *builder)
{
    DecodedList more = {0};

    for (const Instruction *cost = builder->costs; cost < builder->end; cost++) {
        const Decoded *before = SORTED_LAST_UP_TO(builder->decoded, cost->address);
        if ((!before || before->address != cost->address) &&
            (cost == builder->costs || cost[-1].address != cost->address) &&
            !binary_place(builder->binary.binary, cost->address)->end)
            ARRAY_PUSH(more, (Decoded){cost->address, .text = word("(within a call)")});
    }
    ARRAY_APPEND(builder->decoded, more);
    ARRAY_SORT(builder->decoded, compare_decoded);
    ARRAY_FREE(more);
}

// An instruction without costs is the function's only if its symbol has some, and is no PLT.
static bool is_worth_listing(const CodeLine *line, const Map *symbols)
{
    const char *symbol = line->place->frames[line->place->frame_count - 1].function;

    return code_line_has_costs(line) ||
           (symbol && !text_equals(symbol, PLT_STUBS) && map_get(symbols, line->place->start, 0));
}

static CodeListing list_instructions(Profile *profile, ProfiledBinary binary,
                                     const Instruction *costs, size_t count, bool is_intel)
{
    Builder builder = {profile, binary, costs, costs + count, .is_intel = is_intel};
    CodeListing listing = {0};
    Map symbols = {0};
    size_t kept = 0;

    if (!binary.is_proven)
        check_lines(&builder);
    decode(&builder);
    decode_strays(&builder);
    add_undecoded_calls(&builder);
    ARRAY_FOR_EACH (decoded, builder.decoded)
        ARRAY_PUSH(listing.lines,
                   (CodeLine){*decoded, .place = binary_place(binary.binary, decoded->address)});
    for (const Instruction *cost = costs; cost < costs + count; cost++) {
        CodeLine *line = SORTED_LAST_UP_TO(listing.lines, cost->address);
        if (!line)
            profiled_binary_refuse(profile, binary.binary, "it has no code where a call was made");
        add_cost(profile, line, cost);
        map_put(&symbols, line->place->start, 0, &symbols);
    }
    ARRAY_FOR_EACH (line, listing.lines)
        if (is_worth_listing(line, &symbols))
            listing.lines.items[kept++] = *line;
    listing.lines.count = kept;
    map_free(&symbols);
    ARRAY_FREE(builder.decoded);
    return listing;
}

CodeListing code_listing_of(Profile *profile, ProfiledBinary binary, const Instruction *costs,
                            size_t count, bool is_intel)
{
    CodeLine stubs = {{.text = word("(PLT stubs, and other code that is not its own)")},
                      .place = binary_place(binary.binary, NO_ADDRESS)};
    ARRAY(Instruction) placed = {0};

    for (size_t i = 0; i < count; i++)
        if (!costs[i].address ||
            (!profile_is_sampled(profile) && is_in_stub(&costs[i], costs, costs + count)))
            add_cost(profile, &stubs, &costs[i]);
        else
            ARRAY_PUSH(placed, costs[i]);

    CodeListing listing =
        placed.count ? list_instructions(profile, binary, placed.items, placed.count, is_intel)
                     : (CodeListing){0};
    listing.function = costs->function;
    if (code_line_has_costs(&stubs))
        ARRAY_PUSH(listing.lines, stubs);
    ARRAY_FOR_EACH (line, listing.lines)
        ARRAY_SORT(line->calls, compare_calls);
    ARRAY_FREE(placed);
    return listing;
}

void code_listing_free(CodeListing *listing)
{
    ARRAY_FOR_EACH (line, listing->lines)
        ARRAY_FREE(line->calls);
    ARRAY_FREE(listing->lines);
}
