// Which file each process has where, and so what code an address of its is.
#pragma once

#include "cli/counters/running.h"
#include "cli/symbols/binary.h"

typedef struct {
    uint64_t start, end, offset, inode;
    const char *path; // A word: also "[vdso]", or empty for anonymous memory.
    bool is_looked_up;
    Binary *binary; // NULL if there is no such file.
} Mapping;

// Each has one address in memory.
typedef struct {
    const char *object;     // A word, or NULL.
    const Binary *binary;   // May be NULL.
    uint64_t address;       // As linked, or NO_ADDRESS.
    const CodePlace *place; // May be NULL.
} CodeSite;

// Zeroed at first. A process that is not known yet is looked up in /proc.
typedef struct {
    Map processes, binaries, sites;
    TextList problems; // "FILE (CAUSE)", for each file whose functions have no names.
    Arena arena;
} Mappings;

void mappings_look_up(Mappings *mappings, pid_t pid);

// What the kernel's records tell.
void mappings_add(Mappings *mappings, pid_t pid, Mapping mapping);
void mappings_fork(Mappings *mappings, pid_t parent, pid_t child);
void mappings_exec(Mappings *mappings, pid_t pid);
void mappings_forget(Mappings *mappings, pid_t pid);
void mappings_forget_all(Mappings *mappings); // Since records were lost.

// NULL if the process has no code at ADDRESS.
const CodeSite *mappings_site(Mappings *mappings, pid_t pid, uint64_t address);
const CodeSite *mappings_kernel_site(Mappings *mappings, uint64_t address);

void mappings_free(Mappings *mappings);
