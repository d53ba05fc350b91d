// Marks that stand for the functions of a stripped program, as long as their code stays the same.
#pragma once

#include "base/compiler.h"

// Of the function at OFFSET in the ELF file at PATH, a word. Zero if the file cannot be read.
uint32_t code_mark_at(const char *path, uint64_t offset);
