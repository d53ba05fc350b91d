// What each plugin must find in known-work.
#pragma once

#include "cli/process/tools.h"

typedef struct {
    const char *tool;
    const char *success; // What a pass has shown.

    // PATH is the tool's output file. Returns the first wrong answer as a word, or NULL.
    const char *(*judge)(const char *path);
} KnownAnswers;

const KnownAnswers *known_answers_of(const Tool *tool);
