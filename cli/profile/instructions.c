#include "cli/profile/instructions.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/status.h"

void instructions_add(Profile *profile, Instruction instruction, size_t count)
{
    instruction.counts =
        memcpy(profile_new_roomy_counts(profile), instruction.counts, count * sizeof(uint64_t));
    ARRAY_PUSH(profile->instructions, instruction);
}

static size_t callee_number(const Instruction *instruction)
{
    return instruction->callee ? instruction->callee->index + 1 : 0;
}

static int compare_instructions(const void *first, const void *second)
{
    const Instruction *a = first, *b = second;
    int order = compare_u64(a->function->index, b->function->index);

    order = order ? order : compare_u64(a->address, b->address);
    order = order ? order : compare_u64(callee_number(a), callee_number(b));
    order = order ? order : compare_u64(a->position.file->id, b->position.file->id);
    order = order ? order : compare_u64(a->position.line, b->position.line);
    return order ? order : compare_u64(inlined_call_id(a->chain), inlined_call_id(b->chain));
}

Instruction *instructions_find(const Profile *profile, const Instruction *model, size_t count)
{
    return count ? bsearch(model, profile->instructions.items, count, sizeof *model,
                           compare_instructions)
                 : NULL;
}

static void join(const Profile *profile, Instruction *sum, const Instruction *more)
{
    bool overflows = __builtin_add_overflow(sum->calls, more->calls, &sum->calls);

    for (size_t event = 0; event < profile->events.count; event++)
        overflows |=
            __builtin_add_overflow(sum->counts[event], more->counts[event], &sum->counts[event]);
    if (overflows)
        fail("the counts of the calls at one address add up to more than 64 bits hold");
}

void instructions_settle(Profile *profile)
{
    Instruction *items = profile->instructions.items;
    size_t kept = 0;

    ARRAY_SORT(profile->instructions, compare_instructions);
    for (size_t i = 0; i < profile->instructions.count; i++) {
        if (kept && compare_instructions(&items[kept - 1], &items[i]) == 0)
            join(profile, &items[kept - 1], &items[i]);
        else
            items[kept++] = items[i];
    }
    profile->instructions.count = kept;
}
