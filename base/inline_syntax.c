#include "base/inline_syntax.h"

#include "base/array.h"
#include "base/profile_syntax.h"

static uint64_t number_in(const Map *numbers, const void *declared)
{
    return (uintptr_t)map_get(numbers, (uintptr_t)declared, 0);
}

static void start_record(InlineWriter *out, const char *keyword)
{
    if (!out->files.count && !out->functions.count) {
        writer_text(out->writer, INLINE_PREFIX "version");
        profile_write_counts(out->writer, &(uint64_t){INLINE_VERSION}, 1);
    }
    writer_text(out->writer, INLINE_PREFIX);
    writer_text(out->writer, keyword);
}

static void write_field(InlineWriter *out, uint64_t number)
{
    writer_char(out->writer, ' ');
    writer_number(out->writer, number);
}

static void start_declaration(InlineWriter *out, const char *keyword, Map *numbers,
                              const void *declared)
{
    start_record(out, keyword);
    map_put(numbers, (uintptr_t)declared, 0, (void *)(uintptr_t)(numbers->count + 1));
    write_field(out, numbers->count);
}

static uint64_t declare_file(InlineWriter *out, const Name *file)
{
    if (file && !number_in(&out->files, file)) {
        start_declaration(out, "file", &out->files, file);
        profile_write_field(out->writer, " ", file->text);
    }
    return number_in(&out->files, file);
}

static uint64_t declare_function(InlineWriter *out, const InlinedFunction *function)
{
    if (!number_in(&out->functions, function)) {
        uint64_t file = declare_file(out, function->file);
        start_declaration(out, "function", &out->functions, function);
        write_field(out, file);
        write_field(out, function->line);
        profile_write_field(out->writer, " ", function->name->text);
    }
    return number_in(&out->functions, function);
}

// Its outer call is declared.
static void declare_call(InlineWriter *out, const InlinedCall *call)
{
    uint64_t function = declare_function(out, call->function);
    uint64_t fields[] = {number_in(&out->calls, call->outer), function,
                         declare_file(out, call->file), call->line};

    start_declaration(out, "call", &out->calls, call);
    profile_write_counts(out->writer, fields, COUNT_OF(fields));
}

uint64_t inline_declare(InlineWriter *out, const InlinedCall *call)
{
    ARRAY(const InlinedCall *) missing = {0};

    for (const InlinedCall *next = call; next && !number_in(&out->calls, next); next = next->outer)
        ARRAY_PUSH(missing, next);
    while (missing.count)
        declare_call(out, missing.items[--missing.count]);
    ARRAY_FREE(missing);
    return number_in(&out->calls, call);
}

void inline_switch(InlineWriter *out, const char *prefix, const InlinedCall *call)
{
    if (call == out->current)
        return;
    uint64_t number = inline_declare(out, call);

    out->current = call;
    writer_text(out->writer, prefix);
    writer_number(out->writer, number);
    writer_char(out->writer, '\n');
}

void inline_write_sole_call(InlineWriter *out, const SoleCall *call)
{
    if (!call)
        return;
    uint64_t caller = declare_function(out, call->caller), outer = inline_declare(out, call->outer);
    uint64_t fields[] = {caller, outer, declare_file(out, call->file), call->line};

    start_record(out, "sole-call");
    profile_write_counts(out->writer, fields, COUNT_OF(fields));
}

void inline_write_divided(InlineWriter *out)
{
    if (out->calls.count)
        writer_text(out->writer, INLINE_PREFIX "divided\n");
}

void inline_writer_free(InlineWriter *out)
{
    map_free(&out->files);
    map_free(&out->functions);
    map_free(&out->calls);
}
