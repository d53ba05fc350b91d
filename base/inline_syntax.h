// How both formats of profiles carry inlined calls, in comments. See docs/formats.md.
#pragma once

#include "base/inlined_calls.h"
#include "base/writer.h"

// Starts each declaration; a keyword follows.
#define INLINE_PREFIX "#inline "
enum { INLINE_VERSION = 1 };

// Then the number of the call that the following lines lie in.
#define INLINE_SWITCH_PREFIX "#in "

// Then the number of a call, and its part of the last path's self cost.
#define INLINE_PATH_PREFIX "#path-in "

// Follows the name of an inlined function, wherever people read it.
#define INLINED_MARK " [inlined]"

// What one profile has declared so far. Set the first member and zero the rest.
typedef struct {
    Writer *writer;
    Map files, functions, calls; // Their numbers, by address.
    const InlinedCall *current;  // Set it to NULL at each "fn=".
} InlineWriter;

// The number of CALL, which is 0 for NULL. It may write lines that declare the call.
uint64_t inline_declare(InlineWriter *out, const InlinedCall *call);

// Unless CALL is the current one, writes a line of PREFIX and its number.
void inline_switch(InlineWriter *out, const char *prefix, const InlinedCall *call);

// Of the function whose lines are about to start. Does nothing for NULL.
void inline_write_sole_call(InlineWriter *out, const SoleCall *call);

// Says that the paths' parts of every event but instructions are estimates.
void inline_write_divided(InlineWriter *out);

void inline_writer_free(InlineWriter *out);
