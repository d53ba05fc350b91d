// What the utility knows of the processor that it was built for.
#pragma once

#include "base/architecture.h"
#include "base/compiler.h"

typedef struct {
    uint16_t elf_machine, elf_machine_of_32_bits;
    const char *loader;               // The system's own, by its name in the ABI.
    const char *rebuild_advice;       // For a program of another kind.
    bool has_avx_512, has_tuned_code; // Whether these exist for the architecture at all.
} Processor;

extern const Processor processor;

// The name, with the features by which the C library picks its routines under Valgrind.
const char *processor_description(void);

// False if that cannot be told.
bool processor_is_virtual(void);
