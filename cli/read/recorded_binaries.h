// The binaries that a recording of perf names, as far as they are still the ones that ran.
#pragma once

#include "cli/profile/profile.h"
#include "cli/symbols/binary.h"

// Zeroed but for the profile at first.
typedef struct {
    Profile *profile;
    Map binaries; // By object.
    Map starts;   // Of the symbols.
    Arena arena;
} RecordedBinaries;

// Asks perf for the build IDs in the recording at PATH.
void recorded_binaries_list_builds(RecordedBinaries *binaries, const char *path);

// The code at OFFSET in SYMBOL, with its *ADDRESS as linked; or NULL. LOADED is perf's address. In
// that, versions of perf differ, but not in its place within a page.
const CodePlace *recorded_binaries_place(RecordedBinaries *binaries, const Name *object,
                                         const Name *symbol, uint64_t offset, uint64_t loaded,
                                         uint64_t *address);

void recorded_binaries_free(RecordedBinaries *binaries);
