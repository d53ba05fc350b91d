// One thing that went wrong, and its heading.
#pragma once

#include "base/problem_kinds.h"
#include "memcheck-lite/model/block.h"
#include "memcheck-lite/state/origin.h"
#include "plugin/core.h"

#include <pub_tool_execontext.h>

#include <pub_tool_addrinfo.h>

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
    BlockState hit; // Of the heap block at or beside the address.
    bool was_shown;
    uint64_t count;
    AddrInfo place;
} Problem;

typedef struct {
    char text[320];
} ProblemHeading;

typedef struct {
    const char *word, *phrase, *xml_kind, *xml_tag;
} LeakNames;

extern const LeakNames leak_names[LEAK_KIND_COUNT];

const ProblemTraits *problem_traits(const Problem *problem);
const char *problem_xml_kind(const Problem *problem);
ProblemHeading problem_heading(const Problem *problem);

static inline Problem problem_of_access(uint64_t address, uint64_t size, bool is_write)
{
    return (Problem){is_write ? PROBLEM_WRITE : PROBLEM_READ, address, .size = size};
}

static inline Problem problem_of_free(uint64_t address)
{
    return (Problem){PROBLEM_FREE, .address = address};
}

// SIZE is that of an undefined value, or zero for a condition.
static inline Problem problem_of_use(uint64_t size, Origin origin)
{
    return (Problem){size ? PROBLEM_VALUE : PROBLEM_CONDITION, .size = size, .origin = origin,
                     .is_undefined = true};
}
