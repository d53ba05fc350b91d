// The "key: value" lines that a profile starts with, in either format.
#include <inttypes.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/part.h"

enum { MOST_DESCRIPTIONS = 32 };

// Cuts the next word off *REST. NULL if there is none.
static char *next_word(char **rest)
{
    return strtok_r(*rest, " \t", rest);
}

static void read_format(Part *part, char *value)
{
    const char *tool = next_word(&value);
    const char *rest = skip_blanks(value);
    uint64_t version = input_number(part->input, &rest, "the format's version");

    if (version != PROFILE_FORMAT_VERSION)
        input_fail(part->input,
                   "the format has version %" PRIu64 ", and this Grindkit reads version %d",
                   version, PROFILE_FORMAT_VERSION);
    if (text_equals(tool, "callcount"))
        part->has_calls = part->is_callgrind_format = true;
    else if (!text_equals(tool, "cachesim"))
        input_fail(part->input, "a profile of the unknown tool '%.40s'", tool);
}

static void read_description(Profile *profile, const char *value)
{
    const Name *description = profile_name(profile, value);

    ARRAY_FOR_EACH (known, profile->descriptions)
        if (*known == description)
            return;
    if (profile->descriptions.count < MOST_DESCRIPTIONS)
        ARRAY_PUSH(profile->descriptions, description);
}

static void define_events(Part *part, char *value)
{
    Profile *profile = part->profile;

    for (const char *word; (word = next_word(&value));) {
        const Name *event = profile_name(profile, word);
        ARRAY_FOR_EACH (earlier, profile->events)
            if (*earlier == event)
                input_fail(part->input, "the event %.40s is named twice", word);
        if (profile->events.count == MOST_EVENTS)
            input_fail(part->input, "more than %d events", MOST_EVENTS);
        ARRAY_PUSH(profile->events, event);
    }
    if (!profile->events.count)
        input_fail(part->input, "'events:' names no event");
    profile->totals = profile_new_figures(profile);
}

static void check_events(const Part *part, char *value)
{
    bool is_same = true;

    ARRAY_FOR_EACH (event, part->profile->events) {
        const char *word = next_word(&value);
        is_same = is_same && word && text_equals(word, (*event)->text);
    }
    if (!is_same || next_word(&value))
        input_fail(part->input,
                   "the events differ from the first profile's, so they cannot be added");
}

static void read_positions(Part *part, char *value)
{
    part->is_callgrind_format = true;
    part->position_count = 0;
    part->line_position = MOST_POSITIONS;
    for (const char *word; (word = next_word(&value)); part->position_count++) {
        if (part->position_count == MOST_POSITIONS)
            input_fail(part->input, "more than %d positions", MOST_POSITIONS);
        if (text_equals(word, "line"))
            part->line_position = part->position_count;
    }
    if (!part->position_count)
        input_fail(part->input, "'positions:' names no position");
}

// Unknown keys are skipped: a later version may add some.
static void read_field(Part *part, const char *key, char *value)
{
    Profile *profile = part->profile;

    if (text_equals(key, "desc")) {
        read_description(profile, value);
    } else if (text_equals(key, "cmd") && !profile->command) {
        profile->command = profile_name(profile, value);
    } else if (text_equals(key, "positions")) {
        read_positions(part, value);
    } else if (text_equals(key, "events")) {
        if (profile->events.count)
            check_events(part, value);
        else
            define_events(part, value);
    }
}

// The colon after the key of a "key: value" line, or NULL.
static char *end_of_key(char *line)
{
    char *end = line + strspn(line, "abcdefghijklmnopqrstuvwxyz");

    return end != line && *end == ':' ? end : NULL;
}

static bool starts_the_body(const Part *part, char *line)
{
    // Callgrind's format has a summary in the header.
    if (text_after(line, part->is_callgrind_format ? "totals:" : "summary:"))
        return true;
    return *line == '#' ? text_after(line, PROFILE_PATH_PREFIX) != NULL : !end_of_key(line);
}

// The lines that a header has once, as bits.
enum { FIRST_LINE = 1, FORMAT_LINE = 2, EVENTS_LINE = 4 };

static unsigned kind_of(const char *line)
{
    if (text_equals(line, CALLGRIND_FIRST_LINE))
        return FIRST_LINE;
    if (text_after(line, PROFILE_FORMAT_PREFIX))
        return FORMAT_LINE;
    return text_after(line, "events:") ? EVENTS_LINE : 0;
}

char *header_read(Part *part, char *line)
{
    unsigned seen = 0;

    part->position_count = 1;
    for (; !starts_the_body(part, line); line = part_next_line(part)) {
        unsigned kind = kind_of(line);
        if (seen & kind)
            input_fail(part->input, "a profile is cut short: another starts within its header");
        seen |= kind;

        if (kind == FIRST_LINE) {
            part->is_callgrind_format = true;
        } else if (kind == FORMAT_LINE) {
            read_format(part, line + strlen(PROFILE_FORMAT_PREFIX));
        } else if (*line == '#') {
            part_keep_comment(part, line);
        } else {
            char *colon = end_of_key(line);
            *colon = '\0';
            read_field(part, line, (char *)skip_blanks(colon + 1));
        }
    }
    if (text_after(line, PROFILE_UNFINISHED_MARK))
        input_fail(part->input, "the profile is unfinished: its run is still going on, was killed, "
                                "or could not write it");
    if (!(seen & EVENTS_LINE))
        input_fail(part->input, "not a profile: no 'events:' line comes before '%.40s'", line);
    return line;
}
