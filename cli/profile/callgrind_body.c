// The body of a profile in Callgrind's format.
#include "base/text.h"
#include "cli/profile/callgrind_paths.h"

typedef struct {
    Part *part;
    CallgrindNames names;

    const Name *object, *file, *inlined_file;
    Function *function;
    const Name *called_object, *called_file, *called_name; // NULL where not given.

    uint64_t positions[MOST_POSITIONS + 1]; // Of the last line of counts. The extra one stays 0.
    CallgrindPaths paths;
} Body;

static bool starts_with_position(const char *line)
{
    return (*line >= '0' && *line <= '9') || *line == '+' || *line == '-' || *line == '*';
}

// A position is a number, a difference from the last one, or "*" for the same.
static void read_position(const Input *input, const char **cursor, uint64_t *position)
{
    char sign = **cursor;

    if (sign == '*') {
        *cursor = skip_blanks(*cursor + 1);
        return;
    }
    *cursor += sign == '+' || sign == '-';
    uint64_t number = input_number(input, cursor, "a line number");
    if (sign == '-' && number > *position)
        input_fail(input, "the relative position leads below zero");
    if (sign == '+')
        input_add(input, position, &number, 1);
    else
        *position = sign == '-' ? *position - number : number;
}

static Position read_positions(Body *body, const char **cursor)
{
    const Part *part = body->part;

    for (size_t i = 0; i < part->position_count; i++)
        read_position(part->input, cursor, &body->positions[i]);
    return part_position(part, body->inlined_file, body->positions[part->line_position]);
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
    Position position = read_positions(body, &line);
    input_counts(part->input, line, costs, event_count);
    body->called_object = body->called_file = NULL;
    if (!part->has_calls)
        return;

    CallSite *site = profile_call_site(part->profile, body->function, callee, position);
    input_add(part->input, &site->figures.calls, &calls, 1);
    input_add(part->input, site->figures.inclusive, costs, event_count);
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

    if (starts_with_position(line)) {
        Position position = read_positions(body, &line);
        part_add_costs(part, body->function, position, line);
    } else if (text_after(line, "calls=")) {
        read_calls(body, text_after(line, "calls="));
    } else if (*line == '#') {
        if (!part->has_calls || !callgrind_paths_read(&body->paths, line))
            part_keep_comment(part, line);
    } else if (!read_name(body, line) && !text_after(line, "jump=") && !text_after(line, "jcnd=")) {
        part_reject_line(part, line);
    }
}

const char *callgrind_read_body(Part *part, char *line)
{
    Body body = {.part = part, .names = {.part = part}};

    body.paths = (CallgrindPaths){.names = &body.names, .first = part->profile->paths.count};
    body.object = body.file = body.inlined_file = profile_unknown_name(part->profile);
    for (; !text_after(line, "totals:"); line = part_next_line(part))
        read_line(&body, line);
    if (part->has_calls)
        callgrind_paths_finish(&body.paths);
    callgrind_names_free(&body.names);
    return text_after(line, "totals:");
}
