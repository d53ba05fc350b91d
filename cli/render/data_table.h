// A page for programs to read, in CSV or JSON. docs/json-formats.md gives the fields.
#pragma once

#include "cli/output/sheet.h"
#include "cli/render/page.h"

// All of a CSV file, or one value of a JSON document.
void data_table_write(FILE *out, const Page *page);

// The JSON members that are about the whole profile, with the totals of the page's columns.
void data_table_write_summary(FILE *out, const Page *page);

// A JSON member that lists NAMES.
void data_table_write_names(FILE *out, const char *key, const NameList *names);

// One cell, which is absent for a NAME that is NULL or unknown, and for a NUMBER of 0.
void data_table_add_name(Sheet *sheet, const Name *name);
void data_table_add_ordinal(Sheet *sheet, uint64_t number);

// The members that say how the cycles were estimated.
void data_table_write_formula(FILE *out, const Profile *profile);

// If inlined functions were asked for, a last column says which those are.
#define INLINED_KEY "inlined"

static inline bool data_table_marks_inlined(const Profile *profile)
{
    return inline_mode_shows_any(profile->inline_mode);
}

void data_table_add_flag(Sheet *sheet, bool value);
