// The body of a profile in Cachegrind's format.
#include <string.h>

#include "base/text.h"
#include "cli/profile/part.h"

// Callgrind's format extends this one, and need not announce itself.
static bool is_only_callgrinds(const char *line)
{
    static const char *const keys[] = {"ob=",  "cob=",  "cfn=",  "cfi=", "cfl=", "calls=", "jfi=",
                                       "jfn=", "jump=", "jcnd=", "fi=",  "fe=",  "totals:"};
    const char *number =
        text_after(line, "fl=(") ? line + strlen("fl=(") : text_after(line, "fn=(");
    uint64_t id;

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_after(line, keys[i]))
            return true;
    if (number && text_read_number(&number, &id))
        return text_after(number, ") ");
    return strchr("+-*", *line);
}

static char *hand_over(Part *part, char *line, Position position, const Name *name)
{
    Profile *profile = part->profile;

    ARRAY_FOR_EACH (function, profile->functions) {
        Figures *figures = &(*function)->figures;
        figures->inclusive = profile_new_figures(profile).inclusive;
        profile_add_counts(profile, figures->inclusive, figures->self);
    }
    part->author = BY_ANOTHER_TOOL;
    part->ends_with_summary = true;
    return callgrind_read_body(part, line, position, name);
}

char *cachegrind_read_body(Part *part, char *line)
{
    Profile *profile = part->profile;
    const Name *name = NULL;
    Position position = {profile_unknown_name(profile), 0};
    Function *function = NULL;

    for (;; line = part_next_line(part)) {
        const char *rest = line;
        if (*line >= '0' && *line <= '9') {
            if (name && !function)
                function = profile_flat_function(profile, position.file, name);
            uint64_t number = input_number(part->input, &rest, "a line number");
            position = part_position(part, position.file, number);
            part_add_costs(part, function, position, rest, NULL);
        } else if (part->author == BY_CACHEGRIND && is_only_callgrinds(line)) {
            return hand_over(part, line, position, name);
        } else if ((rest = text_after(line, "fl="))) {
            position.file = profile_name(profile, rest);
            function = NULL;
        } else if ((rest = text_after(line, "fn="))) {
            name = profile_name(profile, rest);
            function = NULL;
        } else if ((rest = text_after(line, "summary:"))) {
            return part_close(part, rest);
        } else if (*line == '#') {
            part_keep_comment(part, line);
        } else {
            part_reject_line(part, line);
        }
    }
}
