// callcount's command line. plugin/ has the options for caches, regions, dumps and output files.
#pragma once

#include "callcount/model/program.h"

typedef enum { SYSTIME_NO, SYSTIME_YES, SYSTIME_MSEC, SYSTIME_USEC, SYSTIME_NSEC } Systime;

typedef struct {
    uint64_t most_paths;
    bool separates_threads, simulates_caches, simulates_branches, precise_loads, is_tuned;
    bool collects_bus, dumps_lines;
    Systime systime;
    CallgrindSpelling spelling;
    bool has_profile_per_thread; // Worked out by settings_finish.
} Settings;

extern Settings settings;

void settings_add_options(void);

// Call once the command line is read.
void settings_finish(void);

static inline size_t settings_event_count(void)
{
    if (settings.collects_bus || settings.systime)
        return MOST_EVENTS;
    if (settings.simulates_branches)
        return EVENT_COUNT;
    return settings.simulates_caches ? EVENT_BC : 1;
}
