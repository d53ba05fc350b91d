// docs/formats.md describes what this writes.
#include "grindkit_config.h"

#include <errno.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/compare/sum.h"
#include "cli/profile/packed_lines.h"

typedef enum { OBJECT_NAMES, FILE_NAMES, FUNCTION_NAMES } NameSpace;

typedef struct {
    Writer writer;
    const Sum *sum;
    const Profile *profile;

    // Where the following counts belong.
    const Function *function;
    const Name *file;

    // For Callgrind's format.
    Map numbered;             // The names that have been given, by name space and number.
    NameTable function_names; // It numbers them.
    const Name **names;       // By function.
    uint32_t *first_lines;    // By function.
    bool *is_introduced;      // By function.
} Output;

static int write_to_stream(void *out, const char *bytes, size_t length)
{
    return fwrite(bytes, 1, length, out) == length ? 0 : errno;
}

static void write_counts(Output *output, const uint64_t *counts)
{
    profile_write_counts(&output->writer, counts, output->profile->events.count);
}

static void write_costs(Output *output, uint32_t line, const uint64_t *counts)
{
    writer_number(&output->writer, line);
    write_counts(output, counts);
}

static void write_events(Output *output)
{
    writer_text(&output->writer, "events:");
    ARRAY_FOR_EACH (event, output->profile->events) {
        writer_char(&output->writer, ' ');
        writer_text(&output->writer, (*event)->text);
    }
    writer_char(&output->writer, '\n');
}

static void write_cachegrind_line(void *context, const Line *line)
{
    Output *output = context;
    const Function *function = line->function;

    if (line->position.file != output->file)
        profile_write_field(&output->writer, "fl=", line->position.file->text);
    if (line->position.file != output->file || function != output->function)
        profile_write_function(&output->writer, function->name, line->position.file,
                               function->is_at_home ? function->file : NULL);
    output->file = line->position.file;
    output->function = line->function;
    write_costs(output, line->position.line, line->self);
}

static void write_cachegrind_format(Output *output)
{
    profile_write_format(&output->writer, "cachesim");
    sum_header_write(&output->writer, &output->sum->header, output->profile);
    write_events(output);
    profile_visit_lines(output->profile, write_cachegrind_line, output);
    explanation_sum_write(&output->writer, &output->sum->explanations);
    writer_text(&output->writer, "summary:");
    write_counts(output, output->profile->totals.self);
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

static void write_name(Output *output, const char *key, NameSpace space, const Name *name)
{
    bool is_new = !map_get(&output->numbered, space, name->id);

    writer_text(&output->writer, key);
    writer_char(&output->writer, '(');
    writer_number(&output->writer, name->id);
    profile_write_field(&output->writer, is_new ? ") " : ")", is_new ? name->text : "");
    map_put(&output->numbered, space, name->id, (void *)name);
}

static void move_to(Output *output, const Function *function, const Name *file)
{
    if (function != output->function) {
        writer_char(&output->writer, '\n');
        write_name(output, "ob=", OBJECT_NAMES, function->object);
        write_name(output, "fl=", FILE_NAMES, function->file);
        write_name(output, "fn=", FUNCTION_NAMES, output->names[function->index]);
        output->function = function;
        output->file = function->file;
        output->is_introduced[function->index] = true;
    }
    if (file != output->file)
        write_name(output, "fi=", FILE_NAMES, output->file = file);
}

static void write_callgrind_line(void *context, const Line *line)
{
    Output *output = context;
    uint32_t *first_line = &output->first_lines[line->function->index];

    move_to(output, line->function, line->position.file);
    write_costs(output, line->position.line, line->self);
    if (!*first_line && line->position.file == line->function->file)
        *first_line = line->position.line;
}

// Samples count no calls, but callgrind_annotate takes the cost of "calls=0" for the caller's own.
static void write_call_site(Output *output, const CallSite *site)
{
    const Function *callee = site->callee;
    bool is_sampled = output->sum->header.kind == KIND_SAMPLES;

    move_to(output, site->caller, site->position.file);
    if (callee->object != site->caller->object)
        write_name(output, "cob=", OBJECT_NAMES, callee->object);
    // callgrind_annotate takes the current folder off "fl=" only, and would see two files.
    if (callee->file != site->position.file || callee->file != site->caller->file)
        write_name(output, "cfi=", FILE_NAMES, callee->file);
    write_name(output, "cfn=", FUNCTION_NAMES, output->names[callee->index]);
    writer_text(&output->writer, "calls=");
    writer_number(&output->writer, is_sampled ? 1 : site->figures.calls);
    profile_write_counts(&output->writer, &(uint64_t){output->first_lines[callee->index]}, 1);
    write_costs(output, site->position.line, site->figures.inclusive);
}

static void write_call_sites(Output *output)
{
    const CallSite **sites = sum_sorted_sites(output->profile);

    for (size_t i = 0; i < output->profile->call_sites.count; i++)
        write_call_site(output, sites[i]);
    host_free(sites);
}

static void write_numbers(Output *output, const uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        writer_number(&output->writer, numbers[i]);
        writer_char(&output->writer, ' ');
    }
}

static void write_path(Output *output, const CallPath *path, size_t index)
{
    Writer *writer = &output->writer;
    bool is_root = path->parent == NO_PATH;
    const uint64_t start[] = {index + 1, is_root ? 0 : path->parent + 1, path->figures.calls};

    writer_text(writer, PROFILE_PATH_PREFIX);
    write_numbers(output, start, COUNT_OF(start));
    write_numbers(output, path->figures.self, output->profile->events.count);
    if (is_root && path->thread) {
        writer_text(writer, "thread=");
        write_numbers(output, &path->thread, 1);
    }
    if (path->is_folded)
        writer_text(writer, "folded=1 ");
    write_name(output, "fn=", FUNCTION_NAMES, output->names[path->function->index]);
}

static void write_paths(Output *output)
{
    const Profile *profile = output->profile;

    ARRAY_FOR_EACH (function, profile->functions)
        if (!output->is_introduced[(*function)->index])
            move_to(output, *function, (*function)->file);
    writer_char(&output->writer, '\n');
    for (size_t i = 0; i < profile->paths.count; i++)
        write_path(output, &profile->paths.items[i], i);
    for (size_t i = 0; output->sum->has_folded_paths && i < profile->functions.count; i++) {
        writer_text(&output->writer, "#inclusive ");
        write_numbers(output, profile->functions.items[i]->figures.inclusive,
                      profile->events.count);
        write_name(output, "fn=", FUNCTION_NAMES, output->names[i]);
    }
}

static void write_callgrind_format(Output *output, bool has_paths)
{
    Writer *writer = &output->writer;
    size_t count = output->profile->functions.count;

    output->names = host_alloc(count * sizeof(Name *));
    output->first_lines = host_alloc(count * sizeof *output->first_lines);
    output->is_introduced = host_alloc(count * sizeof *output->is_introduced);
    name_functions(output, has_paths);

    writer_text(writer, "# callgrind format\nversion: 1\ncreator: grindkit " PACKAGE_VERSION "\n");
    if (has_paths)
        profile_write_format(writer, "callcount");
    sum_header_write(writer, &output->sum->header, output->profile);
    writer_text(writer, "positions: line\n");
    write_events(output);
    if (!has_paths) { // So that a file that is cut short shows it.
        writer_text(writer, "summary:");
        write_counts(output, output->profile->totals.self);
    }
    profile_visit_lines(output->profile, write_callgrind_line, output);
    write_call_sites(output);
    if (has_paths)
        write_paths(output);
    writer_text(writer, "totals:");
    write_counts(output, output->profile->totals.self);

    host_free(output->names);
    host_free(output->first_lines);
    host_free(output->is_introduced);
    names_free(&output->function_names);
    map_free(&output->numbered);
}

// The stream remembers an error as well as the writer does, and its owner looks for one.
void sum_write(FILE *out, const void *sum)
{
    Output *output = host_alloc(sizeof *output);

    output->sum = sum;
    output->profile = &output->sum->profile;
    writer_init(&output->writer, write_to_stream, out);
    if (output->sum->header.kind == KIND_LINES)
        write_cachegrind_format(output);
    else
        write_callgrind_format(output, output->sum->header.kind != KIND_CALL_GRAPH);
    writer_flush(&output->writer);
    host_free(output);
}
