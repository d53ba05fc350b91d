// Function names without what the compiler decides. All take and return words.
#pragma once

#include <stdbool.h>

// Without a suffix such as ".isra.0" or " [clone .cold]", or the hash of a Rust symbol.
const char *function_without_suffix(const char *name);

// Also without scope, template arguments and parameters: the name that an inlined copy has.
const char *function_bare_name(const char *name);

// Whether it belongs to the allocator, the start-up code, or the C++ or Rust library.
bool function_is_runtime(const char *name);

// Whether its name suggests that it only allocates for its caller.
bool function_wraps_allocator(const char *bare_name);
