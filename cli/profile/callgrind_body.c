// The body of a profile in Callgrind's format, with callcount's call paths.
#include <inttypes.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/callgrind_names.h"

typedef struct {
    Part *part;
    CallgrindNames names;

    const Name *object, *file, *inlined_file;
    Function *function;
    const Name *called_object, *called_file, *called_name; // NULL where not given.

    size_t first_path; // Earlier ones belong to earlier parts.
    uint64_t path_sums[MOST_EVENTS];
} Body;

static bool starts_with_position(const char *line)
{
    return (*line >= '0' && *line <= '9') || *line == '+' || *line == '-' || *line == '*';
}

// A position is a number, a difference from the last one, or "*" for the same.
static const char *skip_positions(const Part *part, const char *text)
{
    for (size_t i = 0; i < part->position_count; i++) {
        if (*text == '*') {
            text = skip_blanks(text + 1);
        } else {
            text += *text == '+' || *text == '-';
            input_number(part->input, &text, "a line number");
        }
    }
    return text;
}

static Function *called_function(Body *body)
{
    if (!body->function || !body->called_name)
        input_fail(body->part->input, "'calls=' before its 'fn=' and 'cfn=' lines");
    return callgrind_function(
        &body->names, body->called_object ? body->called_object : body->object,
        body->called_file ? body->called_file : body->inlined_file, body->called_name);
}

static void read_calls(Body *body, const char *text)
{
    Part *part = body->part;
    size_t event_count = part->profile->events.count;
    const Function *callee = called_function(body);
    uint64_t calls = input_number(part->input, &text, "the number of calls");
    uint64_t costs[MOST_EVENTS];

    const char *line = part_next_line(part);
    for (; *line == '#'; line = part_next_line(part))
        part_keep_comment(part, line);
    if (!starts_with_position(line))
        input_fail(part->input, "the costs of the 'calls=' line before this one are missing");
    input_counts(part->input, skip_positions(part, line), costs, event_count);
    body->called_object = body->called_file = NULL;
    if (!part->has_calls)
        return;

    Edge *edge = profile_edge(part->profile, body->function, callee);
    input_add(part->input, &edge->figures.calls, &calls, 1);
    input_add(part->input, edge->figures.inclusive, costs, event_count);
}

// Skips the attributes.
static Function *function_of_path(Body *body, const char *text)
{
    const Name *unknown = profile_unknown_name(body->part->profile);

    while (!text_after(text, "fn=")) {
        size_t length = strcspn(text, " \t");
        if (!memchr(text, '=', length))
            input_fail(body->part->input, "expected 'fn=' after the counts of the path");
        text = skip_blanks(text + length);
    }
    return callgrind_function(
        &body->names, unknown, unknown,
        callgrind_name(&body->names, NAME_OF_FUNCTION, text_after(text, "fn=")));
}

static void read_path(Body *body, const char *text)
{
    const Input *input = body->part->input;
    Profile *profile = body->part->profile;
    uint64_t expected_id = profile->paths.count - body->first_path + 1;

    text = skip_blanks(text);
    if (input_number(input, &text, "the path's number") != expected_id)
        input_fail(input, "expected path %" PRIu64 " here", expected_id);
    uint64_t parent = input_number(input, &text, "the path's parent");
    if (parent >= expected_id)
        input_fail(input, "the parent %" PRIu64 " is not an earlier path", parent);

    CallPath path = {.parent = parent ? body->first_path + parent - 1 : NO_PATH};
    path.calls = input_number(input, &text, "the number of calls");
    path.self = profile_new_counts(profile);
    for (size_t event = 0; event < profile->events.count; event++)
        path.self[event] = input_number(input, &text, "a count");
    path.function = function_of_path(body, text);

    input_add(input, body->path_sums, path.self, profile->events.count);
    input_add(input, &profile->totals.calls, &path.calls, 1);
    path.function->figures.calls += path.calls;
    ARRAY_PUSH(profile->paths, path);
}

// Returns false unless LINE gives a name.
static bool read_name(Body *body, const char *line)
{
    const Name *function = NULL, *file = NULL, *unused;
    const struct {
        const char *key;
        NameKind kind;
        const Name **target;
    } keys[] = {
        {"fn=", NAME_OF_FUNCTION, &function},
        {"cfn=", NAME_OF_FUNCTION, &body->called_name},
        {"ob=", NAME_OF_OBJECT, &body->object},
        {"cob=", NAME_OF_OBJECT, &body->called_object},
        {"fl=", NAME_OF_FILE, &file},
        {"cfi=", NAME_OF_FILE, &body->called_file},
        {"fi=", NAME_OF_FILE, &body->inlined_file},
        {"cfl=", NAME_OF_FILE, &body->called_file},
        {"fe=", NAME_OF_FILE, &body->inlined_file},
        {"jfi=", NAME_OF_FILE, &unused},
        {"jfn=", NAME_OF_FUNCTION, &unused},
    };

    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *text = text_after(line, keys[i].key);
        if (!text)
            continue;
        *keys[i].target = callgrind_name(&body->names, keys[i].kind, text);
        if (file)
            body->file = body->inlined_file = file;
        if (function)
            body->function = callgrind_function(&body->names, body->object, body->file, function);
        return true;
    }
    return false;
}

static void read_line(Body *body, const char *line)
{
    Part *part = body->part;

    if (starts_with_position(line))
        part_add_costs(part, body->function, skip_positions(part, line));
    else if (text_after(line, "calls="))
        read_calls(body, text_after(line, "calls="));
    else if (part->has_calls && text_after(line, PROFILE_PATH_PREFIX))
        read_path(body, text_after(line, PROFILE_PATH_PREFIX));
    else if (*line == '#')
        part_keep_comment(part, line);
    else if (text_after(line, "jump=") || text_after(line, "jcnd="))
        return;
    else if (!read_name(body, line))
        part_reject_line(part, line);
}

const char *callgrind_read_body(Part *part, char *line)
{
    Body body = {.part = part, .names = {.part = part}, .first_path = part->profile->paths.count};

    body.object = body.file = body.inlined_file = profile_unknown_name(part->profile);
    for (; !text_after(line, "totals:"); line = part_next_line(part))
        read_line(&body, line);
    if (part->has_calls)
        part_check_sums(part, body.path_sums, "the call paths");
    callgrind_names_free(&body.names);
    return text_after(line, "totals:");
}
