#include "cli/render/labels.h"

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/printable.h"

typedef enum { BY_BASE_NAME, BY_PATH, BY_BASE_NAMES, BY_PATH_AND_OBJECT, BY_SYMBOL } Detail;

typedef ARRAY(Function *) Functions;

// Takes over TEXT.
static const Name *adopt(Labels *labels, char *text)
{
    const Name *name = names_intern(&labels->names, text);

    host_free(text);
    return name;
}

static const Name *shown_name(const Labels *labels, const Function *function)
{
    return map_get(&labels->shown, function->name->id, 0);
}

// The mark tells an inlined function from the one that is called.
static uint64_t namesake_key(const Labels *labels, const Function *function)
{
    return (uint64_t)shown_name(labels, function)->id << 1 | function->is_inlined;
}

// Shortens each name as far as leaves it distinct from those that it differs from in full.
static void shorten_names(Labels *labels)
{
    ARRAY(MapEntry *) pending = {0};

    MAP_FOR_EACH (entry, labels->shown)
        ARRAY_PUSH(pending, entry);
    const Name **shortened = host_alloc(pending.count * sizeof(Name *));
    for (size_t depth = 0; depth <= MOST_TEMPLATE_LEVELS; depth++) {
        Map owners = {0}, shared = {0}; // By the short name.
        size_t left = 0;
        for (size_t i = 0; i < pending.count; i++) {
            Name *full = pending.items[i]->value;
            shortened[i] = adopt(labels, name_shortened(full->text, depth));
            const Name *owner = map_get(&owners, shortened[i]->id, 0);
            map_put(owner && owner != full ? &shared : &owners, shortened[i]->id, 0, full);
        }
        for (size_t i = 0; i < pending.count; i++) {
            if (map_get(&shared, shortened[i]->id, 0))
                pending.items[left++] = pending.items[i];
            else
                pending.items[i]->value = (void *)shortened[i];
        }
        pending.count = left;
        map_free(&owners);
        map_free(&shared);
    }
    host_free(shortened);
    ARRAY_FREE(pending);
}

static void name_functions(Labels *labels, const Functions *functions, NameStyle style)
{
    ARRAY_FOR_EACH (function, *functions) {
        const Name *name = (*function)->name;
        if (shown_name(labels, *function))
            continue;
        const Name *shown = style == NAMES_RAW ? name : adopt(labels, name_demangled(name->text));
        map_put(&labels->shown, name->id, 0, (void *)shown);
    }
    if (style == NAMES_SHORT)
        shorten_names(labels);
}

static const Name *base_name(Labels *labels, const Name *path)
{
    return names_intern(&labels->names, files_base_name(path->text));
}

static const Name *place_of(Labels *labels, const Function *function, Detail detail)
{
    const Name *path = profile_knows(function->file) ? function->file : function->object;

    if (detail == BY_BASE_NAME)
        return base_name(labels, path);
    if (detail == BY_SYMBOL) // A destructor's variants, say, demangle alike.
        return adopt(labels,
                     text_join(base_name(labels, path)->text, ", ", function->name->text, NULL));
    if (detail == BY_PATH || path == function->object || !profile_knows(function->object))
        return names_intern(&labels->names, path->text);
    if (detail == BY_BASE_NAMES)
        return adopt(labels, text_join(files_base_name(path->text), " in ",
                                       files_base_name(function->object->text), NULL));
    return adopt(labels, text_join(path->text, " in ", function->object->text, NULL));
}

// Gives DETAIL to the functions that their present place does not tell apart.
static void refine(Labels *labels, const Functions *functions, Detail detail)
{
    Map first_holders = {0};
    ARRAY(const Function *) clashing = {0};

    ARRAY_FOR_EACH (entry, *functions) {
        const Function *function = *entry;
        const Name *place = map_get(&labels->places, (uintptr_t)function, 0);
        const Function *holder = map_get(&first_holders, namesake_key(labels, function), place->id);
        if (holder) {
            ARRAY_PUSH(clashing, holder);
            ARRAY_PUSH(clashing, function);
        } else {
            map_put(&first_holders, namesake_key(labels, function), place->id, *entry);
        }
    }
    ARRAY_FOR_EACH (function, clashing)
        map_put(&labels->places, (uintptr_t)*function, 0,
                (void *)place_of(labels, *function, detail));
    ARRAY_FREE(clashing);
    map_free(&first_holders);
}

// Without the compiler's hash, which the files of Rust's library start with.
static const Name *long_name(Labels *labels, const Name *path)
{
    const char *rest = text_after(path->text, "/rustc/");

    rest = rest ? text_after(text_past(rest, TEXT_HEX_DIGITS), "/") : NULL;
    return rest ? names_intern(&labels->names, rest) : path;
}

// A file goes by its base name, unless another has the same. FIRST_FILES is by base name.
static void name_file(Labels *labels, Map *first_files, const Name *file)
{
    if (map_get(&labels->files, file->id, 0))
        return;

    const Name *base = base_name(labels, file);
    const Name *rival = map_get(first_files, base->id, 0);
    map_put(&labels->files, file->id, 0, (void *)(rival ? long_name(labels, file) : base));
    if (rival)
        map_put(&labels->files, rival->id, 0, (void *)long_name(labels, rival));
    else
        map_put(first_files, base->id, 0, (void *)file);
}

static void name_files(Labels *labels, const Profile *profile)
{
    Map first_files = {0};

    MAP_FOR_EACH (entry, profile->lines)
        name_file(labels, &first_files, ((const Line *)entry->value)->position.file);
    ARRAY_FOR_EACH (run, profile->packed_lines.runs)
        name_file(labels, &first_files, run->file);
    MAP_FOR_EACH (entry, profile->call_sites)
        name_file(labels, &first_files, ((const CallSite *)entry->value)->position.file);
    map_free(&first_files);
}

static Functions with_namesakes(const Profile *profile, const bool *wanted)
{
    Functions functions = {0};
    Map names = {0};

    ARRAY_FOR_EACH (function, profile->functions)
        if (wanted && wanted[(*function)->index])
            map_put(&names, (*function)->name->id, 0, *function);
    ARRAY_FOR_EACH (function, profile->functions)
        if (!wanted || map_get(&names, (*function)->name->id, 0))
            ARRAY_PUSH(functions, *function);
    map_free(&names);
    return functions;
}

Labels labels_of_some(const Profile *profile, NameStyle style, const bool *wanted)
{
    Functions functions = with_namesakes(profile, wanted);
    Labels labels = {0};
    Map seen = {0};

    name_functions(&labels, &functions, style);
    ARRAY_FOR_EACH (function, functions) {
        uint64_t name = namesake_key(&labels, *function);
        map_put(map_get(&seen, name, 0) ? &labels.namesakes : &seen, name, 0, *function);
        map_put(&labels.places, (uintptr_t)*function, 0,
                (void *)place_of(&labels, *function, BY_BASE_NAME));
    }
    map_free(&seen);
    for (Detail detail = BY_PATH; detail <= BY_SYMBOL && labels.namesakes.count; detail++)
        refine(&labels, &functions, detail);
    name_files(&labels, profile);
    ARRAY_FREE(functions);
    return labels;
}

Labels labels_of(const Profile *profile, NameStyle style)
{
    return labels_of_some(profile, style, NULL);
}

void labels_free(Labels *labels)
{
    map_free(&labels->shown);
    names_free(&labels->names);
    map_free(&labels->places);
    map_free(&labels->namesakes);
    map_free(&labels->files);
}

const char *labels_name(const Labels *labels, const Function *function)
{
    return shown_name(labels, function)->text;
}

const char *labels_place(const Labels *labels, const Function *function)
{
    const Name *place = map_get(&labels->places, (uintptr_t)function, 0);

    return profile_knows(place) ? place->text : NULL;
}

static bool has_namesake(const Labels *labels, const Function *function)
{
    return map_get(&labels->namesakes, namesake_key(labels, function), 0) != NULL;
}

static const char *mark_of(const Function *function)
{
    return function->is_inlined ? INLINED_MARK : "";
}

char *labels_function(const Labels *labels, const Function *function, bool brief)
{
    const char *name = labels_name(labels, function), *place = labels_place(labels, function);
    const char *after_place = place ? text_after(name, place) : NULL;

    if (place && function->line)
        return text_join(name, " (", place, ":", text_decimal(function->line).text, ")",
                         mark_of(function), NULL);
    brief = brief || (after_place && *after_place == '+'); // "libc.so.6+0x1ab70" says where it is.
    if (!place || function->is_group || (brief && !has_namesake(labels, function)))
        return text_join(name, mark_of(function), NULL);
    return text_join(name, " (", place, ")", mark_of(function), NULL);
}

// Cutting the middle out of a C++ name may leave only its return type and parameters.
char *labels_shortened(const void *labels, const void *function, size_t room)
{
    char *label = labels_function(labels, function, true);

    if (printable_width(label) <= room || has_namesake(labels, function))
        return label;
    host_free(label);

    char *name = name_with_elided_signature(labels_name(labels, function));
    label = text_join(name, mark_of(function), NULL);
    host_free(name);
    return label;
}

char *labels_position(const Labels *labels, Position position)
{
    const Name *file = map_get(&labels->files, position.file->id, 0);

    if (!position.line)
        return text_join(file->text, NULL);
    return text_join(file->text, ":", text_decimal(position.line).text, NULL);
}
