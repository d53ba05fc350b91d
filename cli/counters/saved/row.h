// One count in the output of perf stat.
#pragma once

#include "cli/counters/counter.h"
#include "cli/counters/saved/numbers.h"

// The closest to what the simulation sees comes first.
typedef enum { SCOPE_USER, SCOPE_ALL, SCOPE_KERNEL, SCOPE_COUNT } Scope;

typedef enum { ROW_NOT_SUPPORTED, ROW_NOT_COUNTED, ROW_COUNTED } RowState;

// What the row covers: all that was measured, or a part with -A, --per-core and the like.
typedef enum { PLACE_WHOLE, PLACE_PROCESSORS, PLACE_THREAD } PlaceKind;

typedef enum { LAYOUT_PLAIN, LAYOUT_FIELDS, LAYOUT_JSON } Layout;

typedef struct {
    Layout layout;
    RowState state;
    Counter counter;
    Scope scope;
    long double value; // As perf has scaled it. A time is in nanoseconds.
    double running_share, spread;

    const char *pmu; // A word, for a kind of core. Otherwise NULL.
    double time;     // The end of the interval, with -I. Otherwise zero.
    uint64_t place;  // A hash of its name.
    PlaceKind place_kind;

    bool has_spread;
    bool is_whole;       // It goes on as far as its share of the time, so nothing is cut off.
    Span separator;      // Of the fields. It lasts as long as the line.
    const char *problem; // A word: why the row cannot be used. Otherwise NULL.
} SavedRow;

// These return false if the line is not a count of one of our events.
bool row_from_text(SavedRow *row, const char *line, bool is_in_report);
bool row_from_json(SavedRow *row, const char *line);

// Takes "( +- 1.20% )" and "(49.99%)" from the end of a plain line.
void row_read_remarks(SavedRow *row, const char *text);

// For the two readers. This one reads a name such as "cpu_core/cycles/u", and returns its end or
// NULL.
const char *row_read_event(SavedRow *row, const char *text);

// UNIT is "msec", "ns" or empty.
void row_read_value(SavedRow *row, Span text, const char *unit);

void row_add_place(SavedRow *row, PlaceKind kind, Span name);
