// Function names without what the compiler decides. All take and return words.
#pragma once

#include <stdbool.h>

// What Valgrind calls an inlined function whose name it cannot find.
#define NAMELESS_INLINED_FUNCTION "UnknownInlinedFun"

// Without a suffix such as ".isra.0" or " [clone .cold]", or the hash of a Rust symbol. Baselines
// hold the results of this and of function_bare_name, so those must not change.
const char *function_without_suffix(const char *name);

// Without any suffix or hash that is not the same in every build: what another build calls the
// same function. NAME is demangled, and need not be a word.
const char *function_lasting_name(const char *name);

// Whether a compiler split it off the function of its name, which calls it or jumps to it.
bool function_is_piece(const char *name);

// Whether it is only an address, as in "0x1139" and "libc.so.6+0x1ab70".
bool function_is_address(const char *name);

// Without a suffix, and also without scope, template arguments and parameters: the name that an
// inlined copy has.
const char *function_bare_name(const char *name);

// Whether it belongs to the allocator, the start-up code, or the C++ or Rust library. The
// findings in baselines leave out such frames, so the answer never changes; function_is_of_library
// knows more.
bool function_is_runtime(const char *name);

// Whether its name suggests that it only allocates for its caller.
bool function_wraps_allocator(const char *bare_name);
