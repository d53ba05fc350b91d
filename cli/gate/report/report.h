// The forms in which a comparison is reported.
#pragma once

#include <stdio.h>

#include "cli/gate/comparison.h"

typedef void ReportWriter(FILE *out, const Comparison *comparison);

ReportWriter report_text, report_markdown, report_junit, report_sarif, report_json;
