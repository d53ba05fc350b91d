// docs/formats.md describes what this writes.
#include "grindkit_config.h"

#include <errno.h>
#include <string.h>

#include "base/callgrind_syntax.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/compare/sum.h"
#include "cli/profile/extra_events.h"
#include "cli/profile/packed_lines.h"

typedef struct {
    Writer writer;
    const Sum *sum;
    const Profile *profile;
    EventLayout layout;

    // Where the following counts belong.
    const Function *function;
    const Name *file;
    InlineWriter inlined; // For Cachegrind's format.

    // For Callgrind's format.
    CallgrindWriter callgrind;
    NameTable function_names; // Gives each its number in the file.
    const Name **names;       // By function.
    CodePosition *starts;     // By function.
    bool *is_introduced;      // By function.
} Output;

static int write_to_stream(void *out, const char *bytes, size_t length)
{
    return fwrite(bytes, 1, length, out) == length ? 0 : errno;
}

static void lay_out_events(EventLayout *layout, const Profile *profile)
{
    for (size_t event = 0; event < profile->events.count; event++)
        (extra_events_include(profile, event) ? event_layout_add_extra : event_layout_add_column)(
            layout, profile->events.items[event]->text, event);
}

static void write_summary(Output *output)
{
    event_layout_write_line(&output->writer, &output->layout,
                            "summary:", output->profile->totals.self);
}

static void write_cachegrind_line(void *context, const Line *line)
{
    Output *output = context;
    const Function *function = line->function;

    if (line->position.file != output->file)
        profile_write_field(&output->writer, "fl=", line->position.file->text);
    if (line->position.file != output->file || function != output->function) {
        profile_write_function(&output->writer, function->name, line->position.file,
                               function->is_at_home ? function->file : NULL);
        inline_write_sole_call(&output->inlined, function->sole_call);
        output->inlined.current = NULL;
    }
    inline_switch(&output->inlined, INLINE_SWITCH_PREFIX, line->chain);
    output->file = line->position.file;
    output->function = line->function;
    event_layout_write_line(&output->writer, &output->layout,
                            text_decimal(line->position.line).text, line->self);
}

static void write_cachegrind_format(Output *output)
{
    output->inlined.writer = &output->writer;
    profile_write_format(&output->writer, "cachesim");
    sum_header_write(&output->writer, &output->sum->header, output->profile);
    event_layout_write_names(&output->writer, &output->layout);
    profile_visit_lines(output->profile, write_cachegrind_line, output);
    sum_header_write_identities(&output->writer, output->profile);
    explanation_sum_write(&output->inlined, &output->sum->explanations);
    inline_writer_free(&output->inlined);
    write_summary(output);
}

static const Name *numbered_namesake(Output *output, const Name *name, Map *last_numbers)
{
    uintptr_t number = max_u64((uintptr_t)map_get(last_numbers, name->id, 0), 1);

    for (;;) {
        size_t known = output->function_names.by_hash.count;
        char *text = text_join(name->text, "'", text_decimal(++number).text, NULL);
        const Name *candidate = names_intern(&output->function_names, text);
        host_free(text);
        if (candidate->id > known) {
            map_put(last_numbers, name->id, 0, (void *)number);
            return candidate;
        }
    }
}

// A path names its function and no more, so namesakes need numbers wherever there are paths.
static void name_functions(Output *output, bool must_differ)
{
    const Profile *profile = output->profile;
    Map taken = {0}, last_numbers = {0};

    ARRAY_FOR_EACH (function, profile->functions)
        output->names[(*function)->index] =
            names_intern(&output->function_names, (*function)->name->text);
    for (size_t i = 0; must_differ && i < profile->functions.count; i++) {
        const Name *name = output->names[i];
        if (map_get(&taken, name->id, 0))
            output->names[i] = numbered_namesake(output, name, &last_numbers);
        map_put(&taken, name->id, 0, (void *)name);
    }
    map_free(&taken);
    map_free(&last_numbers);
}

// Readers take the "'2" off a name in a profile with paths, unless they are told to keep it.
static uint32_t number_in_file(const Output *output, const Function *function)
{
    const char *mark = strrchr(function->name->text, '\''), *digits = mark ? mark + 1 : "";
    uint64_t number;

    if (output->sum->header.kind == KIND_CALL_GRAPH || !text_read_number(&digits, &number) ||
        *digits || !text_equals(output->names[function->index]->text, function->name->text))
        return 1;
    return (uint32_t)number;
}

static CallgrindFunction describe(const Output *output, const Function *function)
{
    const Name *name = output->names[function->index];
    CodePosition start = output->starts[function->index];

    start.file = function->file;
    return (CallgrindFunction){function->object, name, start, .id = name->id,
                               .number_in_file = number_in_file(output, function)};
}

static CodePosition position_of(Position position, uint64_t address, const InlinedCall *chain)
{
    return (CodePosition){position.file, position.line, address, chain};
}

static void move_to(Output *output, const Function *function)
{
    if (function != output->function)
        callgrind_start_function(&output->callgrind, describe(output, function));
    output->function = function;
    output->is_introduced[function->index] = true;
}

static void note_start(Output *output, const Function *function, Position position,
                       const InlinedCall *chain)
{
    CodePosition *start = &output->starts[function->index];

    if (!start->line && !chain && position.file == function->file)
        start->line = position.line;
}

static void write_callgrind_line(void *context, const Line *line)
{
    Output *output = context;

    move_to(output, line->function);
    callgrind_write_costs(&output->callgrind, position_of(line->position, 0, line->chain),
                          line->self);
    note_start(output, line->function, line->position, line->chain);
}

// Stacks count no calls, but callgrind_annotate takes the cost of "calls=0" for the caller's own.
static uint64_t calls_to_write(const Output *output, uint64_t calls)
{
    ProfileKind kind = output->sum->header.kind;

    return kind == KIND_SAMPLES || kind == KIND_HEAP ? 1 : calls;
}

static void write_call_sites(Output *output)
{
    const CallSite **sites = profile_sorted_sites(output->profile);

    for (size_t i = 0; i < output->profile->call_sites.count; i++) {
        const CallSite *site = sites[i];
        move_to(output, site->caller);
        callgrind_write_calls(&output->callgrind, position_of(site->position, 0, site->chain),
                              describe(output, site->callee),
                              calls_to_write(output, site->figures.calls), site->figures.inclusive);
    }
    host_free(sites);
}

// They hold all that the lines and the call sites do.
static void write_instructions(Output *output)
{
    ARRAY_FOR_EACH (instruction, output->profile->instructions)
        note_start(output, instruction->function, instruction->position, instruction->chain);
    ARRAY_FOR_EACH (instruction, output->profile->instructions) {
        CodePosition position =
            position_of(instruction->position, instruction->address, instruction->chain);
        move_to(output, instruction->function);
        if (!instruction->callee) {
            callgrind_write_costs(&output->callgrind, position, instruction->counts);
            continue;
        }
        CallgrindFunction callee = describe(output, instruction->callee);
        callee.start.address = instruction->callee_address;
        callgrind_write_calls(&output->callgrind, position, callee,
                              calls_to_write(output, instruction->calls), instruction->counts);
    }
}

static void write_paths(Output *output)
{
    const Profile *profile = output->profile;

    ARRAY_FOR_EACH (function, profile->functions)
        if (!output->is_introduced[(*function)->index])
            move_to(output, *function);
    writer_char(&output->writer, '\n');
    for (size_t i = 0, share = 0; i < profile->paths.count; i++) {
        const CallPath *path = &profile->paths.items[i];
        uint64_t parent_id = path->parent == NO_PATH ? 0 : path->parent + 1;
        callgrind_write_path(&output->callgrind, describe(output, path->function),
                             (CallgrindPath){i + 1, parent_id, path->figures.calls,
                                             path->figures.self, path->thread, path->is_folded,
                                             path->chain, path->function->is_inlined});
        for (; share < profile->path_shares.count && profile->path_shares.items[share].path == i;
             share++)
            callgrind_write_path_part(&output->callgrind, profile->path_shares.items[share].chain,
                                      profile->path_shares.items[share].self);
    }
    if (profile->has_estimated_shares)
        inline_write_divided(&output->callgrind.inlined);
    if (output->sum->has_folded_paths)
        ARRAY_FOR_EACH (function, profile->functions)
            callgrind_write_inclusive(&output->callgrind, describe(output, *function),
                                      (*function)->figures.inclusive);
}

static void write_callgrind_format(Output *output, bool has_paths)
{
    Writer *writer = &output->writer;
    size_t count = output->profile->functions.count;
    bool has_addresses = output->profile->instructions.count > 0;

    output->callgrind = (CallgrindWriter){writer, &output->layout,
                                          .spelling = {has_addresses, .compresses_names = true}};
    output->names = host_alloc(count * sizeof(Name *));
    output->starts = host_alloc(count * sizeof *output->starts);
    output->is_introduced = host_alloc(count * sizeof *output->is_introduced);
    name_functions(output, has_paths);

    callgrind_write_opening(writer, PACKAGE_VERSION);
    if (has_paths)
        profile_write_format(writer, "callcount");
    sum_header_write(writer, &output->sum->header, output->profile);
    sum_header_write_identities(writer, output->profile);
    writer_text(writer, has_addresses ? "positions: instr line\n" : "positions: line\n");
    event_layout_write_names(&output->writer, &output->layout);
    if (!has_paths) // So that a file that is cut short shows it.
        write_summary(output);
    if (has_addresses) {
        write_instructions(output);
    } else {
        profile_visit_lines(output->profile, write_callgrind_line, output);
        write_call_sites(output);
    }
    if (has_paths)
        write_paths(output);
    callgrind_finish(&output->callgrind, output->profile->totals.self);

    host_free(output->names);
    host_free(output->starts);
    host_free(output->is_introduced);
    names_free(&output->function_names);
}

// The stream remembers an error as well as the writer does, and its owner looks for one.
void sum_write(FILE *out, const void *sum)
{
    Output *output = host_alloc(sizeof *output);

    output->sum = sum;
    output->profile = &output->sum->profile;
    lay_out_events(&output->layout, output->profile);
    writer_init(&output->writer, write_to_stream, out);
    if (output->sum->header.kind == KIND_LINES)
        write_cachegrind_format(output);
    else
        write_callgrind_format(output, output->sum->header.kind != KIND_CALL_GRAPH);
    writer_flush(&output->writer);
    host_free(output);
}
