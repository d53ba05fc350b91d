#include "cli/compare/path_lineup.h"

#include <string.h>

#include "base/text.h"
#include "cli/compare/pairing.h"
#include "cli/support/files.h"

// Paths that share more of their ends than this are told apart only if they are equal.
enum { MOST_COMPONENTS_COMPARED = 16 };

typedef struct Path {
    Candidate candidate;
    const char *tidy; // A word.
    size_t component_count;
    bool is_program;
} Path;

typedef struct {
    ARRAY(Path *) list;
    Map by_name[SIDES], by_tidy[SIDES];
    Arena arena;
} Paths;

// "src/../a.c" and "a.c" are one file.
static Path *note_path(Paths *paths, Side side, const Name *name)
{
    Path *path = map_get(&paths->by_name[side], name->id, 0);

    if (path)
        return path;

    const char *tidy = files_tidy(name->text);
    tidy = *tidy ? tidy : word(name->text);
    path = map_obtain(&paths->by_tidy[side], (uintptr_t)tidy, 0, &paths->arena, sizeof *path);
    if (!path->tidy) {
        *path = (Path){.candidate.side = side, .tidy = tidy, .component_count = 1};
        for (const char *slash = tidy; (slash = strchr(slash, '/')); slash++)
            path->component_count++;
        ARRAY_PUSH(paths->list, path);
    }
    map_put(&paths->by_name[side], name->id, 0, path);
    return path;
}

static const char *ending(const Path *path, size_t component_count)
{
    const char *rest = path->tidy;

    for (size_t left = path->component_count; left > component_count; left--)
        rest = strchr(rest, '/') + 1;
    return rest;
}

// Of namesakes that no folder tells apart, the one as deep in its checkout is the likeliest.
static void pair_by_endings(Paths *paths, size_t component_count, bool by_depth_too)
{
    PairingRound round = {0};

    ARRAY_FOR_EACH (path, paths->list)
        if (!(*path)->candidate.partner)
            pairing_enter(&round, &(*path)->candidate,
                          (uintptr_t)word(ending(*path, component_count)),
                          by_depth_too ? (*path)->component_count : 0);
    pairing_settle(&round);
}

static void pair_by_paths(Paths *paths)
{
    pair_by_endings(paths, SIZE_MAX, false);
    for (size_t count = MOST_COMPONENTS_COMPARED; count > 0; count--)
        pair_by_endings(paths, count, false);
    pair_by_endings(paths, 1, true);
}

// Another build of the program may have another name, and a library another version.
static void pair_renamed_objects(Paths *paths)
{
    PairingRound round = {0};

    ARRAY_FOR_EACH (path, paths->list) {
        const char *name = ending(*path, 1), *version = strstr(name, ".so");
        const char *stem = version ? word_part(name, (size_t)(version - name)) : NULL;
        if (!(*path)->candidate.partner && (version || (*path)->is_program))
            pairing_enter(&round, &(*path)->candidate, (uintptr_t)stem, 0);
    }
    pairing_settle(&round);
}

// A pair goes by the later path.
static void finish(Paths *paths, Lineup *lineup, Map joint_names[SIDES])
{
    for (Side side = BEFORE; side < SIDES; side++) {
        MAP_FOR_EACH (entry, paths->by_name[side]) {
            const Path *path = entry->value;
            if (side == BEFORE && path->candidate.partner)
                path = (const Path *)path->candidate.partner;
            entry->value = (void *)profile_name(&lineup->joint, path->tidy);
        }
        joint_names[side] = paths->by_name[side];
        map_free(&paths->by_tidy[side]);
    }
    ARRAY_FREE(paths->list);
    arena_free(&paths->arena);
}

void path_lineup_fill(Lineup *lineup)
{
    Paths files = {0}, objects = {0};

    for (Side side = BEFORE; side < SIDES; side++) {
        const Profile *profile = lineup->profiles[side];
        ARRAY_FOR_EACH (entry, profile->functions) {
            const Function *function = *entry;
            note_path(&files, side, function->file);
            note_path(&objects, side, function->object)->is_program |=
                text_equals(function->name->text, "main") && profile_knows(function->object);
        }
        MAP_FOR_EACH (entry, profile->lines)
            note_path(&files, side, ((const Line *)entry->value)->position.file);
        ARRAY_FOR_EACH (run, profile->packed_lines.runs)
            note_path(&files, side, run->file);
    }
    pair_by_paths(&files);
    pair_by_paths(&objects);
    pair_renamed_objects(&objects);
    finish(&files, lineup, lineup->files);
    finish(&objects, lineup, lineup->objects);
}
