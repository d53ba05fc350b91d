#include "cli/support/percentage.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/support/status.h"

double percentage_parse(const char *option, const char *text)
{
    char *end;
    double percent = strtod(text, &end);
    bool is_decimal = end != text && end == text + strspn(text, "0123456789.");

    if (!is_decimal || (*end && !text_equals(end, "%")) || percent > 100)
        fail("%s must be a percentage from 0 to 100, not '%s'", option, text);
    return percent;
}
