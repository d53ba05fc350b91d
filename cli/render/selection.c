#include "cli/render/selection.h"

#include <fnmatch.h>
#include <string.h>

#include "base/text.h"
#include "cli/render/labels.h"
#include "cli/status.h"

typedef bool Matcher(const Labels *labels, const Function *function, const char *text);

// Also "f(int)", "f.isra.0", "f'2", "f@@V1" and "f[abi:cxx11]()".
static bool goes_by(const Labels *labels, const Function *function, const char *text)
{
    const char *rest = text_after(function->name->text, text);

    if (rest)
        return !*rest || strchr("(.'@", *rest) || text_after(rest, "[abi:") ||
               text_after(rest, " [clone ") || text_equals(rest, " const");

    char *label = labels_function(labels, function, false);
    bool is_label = text_equals(label, text);
    host_free(label);
    return is_label;
}

static bool fits_pattern(const Labels *labels UNUSED, const Function *function, const char *text)
{
    return fnmatch(text, function->name->text, 0) == 0;
}

static bool select_by(Selection *selection, const Profile *profile, const Labels *labels,
                      Matcher *matches, const char *text)
{
    bool found = false;

    ARRAY_FOR_EACH (function, profile->functions)
        if (matches(labels, *function, text))
            found = selection->by_index[(*function)->index] = true;
    return found;
}

__attribute__((noreturn)) static void fail_to_find(const Profile *profile, const char *option,
                                                   const char *text)
{
    const Name *nearest = NULL;

    ARRAY_FOR_EACH (function, profile->functions) {
        const Name *name = (*function)->name;
        if (strcasestr(name->text, text) &&
            (!nearest || strlen(name->text) < strlen(nearest->text)))
            nearest = name;
    }
    if (nearest)
        fail("%s: %s: there is no function '%s'; did you mean '%s'?", profile->source->text, option,
             text, nearest->text);
    fail("%s: %s: there is no function '%s': it did not run, or was inlined", profile->source->text,
         option, text);
}

Selection selection_of(const Profile *profile, const char *option, const char *text)
{
    Selection selection = {host_alloc(profile->functions.count * sizeof(bool))};
    Labels labels = labels_of(profile);

    if (!select_by(&selection, profile, &labels, goes_by, text) &&
        !select_by(&selection, profile, &labels, fits_pattern, text))
        fail_to_find(profile, option, text);
    labels_free(&labels);
    return selection;
}

bool selection_has(const Selection *selection, const Function *function)
{
    return !selection->by_index || selection->by_index[function->index];
}

void selection_free(Selection *selection)
{
    host_free(selection->by_index);
    selection->by_index = NULL;
}
