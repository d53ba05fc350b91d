// Tells the text of `perf script` from folded stacks, and both from Valgrind's formats.
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/read/folded_stacks.h"
#include "cli/read/perf_script.h"
#include "cli/read/samples.h"

bool samples_is_comment(const Input *input, const char *line)
{
    return folded_stacks_is_comment(line) &&
           (line[1] == ' ' || !perf_script_matches(perf_script_line(input, (char *)line)));
}

bool samples_is_text(const Input *input, const char *line)
{
    static const char *const valgrind_starts[] = {
        "# ",   "cmd:",    "creator:",   "desc:",    "event:",  "events:",  "part:",
        "pid:", "totals:", "positions:", "summary:", "thread:", "version:", NULL};
    ScriptLine first = perf_script_line(input, (char *)line);
    const char *after_key = line + strspn(line, "abcdefghijklmnopqrstuvwxyz");

    if (text_starts_with_any(line, valgrind_starts))
        return false;
    if (*line == '#')
        return !samples_is_comment(input, line);
    if (perf_script_matches(first))
        return true;
    if (text_equals(line, PROFILE_UNFINISHED_MARK) || text_after(line, PROFILE_UNFINISHED_MARK " "))
        return false;
    if (after_key != line && (*after_key == '=' || text_after(after_key, ": ")))
        return strchr(line, ';') && folded_stacks_match(line);
    return first.indent || !strchr(line, ' ') || line[strspn(line, "0123456789 ")];
}

static void read_folded_stacks(Profile *profile, Input *input, ScriptLine first, char *second,
                               ProfileDetail detail)
{
    Input at_first = *input;
    Stacks stacks = {.profile = profile, .input = &at_first, .detail = detail};
    bool is_differential = folded_stacks_has_two_counts(first.text, first.indent);

    at_first.line_number = first.number;
    folded_stacks_read_line(&stacks, first.text, first.indent);
    stacks.input = input;
    for (char *line = second; line; line = input_next_line(input)) {
        if (folded_stacks_is_comment(line))
            continue;
        size_t indent = perf_script_line(input, line).indent;
        is_differential = is_differential && folded_stacks_has_two_counts(line, indent);
        folded_stacks_read_line(&stacks, line, indent);
    }
    if (is_differential)
        input_fail(&at_first, "every stack ends in two counts, so this is a difference and not a "
                              "profile: give the two profiles to diff or flame --diff");
    stacks_finish(&stacks, "folded stacks");
}

// "demo 4242" may be a folded stack, or the command and the thread of a sample. The next line
// tells.
void samples_read_text(Profile *profile, Input *input, char *line, ProfileDetail detail)
{
    ScriptLine first = perf_script_line(input, line);

    first.text = text_join(line, NULL);
    ScriptLine second = perf_script_line(input, input_next_line(input));
    bool is_stackless = first.indent == 1 && folded_stacks_is_weight(first.text); // perf pads more.
    bool is_folded = is_stackless || folded_stacks_match(first.text);
    bool is_like_perf =
        !is_stackless && (perf_script_matches(first) || (is_folded && first.indent));

    if (perf_script_is_frame(first) || perf_script_is_frame(second) ||
        (is_like_perf && !(is_folded && strchr(first.text, ';')))) {
        if (!perf_script_read(profile, input, first, second, detail, NULL))
            input_fail(input, "this text of perf script holds no sample");
    } else if (is_folded) {
        read_folded_stacks(profile, input, first, second.text, detail);
    } else {
        input->line_number = first.number;
        input_fail(input,
                   "not a profile: no 'events:' line comes before '%.40s', which is no sample of "
                   "perf script and no folded stack either",
                   first.text);
    }
    host_free(first.text);
}
