// What can go wrong, and what Memcheck calls it in text, XML and suppressions.
#pragma once

#include "memcheck-lite/model/block.h"
#include "memcheck-lite/uninit/origin.h"
#include "plugin/core.h"

#include <pub_tool_execontext.h>

#include <pub_tool_addrinfo.h>

// With the fields of Problem that each uses besides the address.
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
    PROBLEM_REALLOC_ZERO,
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
    ProblemKind kind;
    uint64_t address, size, other;
    const char *name, *detail;
    LeakKind leak_kind;
    Origin origin;
    bool is_undefined;  // Some kinds are also about bytes that may not be accessed.
    bool is_in_routine; // Memcheck's own routines would access it in other sizes.
    bool is_silent;     // Only its suppression is printed.

    // Filled in when it is recorded.
    bool was_shown;
    uint64_t count;
    AddrInfo place;
} Problem;

typedef struct {
    const char *xml_kind;
    const char *suppression; // NULL if it cannot be suppressed, or if the size is part of it.
    bool has_address;
} ProblemTraits;

typedef struct {
    char text[320];
} ProblemHeading;

const ProblemTraits *problem_traits(const Problem *problem);
const char *problem_xml_kind(const Problem *problem);
const char *problem_leak_word(LeakKind kind); // "definite"
ProblemHeading problem_heading(const Problem *problem);

static inline Problem problem_of_access(uint64_t address, uint64_t size, bool is_write)
{
    return (Problem){is_write ? PROBLEM_WRITE : PROBLEM_READ, address, .size = size};
}

// SIZE is that of an undefined value, or zero for a condition.
static inline Problem problem_of_use(uint64_t size, Origin origin)
{
    return (Problem){size ? PROBLEM_VALUE : PROBLEM_CONDITION, .size = size, .origin = origin,
                     .is_undefined = true};
}
