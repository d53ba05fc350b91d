// A sample is one line, or with a call chain one line and then a line for each frame, callee first.
// Blank lines matter only if -F left nothing of that first line.
#include "cli/read/perf_script.h"

#include <string.h>

#include "base/text.h"
#include "cli/profile/threads.h"
#include "cli/profile/times.h"
#include "cli/read/perf_line.h"
#include "cli/read/stacks.h"

#define UNKNOWN_TO_PERF "[unknown]"

enum { MOST_COMMANDS_NAMED = 4, ADDRESS_SIZE = sizeof "0xffffffffffffffff" };

typedef struct {
    Stacks stacks;
    Input *input;
    RecordedBinaries *binaries;
    ARRAY(char) scratch;
    NameList commands;
    bool has_more_commands;
    bool has_frames, has_objects;
    bool has_marked_samples; // Their first lines have a time or an event.
    uint64_t last_line, lost;
    uint64_t separator; // The blank lines between samples that have no first line; 0 if they do.

    struct OpenSample {
        bool is_open, has_chain;
        bool has_tabs; // Before its frames.
        const Name *event;
        uint64_t thread, weight;
        char last_address[ADDRESS_SIZE];
        bool repeats_address; // The last frame has that of the one before.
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

static SampledFrame *last_frame(Script *script)
{
    Stacks *stacks = &script->stacks;

    return stacks->frames.count ? &stacks->frames.items[stacks->frames.count - 1] : NULL;
}

// The function that holds inlined code is the next frame of the same address. perf also calls a
// function inlined whose symbol differs from its name, and then no such follows.
static void end_physical_frame(Script *script)
{
    SampledFrame *frame = last_frame(script);

    if (frame && frame->is_inlined)
        *frame = (SampledFrame){.name = frame->name, .position = frame->position};
}

static bool is_in_kernel(const char *address)
{
    return text_after(address, "0xffff") && strlen(address) == ADDRESS_SIZE - 1;
}

// A chain gives where the kernel and the program were interrupted, and otherwise return addresses.
// Those may lie in the line after the call.
static bool push_located_frames(Script *script, const PerfFrame *frame, const char *address,
                                SampledFrame physical)
{
    const char *before = script->sample.last_address, *digits = frame->offset.start;
    uint64_t offset, loaded;

    if (!script->binaries || !physical.object || !physical.name || !digits++ ||
        !text_read_number(&digits, &offset) || !text_read_number(&address, &loaded))
        return false;

    bool is_return = last_frame(script) && !is_in_kernel(before) && offset;
    uint64_t linked;
    const CodePlace *place =
        recorded_binaries_place(script->binaries, physical.object, physical.name,
                                offset - is_return, loaded - is_return, &linked);
    if (!place)
        return false;
    stacks_push_place(&script->stacks, physical.object->text, linked, place);
    last_frame(script)->name = physical.name;
    return true;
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

    script->sample.repeats_address = text_equals(script->sample.last_address, address);
    if (!script->sample.repeats_address)
        end_physical_frame(script);

    SampledFrame named = {known_name(script, frame->object), name, .is_inlined = frame->is_inlined};
    if (!push_located_frames(script, frame, address, named))
        stacks_push_frame(&script->stacks, named);
    memcpy(script->sample.last_address, address, sizeof address);
}

// Some versions of perf give an inlined frame the name of its holder, and no mark. Its line shows
// that it is no recursion.
static void drop_misnamed_frame(Script *script)
{
    SampledFrame *holder = last_frame(script);

    if (!script->sample.repeats_address || script->stacks.frames.count < 2)
        return;

    SampledFrame *inner = holder - 1;
    if (!inner->is_inlined && inner->name == holder->name && inner->position.file &&
        (inner->position.file != holder->position.file ||
         inner->position.line != holder->position.line)) {
        *inner = *holder;
        script->stacks.frames.count--;
    }
}

// With the field srcline, the mark of an inlined frame is on the line after it. Only a whole path
// tells whose function that is.
static void read_source(Script *script, const char *text)
{
    SampledFrame *frame = last_frame(script);
    PerfSource source = perf_line_source(text);

    if (*text == '|' || !frame)
        return;
    frame->is_inlined |= source.is_inlined;
    if (!source.file.start)
        return;
    frame->position = (Position){name_of(script, source.file), source.line};
    if (frame->is_inlined && *source.file.start == '/')
        frame->home.file = frame->position.file;
    drop_misnamed_frame(script);
}

static void close_sample(Script *script)
{
    const struct OpenSample *sample = &script->sample;

    end_physical_frame(script);
    if (sample->is_open)
        stacks_add(&script->stacks, CALLEES_FIRST,
                   (SampleCount){sample->event, sample->thread, 1, sample->weight});
    script->sample = (struct OpenSample){0};
}

// "PERF_RECORD_LOST lost 12", from --show-lost-events.
static void note_loss(Script *script, const char *text)
{
    const char *count = strstr(text, "PERF_RECORD_LOST lost ");
    uint64_t lost;

    count = count ? count + strlen("PERF_RECORD_LOST lost ") : "";
    if (text_read_number(&count, &lost))
        input_add(script->input, &script->lost, &lost, 1);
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
    if (fields->command.start && !span_equals(fields->command, "perf-exec")) {
        const Name *command = name_of(script, fields->command);
        note_command(script, command);
        if (sample->thread && *command->text != ':') // ":42" is perf's name for one that has none.
            threads_name(script->stacks.profile, sample->thread, command->text);
    }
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

    if (strstr(line.text, "PERF_RECORD_") || (*line.text == '#' && !sample.time.start)) {
        note_loss(script, line.text);
        return true;
    }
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

bool perf_script_read(Profile *profile, Input *input, ScriptLine first, ScriptLine second,
                      ProfileDetail detail, RecordedBinaries *binaries)
{
    Script script = {{profile, input, .detail = detail}, input, .binaries = binaries};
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
    if (script.lost)
        profile_describe(profile,
                         word_format(LOSS_DESCRIPTION "%s", word_counted(script.lost, "sample")));
    ARRAY_FREE(script.commands);
    ARRAY_FREE(script.scratch);
    return has_samples;
}
