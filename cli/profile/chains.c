#include "cli/profile/chains.h"

#include <string.h>

#include "base/source_kinds.h"
#include "cli/names/runtime_code.h"
#include "cli/support/files.h"

const InlinedCall *chains_extend(Profile *profile, const InlinedCall *outer,
                                 InlinedFunction function, Position call)
{
    InlinedCalls *table = &profile->inlined_calls;
    const InlinedCall *chain =
        inlined_call(table, (InlinedCall){outer, inlined_function(table, function), call.file,
                                          .line = call.line});

    if (chain->id > profile->chains.count)
        ARRAY_PUSH(profile->chains, chain);
    return chain;
}

const InlinedCall *chains_numbered(const Profile *profile, size_t part, uint64_t number)
{
    return map_get(&profile->chains_by_number, part, number);
}

const InlinedCall **chains_copy(Profile *target, const Profile *source)
{
    const InlinedCall **copies = host_alloc((source->chains.count + 1) * sizeof(InlinedCall *));

    ARRAY_FOR_EACH (entry, source->chains) {
        const InlinedCall *chain = *entry;
        const InlinedFunction *function = chain->function;
        copies[chain->id] = chains_extend(
            target, copies[inlined_call_id(chain->outer)],
            (InlinedFunction){profile_name(target, function->name->text),
                              profile_name(target, function->file->text), function->line},
            (Position){profile_name(target, chain->file->text), chain->line});
    }
    return copies;
}

static void infer_file(Profile *profile, const InlinedCall *chain, const Name *file)
{
    if (chain && !profile_knows(chain->function->file))
        ((InlinedCall *)chain)->function = inlined_function(
            &profile->inlined_calls, (InlinedFunction){chain->function->name, .file = file});
}

static bool is_plainer(const Name *a, const Name *b)
{
    size_t first = strlen(a->text), second = strlen(b->text);

    return first != second ? first < second : strcmp(a->text, b->text) < 0;
}

// Each unit spells a header as it found it: "src/../include/a.h", or "./a.h" with Clang.
static void unify_spellings(Profile *profile)
{
    Map tidy_names = {0}, plainest = {0}; // By the spelling, and by the tidy name.

    ARRAY_FOR_EACH (chain, profile->chains) {
        const Name *file = (*chain)->function->file;
        if (map_get(&tidy_names, file->id, 0))
            continue;
        const char *tidy = files_tidy(file->text);
        const Name *rival = map_get(&plainest, (uintptr_t)tidy, 0);
        map_put(&tidy_names, file->id, 0, (void *)tidy);
        if (!rival || is_plainer(file, rival))
            map_put(&plainest, (uintptr_t)tidy, 0, (void *)file);
    }
    ARRAY_FOR_EACH (chain, profile->chains) {
        InlinedFunction function = *(*chain)->function;
        const Name *spelling = function.file;
        function.file = map_get(&plainest, (uintptr_t)map_get(&tidy_names, spelling->id, 0), 0);
        if (function.file == spelling)
            continue;
        map_put(&profile->header_spellings, spelling->id, 0, (void *)function.file);
        ((InlinedCall *)*chain)->function = inlined_function(&profile->inlined_calls, function);
    }
    map_free(&tidy_names);
    map_free(&plainest);
}

Position chains_respell(const Profile *profile, Position position)
{
    const Name *file = map_get(&profile->header_spellings, position.file->id, 0);

    return (Position){file ? file : position.file, position.line};
}

static int compare_declarations(const void *first, const void *second)
{
    const InlinedFunction *a = (*(const InlinedCall *const *)first)->function;
    const InlinedFunction *b = (*(const InlinedCall *const *)second)->function;

    if (a->file != b->file)
        return compare_u64(a->file->id, b->file->id);
    return a->name != b->name ? compare_u64(a->name->id, b->name->id)
                              : compare_u64(a->line, b->line);
}

static void number_namesakes(Profile *profile)
{
    ARRAY(const InlinedCall *) sorted = {0};
    InlinedFunction previous = {0};
    size_t number = 0;

    ARRAY_APPEND(sorted, profile->chains);
    ARRAY_SORT(sorted, compare_declarations);
    ARRAY_FOR_EACH (chain, sorted) {
        InlinedFunction function = *(*chain)->function;
        if (function.file != previous.file || function.name != previous.name || !previous.line)
            number = 1;
        else
            number += function.line != previous.line;
        previous = function;
        if (number > 1) {
            function.name =
                profile_name(profile, word_format("%s'%zu", function.name->text, number));
            ((InlinedCall *)*chain)->function = inlined_function(&profile->inlined_calls, function);
        }
    }
    ARRAY_FREE(sorted);
}

// The place of a call is surer than a line, which the compiler may have taken from a neighbour.
void chains_settle_functions(Profile *profile)
{
    ARRAY_FOR_EACH (chain, profile->chains)
        infer_file(profile, (*chain)->outer, (*chain)->file);
    ARRAY_FOR_EACH (run, profile->packed_lines.runs)
        infer_file(profile, run->chain, run->file);
    unify_spellings(profile);
    number_namesakes(profile);
}

bool chain_ends_in_library(const InlinedCall *chain)
{
    SourceKind kind = source_kind(chain->function->file->text);

    return kind == SOURCE_UNKNOWN ? function_is_of_library(chain->function->name->text)
                                  : kind == SOURCE_OF_LIBRARY;
}

Position chain_calling_line(const InlinedCall **chain, Position position)
{
    for (; *chain && chain_ends_in_library(*chain); *chain = (*chain)->outer)
        position = chain_position(*chain);
    return position;
}
