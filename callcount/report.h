#pragma once

#include "base/writer.h"

void report_write_header(Writer *writer);
void report_write_body(Writer *writer);
void report_print_summary(void);
