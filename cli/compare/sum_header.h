// What a sum of profiles is a sum of: their kind, events, caches, command and number.
#pragma once

#include "base/writer.h"
#include "cli/profile/profile.h"

typedef enum { KIND_LINES, KIND_CALL_GRAPH, KIND_CALL_PATHS, KIND_SAMPLES, KIND_HEAP } ProfileKind;

// Zeroed at first.
typedef struct {
    ProfileKind kind;
    size_t file_count;
    uint64_t profile_count; // A file that is a sum itself counts for all that it holds.
    bool has_several_commands;
    Profile caches; // The descriptions and the source of the first file that describes any.
} SumHeader;

// Gives SUM, at first, the events of PROFILE. Fails if PROFILE does not fit those before it.
void sum_header_add(SumHeader *header, Profile *sum, const Profile *profile);

// The "desc:" lines but that of the format, and the "cmd:" line.
void sum_header_write(Writer *writer, const SumHeader *header, const Profile *sum);

// The comments that name threads and builds. Cachegrind's format has no room for them in its
// header.
void sum_header_write_identities(Writer *writer, const Profile *sum);
