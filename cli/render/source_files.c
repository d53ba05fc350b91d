#include "cli/render/source_files.h"

#include <limits.h>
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

// Takes over PATH. Devices and pipes are never opened, and the files of /proc have no size.
static SourceText *load(const SourceFiles *files, char *path)
{
    struct stat status;
    size_t size = 0;
    bool is_plain = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
                    status.st_size <= LARGEST_SOURCE;
    char *bytes = is_plain ? files_read(path, &size) : NULL;

    if (!bytes || strlen(bytes) != size) {
        host_free(bytes);
        host_free(path);
        return NULL;
    }
    SourceText *text = host_alloc(sizeof *text);
    *text = (SourceText){.path = path, .bytes = bytes};
    text->is_newer = files->profiled.tv_sec && is_later(status.st_mtim, files->profiled);
    split_lines(text);
    return text;
}

// NULL unless NAME is the map's OLD or lies below it.
static char *mapped(const char *map, const char *name)
{
    char *old = text_join(map, NULL), *replacement = strchr(old, '=');

    *replacement++ = '\0';
    char *tidy_old = files_tidy(old), *tidy_name = files_tidy(name), *result = NULL;
    const char *rest = *tidy_old || *name == '/' ? files_below(tidy_name, tidy_old) : tidy_name;
    if (rest)
        result = text_join(replacement, *replacement ? "/" : "", rest, NULL);
    else if (text_equals(tidy_name, tidy_old))
        result = text_join(replacement, NULL);
    host_free(tidy_name);
    host_free(tidy_old);
    host_free(old);
    return result;
}

// What the user said goes first: the recorded path may hold another checkout by now.
static SourceText *search(const SourceFiles *files, const char *name)
{
    SourceText *text;

    ARRAY_FOR_EACH (map, files->path_maps) {
        char *path = mapped(*map, name);
        if (path && (text = load(files, path)))
            return text;
    }
    for (const char *ending = name; ending && files->folders.count; ending = strchr(ending, '/')) {
        ending += strspn(ending, "/");
        // A base name alone is weak evidence against a file that is where it was recorded.
        if (ending != name && !strchr(ending, '/') && (text = load(files, text_join(name, NULL))))
            return text;
        ARRAY_FOR_EACH (folder, files->folders)
            if ((text = load(files, text_join(*folder, "/", ending, NULL))))
                return text;
    }
    return load(files, text_join(name, NULL));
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
        host_free(text->path);
        host_free(text);
    }
    map_free(&files->texts);
    names_free(&files->names);
    ARRAY_FREE(files->folders);
    ARRAY_FREE(files->path_maps);
}
