#include "cli/compare/change_text.h"

#include <stdio.h>

NumberText change_percentage(uint64_t before, uint64_t after)
{
    NumberText result;

    snprintf(result.text, sizeof result.text, "%s%.1f%%", change_sign(before, after),
             100 * (double)change_size(before, after) / (double)before);
    return result;
}
