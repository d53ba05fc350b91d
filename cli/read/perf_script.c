// A sample is one line, or with a call chain one line and then a line for each frame, callee first.
// Blank lines matter only if -F left nothing of that first line.
#include "cli/read/perf_script.h"

#include <string.h>

#include "base/text.h"
#include "cli/profile/times.h"
#include "cli/read/perf_line.h"
#include "cli/read/stacks.h"

#define UNKNOWN_TO_PERF "[unknown]"

enum { MOST_COMMANDS_NAMED = 4, ADDRESS_SIZE = sizeof "0xffffffffffffffff" };

typedef struct {
    Stacks stacks;
    Input *input;
    ARRAY(char) scratch;
    NameList commands;
    bool has_more_commands;
    bool has_frames, has_objects;
    bool has_marked_samples; // Their first lines have a time or an event.
    uint64_t last_line;
    uint64_t separator; // The blank lines between samples that have no first line; 0 if they do.

    struct OpenSample {
        bool is_open, has_chain;
        bool has_tabs; // Before its frames.
        const Name *event;
        uint64_t thread, weight;
        char last_address[ADDRESS_SIZE];
        const Name *inlined; // The last frame, if it is inlined and so not yet pushed.
    } sample;
} Script;

ScriptLine perf_script_line(const Input *input, char *text)
{
    ScriptLine line = {.text = text, .number = input->line_number};

    for (; text && text > input->buffer && (text[-1] == ' ' || text[-1] == '\t'); text--) {
        line.indent++;
        line.has_tab |= text[-1] == '\t';
    }
    return line;
}

static bool is_marked(const PerfSample *sample)
{
    return sample->time.start || sample->event.start;
}

bool perf_script_matches(ScriptLine line)
{
    PerfSample sample = perf_line_sample(line.text, line.indent);

    return is_marked(&sample) || sample.frame.address.start;
}

bool perf_script_is_frame(ScriptLine line)
{
    return line.text && line.has_tab && perf_line_frame(line.text).address.start;
}

static const Name *name_of(Script *script, Span span)
{
    if (script->scratch.capacity <= span.length) {
        script->scratch.capacity = 2 * span.length + 1;
        script->scratch.items = host_resize(script->scratch.items, script->scratch.capacity);
    }
    memcpy(script->scratch.items, span.start, span.length);
    script->scratch.items[span.length] = '\0';
    return profile_name(script->stacks.profile, script->scratch.items);
}

static const Name *known_name(Script *script, Span span)
{
    return span.start && !span_equals(span, UNKNOWN_TO_PERF) ? name_of(script, span) : NULL;
}

// Inlined code counts for the function that holds it, which is the next frame of the same address.
// perf also calls a function inlined whose symbol differs from its name, and then no such follows.
static void settle_inlined_frame(Script *script, const char *next_address)
{
    struct OpenSample *sample = &script->sample;

    if (sample->inlined && !text_equals(sample->last_address, next_address))
        stacks_push_frame(&script->stacks, NULL, sample->inlined);
    sample->inlined = NULL;
}

static void add_frame(Script *script, const PerfFrame *frame)
{
    char address[ADDRESS_SIZE] = "0x";
    const Name *name = known_name(script, frame->symbol);

    memcpy(address + 2, frame->address.start, frame->address.length);
    if (!frame->symbol.start)
        name = profile_name(script->stacks.profile, address);
    if (script->input->may_be_cut && script->has_objects && !frame->object.start &&
        !frame->is_inlined)
        input_fail(script->input, "the frame has no object, as the others have");
    script->has_frames = true;
    script->has_objects |= frame->object.start != NULL;

    settle_inlined_frame(script, address);
    memcpy(script->sample.last_address, address, sizeof address);
    if (frame->is_inlined)
        script->sample.inlined = name;
    else
        stacks_push_frame(&script->stacks, known_name(script, frame->object), name);
}

// With the field srcline, the mark of an inlined frame is on the line after it.
static void read_source(Script *script, const char *text)
{
    Stacks *stacks = &script->stacks;

    if (*text != '|' && strstr(text, " (inlined)") && stacks->frames.count &&
        !script->sample.inlined)
        script->sample.inlined = stacks->frames.items[--stacks->frames.count].name;
}

static void close_sample(Script *script)
{
    const struct OpenSample *sample = &script->sample;

    settle_inlined_frame(script, "");
    if (sample->is_open)
        stacks_add(&script->stacks, CALLEES_FIRST, sample->thread, sample->event, sample->weight);
    script->sample = (struct OpenSample){0};
}

static void note_command(Script *script, const Name *command)
{
    ARRAY_FOR_EACH (known, script->commands)
        if (*known == command)
            return;
    if (script->commands.count < MOST_COMMANDS_NAMED)
        ARRAY_PUSH(script->commands, command);
    else
        script->has_more_commands = true;
}

static void open_sample(Script *script, const PerfSample *fields)
{
    struct OpenSample *sample = &script->sample;
    const char *period = fields->period.start, *thread = fields->thread.start;

    close_sample(script);
    sample->is_open = true;
    sample->weight = period ? input_number(script->input, &period, "the period") : 1;
    sample->event = fields->event.start
                        ? name_of(script, fields->event)
                        : profile_name(script->stacks.profile, period ? "period" : PLAIN_SAMPLES);
    if (!period && times_are_counted_by(sample->event->text)) // Its name would promise a time.
        sample->event = profile_name(script->stacks.profile,
                                     word_format(PLAIN_SAMPLES "-of-%s", sample->event->text));
    if (thread && !text_read_number(&thread, &sample->thread))
        sample->thread = 0; // perf writes -1 where it does not know.
    if (fields->command.start && !span_equals(fields->command, "perf-exec"))
        note_command(script, name_of(script, fields->command));
    if (fields->frame.address.start)
        add_frame(script, &fields->frame);
}

static void read_chained_frame(Script *script, const PerfFrame *frame, uint64_t blank_lines)
{
    // perf leaves a blank line for the missing first line, and another after the frames.
    if (!script->sample.is_open && !script->separator)
        script->separator = blank_lines ? 2 : 1;
    if (!script->sample.is_open || (script->separator && blank_lines >= script->separator))
        open_sample(script, &(PerfSample){0});
    if (!script->sample.has_chain) // What the first line had was the field addr.
        script->stacks.frames.count = 0;
    script->sample.has_chain = true;
    add_frame(script, frame);
}

// Fields such as insn, iregs and phys_addr come after a chain, where the blank line would be.
static bool holds_last_fields(const Script *script, ScriptLine line, const PerfSample *sample)
{
    enum { ADDRESS_WIDTH = 16 }; // The first line of a sample may be a narrower number.

    if (!script->sample.is_open || !line.indent || sample->time.start)
        return false;
    if (perf_line_starts_with_label(line.text))
        return true;
    if (is_marked(sample))
        return false;
    if (script->has_marked_samples)
        return script->sample.has_tabs || !perf_line_frame(line.text).address.start;
    return script->sample.has_tabs && line.number == script->last_line + 1 &&
           (line.indent + strcspn(line.text, " ") >= ADDRESS_WIDTH ||
            *text_past(line.text, TEXT_DIGITS "/ "));
}

// Returns false if LINE stands in place of a blank one.
static bool read_unchained_line(Script *script, ScriptLine line, const PerfFrame *frame)
{
    PerfSample sample = perf_line_sample(line.text, line.indent);
    bool follows_frame = script->sample.last_address[0] != '\0';

    if (strstr(line.text, "PERF_RECORD_") || (*line.text == '#' && !sample.time.start))
        return true;
    if (!sample.time.start && follows_frame && line.indent <= 2 && !sample.frame.address.start &&
        (line.indent || *line.text == '|') && perf_line_is_source(line.text)) {
        read_source(script, line.text);
        return *line.text != '|'; // The field srccode, which also comes last.
    }
    if (holds_last_fields(script, line, &sample))
        return false;
    if (script->has_marked_samples && !is_marked(&sample)) {
        if (!frame->address.start)
            input_fail(script->input, "neither a sample of perf script nor a frame: '%.40s'",
                       line.text);
        read_chained_frame(script, frame, 0); // Its tab has been turned into spaces.
    } else {
        if (script->input->may_be_cut && script->has_frames && !sample.frame.address.start)
            input_fail(script->input, "the last sample has no frame");
        script->has_marked_samples = is_marked(&sample);
        open_sample(script, &sample);
    }
    return true;
}

static void read_line(Script *script, ScriptLine line)
{
    PerfFrame frame = perf_line_frame(line.text);

    if (line.has_tab && frame.address.start) {
        read_chained_frame(script, &frame, line.number - script->last_line - 1);
        script->sample.has_tabs = true;
    } else if (!read_unchained_line(script, line, &frame)) {
        return;
    }
    script->last_line = line.number;
}

bool perf_script_read(Profile *profile, Input *input, ScriptLine first, ScriptLine second)
{
    Script script = {.stacks = {.profile = profile, .input = input}, .input = input};
    Input at_first = *input;

    at_first.line_number = first.number;
    at_first.may_be_cut &= !second.text;
    script.input = &at_first;
    if (first.text)
        read_line(&script, first);
    script.input = input;
    for (ScriptLine line = second; line.text;
         line = perf_script_line(input, input_next_line(input)))
        read_line(&script, line);
    close_sample(&script);

    bool has_samples = script.stacks.events.count > 0;
    if (has_samples && !script.has_frames)
        input_fail(input, "no sample says where it was taken: give perf script -F +ip,+sym,+dso");
    if (script.commands.count)
        profile->command =
            profile_name(profile, word_format("%s%s", names_joined(&script.commands, ", "),
                                              script.has_more_commands ? " and others" : ""));
    if (has_samples)
        stacks_finish(&script.stacks, NULL);
    ARRAY_FREE(script.commands);
    ARRAY_FREE(script.scratch);
    return has_samples;
}
