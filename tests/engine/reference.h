// What the decoder must say, worked out from Zydis's view of the very same bytes, with no table.
#pragma once

#include <Zydis/Zydis.h>

#include "engine/x86/decode.h"

typedef struct {
    ZyanStatus status;
    ZydisDecodedInstruction instruction;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];

    // Its may_fault is set only where Zydis shows a cause. test_decoder_claims checks the rest.
    Decoded expected;

    // The destination under a merging mask. Zydis does not tell whether it is a source too.
    uint32_t merged_vector;
} Reference;

void reference_decode(Reference *reference, const uint8_t *code, size_t available,
                      uint64_t address);
