// Ends a run that cannot go on with two lines: the cause and the remedy.
#pragma once

#include "base/obstacles.h"

// That of --error-exitcode, or 1.
int dead_end_status(void);

// Needs no memory.
__attribute__((noreturn)) void dead_end(Obstacle obstacle);

// The same lines, for a run that is failing by itself.
void dead_end_explain(Obstacle obstacle);

// CLOSE gets the problem, and finishes the tool's reports.
void dead_end_call_first(void (*close)(const char *problem));

// For a terminal: a name may hold anything.
static inline char *harmless(char *text)
{
    for (char *next = text; *next; next++)
        if ((uint8_t)*next < ' ' || (uint8_t)*next > '~')
            *next = '?';
    return text;
}
