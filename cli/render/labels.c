#include "cli/render/labels.h"

#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"

typedef enum { BY_BASE_NAME, BY_PATH, BY_PATH_AND_OBJECT } Detail;

static bool is_known(const Name *name)
{
    return !text_equals(name->text, PROFILE_UNKNOWN_NAME);
}

static const Name *base_name(Labels *labels, const Name *path)
{
    const char *slash = strrchr(path->text, '/');

    return names_intern(&labels->names, slash ? slash + 1 : path->text);
}

static const Name *place_of(Labels *labels, const Function *function, Detail detail)
{
    const Name *path = is_known(function->file) ? function->file : function->object;

    if (detail == BY_BASE_NAME)
        return base_name(labels, path);
    if (detail == BY_PATH || path == function->object || !is_known(function->object))
        return names_intern(&labels->names, path->text);
    char *both = text_join(path->text, " in ", function->object->text, NULL);
    const Name *place = names_intern(&labels->names, both);
    host_free(both);
    return place;
}

// Gives DETAIL to the functions that their present place does not tell apart.
static void refine(Labels *labels, const Profile *profile, Detail detail)
{
    Map first_holders = {0};
    ARRAY(const Function *) clashing = {0};

    ARRAY_FOR_EACH (entry, profile->functions) {
        const Function *function = *entry;
        const Name *place = map_get(&labels->places, (uintptr_t)function, 0);
        const Function *holder = map_get(&first_holders, function->name->id, place->id);
        if (holder) {
            ARRAY_PUSH(clashing, holder);
            ARRAY_PUSH(clashing, function);
        } else {
            map_put(&first_holders, function->name->id, place->id, *entry);
        }
    }
    ARRAY_FOR_EACH (function, clashing)
        map_put(&labels->places, (uintptr_t)*function, 0,
                (void *)place_of(labels, *function, detail));
    ARRAY_FREE(clashing);
    map_free(&first_holders);
}

// A file goes by its base name, unless another has the same. FIRST_FILES is by base name.
static void name_file(Labels *labels, Map *first_files, const Name *file)
{
    if (map_get(&labels->files, file->id, 0))
        return;

    const Name *base = base_name(labels, file);
    const Name *rival = map_get(first_files, base->id, 0);
    map_put(&labels->files, file->id, 0, (void *)(rival ? file : base));
    if (rival)
        map_put(&labels->files, rival->id, 0, (void *)rival);
    else
        map_put(first_files, base->id, 0, (void *)file);
}

static void name_files(Labels *labels, const Profile *profile)
{
    Map first_files = {0};

    MAP_FOR_EACH (entry, profile->lines)
        name_file(labels, &first_files, ((const Line *)entry->value)->position.file);
    MAP_FOR_EACH (entry, profile->call_sites)
        name_file(labels, &first_files, ((const CallSite *)entry->value)->position.file);
    map_free(&first_files);
}

Labels labels_of(const Profile *profile)
{
    Labels labels = {0};
    Map seen = {0};

    ARRAY_FOR_EACH (function, profile->functions) {
        uint32_t name = (*function)->name->id;
        map_put(map_get(&seen, name, 0) ? &labels.namesakes : &seen, name, 0, *function);
        map_put(&labels.places, (uintptr_t)*function, 0,
                (void *)place_of(&labels, *function, BY_BASE_NAME));
    }
    map_free(&seen);
    refine(&labels, profile, BY_PATH);
    refine(&labels, profile, BY_PATH_AND_OBJECT);
    name_files(&labels, profile);
    return labels;
}

void labels_free(Labels *labels)
{
    names_free(&labels->names);
    map_free(&labels->places);
    map_free(&labels->namesakes);
    map_free(&labels->files);
}

const char *labels_place(const Labels *labels, const Function *function)
{
    const Name *place = map_get(&labels->places, (uintptr_t)function, 0);

    return is_known(place) ? place->text : NULL;
}

bool labels_has_namesake(const Labels *labels, const Function *function)
{
    return map_get(&labels->namesakes, function->name->id, 0) != NULL;
}

char *labels_function(const Labels *labels, const Function *function, bool brief)
{
    const char *place = labels_place(labels, function);
    const char *after_place = place ? text_after(function->name->text, place) : NULL;

    brief = brief || (after_place && *after_place == '+'); // "libc.so.6+0x1ab70" says where it is.
    if (!place || (brief && !labels_has_namesake(labels, function)))
        return text_join(function->name->text, NULL);
    return text_join(function->name->text, " (", place, ")", NULL);
}

char *labels_position(const Labels *labels, Position position)
{
    const Name *file = map_get(&labels->files, position.file->id, 0);

    if (!position.line)
        return text_join(file->text, NULL);
    return text_join(file->text, ":", text_decimal(position.line).text, NULL);
}
