// The assumptions of the tuned code that have failed, and are not made again.
#pragma once

#include "memcheck-lite/uninit/quick.h"

void doubts_add_load(Addr instruction);
bool doubts_include_load(Addr instruction);

void doubts_add_registers(Addr block, Slots slots);
Slots doubts_about_registers(Addr block);
