#include "cli/names/name_styles.h"

#include "base/host.h"
#include "base/text.h"
#include "cli/support/options.h"

NameStyle name_style_of(const char *text, NameStyle usual)
{
    static const char *const styles[] = {"short", "full", "raw", NULL};

    return text ? (NameStyle)options_choice("--names", text, styles) : usual;
}

char *name_styled(const char *name, NameStyle style)
{
    if (style == NAMES_RAW)
        return text_join(name, NULL);

    char *full = name_demangled(name);
    if (style == NAMES_FULL)
        return full;
    char *shortened = name_shortened(full, 0);
    host_free(full);
    return shortened;
}
