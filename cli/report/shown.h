// What a part of the page shows: one profile, or the change between two.
#pragma once

#include "cli/compare/changes.h"
#include "cli/flame/path_tree.h"

// A single profile is the side AFTER. It must not move while it is open.
typedef struct {
    const Profile *profiles[SIDES];
    Side first_side;
    const Lineup *lineup; // NULL for a single profile.

    const Profile *named; // It has the events and the functions that the page knows.
    Labels labels;
    ColumnList columns; // Of functions.
    size_t main_event;

    Changes changes;          // Of the functions, in a change...
    const Change **change_of; // ...and by the index of each.
    ColumnList weights;       // The self cost of each event.
    PathTree paths;           // It has no nodes unless the profiles have calls or inlined ones.
    bool has_smaller_calls_folded;
} Shown;

#define FOR_EACH_SIDE(side, shown) for (Side side = (shown)->first_side; (side) < SIDES; (side)++)

// Their arguments must outlive SHOWN.
void shown_open(Shown *shown, const Profile *profile, NameStyle names);
void shown_open_change(Shown *shown, const Lineup *lineup, NameStyle names);
void shown_close(Shown *shown);

// The named profile's function for one of that SIDE, and that side's index for one of its events.
const Function *shown_function(const Shown *shown, Side side, const Function *function);
size_t shown_event(const Shown *shown, Side side, size_t event);

// The figure in a column, by its index, that is no rate and no cost per call. FUNCTION is one of
// the named profile, or NULL for the total.
uint64_t shown_count(const Shown *shown, Side side, const Function *function, size_t column);

// The same for a rate: "1.25%", or "-" if there was no access.
NumberText shown_rate(const Shown *shown, Side side, const Function *function, size_t column);

bool shown_is_heap(const Shown *shown);
