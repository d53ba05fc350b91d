// The "key: value" lines that a profile starts with, in either format.
#include <inttypes.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/caches.h"
#include "cli/profile/decimals.h"
#include "cli/read/events.h"
#include "cli/read/extra_counts.h"
#include "cli/read/other_tools.h"
#include "cli/support/words.h"

enum { MOST_DESCRIPTIONS = 32, LONGEST_JOINED_COMMAND = 4096, CALLGRIND_FORMAT_VERSION = 1 };

// Cuts the next word off *REST. NULL if there is none.
static char *next_word(char **rest)
{
    return strtok_r(*rest, " \t", rest);
}

static void note_callgrind_format(Part *part)
{
    if (part->author == BY_CACHEGRIND)
        part->author = BY_ANOTHER_TOOL;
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
    if (!text_equals(tool, "callcount") && !text_equals(tool, "cachesim"))
        input_fail(part->input, "a profile of the unknown tool '%.40s'", tool);
    part->author = text_equals(tool, "callcount") ? BY_CALLCOUNT : BY_CACHESIM;
}

// Older writers have "0.9.6" here.
static void read_version(Part *part, const char *value)
{
    uint64_t version;

    if (text_read_number(&value, &version) && version > CALLGRIND_FORMAT_VERSION)
        input_fail(part->input,
                   "Callgrind's format has version %" PRIu64
                   " here, and this Grindkit reads up to %d",
                   version, CALLGRIND_FORMAT_VERSION);
}

static void require_same_cache(const Part *part, const char *description)
{
    if (!part->profile->part_count)
        return;
    Cache known = cache_at_odds_with(part->profile, cache_described_by(description));
    if (known.name)
        input_fail(part->input,
                   "the cache geometries differ, so the misses cannot be added: an earlier profile "
                   "has '%.80s'",
                   word_format("%s cache: %s", known.name, known.geometry));
}

static bool read_decimals(Part *part, const char *description)
{
    const char *number = text_after(description, DECIMALS_DESCRIPTION);

    if (!number || part->author == BY_ANOTHER_TOOL)
        return false;
    uint64_t decimals = input_number(part->input, &number, "the number of decimal places");
    if (decimals > MOST_DECIMALS)
        input_fail(part->input, "more than %d decimal places", MOST_DECIMALS);
    part->decimals = (unsigned)decimals;
    return true;
}

// Cachegrind pads the value, and Callgrind describes even the caches that it did not simulate.
static void read_description(Part *part, char *value)
{
    Profile *profile = part->profile;
    char *colon = strchr(value, ':');

    if ((colon && !colon[1]) || read_decimals(part, value))
        return;
    if (colon && colon[1] == ' ')
        memmove(colon + 2, skip_blanks(colon + 1), strlen(skip_blanks(colon + 1)) + 1);
    require_same_cache(part, value);
    if (text_after(value, PROFILE_FOLDED_DESCRIPTION) && part->file->detail & WITH_CHAINS)
        part->file->detail &= ~WITHOUT_CALL_SITES; // They make up for what the paths lack.
    if (profile->descriptions.count >= MOST_DESCRIPTIONS || text_after(value, "Timerange:"))
        return;

    const Name *description = profile_name(profile, value);
    ARRAY_FOR_EACH (known, profile->descriptions)
        if (*known == description)
            return;
    ARRAY_PUSH(profile->descriptions, description);
}

static void read_positions(Part *part, char *value)
{
    part->position_count = 0;
    part->line_position = part->address_position = MOST_POSITIONS;
    for (const char *word; (word = next_word(&value)); part->position_count++) {
        if (part->position_count == MOST_POSITIONS)
            input_fail(part->input, "more than %d positions", MOST_POSITIONS);
        if (text_equals(word, "line"))
            part->line_position = part->position_count;
        if (text_equals(word, "instr"))
            part->address_position = part->position_count;
    }
    if (!part->position_count)
        input_fail(part->input, "'positions:' names no position");
}

static void read_summary(Part *part, const char *counts)
{
    uint64_t checked[MOST_EVENTS];

    if (part->author != BY_ANOTHER_TOOL)
        input_counts(part->input, counts, checked, MOST_EVENTS);
    part->summary = profile_name(part->profile, counts)->text;
}

static void read_creator(Part *part, const char *creator)
{
    bool is_strict = text_after(creator, "callgrind-") || text_after(creator, "grindkit ");

    if (is_strict && part->author == BY_ANOTHER_TOOL)
        part->author = BY_CALLGRIND;
    part->names_creator = true;
    part->is_by_xdebug = text_after(creator, "xdebug ") != NULL;
}

// Cachegrind always names the command first, and always counts instructions.
static void read_events(Part *part, char *value)
{
    events_read_list(part, value);
    part->is_unlike_cachegrinds =
        !part->has_command || !text_equals(part->profile->events.items[0]->text, "Ir");
}

static void read_command(Part *part, const char *command)
{
    if (!part->profile->command)
        part->profile->command = profile_name(part->profile, command);
    part->has_command = true;
}

// Unknown keys are skipped: a later version may add some.
static void read_field(Part *part, const char *key, char *value)
{
    static const char *const callgrind_keys[] = {
        "version", "creator", "pid", "part", "thread", "event", "positions", "summary", NULL};

    if (text_is_among(key, callgrind_keys))
        note_callgrind_format(part);
    if (text_equals(key, "desc"))
        read_description(part, value);
    else if (text_equals(key, "cmd"))
        read_command(part, value);
    else if (text_equals(key, "version"))
        read_version(part, value);
    else if (text_equals(key, "creator"))
        read_creator(part, value);
    else if (text_equals(key, "positions"))
        read_positions(part, value);
    else if (text_equals(key, "events"))
        read_events(part, value);
    else if (text_equals(key, "event"))
        events_read_definition(part, value);
    else if (text_equals(key, "summary"))
        read_summary(part, value);
    else if (text_equals(key, "totals"))
        part->totals = profile_name(part->profile, value)->text;
}

// The length of the key of a "key: value" line, or 0.
static size_t key_length(const char *line)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz");

    return line[length] == ':' ? length : 0;
}

bool header_has_form_of(const char *line)
{
    return key_length(line) || text_equals(line, CALLGRIND_FIRST_LINE);
}

// Callgrind's format has a summary in the header. In Cachegrind's, one of zeros ends an empty body.
static bool starts_the_body(const Part *part, const char *line)
{
    const char *summary = text_after(line, "summary:");

    if (summary && !part_is_in_callgrind_format(part))
        return part->author == BY_CACHESIM || !summary[strspn(summary, "0. \t")];
    if (*line == '#')
        return (text_after(line, PROFILE_PATH_PREFIX) && part->author == BY_CALLCOUNT) ||
               (text_after(line, EXTRA_COUNTS_PREFIX) && part->extras.names);
    return text_after(line, "totals:") || !key_length(line);
}

// Cachegrind writes the line breaks of a command as they are, and 'events:' next. Returns that
// line.
static char *read_rest_of_command(const Part *part, char *line)
{
    Profile *profile = part->profile;

    for (; !text_after(line, "events:"); line = part_next_line(part)) {
        if (text_after(line, "fl=") || text_after(line, "desc:"))
            break;
        if (profile->part_count || strlen(profile->command->text) > LONGEST_JOINED_COMMAND)
            continue;
        char *longer = text_join(profile->command->text, " ", line, NULL);
        profile->command = profile_name(profile, longer);
        host_free(longer);
    }
    return line;
}

// The lines that a header has once, as bits.
enum { FIRST_LINE = 1, FORMAT_LINE = 2, EVENTS_LINE = 4, COMMAND_LINE = 8 };

static unsigned kind_of(const char *line)
{
    if (text_equals(line, CALLGRIND_FIRST_LINE))
        return FIRST_LINE;
    if (text_after(line, PROFILE_FORMAT_PREFIX))
        return FORMAT_LINE;
    if (text_after(line, "cmd:"))
        return COMMAND_LINE;
    return text_after(line, "events:") ? EVENTS_LINE : 0;
}

static bool starts_a_file(const char *line)
{
    return kind_of(line) & (FIRST_LINE | FORMAT_LINE) || text_after(line, "version:") ||
           text_after(line, "creator:");
}

// Only the first part of a file in Callgrind's format says who wrote it.
static void inherit_from_last_part(Part *part, const char *line)
{
    ProfileFile *file = part->file;

    if (starts_a_file(line) || file->author < BY_CALLGRIND) {
        map_free(&file->numbered_names);
        return;
    }
    part->author = file->author;
    if (part->author == BY_ANOTHER_TOOL) {
        part->position_count = file->position_count;
        part->line_position = file->line_position;
    }
}

static bool continues_command(const Part *part, unsigned seen, const char *line)
{
    return part->author == BY_CACHEGRIND && seen == COMMAND_LINE && *line != '#' &&
           !key_length(line) && !text_after(line, "fl=");
}

static void read_keyed_line(Part *part, char *line)
{
    char *colon = line + key_length(line);

    *colon = '\0';
    read_field(part, line, (char *)skip_blanks(colon + 1));
}

// Another tool need name its events only in its first part.
static bool inherits_events(const Part *part)
{
    return part->author == BY_ANOTHER_TOOL && part->profile->part_count;
}

// Such as the rest of a command that has a line break, or what a script printed first.
static bool is_stray(const Part *part, unsigned seen, const char *line)
{
    return !(seen & (EVENTS_LINE | FORMAT_LINE)) && !inherits_events(part) &&
           !text_after(line, PROFILE_UNFINISHED_MARK) && header_lies_ahead(part->input);
}

bool header_lies_ahead(const Input *input)
{
    char events[LONGEST_JOINED_COMMAND];

    // A sampled command or function might have that name.
    return input_peek(input, "events:", events, sizeof events) &&
           !text_is_digit(*skip_blanks(events)) && !strchr(events, ';');
}

static void settle_decimals(const Part *part)
{
    Profile *profile = part->profile;

    if (!profile->part_count)
        profile->decimals = part->decimals;
    else if (part->author != BY_ANOTHER_TOOL && part->decimals != profile->decimals)
        input_fail(part->input, "the counts have other decimal places than the first profile's: "
                                "give the files to grindkit merge one by one");
}

char *header_read(Part *part, char *line)
{
    unsigned seen = 0;

    part->position_count = 1;
    part->address_position = MOST_POSITIONS;
    inherit_from_last_part(part, line);
    if (part->author != BY_ANOTHER_TOOL)
        part_require_whole_line(part, line);
    for (; line; line = part_next_line(part)) {
        if (continues_command(part, seen, line))
            line = read_rest_of_command(part, line);
        if (starts_the_body(part, line)) {
            if (!is_stray(part, seen, line))
                break;
            other_tools_skip_line(part, line);
            continue;
        }
        unsigned kind = kind_of(line);
        if (seen & kind & ~COMMAND_LINE)
            input_fail(part->input, "a profile is cut short: another starts within its header");
        seen |= kind;

        if (kind == FIRST_LINE)
            note_callgrind_format(part);
        else if (kind == FORMAT_LINE)
            read_format(part, line + strlen(PROFILE_FORMAT_PREFIX));
        else if (*line != '#')
            read_keyed_line(part, line);
        else if (!extra_counts_read_names(part, line))
            part_read_comment(part, line);
    }
    if (!line && !(seen & EVENTS_LINE))
        input_fail(part->input, "the profile is cut short: it ends within its header");
    if (line && text_after(line, PROFILE_UNFINISHED_MARK))
        input_fail(part->input, "the profile is unfinished: its run is still going on, was killed, "
                                "or could not write it");
    if (!(seen & EVENTS_LINE) && !inherits_events(part))
        input_fail(part->input, "not a profile: no 'events:' line comes before '%.40s'", line);
    events_finish(part);
    extra_counts_settle(part);
    if (!part->profile->part_count)
        part->profile->totals = profile_new_figures(part->profile);
    settle_decimals(part);
    return line;
}

bool header_read_late_line(Part *part, char *line)
{
    if (starts_a_file(line) || text_after(line, "part:") || text_after(line, "events:"))
        return false;
    if (text_after(line, "summary:") || text_after(line, "totals:"))
        part->is_closed = part->cost_line_count > 0;
    if (!text_after(line, "event:"))
        read_keyed_line(part, line);
    return true;
}
