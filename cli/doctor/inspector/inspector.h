// The checks of elf-inspector. Each adds its members to FACTS; main.c lists them.
#pragma once

#include <jansson.h>

#include "cli/symbols/elf/elf_file.h"

// PATH has no links. Also looks in a separate file of debug information.
void inspect_debug_info(json_t *facts, Elf *elf, const char *path);

void inspect_instructions(json_t *facts, Elf *elf);
