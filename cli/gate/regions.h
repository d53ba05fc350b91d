// The measured regions that an entry's tool options ask for. All strings are words.
#pragma once

#include "cli/support/fields.h"

typedef struct {
    const char *option; // As given: "--cachesim:toggle-collect=solve".
    bool was_entered;   // By any judged program.
} Region;

typedef ARRAY(Region) Regions;

// Adds those among TOOL_OPTIONS that apply to MEASURES.
void regions_expect(Regions *regions, const TextList *tool_options, unsigned measures);

// The tool for MEASURES has met a function that matches PATTERN, or has counted an instruction.
void regions_enter(Regions *regions, unsigned measures, const char *pattern);
void regions_note_work(Regions *regions, unsigned measures);

// The reading adds to REGIONS, since each shard may enter others.
void regions_write(json_t *parent, const Regions *regions);
void regions_read(Regions *regions, const Field *parent, unsigned measures);

// A platform lists the tool options. If they switch collection off at the start, Grindkit 0.1.0
// counted what lay outside the region. A mark on the platform tells the right counts from those.
const char *regions_mark_platform(const char *platform, unsigned measures);
bool regions_are_inverted(const char *platform, unsigned measures);

#define INVERTED_REGION "Grindkit 0.1.0 counted the work outside the region, not inside it"
