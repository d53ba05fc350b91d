// The shortest way to say where a function is that tells it from others of its name.
#pragma once

#include "cli/profile/profile.h"

typedef struct {
    NameTable names;
    Map places;    // By function.
    Map namesakes; // Holds the names that several functions have.
} Labels;

Labels labels_of(const Profile *profile);
void labels_free(Labels *labels);

// Lasts as long as the labels. NULL if neither the function's file nor its object is known.
const char *labels_place(const Labels *labels, const Function *function);

bool labels_has_namesake(const Labels *labels, const Function *function);
