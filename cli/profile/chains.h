// Chains of inlined calls, as a file has them: beside the physical functions.
//
// A reader charges all figures to physical functions, and notes the chain on each line, call site,
// path and instruction, and the shares of paths. inlined_frames.h makes functions of the chains.
#pragma once

#include "cli/profile/profile.h"

enum { LONGEST_CHAIN = 1000 };

// The profile's chain that extends OUTER by a CALL of FUNCTION. Unknown files are "???", not NULL.
const InlinedCall *chains_extend(Profile *profile, const InlinedCall *outer,
                                 InlinedFunction function, Position call);

// Where its last call is made.
static inline Position chain_position(const InlinedCall *chain)
{
    return (Position){chain->file, chain->line};
}

// The chain to which the file's PART, from 0, gave that NUMBER, or NULL.
const InlinedCall *chains_numbered(const Profile *profile, size_t part, uint64_t number);

// Gives TARGET each of the chains of SOURCE. Returns TARGET's by the ids of SOURCE's, with NULL for
// 0, for host_free.
const InlinedCall **chains_copy(Profile *target, const Profile *source);

// Gives a function that is declared nowhere the file of its own code, and a file that has several
// spellings the shortest. Functions of one file and name, as lambdas are, become f, f'2 and so on,
// in the order of their lines. No chain may be added afterwards.
void chains_settle_functions(Profile *profile);

// POSITION, with its file spelled as the settled functions have it.
Position chains_respell(const Profile *profile, Position position);

// Whether the inlined function belongs to the system's headers or to Rust's standard library.
bool chain_ends_in_library(const InlinedCall *chain);

// POSITION, which lies in CHAIN, or if that ends in a library, the line that called into it. Moves
// *CHAIN out to the function of that line.
Position chain_calling_line(const InlinedCall **chain, Position position);
