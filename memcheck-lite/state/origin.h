// Where an undefined value was made: a kind, and one of the core's stacks.
#pragma once

#include "plugin/core.h"

#include <pub_tool_execontext.h>

typedef uint32_t Origin;
enum { NO_ORIGIN };

// These fit the two bits that the core leaves free in the number of a stack.
typedef enum { ORIGIN_HEAP = 1, ORIGIN_STACK, ORIGIN_REQUEST, ORIGIN_KIND_MASK = 3 } OriginKind;

// These give NO_ORIGIN unless origins are tracked.
Origin origin_of(OriginKind kind, ExeContext *where);
Origin origin_here(OriginKind kind, ThreadId thread);
Origin origin_of_frame(Addr ip);

static inline OriginKind origin_kind(Origin origin)
{
    return (OriginKind)(origin & ORIGIN_KIND_MASK);
}

// Slow.
ExeContext *origin_context(Origin origin);

// The last part of a report, if there is an origin.
void origin_print(Origin origin);
