// Who owns a block: the innermost frame of its stack that has the highest standing there. The
// frames inside it only allocate on its behalf.
#pragma once

#include "cli/support/words.h"

typedef enum {
    STANDING_ALLOCATOR, // malloc, operator new, and what the user says allocates.
    STANDING_RUNTIME,   // The libraries of C, C++ and Rust.
    STANDING_WRAPPER,   // By its name, as xmalloc.
    STANDING_NAMELESS,
    STANDING_LIBRARY, // Any other of the system's, and one that is linked in without lines.
    STANDING_OWN,
} Standing;

// What the user has to say. Zeroed rules are the usual ones.
typedef struct {
    const char *all_frames; // If set, no frame is seen through.
    TextList allocators;    // Names, or patterns with * and ?.
    const char *kept;       // One more, for functions that are not seen through. May be NULL.
} OwnerRules;

// For a Usage's two tables.
#define ALL_FRAMES_OPTION(rules)                                                      \
    {                                                                                 \
        "--all-frames", NULL, &(rules)->all_frames,                                   \
            "keep the insides of allocators, of the loader and of a heap's libraries" \
    }
#define ALLOCATORS_OPTION(rules)                                         \
    {                                                                    \
        "--alloc-fn", "FUNCTION", &(rules)->allocators,                  \
            "in a heap profile, charge what it allocates to its callers" \
    }

typedef struct {
    const char *function, *file, *object; // NULL where unknown. A file may lack its folder.
    bool is_inlined;
    bool is_beside_lines; // Other frames of its object have source lines.
    bool is_in_own_file;  // The file also has a function of the program's that is not inlined.
} FrameFacts;

Standing heap_standing(const FrameFacts *frame, const OwnerRules *rules);

// Whether nothing that calls FRAME is of interest: it is main, or starts a thread or the program.
bool heap_is_start(const FrameFacts *frame);

// Whether the user asked for FUNCTION, and so its frames stay whatever their standing.
bool heap_keeps(const char *function, const OwnerRules *rules);
