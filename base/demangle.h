// C++, Rust and D symbols in source form. libiberty does the work: the system's in the utility, and
// the copy in Valgrind's core in the plugins.
#pragma once

#include "base/compiler.h"

// Both return a string for host_free. A name that is not mangled comes back as it is, and so does
// a suffix such as "@plt" or "'2".
char *name_demangled(const char *name);
char *name_demangled_with_hashes(const char *name); // Rust's, as some other tools print them.

typedef enum { MANGLED_BY_CXX, MANGLED_BY_RUST, MANGLED_BY_D } Mangling;

// The flags of libiberty's demangle.h, which the core does not install.
enum {
    DEMANGLE_PARAMETERS = 1 << 0,
    DEMANGLE_QUALIFIERS = 1 << 1,
    DEMANGLE_VERBOSE = 1 << 3,
    DEMANGLE_D = 1 << 16,
    DEMANGLE_ANY_LENGTH = 1 << 18, // Without it, a symbol of more than 1,024 bytes stays mangled.
};

// The utility and the plugins each link their own. Returns a string for host_free, or NULL if
// SYMBOL is not mangled so, or would take too much to demangle.
char *host_demangle(const char *symbol, Mangling mangling, int flags);
