// For libFuzzer: any bytes decode as Zydis has them, and no byte beyond them is read.
#include <stdlib.h>

#include "engine/x86/decode_lanes.h"
#include "tests/engine/comparison.h"

int LLVMFuzzerTestOneInput(const uint8_t *code, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *code, size_t size)
{
    enum { ADDRESS = 0x401000 };
    Decoded instruction;
    LaneInstruction lanes;

    decode(&instruction, code, size, ADDRESS);
    if (instruction.flow != FLOW_UNKNOWN) {
        decode_operands(&instruction);
        decode_lanes(&lanes, &instruction);
    }
    if (has_zydis_of_table())
        compare_with_zydis(code, size, ADDRESS);
    if (tally.differences)
        abort();
    return 0;
}
