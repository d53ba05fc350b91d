#include "cli/read/callgrind_names.h"

#include <inttypes.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/read/other_tools.h"

// A few references could otherwise stand for a name of any length.
enum { LONGEST_EXPANSION = 1 << 20 };

// Reads "(ID)", if that is at *CURSOR.
static bool read_reference(const char **cursor, uint64_t *id)
{
    const char *rest = *cursor + 1;

    if (**cursor != '(' || !text_read_number(&rest, id) || *rest != ')')
        return false;
    *cursor = rest + 1;
    return true;
}

static const Name *name_numbered(const CallgrindNames *names, NameKind kind, uint64_t id)
{
    const Name *name = map_get(&names->by_number, kind, id);

    name = name ? name : map_get(&names->part->file->numbered_names, kind, id);
    if (!name && names->part->author == BY_ANOTHER_TOOL)
        other_tools_warn(names->part, ODD_NAME,
                         "no name was given the number (%" PRIu64 "): such a name is read as ???",
                         id);
    if (!name && (names->may_lack_names || names->part->author == BY_ANOTHER_TOOL))
        return profile_unknown_name(names->part->profile);
    if (!name)
        input_fail(names->part->input, "no name was given the number (%" PRIu64 ")", id);
    return name;
}

// With --compress-mangled=yes, Callgrind makes a name of the numbers of others: "(5)'2'(7)".
static const Name *expanded(const CallgrindNames *names, const char *text)
{
    ARRAY(char) name = {0};
    uint64_t id;

    while (*text) {
        const char *piece = text;
        bool is_reference = read_reference(&text, &id);
        piece = is_reference ? name_numbered(names, NAME_OF_FUNCTION, id)->text : text++;
        for (size_t left = is_reference ? strlen(piece) : 1; left; left--)
            ARRAY_PUSH(name, *piece++);
        if (name.count > LONGEST_EXPANSION)
            input_fail(names->part->input, "the numbers stand for a name of more than 1 MB");
    }
    ARRAY_PUSH(name, '\0');
    const Name *result = profile_name(names->part->profile, name.items);
    ARRAY_FREE(name);
    return result;
}

static bool is_made_of_references(const CallgrindNames *names, NameKind kind, const char *text)
{
    uint64_t id;

    return kind == NAME_OF_FUNCTION && names->part->author == BY_CALLGRIND &&
           read_reference(&text, &id) && (!*text || *text == '\'');
}

static const Name *read_name(CallgrindNames *names, NameKind kind, const char *text)
{
    Profile *profile = names->part->profile;
    uint64_t id;

    if (!read_reference(&text, &id))
        return profile_name_or_unknown(profile, text);
    text = skip_blanks(text);
    if (!*text)
        return name_numbered(names, kind, id);

    const Name *known = map_get(&names->by_number, kind, id);
    const Name *name = is_made_of_references(names, kind, text) ? expanded(names, text)
                                                                : profile_name(profile, text);
    if (known && known != name && names->part->author != BY_ANOTHER_TOOL)
        input_fail(names->part->input, "the number (%" PRIu64 ") is given to two names", id);
    map_put(&names->by_number, kind, id, (void *)name);
    return name;
}

const Name *callgrind_name(CallgrindNames *names, NameKind kind, const char *text)
{
    const Name *name = read_name(names, kind, text);

    if (kind == NAME_OF_FUNCTION && names->next_number) {
        map_put(&names->numbers_in_file, name->id, 0, (void *)(uintptr_t)names->next_number);
        names->next_number = 0;
    }
    return name;
}

bool callgrind_names_read_namesake(CallgrindNames *names, const char *line)
{
    const char *rest = text_after(line, PROFILE_NAMESAKE_PREFIX);

    if (!rest)
        return false;
    rest = skip_blanks(rest);
    names->next_number = input_number(names->part->input, &rest, "the number of a namesake");
    return true;
}

static const Name *without_suffix(Profile *profile, const Name *name)
{
    const char *mark = strrchr(name->text, '\'');

    if (!mark || !mark[1] || mark[1 + strspn(mark + 1, TEXT_DIGITS)])
        return name;
    char *stem = text_copy(name->text, (size_t)(mark - name->text));
    name = profile_name(profile, stem);
    host_free(stem);
    return name;
}

static const Name *name_in_file(const CallgrindNames *names, const Name *name)
{
    Profile *profile = names->part->profile;
    const Name *stem = without_suffix(profile, name);
    uintptr_t number = (uintptr_t)map_get(&names->numbers_in_file, name->id, 0);

    return number > 1 ? profile_name(profile, word_format("%s'%" PRIuPTR, stem->text, number))
                      : stem;
}

// callcount's suffix tells namesakes apart, but differently in each process, so only a function
// that its object and file do not identify has one. Without a '#namesake' line, that is the one
// that the profile names later.
static Function *callcount_function(CallgrindNames *names, const Name *object, const Name *file,
                                    const Name *name)
{
    Profile *profile = names->part->profile;
    Function *function = map_get(&names->functions, name->id, 0);

    if (function)
        return function;
    function = profile_function(profile, object, file, name_in_file(names, name));

    const Name *rival = map_get(&names->claimed, function->index, 0);
    if (rival) // If this name has no suffix, the rival's is the one that is left over.
        function = profile_function(profile, object, file, name == function->name ? rival : name);
    map_put(&names->claimed, function->index, 0, (void *)name);
    map_put(&names->functions, name->id, 0, function);
    return function;
}

// Other tools' calls need not name the callee's object, even if it is not the caller's. So a call
// is of any function of that file and name, and a function takes the object that defines it.
static Function *other_tools_function(CallgrindNames *names, const Name *object, const Name *file,
                                      const Name *name, bool is_object_sure)
{
    uint64_t place = profile_home_key(object, file);
    Map *by_object = &names->part->file->functions_by_object;
    Map *by_file = &names->part->file->functions_by_file;
    Function *function = map_get(by_object, place, name->id);

    if (function)
        return function;
    function = map_get(by_file, file->id, name->id);
    if (function && !is_object_sure)
        return function;
    if (function && !function->is_at_home)
        function->object = object;
    else
        function = profile_function(names->part->profile, object, file, name);
    map_put(by_file, file->id, name->id, function);
    if (is_object_sure) {
        function->is_at_home = true;
        map_put(by_object, place, name->id, function);
    }
    return function;
}

Activation callgrind_activation(CallgrindNames *names, const Name *object, const Name *file,
                                const Name *name, bool is_object_sure)
{
    Part *part = names->part;
    bool is_by_another_tool = part->author == BY_ANOTHER_TOOL;

    if (part->author == BY_CALLCOUNT)
        return (Activation){callcount_function(names, object, file, name), false};

    // In Haskell, say, "f'2" is a name like any other.
    bool is_as_written = part->file->detail & AS_WRITTEN;
    bool has_levels = !is_as_written && !(is_by_another_tool && part->names_creator);
    const Name *stem = has_levels ? without_suffix(part->profile, name) : name;
    part->file->graph.tells_recursion |= is_as_written || stem != name;
    return (Activation){is_by_another_tool
                            ? other_tools_function(names, object, file, stem, is_object_sure)
                            : profile_function(part->profile, object, file, stem),
                        stem != name};
}

static uint64_t place_of(const Function *function)
{
    return profile_home_key(function->object, function->file);
}

void callgrind_names_drop_lone_numbers(Profile *profile)
{
    Map lone = {0}; // By the place and the plain name: the numbered function, if it may be alone.

    ARRAY_FOR_EACH (entry, profile->functions) {
        const Name *stem = without_suffix(profile, (*entry)->name);
        if (stem != (*entry)->name)
            map_put(&lone, place_of(*entry), stem->id, *entry);
    }
    ARRAY_FOR_EACH (entry, profile->functions) {
        const Name *stem = without_suffix(profile, (*entry)->name);
        if (map_get(&lone, place_of(*entry), stem->id) != *entry)
            map_remove(&lone, place_of(*entry), stem->id);
    }
    MAP_FOR_EACH (entry, lone) {
        Function *function = entry->value;
        function->name = without_suffix(profile, function->name);
    }
    profile_forget_names(profile);
    map_free(&lone);
}

void callgrind_names_finish(CallgrindNames *names)
{
    Map *lasting = &names->part->file->numbered_names;

    if (lasting->count) {
        MAP_FOR_EACH (entry, names->by_number)
            map_put(lasting, entry->first, entry->second, entry->value);
        map_free(&names->by_number);
    } else {
        *lasting = names->by_number;
    }
    map_free(&names->functions);
    map_free(&names->claimed);
    map_free(&names->numbers_in_file);
}
