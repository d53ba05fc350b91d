// What each plugin must find in known-work.
#pragma once

#include "cli/process/tools.h"

// PATH is the tool's output file. Returns the first wrong answer as a word, or NULL.
const char *known_answers_judge(const Tool *tool, const char *path);

// What a pass has shown.
const char *known_answers_success(const Tool *tool);
