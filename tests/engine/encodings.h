// Walks the space of x86-64 encodings, valid or not.
#pragma once

#include <stdint.h>

enum { ENCODING_BYTES = 32 };

// Visits every map, opcode, mandatory prefix, width, vector length and ModRM reg, with a register
// and with memory. The other prefixes and fields, and the bytes behind, are drawn from SEED.
void for_each_encoding(uint64_t seed, void (*visit)(uint8_t code[ENCODING_BYTES]));
