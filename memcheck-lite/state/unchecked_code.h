// Library code that reads past the ends of strings on purpose, and cannot be replaced.
#pragma once

#include "memcheck-lite/model/block.h"
#include "plugin/core.h"

// For a routine whose arguments a prelude has checked.
void unchecked_code_add(Range code);

// For a static program without symbols.
void unchecked_code_add_string_instructions(Range code);

// For glibc or its loader, if their string routines have no symbols.
void unchecked_code_add_nameless_vectors(Range code);

void unchecked_code_forget(Range code);

// Whether the instruction at ADDRESS reads without a check, and gets only defined bits.
bool unchecked_code_holds(Addr address);
