#include "memcheck-lite/uninit/routines.h"

#include "memcheck-lite/errors/errors.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/values.h"
#include "memcheck-lite/uninit/accesses.h"
#include "memcheck-lite/uninit/register_bits.h"

// The engine shows a routine the undefined bits of no more.
enum { JUDGED_ARGUMENTS = 4 };

typedef struct {
    uint32_t value, bits;
    uint64_t address;
} Character;

Doubt uninit_doubt;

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
    uint64_t used_bits = use == 'c'   ? ((uint64_t)1 << 8 * routine->unit) - 1
                         : use == 'i' ? UINT32_MAX
                                      : UINT64_MAX;

    if (use == 'v' || position >= JUDGED_ARGUMENTS || !(*register_bits(argument) & used_bits) ||
        does_nothing(registers, routine))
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
    if (RARELY(outcome == OUTCOME_IN_DOUBT)) {
        *register_bits(&RESULT) = uninit_doubt.bits;
        register_set_origin(&RESULT, uninit_doubt.origin);
    } else if (outcome != OUTCOME_RUN_ORIGINAL) {
        *register_bits(&RESULT) = 0;
    }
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

static Origin origin_of_character(Character character, unsigned unit)
{
    return values_origin(character.address + values_defined_length(character.address, unit));
}

static void report_character(Character character, unsigned unit)
{
    report(CONDITION_SIZE, origin_of_character(character, unit));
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

// Wide characters have a sign.
static bool may_be_less(Character one, Character other, unsigned unit)
{
    uint32_t sign = unit == 1 ? 0 : (uint32_t)INT32_MIN;

    return ((one.value ^ sign) & ~one.bits) < ((other.value ^ sign) | other.bits);
}

Outcome uninit_judge_comparison(const void *first, const void *second, uint64_t count,
                                unsigned unit, uint32_t order)
{
    uint64_t defined = min_u64(values_defined_length((uintptr_t)first, count * unit),
                               values_defined_length((uintptr_t)second, count * unit));

    for (uint64_t at = defined / unit; at < count; at++) {
        Character left = character_at(first, at, unit), right = character_at(second, at, unit);
        if (is_equality_in_doubt(left.value, right.value, left.bits | right.bits)) {
            report_character(left.bits ? left : right, unit);
            break;
        }
        if (may_be_less(left, right, unit) && may_be_less(right, left, unit)) {
            // The lowest set bit stays defined, and shows that the result is not zero.
            uninit_doubt =
                (Doubt){~(order & -order), origin_of_character(left.bits ? left : right, unit)};
            return OUTCOME_IN_DOUBT;
        }
    }
    return OUTCOME_RETURN;
}

static bool is_defined(const uint8_t *bytes, uint64_t count)
{
    return values_defined_length((uintptr_t)bytes, count) == count;
}

// Reports a byte of a text that may or may not be the terminator, or equal to one of a pattern.
static bool report_if_in_doubt(const uint8_t *in_text, const uint8_t *in_pattern)
{
    Character left = character_at(in_text, 0, 1), right = character_at(in_pattern, 0, 1);

    // The search for the pattern's end has reported this one.
    if (is_equality_in_doubt(right.value, 0, right.bits))
        return true;
    if (!is_equality_in_doubt(left.value, 0, left.bits) &&
        !is_equality_in_doubt(left.value, right.value, left.bits | right.bits))
        return false;
    report_character(left.bits ? left : right, 1);
    return true;
}

void uninit_judge_span(const uint8_t *text, uint64_t count, const uint8_t *set, uint64_t size)
{
    uint64_t first = is_defined(set, size) ? values_defined_length((uintptr_t)text, count) : 0;

    for (uint64_t at = first; at < count; at++)
        for (uint64_t member = 0; member <= size; member++) {
            if (report_if_in_doubt(text + at, set + member))
                return;
            if (text[at] == set[member])
                break;
        }
}

void uninit_judge_substring(const uint8_t *text, uint64_t count, const uint8_t *wanted,
                            uint64_t length)
{
    if (USUALLY(is_defined(text, count) && is_defined(wanted, length)))
        return;
    for (uint64_t start = 0; start < count; start++)
        for (uint64_t at = 0; at < length && start + at < count; at++) {
            if (report_if_in_doubt(text + start + at, wanted + at))
                return;
            if (text[start + at] != wanted[at])
                break;
        }
}
