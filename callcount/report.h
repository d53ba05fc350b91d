// Writes the profile and the summary.
#pragma once

#include "base/event_layout.h"

const EventLayout *report_events(void);

void report_write_header(Writer *writer);
void report_write_body(Writer *writer);

// Counts from zero. What a dump has just written stays in the summary.
void report_start_part(void);
void report_start_process(void);

void report_print_summary(void);
