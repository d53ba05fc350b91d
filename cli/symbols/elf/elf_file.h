// Opens a program or a library, and finds its separate file of debug information.
#pragma once

#include <gelf.h>

typedef struct {
    Elf *elf; // NULL if there is a problem.
    int fd;
    const char *problem;
} ElfFile;

ElfFile elf_file_open(const char *path);
void elf_file_close(ElfFile *file);

// Looks where Valgrind and gdb do, by the build ID and by the debug link; libdwfl's own search may
// also ask a server. ELF is the file at PATH, which has no links, in the folder ROOT.
ElfFile elf_file_open_debug(Elf *elf, const char *root, const char *path);

// A word in hexadecimal, or NULL.
const char *elf_file_build_id(Elf *elf);

// The first section of that type, or NULL.
Elf_Scn *section_of_type(Elf *elf, GElf_Word type);
