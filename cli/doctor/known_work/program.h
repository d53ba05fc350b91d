// All of known-work but the instructions, which each processor has its own file for.
#pragma once

#include <stdlib.h>

#include "cli/doctor/known_work/known_work.h"

#define QUOTED(text) #text
#define SET(name) ".set " #name ", " QUOTED(name) "\n"

void known_sweep(void);
void known_caller(void);
void known_faults(void);

// clang-format off
#define KNOWN_WORK_PROLOGUE \
    SET(SWEPT_LINES) SET(SWEEPS) SET(LEAF_CALLS) SET(LOST_BYTES) \
    ".local buffer\n" \
    ".comm buffer, 64 * SWEPT_LINES, 64\n" \
    ".macro begin name\n" \
    "    .globl \\name\n" \
    "    .type \\name, @function\n" \
    "\\name:\n" \
    "    .cfi_startproc\n" \
    ".endm\n" \
    ".macro finish name\n" \
    "    ret\n" \
    "    .cfi_endproc\n" \
    "    .size \\name, . - \\name\n" \
    ".endm\n" \
    ".pushsection .text\n"
// clang-format on

int main(int argc, char **argv)
{
    static void *kept;

    (void)argv;
    if (argc > 1) {
        if (posix_memalign(&kept, sizeof kept, SUPPRESSED_BYTES) != 0)
            return 1;
        known_faults();
        known_sweep();
        known_caller();
    }
    return 0;
}
