#include "cli/profile/callgrind_names.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

const Name *callgrind_name(CallgrindNames *names, NameKind kind, const char *text)
{
    const char *rest = text_after(text, "(");
    uint64_t id;

    if (!rest || !text_read_number(&rest, &id) || *rest != ')')
        return profile_name(names->part->profile, text);

    const Name *known = map_get(&names->by_number, kind, id);
    rest = skip_blanks(rest + 1);
    if (!*rest && !known)
        input_fail(names->part->input, "no name was given the number (%" PRIu64 ")", id);
    if (!*rest)
        return known;

    const Name *name = profile_name(names->part->profile, rest);
    if (known && known != name)
        input_fail(names->part->input, "the number (%" PRIu64 ") is given to two names", id);
    map_put(&names->by_number, kind, id, (void *)name);
    return name;
}

static const Name *without_suffix(Profile *profile, const Name *name)
{
    const char *mark = strrchr(name->text, '\'');

    if (!mark || !mark[1] || mark[1 + strspn(mark + 1, "0123456789")])
        return name;
    char *stem = text_join(name->text, NULL);
    stem[mark - name->text] = '\0';
    name = profile_name(profile, stem);
    host_free(stem);
    return name;
}

// Callgrind's suffix is a level of recursion. callcount's tells namesakes apart, but differently in
// each process, so it stays only on a function that its object and file do not identify.
Function *callgrind_function(CallgrindNames *names, const Name *object, const Name *file,
                             const Name *name)
{
    Profile *profile = names->part->profile;
    Function *function = map_get(&names->functions, name->id, 0);

    if (function)
        return function;
    function = profile_function(profile, object, file, without_suffix(profile, name));
    if (!names->part->has_calls)
        return function;

    const Name *rival = map_get(&names->claimed, function->index, 0);
    if (rival) // If this name has no suffix, the rival's is the one that is left over.
        function = profile_function(profile, object, file, name == function->name ? rival : name);
    map_put(&names->claimed, function->index, 0, (void *)name);
    map_put(&names->functions, name->id, 0, function);
    return function;
}

void callgrind_names_free(CallgrindNames *names)
{
    map_free(&names->by_number);
    map_free(&names->functions);
    map_free(&names->claimed);
}
