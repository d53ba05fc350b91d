// The kernel's functions, as /proc/kallsyms lists them.
#pragma once

#include "cli/symbols/binary.h"

// What perf calls the kernel, modules included here.
#define KERNEL_OBJECT "[kernel.kallsyms]"

// NULL if the kernel hides its addresses, or has no function there.
const CodePlace *kernel_symbols_place(uint64_t address);

// Whether a place was asked for, and the kernel turned out to hide them all.
bool kernel_symbols_are_hidden(void);
