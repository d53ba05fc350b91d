// The table of the hottest functions.
#pragma once

#include "cli/live/activity.h"
#include "cli/names/name_styles.h"
#include "cli/output/style.h"

typedef struct {
    Style style;
    NameStyle names;
    ColumnList columns;
    size_t key;       // The column that decides the order.
    bool is_by_total; // Not by what is recent.
    size_t most_rows;
} Ranking;

// In text, the table starts with this many lines that are not functions.
size_t ranking_header_lines(const Activity *activity);

// SHOW and SORT are the options' values, or NULL.
void ranking_choose_columns(Ranking *ranking, const Profile *profile, const char *show,
                            const char *sort);

void ranking_write(FILE *out, const Ranking *ranking, const Target *target,
                   const Activity *activity);
