// The shortest way to say where a function is that tells it from others of its name.
#pragma once

#include "base/inline_syntax.h"
#include "cli/names/name_styles.h"
#include "cli/profile/profile.h"

typedef struct {
    NameTable names;
    Map shown;     // By the name in the profile.
    Map places;    // By function.
    Map namesakes; // Holds the names that several functions have.
    Map files;     // How to name the files of lines and call sites.
} Labels;

// Short names keep as many levels of template arguments as it takes to tell them apart.
Labels labels_of(const Profile *profile, NameStyle style);

// Only for the functions that WANTED, by index, says; they are still told from their namesakes.
Labels labels_of_some(const Profile *profile, NameStyle style, const bool *wanted);

void labels_free(Labels *labels);

// Lasts as long as the labels and the profile.
const char *labels_name(const Labels *labels, const Function *function);

// Lasts as long as the labels. NULL if neither the function's file nor its object is known.
const char *labels_place(const Labels *labels, const Function *function);

// "NAME (PLACE)", for host_free. If BRIEF, the place is given only where the name is not enough.
// An inlined function has its mark.
char *labels_function(const Labels *labels, const Function *function, bool brief);

// For a function whose label is wider than ROOM: the brief form, and without its signature if that
// is too wide as well and has no namesake. For host_free. A SheetShortener.
char *labels_shortened(const void *labels, const void *function, size_t room);

// "FILE:LINE", as far as they are known, for host_free. POSITION is a line's or a call site's.
char *labels_position(const Labels *labels, Position position);
