#include "tests/engine/comparison.h"

#include <stdio.h>
#include <string.h>

#include "tests/engine/reference.h"

Tally tally;

// Shows the first difference of each mnemonic.
static void differ(const Reference *reference, const uint8_t *code, const char *what,
                   uint64_t found, uint64_t expected)
{
    static bool was_shown[ZYDIS_MNEMONIC_MAX_VALUE + 1];
    ZydisMnemonic mnemonic =
        ZYAN_SUCCESS(reference->status) ? reference->instruction.mnemonic : ZYDIS_MNEMONIC_INVALID;

    tally.differences++;
    if (was_shown[mnemonic])
        return;
    was_shown[mnemonic] = true;
    fprintf(stderr, "%s: %s is %#lx, not %#lx:", ZydisMnemonicGetString(mnemonic), what, found,
            expected);
    for (int i = 0; i < reference->instruction.length; i++)
        fprintf(stderr, " %02x", code[i]);
    fprintf(stderr, "\n");
}

#define COMPARE(field)                             \
    if (found->field != reference->expected.field) \
    differ(reference, code, #field, found->field, reference->expected.field)

static void compare_fields(const Decoded *found, const Reference *reference, const uint8_t *code)
{
    COMPARE(length);
    COMPARE(address);
    COMPARE(target);
    COMPARE(immediate);
    COMPARE(has_memory);
    COMPARE(memory.displacement);
    COMPARE(memory.base);
    COMPARE(memory.index);
    COMPARE(memory.shift);
    COMPARE(memory.segment);
    COMPARE(memory.is_32_bit);
    COMPARE(access);
    COMPARE(access_size);
    COMPARE(implicit_access);
    COMPARE(registers_read);
    COMPARE(registers_written);
    COMPARE(registers_killed);
    COMPARE(flags_read);
    COMPARE(flags_written);
    COMPARE(flags_killed);
    if (found->vectors_read != (reference->expected.vectors_read | reference->merged_vector))
        COMPARE(vectors_read);
    COMPARE(vectors_written);
    COMPARE(vector_width);
    COMPARE(has_vector_index);
    COMPARE(form);
    COMPARE(repeat);
    COMPARE(condition);
    COMPARE(target_register);
    COMPARE(states);
    COMPARE(uses_gs);
    COMPARE(encoding);
    COMPARE(prefix_length);
    COMPARE(modrm_offset);
    if (!found->may_fault)
        COMPARE(may_fault);
    if (memcmp(found->bytes, code, found->length) != 0)
        differ(reference, code, "having its bytes", false, true);
}

// The liberty that decode.h takes.
static bool is_invalid_only_by_registers(const Decoded *found, const Reference *reference)
{
    bool is_gather = found->encoding == ENCODING_VEX && found->has_memory &&
                     (found->bytes[found->modrm_offset - 1] & ~3) == 0x90;

    return (reference->status == ZYDIS_STATUS_BAD_REGISTER ||
            reference->status == ZYDIS_STATUS_INVALID_MASK) &&
           (found->states & STATE_AVX512 || is_gather) && found->flow == FLOW_NEXT &&
           found->may_fault;
}

size_t compare_with_zydis(const uint8_t *code, size_t available, uint64_t address)
{
    Decoded found;
    Reference reference;

    decode(&found, code, available, address);
    reference_decode(&reference, code, available, address);
    if (found.flow != reference.expected.flow) {
        if (!is_invalid_only_by_registers(&found, &reference))
            differ(&reference, code, "flow", found.flow, reference.expected.flow);
    } else if (found.flow != FLOW_UNKNOWN) {
        compare_fields(&found, &reference, code);
        tally.known++;
        tally.faultless += !found.may_fault;
    }
    return ZYAN_SUCCESS(reference.status) ? reference.instruction.length : 0;
}

bool has_zydis_of_table(void)
{
    uint64_t version = ZydisGetVersion();

    return ZYDIS_VERSION_MAJOR(version) == 4 && ZYDIS_VERSION_MINOR(version) == 0;
}
