// How an entry of the baseline is measured and judged.
#pragma once

#include "cli/gate/document.h"
#include "cli/gate/figures.h"

#define DEFAULT_TOLERANCE "default"
#define DIRECT_STARTS_KEY "direct_starts_only"

typedef struct {
    const char *tolerance; // "2.5%", "off" or DEFAULT_TOLERANCE.
    bool has_budget;
    uint64_t budget;
} Limit;

typedef enum { CHOICE_UNSET, CHOICE_NO, CHOICE_YES } Choice;

// What is zeroed is not set.
typedef struct {
    unsigned measures;
    Limit limits[FIGURE_COUNT];
    TextList programs, excluded; // Patterns.
    TextList suppressions;       // Absolute.
    TextList tool_options;
    Choice undef_value_errors, track_origins; // The second implies the first.
    bool assumes_definedness;                 // The first is on only because nobody chose.

    // Of an entry from format version 1. Its findings and figures lack the tests that start through
    // a link to elsewhere, a loader or valgrind, so judging those would fail unchanged code.
    bool judges_direct_starts_only;
} Settings;

// These take the values of --measure, --tolerance and --budget, and fail on bad ones.
void settings_parse_measures(Settings *settings, const char *list);
void settings_parse_tolerances(Settings *settings, const char *list);
void settings_parse_budgets(Settings *settings, const char *list);

// Takes the values of --undef-value-errors and --track-origins, or NULL for one that is absent.
void settings_parse_definedness(Settings *settings, const char *errors, const char *origins);

// What CHANGES sets replaces what SETTINGS has. What neither sets gets its default.
void settings_override(Settings *settings, const Settings *changes);

// Whether a run with one would find the same as a run with the other.
bool settings_run_alike(const Settings *a, const Settings *b);

// The most that FIGURE may grow to from RECORDED by its tolerance; UINT64_MAX if that is off.
uint64_t settings_tolerated(const Settings *settings, Figure figure, uint64_t recorded);

unsigned settings_read_measures(const Field *parent);
void settings_write_measures(json_t *parent, unsigned measures);

// Whether an entry or a collected run says that uninitialised values were checked.
bool settings_read_definedness(const Field *parent);
void settings_write_definedness(json_t *parent, bool is_checked);

// Files are relative to the folder of the baseline.
Settings settings_read(const Field *entry);
void settings_write(json_t *entry, const Settings *settings, const char *baseline);
