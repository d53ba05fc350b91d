// The body of a profile in Callgrind's format.
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/profile/instructions.h"
#include "cli/read/callgrind_paths.h"
#include "cli/read/other_tools.h"

typedef struct {
    Part *part;
    CallgrindNames names;

    const Name *object, *file, *inlined_file;
    const Name *called_object, *called_file, *called_name; // NULL where not given.

    // A "fn=" line may only give a name its number, so the function waits for its first costs.
    const Name *named_object, *named_file, *name;
    Activation current;

    Activation callee; // Of the last "calls=" line.
    uint64_t calls, callee_address;
    bool awaits_call_costs;

    uint64_t positions[MOST_POSITIONS + 1]; // Of the last line of counts. The extra one stays 0.
    CallgrindPaths paths;
} Body;

static bool is_lenient(const Body *body)
{
    return body->part->author == BY_ANOTHER_TOOL;
}

static bool starts_with_position(const char *line)
{
    return (*line >= '0' && *line <= '9') || *line == '+' || *line == '-' || *line == '*';
}

// A position is a number, a difference from the last one, or "*" for the same.
static void read_position(const Part *part, const char **cursor, uint64_t *position)
{
    const Input *input = part->input;
    char sign = **cursor;

    if (sign == '*') {
        *cursor = skip_blanks(*cursor + 1);
        return;
    }
    *cursor += sign == '+' || sign == '-';
    uint64_t number = input_number(input, cursor, "a line number");
    if (sign == '-' && part->author == BY_ANOTHER_TOOL) // Its -1 may mean "no line".
        number = min_u64(number, *position);
    if (sign == '-' && number > *position)
        input_fail(input, "the relative position leads below zero");
    if (sign == '+')
        input_add(input, position, &number, 1);
    else
        *position = sign == '-' ? *position - number : number;
}

static Position read_positions(Body *body, const char **cursor)
{
    Part *part = body->part;

    for (size_t i = 0; i < part->position_count && (**cursor || !is_lenient(body)); i++)
        read_position(part, cursor, &body->positions[i]);
    part->address = body->positions[part->address_position];
    return part_position(part, body->inlined_file, body->positions[part->line_position]);
}

// NULL before the first "fn=", where only other tools may have costs.
static Function *current_function(Body *body)
{
    if (RARELY(!body->name) && is_lenient(body))
        body->name = profile_unknown_name(body->part->profile);
    if (RARELY(!body->current.function) && body->name)
        body->current = callgrind_activation(&body->names, body->named_object, body->named_file,
                                             body->name, true);
    return body->current.function;
}

// callcount's call paths give it all that the lines of other writers have to.
static bool has_paths(const Body *body)
{
    return body->part->author == BY_CALLCOUNT;
}

static void read_costs(Body *body, const char *line)
{
    Position position = read_positions(body, &line);
    Function *function = current_function(body);
    bool is_inclusive = function && !has_paths(body) && !body->current.is_reentry;

    body->part->cost_line_count++;
    part_add_costs(body->part, function, position, line,
                   is_inclusive ? function->figures.inclusive : NULL);
}

// One "cfn=" may serve several "calls=" lines.
static Activation read_callee(Body *body)
{
    if (!body->called_name && is_lenient(body))
        body->called_name = profile_unknown_name(body->part->profile);
    if (!current_function(body) || !body->called_name)
        input_fail(body->part->input, "'calls=' before its 'fn=' and 'cfn=' lines");
    if (body->callee.function && !body->called_object && !body->called_file)
        return body->callee;

    bool is_object_sure = body->called_object != NULL;
    const Name *object = body->called_object ? body->called_object : body->object;
    const Name *file = body->called_file ? body->called_file : body->inlined_file;
    body->called_object = body->called_file = NULL;
    return callgrind_activation(&body->names, object, file, body->called_name, is_object_sure);
}

static void add_to_call_graph(Body *body, Activation callee, uint64_t calls, const uint64_t *costs)
{
    Profile *profile = body->part->profile;
    Function *caller = body->current.function;

    profile->has_call_graph_only = true;
    input_add(body->part->input, &profile->totals.calls, &calls, 1);
    callee.function->figures.calls += calls;

    // If both ends are the same, the function's lines hold the inner call's costs already.
    if (!body->current.is_reentry && (callee.function != caller || callee.is_reentry))
        input_add(body->part->input, caller->figures.inclusive, costs, profile->events.count);
    call_graph_add(&body->part->file->graph, profile, caller, callee.function, costs);
}

static void settle_call_without_costs(Body *body)
{
    if (!is_lenient(body))
        input_fail(body->part->input, "the costs of the 'calls=' line before this one are missing");
    other_tools_warn(body->part, ODD_CALL,
                     "the costs of a 'calls=' line are missing, as if it were cut short: such a "
                     "call is skipped");
    body->awaits_call_costs = false;
}

// Only an address that is the first position counts, and nothing checks the rest of TEXT.
static uint64_t read_target(const Body *body, const char *text)
{
    uint64_t address = body->positions[0];

    if (is_lenient(body) || body->part->address_position || !starts_with_position(text))
        return 0;
    read_position(body->part, &text, &address);
    return address;
}

// Returns false if another tool's TEXT has no number of calls.
static bool read_calls(Body *body, const char *text)
{
    if (is_lenient(body) && !text_read_number(&text, &body->calls))
        return false;
    if (body->awaits_call_costs)
        settle_call_without_costs(body);
    body->callee = read_callee(body);
    if (!is_lenient(body))
        body->calls = input_number(body->part->input, &text, "the number of calls");
    if (part_keeps_instructions(body->part))
        body->callee_address = read_target(body, text);
    body->awaits_call_costs = true;
    return true;
}

static void read_call_costs(Body *body, const char *line)
{
    Part *part = body->part;
    size_t event_count = part->profile->events.count;
    Activation callee = body->callee;
    uint64_t calls = body->calls, costs[MOST_EVENTS];

    body->awaits_call_costs = false;
    Position position = read_positions(body, &line);
    size_t count = part_read_counts(part, line, costs);
    memset(costs + count, 0, (event_count - count) * sizeof *costs);

    if (!has_paths(body))
        add_to_call_graph(body, callee, calls, costs);

    const Function *caller = body->current.function;
    if (!has_paths(body) && !(part->file->detail & AS_WRITTEN) &&
        (callee.is_reentry || callee.function == caller))
        count = 0; // The outer call holds these costs.
    if (part_keeps_instructions(part))
        instructions_add(part->profile,
                         (Instruction){caller, part->address, position, part->chain, costs,
                                       callee.function, calls, body->callee_address},
                         count);
    if (part->file->detail & WITHOUT_CALL_SITES)
        return;
    CallSite *site =
        profile_call_site_in(part->profile, caller, part->chain, callee.function, position);
    input_add(part->input, &site->figures.calls, &calls, 1);
    input_add(part->input, site->figures.inclusive, costs, count);
}

// No view shows jumps, but a broken line is still a broken file. Callgrind writes a conditional
// one's counts as "1/2", and its manual as "2 1".
static void check_jump(const Body *body, const char *text, bool is_conditional)
{
    const char *after_first = text;
    uint64_t count;

    if (is_conditional && text_read_number(&after_first, &count) && *after_first == '/')
        text = after_first + 1;
    input_number(body->part->input, &text, "the number of jumps");
    if (!starts_with_position(text))
        input_fail(body->part->input, "the jump's target is missing");
}

static void name_function(Body *body, const Name *name)
{
    if (body->awaits_call_costs)
        settle_call_without_costs(body);
    body->callee.function = NULL;
    body->named_object = body->object;
    body->named_file = body->inlined_file = body->file;
    body->name = name;
    body->part->chain = NULL;
    body->current.function = NULL;
    if (has_paths(body)) // It may have no line at all.
        current_function(body);
}

// The text before a line's "=", as one number that a switch can take.
#define KEY(a, b, c, d, e) \
    ((uint64_t)(a) | (b) << 8 | (c) << 16 | (uint64_t)(d) << 24 | (uint64_t)(e) << 32)

// Moves *CURSOR to the value. Returns 0 if the line has no key.
static uint64_t read_key(const char **cursor)
{
    const char *next = *cursor;
    uint64_t key = 0;

    for (unsigned shift = 0; shift < 64 && *next >= 'a' && *next <= 'z'; shift += 8)
        key |= (uint64_t)*next++ << shift;
    if (*next != '=')
        return 0;
    *cursor = skip_blanks(next + 1);
    return key;
}

// Returns false unless LINE is a "key=value" of the format.
static bool read_keyed_line(Body *body, const char *line)
{
    CallgrindNames *names = &body->names;
    uint64_t key = read_key(&line);

    switch (key) {
    case KEY('f', 'n', 0, 0, 0):
        name_function(body, callgrind_name(names, NAME_OF_FUNCTION, line));
        return true;
    case KEY('o', 'b', 0, 0, 0):
        body->object = callgrind_name(names, NAME_OF_OBJECT, line);
        return true;
    case KEY('f', 'l', 0, 0, 0):
        body->file = body->inlined_file = callgrind_name(names, NAME_OF_FILE, line);
        return true;
    case KEY('f', 'i', 0, 0, 0):
    case KEY('f', 'e', 0, 0, 0):
        body->inlined_file = callgrind_name(names, NAME_OF_FILE, line);
        return true;
    case KEY('c', 'f', 'n', 0, 0):
        body->called_name = callgrind_name(names, NAME_OF_FUNCTION, line);
        if (body->awaits_call_costs)
            settle_call_without_costs(body);
        body->callee.function = NULL;
        return true;
    case KEY('c', 'o', 'b', 0, 0):
        body->called_object = callgrind_name(names, NAME_OF_OBJECT, line);
        return true;
    case KEY('c', 'f', 'i', 0, 0):
    case KEY('c', 'f', 'l', 0, 0):
        body->called_file = callgrind_name(names, NAME_OF_FILE, line);
        return true;
    case KEY('c', 'a', 'l', 'l', 's'):
        return read_calls(body, line);
    case KEY('j', 'u', 'm', 'p', 0):
    case KEY('j', 'c', 'n', 'd', 0):
        if (!is_lenient(body))
            check_jump(body, line, key == KEY('j', 'c', 'n', 'd', 0));
        return true;
    case KEY('j', 'f', 'i', 0, 0): // Any name may be getting its number.
        return callgrind_name(names, NAME_OF_FILE, line);
    case KEY('j', 'f', 'n', 0, 0):
        return callgrind_name(names, NAME_OF_FUNCTION, line);
    case KEY('f', 'r', 'f', 'n', 0):
        names->may_lack_names = true;
        return callgrind_name(names, NAME_OF_FUNCTION, line);
    case KEY('r', 'e', 'c', 0, 0):
        names->may_lack_names = true;
        return true;
    default: // From Callgrind's --dump-bbs=yes.
        return key == KEY('b', 'b', 0, 0, 0) || key == KEY('l', 'n', 0, 0, 0);
    }
}

// Whether LINE starts with numbers, and not with "-- note" or "2024-01-01", say.
static bool has_positions(const Body *body, const char *line)
{
    uint64_t number;

    for (size_t i = 0; i < body->part->position_count && *line; i++) {
        if (*line == '*') {
            line++;
        } else {
            line += *line == '+' || *line == '-';
            if (!text_read_number(&line, &number))
                return false;
        }
        if (*line && skip_blanks(line) == line)
            return false;
        line = skip_blanks(line);
    }
    return true;
}

// Returns false if LINE ends the body. Callgrind's totals show whether a skipped line had costs.
static bool read_unusual_line(Body *body, char *line)
{
    Part *part = body->part;

    if (has_paths(body) || text_after(line, PROFILE_UNFINISHED_MARK))
        return false;
    if (header_has_form_of(line))
        return is_lenient(body) && header_read_late_line(part, line);
    other_tools_skip_line(part, line);
    return true;
}

// Returns false if LINE is not for the body.
static bool read_line(Body *body, char *line)
{
    if (body->awaits_call_costs && !is_lenient(body) && *line != '#' && !starts_with_position(line))
        settle_call_without_costs(body);
    if (starts_with_position(line) && (!is_lenient(body) || has_positions(body, line))) {
        (body->awaits_call_costs ? read_call_costs : read_costs)(body, line);
    } else if (*line == '#') {
        if (is_lenient(body) && text_equals(line, CALLGRIND_FIRST_LINE))
            return false;
        if (!has_paths(body) || !(callgrind_paths_read(&body->paths, line) ||
                                  callgrind_names_read_namesake(&body->names, line)))
            part_read_comment(body->part, line);
    } else if (!read_keyed_line(body, line)) {
        return read_unusual_line(body, line);
    }
    return true;
}

// Returns the first line that is not for the body.
static char *read_lines(Body *body, char *line)
{
    while (line && read_line(body, line))
        line = part_next_line(body->part);
    if (body->awaits_call_costs)
        settle_call_without_costs(body);
    return line;
}

char *callgrind_read_body(Part *part, char *line, Position position, const Name *function)
{
    Body body = {
        .part = part, .names = {.part = part}, .file = position.file, .positions = {position.line}};

    body.paths = (CallgrindPaths){.names = &body.names, .first = part->profile->paths.count};
    body.object = profile_unknown_name(part->profile);
    name_function(&body, function);
    if (!is_lenient(&body)) {
        line = read_lines(&body, line);
        if (!text_after(line, "totals:"))
            part_reject_line(part, line);
        if (has_paths(&body))
            callgrind_paths_finish(&body.paths);
        line = part_close(part, text_after(line, "totals:"));
        part->is_closed = true;
    }
    if (is_lenient(&body)) {
        line = read_lines(&body, line);
        other_tools_check_sums(part);
    }
    callgrind_names_finish(&body.names);
    return line;
}
