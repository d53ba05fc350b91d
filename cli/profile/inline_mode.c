#include "cli/profile/inline_mode.h"

#include "base/text.h"
#include "cli/support/options.h"

InlineMode inline_mode_of(const char *text, InlineMode usual)
{
    if (!text || text_equals(text, "yes"))
        return usual;
    return (InlineMode)options_choice("--inline", text, TEXTS("no", "own", "all"));
}
