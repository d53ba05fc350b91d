// Strings and numbers without libc.
#pragma once

#include "base/compiler.h"

typedef struct {
    char text[32];
} NumberText;

size_t text_length(const char *text);
bool text_equals(const char *first, const char *second);

// What follows PREFIX in TEXT, or NULL if TEXT starts otherwise.
const char *text_after(const char *text, const char *prefix);

// A new string, for host_free, of the parts up to a NULL.
__attribute__((sentinel)) char *text_join(const char *first, ...);

// Reads decimal digits, or hexadecimal ones after "0x", and moves *CURSOR past them.
// Fails, leaving *CURSOR alone, if there are none or the value needs more than 64 bits.
bool text_read_number(const char **cursor, uint64_t *value);

NumberText text_decimal(uint64_t value);
NumberText text_hexadecimal(uint64_t value); // "0x1f"
NumberText text_grouped(uint64_t value);     // "1,234,567"

// PART of WHOLE with one or two DECIMALS, as "12.3%". Anything of nothing is zero.
NumberText text_percentage(uint64_t part, uint64_t whole, unsigned decimals);
