// Takes the place of avx_512.c where configure finds no Zydis. doctor then says that it cannot
// look.
#include "base/compiler.h"
#include "cli/doctor/inspector/inspector.h"

void inspect_instructions(json_t *facts UNUSED, Elf *elf UNUSED) {}
