// Leaves template arguments, or the signature, out of a demangled C++, Rust or D name.
#pragma once

#include "base/compiler.h"

// No view keeps more levels of template arguments than this, short of keeping them all.
enum { MOST_TEMPLATE_LEVELS = 4 };

// Each of these returns a string for host_free.

// Template arguments nested more than DEPTH deep become "<...>", so 0 leaves none, and the usual
// allocators, traits and comparisons go, as does Rust's hash. Operators such as "operator<<" and
// Rust's "<T as Trait>::f" stay whole.
char *name_shortened(const char *name, size_t depth);

// "int A::f<char>(char) const" becomes "A::f<char>", as perf prints it.
char *name_without_signature(const char *name);

// "int A::f<char>(char) const" becomes "A::f<char>(...)".
char *name_with_elided_signature(const char *name);

// "int A::f<char>(char) const" becomes "A::f<char>(char) const".
char *name_without_return_type(const char *name);

// "A<int>::f<char>" becomes "A<int>::f". NAME has no signature.
char *name_without_own_arguments(const char *name);

// "f[abi:cxx11](int)" becomes "f(int)".
char *name_without_abi_tags(const char *name);

// "core[3f5e9c0b1d2a4e68]::fmt::write" becomes "core::fmt::write", and "a::f::h0123456789abcdef"
// becomes "a::f".
char *name_without_hashes(const char *name);
