// What can go wrong, and what Memcheck calls it in text, XML and suppressions. memcheck-lite prints
// these headings, and the utility recognises them in a log.
#pragma once

#include "base/compiler.h"

// With the fields of memcheck-lite's Problem that each uses besides the address.
typedef enum {
    PROBLEM_READ,  // size
    PROBLEM_WRITE, // size
    PROBLEM_JUMP,
    PROBLEM_SYSCALL,     // name: the parameter
    PROBLEM_CORE_ACCESS, // name
    PROBLEM_CLIENT_CHECK,
    PROBLEM_FREE,
    PROBLEM_MISMATCHED_FREE,
    PROBLEM_MISMATCHED_SIZE,      // name: the pair of functions; size
    PROBLEM_MISMATCHED_ALIGNMENT, // name; size, other: when allocated and freed, or 0
    PROBLEM_FISHY_VALUE,          // name: the function; detail: its parameter; size
    PROBLEM_BAD_ALIGNMENT,        // detail: the rule; size
    PROBLEM_REALLOC_ZERO,         // name: the function
    PROBLEM_ZERO_SIZE,
    PROBLEM_OVERLAP, // name: the function; other: the source; size, or 0 if it takes none
    PROBLEM_POOL,
    PROBLEM_CONDITION,
    PROBLEM_VALUE,            // size
    PROBLEM_SYSCALL_REGISTER, // name: the parameter

    // These are never merged.
    PROBLEM_LEAK,      // detail: the heading; size, other: bytes and blocks; leak_kind
    PROBLEM_UNCHECKED, // detail: the heading
    PROBLEM_KIND_COUNT,
} ProblemKind;

typedef struct {
    const char *xml_kind;
    const char *suppression; // NULL if it cannot be suppressed, or if the size is part of it.
    bool has_address;
    const char *heading; // Each %s stands for a part that varies. There is no other conversion.
} ProblemTraits;

extern const ProblemTraits problem_kinds[PROBLEM_KIND_COUNT];

// The kind that has LINE as its heading, or NULL. Those without a heading of their own never match.
const ProblemTraits *problem_kind_of_heading(const char *line);
