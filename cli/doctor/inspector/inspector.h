// The checks of elf-inspector. Each adds its members to FACTS; main.c lists them.
#pragma once

#include <gelf.h>
#include <jansson.h>

// PATH has no links. Also looks in a separate file of debug information.
void inspect_debug_info(json_t *facts, Elf *elf, const char *path);

void inspect_instructions(json_t *facts, Elf *elf);

// The first section of that type, or NULL.
Elf_Scn *section_of_type(Elf *elf, GElf_Word type);
