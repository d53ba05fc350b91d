#include "cli/render/selection.h"

#include <errno.h>
#include <regex.h>
#include <string.h>

#include "base/text.h"
#include "cli/names/name_matching.h"
#include "cli/render/labels.h"
#include "cli/support/status.h"

static bool starts_label(const char *name, const void *text)
{
    const char *rest = text_after(text, name);

    return rest && text_after(rest, " (");
}

static bool holds_text(const char *name, const void *text)
{
    return strstr(name, text) != NULL;
}

static bool fits_expression(const char *name, const void *expression)
{
    errno = 0;
    bool fits = regexec(expression, name, 0, NULL, 0) == 0;

    fail_if_memory_ran_out(); // glibc reports that as a mismatch.
    return fits;
}

static bool select_by(bool *by_index, const Profile *profile, NameMatcher *matches,
                      const void *wanted)
{
    bool found = false;

    ARRAY_FOR_EACH (function, profile->functions)
        if (name_matches_in_a_style((*function)->name->text, matches, wanted))
            found = by_index[(*function)->index] = true;
    return found;
}

static bool select_by_label(bool *by_index, const Profile *profile, const char *text)
{
    bool *candidates = host_alloc(profile->functions.count * sizeof *candidates), found = false;
    bool has_candidates = strstr(text, " (") && select_by(candidates, profile, starts_label, text);

    for (NameStyle style = NAMES_SHORT; style <= NAMES_RAW && has_candidates; style++) {
        Labels labels = labels_of_some(profile, style, candidates);
        ARRAY_FOR_EACH (function, profile->functions) {
            if (!candidates[(*function)->index])
                continue;
            char *label = labels_function(&labels, *function, false);
            if (text_equals(label, text))
                found = by_index[(*function)->index] = true;
            host_free(label);
        }
        labels_free(&labels);
    }
    host_free(candidates);
    return found;
}

__attribute__((noreturn)) static void fail_to_find(const Profile *profile, const char *option,
                                                   const char *text)
{
    char *nearest = NULL;

    ARRAY_FOR_EACH (function, profile->functions) {
        char *name = name_styled((*function)->name->text, NAMES_SHORT);
        bool is_nearer = strcasestr(name, text) && (!nearest || strlen(name) < strlen(nearest));
        host_free(is_nearer ? nearest : name);
        nearest = is_nearer ? name : nearest;
    }
    if (nearest)
        fail("%s: %s: there is no function '%s'; did you mean '%s'?", profile->source->text, option,
             text, nearest);
    fail("%s: %s: there is no function '%s': %s", profile->source->text, option, text,
         profile_is_heap(profile) ? "it allocated nothing, or only for others (see --all-frames)"
                                  : "it did not run, or was inlined");
}

Selection selection_of(const Profile *profile, const char *option, const char *text)
{
    bool *by_index = host_alloc(profile->functions.count * sizeof *by_index);

    if (!select_by(by_index, profile, name_is_spelt, text) &&
        !select_by_label(by_index, profile, text) &&
        !select_by(by_index, profile, name_fits_pattern, text))
        fail_to_find(profile, option, text);
    return (Selection){by_index};
}

// A pasted "f(char*)" is meant as it stands.
static Selection selection_matching(const Profile *profile, const char *option, const char *text)
{
    bool *by_index = host_alloc(profile->functions.count * sizeof *by_index);
    bool found = select_by(by_index, profile, holds_text, text);
    regex_t expression;
    int error = regcomp(&expression, text, REG_EXTENDED | REG_NOSUB);

    if (error == REG_ESPACE)
        fail_for_lack_of_memory();
    if (!error) {
        found = select_by(by_index, profile, fits_expression, &expression) || found;
        regfree(&expression);
    } else if (!found) {
        char cause[256];
        regerror(error, &expression, cause, sizeof cause);
        fail("%s: '%s' is no regular expression: %s", option, text, cause);
    }
    if (!found)
        fail("%s: %s: no function's name matches '%s'%s", profile->source->text, option, text,
             profile->hides_library_frames ? " (--inline=all adds those inlined from libraries)"
                                           : "");
    return (Selection){by_index};
}

Selection selection_by_options(const Profile *profile, const char *function, const char *filter)
{
    if (function && filter)
        fail("give only one of --function and --filter");
    if (filter)
        return selection_matching(profile, "--filter", filter);
    return function ? selection_of(profile, "--function", function) : (Selection){0};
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
