#include "cli/gate/collected.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>

#include "cli/findings/words.h"
#include "cli/gate/observation_json.h"
#include "cli/gate/settings.h"
#include "cli/status.h"

#define FORMAT "grindkit gate run"
#define FILE_SUFFIX ".gate.json"

typedef struct {
    Observation *observation;
    Map seen;                     // Files and folders, so that one named twice counts once.
    TextList without_definedness; // Results with no check for uninitialised values.
} Collector;

static void create_folders(const char *folder)
{
    for (const char *end = folder; *end;) {
        end = strchrnul(end + 1, '/');
        if (mkdir(word_format("%.*s", (int)(end - folder), folder), 0777) != 0 && errno != EEXIST)
            fail("cannot create the folder %s: %s", folder, strerror(errno));
    }
}

// The name is random because shards on different machines end up in one folder.
const char *collected_begin(const char *folder, unsigned measures, const char *command)
{
    Observation unfinished = {measures, command, .was_cut_short = true};
    unsigned long long name;

    if (getrandom(&name, sizeof name, 0) != sizeof name)
        fail("cannot choose a name in %s: %s", folder, strerror(errno));
    create_folders(folder);
    const char *path = word_format("%s/%016llx" FILE_SUFFIX, folder, name);
    doubts_add(&unfinished.doubts,
               word_format("the result of '%s' is cut off: its collector never finished", command),
               "empty the folder and collect again");
    collected_save(path, &unfinished);
    ARRAY_FREE(unfinished.doubts);
    return path;
}

void collected_save(const char *path, const Observation *observation)
{
    json_t *json = document_new(FORMAT);

    settings_write_measures(json, observation->measures);
    settings_write_definedness(json, observation->checks_definedness);
    observation_to_json(json, observation, IN_FULL);
    document_replace(path, json);
    json_decref(json);
}

static void add_file(Collector *collector, const char *path)
{
    Observation *observation = collector->observation;
    Field document = document_open(path, FORMAT);
    unsigned measures = settings_read_measures(&document);

    if (!observation->measures)
        observation->measures = measures;
    unsigned lacking = observation->measures & ~measures;
    if (lacking) {
        const char *name = measure_name(lacking & -lacking);
        doubts_add(&observation->doubts,
                   word_format("%s is not comparable: it lacks the measure %s", path, name),
                   word_format("collect it with %s in --measure", name));
    } else {
        observation_add_json(observation, &document);
        if (settings_read_definedness(&document))
            observation->checks_definedness = observation->measures & MEASURE_MEMORY;
        else if (!field_length(field_at(&document, "doubts")))
            ARRAY_PUSH(collector->without_definedness, path);
    }
    document_close(&document);
}

static void add_path(Collector *collector, const char *path, bool is_named)
{
    Map *seen = &collector->seen;
    struct dirent **members;
    struct stat status;

    if (stat(path, &status) != 0)
        fail("cannot read %s: %s", path, strerror(errno));
    if (map_get(seen, status.st_dev, status.st_ino))
        return;
    map_put(seen, status.st_dev, status.st_ino, seen);
    if (!S_ISDIR(status.st_mode)) {
        if (is_named || fnmatch("*" FILE_SUFFIX, path, 0) == 0)
            add_file(collector, path);
        return;
    }
    int count = scandir(path, &members, NULL, alphasort);
    if (count < 0)
        fail("cannot read %s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++) {
        if (*members[i]->d_name != '.')
            add_path(collector, word_format("%s/%s", path, members[i]->d_name), false);
        free(members[i]);
    }
    free(members);
}

void collected_add(Observation *observation, const TextList *paths)
{
    Collector collector = {.observation = observation};

    ARRAY_FOR_EACH (path, *paths)
        add_path(&collector, *path, true);
    if (observation->checks_definedness)
        ARRAY_FOR_EACH (path, collector.without_definedness)
            doubts_add(&observation->doubts,
                       word_format("%s is not comparable: it was not checked for uninitialised "
                                   "values",
                                   *path),
                       "collect it with --undef-value-errors=yes");
    map_free(&collector.seen);
    ARRAY_FREE(collector.without_definedness);
    if (!observation->programs.count && !observation->doubts.count)
        doubts_add(&observation->doubts, "nothing was judged: --from holds no result of a program",
                   "name the folder that grindkit gate collect --into wrote to");
}
