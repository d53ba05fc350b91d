#include "memcheck-lite/uninit/routines.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/memory.h"
#include "memcheck-lite/uninit/accesses.h"
#include "memcheck-lite/uninit/register_bits.h"
#include "memcheck-lite/uninit/values.h"

typedef struct {
    uint32_t value, bits;
    uint64_t address;
} Character;

static void report(uint64_t size, Origin origin)
{
    errors_report_here(problem_of_use(size, origin));
}

// With a length of zero a routine looks at nothing else.
static bool does_nothing(Registers *registers, const Routine *routine)
{
    const char *length = routine->unit ? VG_(strchr)(routine->arguments, 'n') : NULL;
    ULong *argument = length ? &ARGUMENT((unsigned)(length - routine->arguments)) : NULL;

    return argument && !*argument && !*register_bits(argument);
}

static NEVER_INLINE void judge_argument(Registers *registers, const Routine *routine,
                                        unsigned position)
{
    char use = routine->arguments[position];
    ULong *argument = &ARGUMENT(position);
    uint64_t used_bits = use == 'c' ? ((uint64_t)1 << 8 * routine->unit) - 1 : UINT64_MAX;

    if (use == 'v' || !(*register_bits(argument) & used_bits) || does_nothing(registers, routine))
        return;
    report(use == 'p' ? sizeof(Addr) : CONDITION_SIZE, register_origin(argument));
    *register_bits(argument) = 0;
}

Outcome uninit_run_routine(Registers *registers, Frame *frame, const Routine *routine,
                           Implementation *run)
{
    for (unsigned position = 0; routine->arguments[position]; position++)
        if (RARELY(*register_bits(&ARGUMENT(position))))
            judge_argument(registers, routine, position);

    Outcome outcome = run(registers, frame);
    if (outcome != OUTCOME_RUN_ORIGINAL)
        *register_bits(registers_result(registers)) = 0;
    return outcome;
}

// What may not be read has had its error already.
static Character character_at(const void *text, uint64_t position, unsigned unit)
{
    Character character = {.address = (uintptr_t)text + position * unit};

    VG_(memcpy)(&character.value, (const void *)character.address, unit);
    if (memory_allows(character.address, unit))
        plane_read(&undefined_bits, character.address, unit, (uint8_t *)&character.bits);
    return character;
}

static bool is_equality_in_doubt(uint32_t one, uint32_t other, uint32_t bits)
{
    return bits && !((one ^ other) & ~bits);
}

static void report_character(Character character, unsigned unit)
{
    uint64_t undefined = character.address + values_defined_length(character.address, unit);
    report(CONDITION_SIZE, values_origin(undefined));
}

void uninit_judge_search(const void *start, uint64_t count, unsigned unit, uint32_t one,
                         uint32_t other)
{
    for (uint64_t at = values_defined_length((uintptr_t)start, count * unit) / unit; at < count;
         at++) {
        Character character = character_at(start, at, unit);
        if (is_equality_in_doubt(character.value, one, character.bits) ||
            is_equality_in_doubt(character.value, other, character.bits)) {
            report_character(character, unit);
            return;
        }
    }
}

void uninit_judge_comparison(const void *first, const void *second, uint64_t count, unsigned unit)
{
    uint64_t defined = min_u64(values_defined_length((uintptr_t)first, count * unit),
                               values_defined_length((uintptr_t)second, count * unit));

    for (uint64_t at = defined / unit; at < count; at++) {
        Character left = character_at(first, at, unit), right = character_at(second, at, unit);
        if (is_equality_in_doubt(left.value, right.value, left.bits | right.bits)) {
            report_character(left.bits ? left : right, unit);
            return;
        }
    }
}
