// The body of a profile in Cachegrind's format.
#include "base/text.h"
#include "cli/profile/part.h"

const char *cachegrind_read_body(Part *part, char *line)
{
    Profile *profile = part->profile;
    const Name *unknown = profile_unknown_name(profile);
    const Name *file = unknown, *name = NULL;
    Function *function = NULL;

    for (;; line = part_next_line(part)) {
        const char *rest = line;
        if (*line >= '0' && *line <= '9') {
            if (name && !function)
                function = profile_function(profile, unknown, file, name);
            uint64_t number = input_number(part->input, &rest, "a line number");
            part_add_costs(part, function, part_position(part, file, number), rest);
        } else if (text_after(line, "fl=")) {
            file = profile_name(profile, text_after(line, "fl="));
            function = NULL;
        } else if (text_after(line, "fn=")) {
            name = profile_name(profile, text_after(line, "fn="));
            function = NULL;
        } else if (text_after(line, "summary:")) {
            return text_after(line, "summary:");
        } else if (*line == '#') {
            part_keep_comment(part, line);
        } else {
            part_reject_line(part, line);
        }
    }
}
