#include "tests/engine/random/instructions.h"

#include <Zydis/Zydis.h>
#include <string.h>

#include "tests/engine/encodings.h"
#include "tests/engine/random/chance.h"

enum { SAMPLES = 24, MNEMONICS = ZYDIS_MNEMONIC_MAX_VALUE + 1, MOST_MUTATIONS = 60 };

// Drawing a mnemonic first gives rare instructions the same chance as common ones.
typedef struct {
    uint8_t samples[SAMPLES][LONGEST_INSTRUCTION];
    uint64_t seen;
} Mnemonic;

static struct {
    Mnemonic mnemonics[MNEMONICS];
    uint16_t present[MNEMONICS];
    size_t count;
} families[FAMILY_COUNT];

static ZydisDecoder zydis;

static bool is_repeatable(const ZydisDecodedInstruction *instruction, const Decoded *decoded)
{
    // Zen 5 misses a recent push if such an instruction names %esp with its unused bit X set.
    if (decoded->encoding == ENCODING_EVEX && decoded->registers_read & register_bit(RSP))
        return false;
    switch (instruction->mnemonic) {
    case ZYDIS_MNEMONIC_FNSTENV: // These store the address of the last x87 instruction's copy.
    case ZYDIS_MNEMONIC_FNSAVE:
    case ZYDIS_MNEMONIC_FXSAVE:
    case ZYDIS_MNEMONIC_FXSAVE64:
    case ZYDIS_MNEMONIC_FXRSTOR:
    case ZYDIS_MNEMONIC_FXRSTOR64:
    case ZYDIS_MNEMONIC_RDRAND:
    case ZYDIS_MNEMONIC_RDSEED:
    case ZYDIS_MNEMONIC_RDPID:
    case ZYDIS_MNEMONIC_RDPRU:
    case ZYDIS_MNEMONIC_CLZERO:
        return false;
    case ZYDIS_MNEMONIC_BT: // An offset in a register reaches any address.
    case ZYDIS_MNEMONIC_BTC:
    case ZYDIS_MNEMONIC_BTR:
    case ZYDIS_MNEMONIC_BTS:
        return !decoded->has_memory || instruction->raw.imm[0].size;
    default:
        return instruction->meta.category != ZYDIS_CATEGORY_SYSTEM &&
               instruction->meta.category != ZYDIS_CATEGORY_PKU &&
               instruction->meta.category != ZYDIS_CATEGORY_WAITPKG &&
               instruction->meta.isa_ext != ZYDIS_ISA_EXT_MONITORX;
    }
}

static bool is_plain(const Decoded *instruction)
{
    return instruction->flow == FLOW_NEXT &&
           (instruction->form == FORM_ORDINARY || instruction->form == FORM_ZERO_UPPER ||
            instruction->form == FORM_WIDE_ADDRESS) &&
           !(instruction->registers_written & register_bit(RSP));
}

static ZydisMnemonic mnemonic_if_usable(const Decoded *decoded)
{
    ZydisDecodedInstruction instruction;
    ZyanStatus status =
        ZydisDecoderDecodeInstruction(&zydis, NULL, decoded->bytes, decoded->length, &instruction);

    return ZYAN_SUCCESS(status) && is_repeatable(&instruction, decoded) ? instruction.mnemonic
                                                                        : ZYDIS_MNEMONIC_INVALID;
}

static Family family_of(const Decoded *instruction)
{
    if (instruction->states & STATE_AVX512)
        return FAMILY_AVX512;
    if (instruction->has_vector_index)
        return FAMILY_GATHER;
    if (instruction->states & STATE_X87)
        return FAMILY_X87;
    if (instruction->vectors_read | instruction->vectors_written ||
        instruction->form == FORM_ZERO_UPPER)
        return instruction->encoding == ENCODING_LEGACY ? FAMILY_SSE : FAMILY_AVX;
    if (instruction->flags_read ||
        (instruction->flags_written && instruction->flags_killed != ALL_FLAGS))
        return FAMILY_PARTIAL_FLAGS;
    return FAMILY_INTEGER;
}

static void collect(uint8_t code[ENCODING_BYTES])
{
    static uint64_t seed;
    Decoded instruction;

    decode(&instruction, code, ENCODING_BYTES, 0);
    ZydisMnemonic name = is_plain(&instruction) ? mnemonic_if_usable(&instruction) : 0;
    if (name == ZYDIS_MNEMONIC_INVALID)
        return;
    Family family = family_of(&instruction);
    Mnemonic *mnemonic = &families[family].mnemonics[name];
    if (!mnemonic->seen++)
        families[family].present[families[family].count++] = name;
    uint64_t slot =
        mnemonic->seen <= SAMPLES ? mnemonic->seen - 1 : random_below(&seed, mnemonic->seen);
    if (slot < SAMPLES)
        memcpy(mnemonic->samples[slot], code, LONGEST_INSTRUCTION);
}

void instructions_collect(void)
{
    ZydisDecoderInit(&zydis, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    for_each_encoding(1, collect);
}

static bool is_favourite(const Decoded *instruction)
{
    uint32_t vectors = instruction->vectors_read | instruction->vectors_written;
    RegisterSet borrowed = register_bit(RAX) | register_bit(RCX) | register_bit(R11);

    return vectors ? vectors >> 15 & 1
                   : (instruction->registers_read | instruction->registers_written) & borrowed;
}

// Changes a byte that is not the opcode, unless the result is of another sort.
static void mutate(uint64_t *seed, uint8_t code[LONGEST_INSTRUCTION], Decoded *instruction)
{
    enum { MODRM_REG = 0x38, MODRM_RIP = 0x05 };
    size_t modrm = instruction->modrm_offset, place = random_below(seed, instruction->length);
    uint8_t old = code[place];
    Decoded changed;

    if (place + 1 == modrm)
        return;
    if (modrm && place == modrm && one_in(seed, 4))
        code[place] = (old & MODRM_REG) | MODRM_RIP;
    else if (place >= modrm)
        code[place] = (uint8_t)random_value(seed);
    else
        code[place] ^= 1 << random_below(seed, 8);
    decode(&changed, code, LONGEST_INSTRUCTION, 0);
    if (is_plain(&changed) && family_of(&changed) == family_of(instruction))
        *instruction = changed;
    else
        code[place] = old;
}

Decoded instructions_draw(uint64_t *seed, Family family)
{
    Decoded instruction;
    uint8_t code[LONGEST_INSTRUCTION];

    do {
        size_t name = families[family].present[random_below(seed, families[family].count)];
        const Mnemonic *mnemonic = &families[family].mnemonics[name];
        bool wants_favourite = one_in(seed, 2);

        memcpy(code, mnemonic->samples[random_below(seed, min_u64(mnemonic->seen, SAMPLES))],
               sizeof code);
        decode(&instruction, code, sizeof code, 0);
        for (uint64_t count = random_below(seed, 6); count > 0; count--)
            mutate(seed, code, &instruction);
        for (int i = 0; wants_favourite && i < MOST_MUTATIONS && !is_favourite(&instruction); i++)
            mutate(seed, code, &instruction);
    } while (mnemonic_if_usable(&instruction) == ZYDIS_MNEMONIC_INVALID);
    return instruction;
}
