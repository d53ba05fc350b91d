// The plugins, and the stock tools that they stand in for.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name;       // "cachesim"
    const char *stock_name; // "cachegrind"
    const char *summary;
    bool writes_profile;
    const char *description, *examples; // For its --help.
} Tool;

// A NULL name ends the table.
extern const Tool tools[];

// These return NULL for any other name.
const Tool *tool_named(const char *name);
const Tool *tool_replacing(const char *stock_name);

// The name or stock name that TYPED may be a slip for, or NULL.
const char *tool_name_close_to(const char *typed);
