#include "cli/profile/inline_mode.h"

#include "base/text.h"
#include "cli/support/options.h"

InlineMode inline_mode_of(const char *text, InlineMode usual, bool is_for_people)
{
    if (!text && !is_for_people)
        return INLINE_UNASKED;
    if (!text || text_equals(text, "yes"))
        return usual;
    return INLINE_NONE + (InlineMode)options_choice("--inline", text, TEXTS("no", "own", "all"));
}
