// Turns what Zydis says of an instruction into a row of the table.
#pragma once

#include "scripts/decode-table/probe.h"

// False if the decoder is not to know the instruction. Clears ROW's padding too.
bool describe(Row *row, const Probe *probe);
