// Text from a profiled program or a file, made harmless to a terminal.
#pragma once

#include <stdio.h>

// Control characters, direction overrides and bytes that are not UTF-8 come out as "\x1b".
void printable_write(FILE *out, const char *text);
