#include "cli/samples/folded_stacks.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

// How `flame --folded` writes a ";" within a name.
#define ESCAPED_SEPARATOR "\\x3b"

static const char *last_word(const char *line)
{
    const char *word = line + strlen(line);

    while (word > line && word[-1] != ' ' && word[-1] != '\t')
        word--;
    return word;
}

bool folded_stacks_match(const char *line)
{
    const char *count = last_word(line);

    return count != line && !count[strspn(count, "0123456789.-")] && strpbrk(count, "0123456789");
}

bool folded_stacks_has_two_counts(const char *line)
{
    const char *end = last_word(line);

    while (end > line && isblank((unsigned char)end[-1]))
        end--;
    const char *start = end;
    while (start > line && isdigit((unsigned char)start[-1]))
        start--;
    return start < end && start > line && isblank((unsigned char)start[-1]);
}

static void restore_separators(char *name)
{
    char *to = strstr(name, ESCAPED_SEPARATOR);

    if (!to)
        return;
    for (const char *from = to; *from;) {
        const char *rest = text_after(from, ESCAPED_SEPARATOR);
        *to++ = *(rest ? ";" : from);
        from = rest ? rest : from + 1;
    }
    *to = '\0';
}

void folded_stacks_read_line(Stacks *stacks, char *line)
{
    const char *count = last_word(line);
    char *end = line + (count - line);

    if (!folded_stacks_match(line))
        input_fail(stacks->input, "a folded stack needs a space and a count at its end: '%.40s'",
                   line);
    uint64_t weight = input_number(stacks->input, &count, "a whole number of samples");
    while (end[-1] == ' ' || end[-1] == '\t')
        end--;
    *end = '\0';
    for (char *name; (name = strsep(&line, ";"));) {
        restore_separators(name);
        name += strspn(name, " \t");
        if (*name)
            stacks_push_frame(stacks, NULL, profile_name(stacks->profile, name));
    }
    stacks_add(stacks, CALLERS_FIRST, 0, profile_name(stacks->profile, PLAIN_SAMPLES), weight);
}
