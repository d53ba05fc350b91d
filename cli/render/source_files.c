#include "cli/render/source_files.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

// A profile may name any file, and amalgamations of 10 MB exist.
enum { LARGEST_SOURCE = 64 << 20 };

// Stands in the map for a name that leads to no file.
static SourceText not_found;

void source_files_check_options(const SourceFiles *files)
{
    struct stat status;

    ARRAY_FOR_EACH (folder, files->folders)
        if (stat(*folder, &status) != 0 || !S_ISDIR(status.st_mode))
            fail("-I: there is no folder '%s'", *folder);
    ARRAY_FOR_EACH (map, files->path_maps)
        if (**map == '=' || !strchr(*map, '='))
            fail("--path-map must be OLD=NEW, not '%s'", *map);
}

static void split_lines(SourceText *text)
{
    for (char *line = (char *)text_past_byte_order_mark(text->bytes); *line;) {
        char *end = strchrnul(line, '\n'), *next = end + (*end != '\0');
        end[end > line && end[-1] == '\r' ? -1 : 0] = '\0';
        ARRAY_PUSH(text->lines, line);
        line = next;
    }
}

static bool is_later(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

// Devices and pipes are never opened, and the files of /proc have no size.
static SourceText *load(const SourceFiles *files, const char *path)
{
    struct stat status;
    size_t size = 0;
    bool is_plain = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
                    status.st_size <= LARGEST_SOURCE;
    char *bytes = is_plain ? files_read(path, &size) : NULL;

    if (!bytes || strlen(bytes) != size) {
        host_free(bytes);
        return NULL;
    }
    SourceText *text = host_alloc(sizeof *text);
    *text = (SourceText){.path = word(path), .bytes = bytes};
    text->is_newer = files->profiled.tv_sec && is_later(status.st_mtim, files->profiled);
    split_lines(text);
    return text;
}

// NULL unless NAME is the map's OLD or lies below it.
static const char *mapped(const char *map, const char *name)
{
    const char *replacement = strchr(map, '=') + 1, *tidy_name = files_tidy(name);
    const char *old = files_tidy(word_part(map, strcspn(map, "=")));
    const char *rest = *old || *name == '/' ? files_below(tidy_name, old) : tidy_name;

    if (rest)
        return word_append(replacement, "/", rest);
    return tidy_name == old ? replacement : NULL;
}

// What the user said goes first: the recorded path may hold another checkout by now.
static SourceText *search(const SourceFiles *files, const char *name)
{
    SourceText *text;

    ARRAY_FOR_EACH (map, files->path_maps) {
        const char *path = mapped(*map, name);
        if (path && (text = load(files, path)))
            return text;
    }
    for (const char *ending = name; ending && files->folders.count; ending = strchr(ending, '/')) {
        ending += strspn(ending, "/");
        // A base name alone is weak evidence against a file that is where it was recorded.
        if (ending != name && !strchr(ending, '/') && (text = load(files, name)))
            return text;
        ARRAY_FOR_EACH (folder, files->folders) {
            char path[PATH_MAX];
            if (snprintf(path, sizeof path, "%s/%s", *folder, ending) < PATH_MAX &&
                (text = load(files, path)))
                return text;
        }
    }
    return load(files, name);
}

const SourceText *source_files_find(SourceFiles *files, const char *name)
{
    uint32_t id = names_intern(&files->names, name)->id;
    SourceText *text = map_get(&files->texts, id, 0);

    if (!text) {
        bool may_exist = !text_equals(name, PROFILE_UNKNOWN_NAME) && strlen(name) < PATH_MAX;
        text = may_exist ? search(files, name) : NULL;
        map_put(&files->texts, id, 0, text ? text : &not_found);
    }
    return text == &not_found ? NULL : text;
}

void source_files_free(SourceFiles *files)
{
    MAP_FOR_EACH (entry, files->texts) {
        SourceText *text = entry->value;
        if (text == &not_found)
            continue;
        ARRAY_FREE(text->lines);
        host_free(text->bytes);
        host_free(text);
    }
    map_free(&files->texts);
    names_free(&files->names);
    ARRAY_FREE(files->folders);
    ARRAY_FREE(files->path_maps);
}
