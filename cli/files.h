#pragma once

#include <stdbool.h>

// Whether both paths lead to one regular file.
bool files_are_same(const char *first, const char *second);
