// The body of a profile in Cachegrind's format.
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/sole_calls.h"
#include "cli/read/events.h"
#include "cli/read/part.h"

// Callgrind's format extends this one, and need not announce itself.
static bool is_only_callgrinds(const char *line)
{
    static const char *const keys[] = {"ob=",  "cob=",  "cfn=",  "cfi=", "cfl=", "calls=",  "jfi=",
                                       "jfn=", "jump=", "jcnd=", "fi=",  "fe=",  "totals:", NULL};
    const char *number =
        text_after(line, "fl=(") ? line + strlen("fl=(") : text_after(line, "fn=(");
    uint64_t id;

    if (text_starts_with_any(line, keys))
        return true;
    if (number && text_read_number(&number, &id))
        return text_after(number, ") ");
    return strchr("+-*", *line);
}

static bool closes_exactly(const Part *part, const char *counts)
{
    for (size_t event = 0; event < part->file->recorded_count; event++) {
        uint64_t count = 0;
        counts = skip_blanks(counts);
        text_read_number(&counts, &count);
        if (count != part_sum(part, event))
            return false;
    }
    return !*counts;
}

// LINE is NULL at the end of the file, and NAME before the first function.
static bool is_another_tools(const Part *part, const char *line, const Name *name)
{
    if (!line)
        return true;
    if (text_after(line, "summary:"))
        return !closes_exactly(part, events_in_order(part, text_after(line, "summary:")));
    if (text_is_digit(*line))
        return !name || line[strspn(line, TEXT_DIGITS " \t")];
    return !text_after(line, "fl=") && !text_after(line, "fn=") && *line != '#';
}

// HOME is NULL where the profile does not say.
static Function *function_of(const Part *part, const Name *file, const Name *home, const Name *name)
{
    Profile *profile = part->profile;
    size_t known = profile->functions.count;
    Function *function = profile_flat_function(profile, home ? home : file, name);

    function->is_at_home |= home != NULL;
    sole_calls_note(profile, function, home && part->sole_call.caller ? &part->sole_call : NULL,
                    function->index == known);
    return function;
}

static char *hand_over(Part *part, char *line, Position position, const Name *name)
{
    Profile *profile = part->profile;

    ARRAY_FOR_EACH (function, profile->functions) {
        Figures *figures = &(*function)->figures;
        (*function)->is_at_home = true;
        figures->inclusive = profile_new_figures(profile).inclusive;
        profile_add_counts(profile, figures->inclusive, figures->self);
    }
    part->author = BY_ANOTHER_TOOL;
    return callgrind_read_body(part, line, position, name);
}

char *cachegrind_read_body(Part *part, char *line)
{
    Profile *profile = part->profile;
    const Name *name = NULL, *home = NULL;
    Position position = {profile_unknown_name(profile), 0};
    Function *function = NULL;

    for (;; line = part_next_line(part)) {
        const char *rest = line;
        if (RARELY(part_may_be_another_tools(part)) && is_another_tools(part, line, name))
            return hand_over(part, line, position, name);
        if (text_is_digit(*line)) {
            if (name && !function)
                function = function_of(part, position.file, home, name);
            uint64_t number = input_number(part->input, &rest, "a line number");
            position = part_position(part, position.file, number);
            part->cost_line_count++;
            part_add_costs(part, function, position, rest, NULL);
        } else if (part->author == BY_CACHEGRIND && is_only_callgrinds(line)) {
            return hand_over(part, line, position, name);
        } else if ((rest = text_after(line, "fl="))) {
            position.file = profile_name_or_unknown(profile, rest);
            function = NULL;
        } else if ((rest = text_after(line, "fn="))) {
            name = profile_name_or_unknown(profile, rest);
            function = NULL;
            home = NULL;
            part->chain = NULL;
            part->sole_call.caller = NULL;
        } else if ((rest = text_after(line, PROFILE_HOME_MARK)) && (!*rest || *rest == ' ')) {
            home = *rest ? profile_name(profile, rest + 1) : position.file;
            function = NULL;
        } else if ((rest = text_after(line, "summary:"))) {
            line = part_close(part, rest);
            return part->author == BY_ANOTHER_TOOL ? hand_over(part, line, position, name) : line;
        } else if (*line == '#') {
            part_read_comment(part, line);
        } else {
            part_reject_line(part, line);
        }
    }
}
