// Keeps looking at a program, on the whole screen or as one table after another.
#pragma once

#include "cli/live/ranking.h"

typedef struct {
    Target target;
    Activity activity; // Starts with one look.
    Ranking ranking;
    const StyleSettings *style;
    double interval;
    double deadline; // On process_clock. May be infinite.
} Watch;

// Both return the last state of the target, once it is out of reach or the time is up,
// or the user has quit.
TargetState watch_on_screen(Watch *watch);
TargetState watch_in_turn(Watch *watch);
