// Steps come and go with callers, tail calls and inlining, so related stacks alone prove little: a
// new leak through the same allocating function has one too. The text of the lines and the size of
// the blocks decide.
#include "cli/gate/kinship.h"

#include "cli/gate/sources.h"
#include "cli/names/function_names.h"

typedef struct {
    unsigned alike, unlike; // Lines of the functions that both have.
    bool old_line_is_elsewhere;
} LineEvidence;

static bool has_same_functions(const Finding *a, const Finding *b)
{
    size_t count = min_u64(a->step_count, DECIDING_STEPS);

    if (count != min_u64(b->step_count, DECIDING_STEPS))
        return false;
    for (size_t i = 0; i < count; i++)
        if (a->steps[i].function != b->steps[i].function)
            return false;
    return true;
}

static const Step *step_in(const Finding *finding, const char *function)
{
    for (size_t i = 0; i < finding->step_count; i++)
        if (finding->steps[i].function == function)
            return &finding->steps[i];
    return NULL;
}

static bool passes_through(const Finding *finding, uint32_t mark)
{
    for (size_t i = 0; i < finding->step_count; i++)
        if (finding->steps[i].mark == mark)
            return true;
    return false;
}

// A line that is still in the file was not edited: this finding comes from another one. Only the
// first line tells if a caller was added, since the same call may be made from many places.
static LineEvidence compare_lines(const Finding *recorded, const Finding *current)
{
    bool all_lines_tell = has_same_functions(recorded, current) ||
                          function_wraps_allocator(recorded->steps[0].function);
    LineEvidence evidence = {0};

    for (size_t i = 0; i < recorded->step_count; i++) {
        const Step *before = &recorded->steps[i], *now = step_in(current, before->function);
        if (!now || !before->mark || !now->mark)
            continue;
        if (marks_are_alike(before->mark, now->mark))
            evidence.alike++;
        else
            evidence.unlike++;
        if (before->mark != now->mark && (i == 0 || all_lines_tell) && now->file &&
            sources_holds_mark(now->file, before->mark) && !passes_through(current, before->mark))
            evidence.old_line_is_elsewhere = true;
    }
    return evidence;
}

static bool has_same_block_size(const Finding *a, const Finding *b)
{
    for (size_t i = 0; i < a->block_size_count; i++)
        for (size_t j = 0; j < b->block_size_count; j++)
            if (a->block_sizes[i] == b->block_sizes[j])
                return true;
    return (__uint128_t)a->amount.bytes * b->amount.count ==
           (__uint128_t)b->amount.bytes * a->amount.count;
}

static bool details_differ(const Finding *a, const Finding *b)
{
    return (a->hit && b->hit && a->hit != b->hit) ||
           (a->code_mark && b->code_mark && a->code_mark != b->code_mark);
}

Kinship kinship_of(const Finding *recorded, const Finding *current)
{
    if (details_differ(recorded, current))
        return KINSHIP_NONE;

    const Step *before = &recorded->steps[0], *now = &current->steps[0];
    LineEvidence lines = compare_lines(recorded, current);

    if (before->function != now->function) {
        // Inlined without a record of it, the line stays and the function's name goes.
        if (before->mark && before->mark == now->mark)
            return has_same_block_size(recorded, current) ? KINSHIP_LIKELY : KINSHIP_NONE;
        if (lines.unlike)
            return KINSHIP_NONE;
    }
    if (lines.old_line_is_elsewhere)
        return KINSHIP_NONE;
    if (!lines.unlike && (lines.alike || has_same_functions(recorded, current)))
        return has_same_block_size(recorded, current) ? KINSHIP_CERTAIN : KINSHIP_LIKELY;
    if (!has_same_block_size(recorded, current))
        return KINSHIP_NONE;
    return recorded->amount.count == current->amount.count ? KINSHIP_CERTAIN : KINSHIP_LIKELY;
}
