// Where a profile has each of its events: in a column that "events:" names, or among the extra
// events, which travel in comments that other readers skip. docs/formats.md describes those.
#pragma once

#include "base/writer.h"

// Follows "events:", with the version and the names.
#define EXTRA_EVENTS_PREFIX "#extra-events "
enum { EXTRA_EVENTS_VERSION = 1 };

// The counts of the extra events for the next line that has counts.
#define EXTRA_COUNTS_PREFIX "#extra "

enum { MOST_EVENTS_IN_A_FILE = 64 };

typedef struct {
    const char *name;
    size_t index; // Among the counts that the writer is given.
} LaidEvent;

// A zeroed layout is empty.
typedef struct {
    size_t count, column_count; // The columns come first.
    LaidEvent events[MOST_EVENTS_IN_A_FILE];
} EventLayout;

// NAME must outlive the layout.
void event_layout_add_column(EventLayout *layout, const char *name, size_t index);
void event_layout_add_extra(EventLayout *layout, const char *name, size_t index);

// The lines that name the events, and end a header.
void event_layout_write_names(Writer *writer, const EventLayout *layout);

// A whole line, or nothing if all are zero. It goes before the line that has the other COUNTS.
void event_layout_write_extras(Writer *writer, const EventLayout *layout, const uint64_t *counts);

// Each after a space, with no end of the line.
void event_layout_write_columns(Writer *writer, const EventLayout *layout, const uint64_t *counts);

// Both of those, for a line that is START and counts.
void event_layout_write_line(Writer *writer, const EventLayout *layout, const char *start,
                             const uint64_t *counts);
