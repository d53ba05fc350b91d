#include "cli/gate/sources.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

typedef struct {
    bool is_loaded;
    ARRAY(uint32_t) marks; // By line, from 0.
} SourceFile;

static const char *root;
static Map names, files, held_marks, modification_times;

static const char *parent_of(const char *path)
{
    return word_format("%.*s", (int)(strrchr(path, '/') - path), path);
}

static bool holds_any(const char *folder, const char *const *markers)
{
    while (*markers && access(word_format("%s/%s", folder, *markers), F_OK) != 0)
        markers++;
    return *markers;
}

// FOLDER or the nearest above it that holds one of MARKERS, or NULL.
static const char *nearest_with(const char *folder, const char *const *markers)
{
    while (*folder && !holds_any(folder, markers))
        folder = parent_of(folder);
    return *folder ? folder : NULL;
}

void sources_find_root(const char *baseline)
{
    static const char *const checkout[] = {".git", NULL};
    static const char *const build_tree[] = {"config.status", "CMakeCache.txt", "build.ninja",
                                             NULL};
    static const char *const project[] = {"configure.ac", "CMakeLists.txt", "meson.build", NULL};
    const char *current = files_current_folder();
    const char *baseline_folder = parent_of(files_absolute(baseline));

    root = nearest_with(current, checkout);
    if (!root && holds_any(current, build_tree))
        root = nearest_with(current, project);
    if (!root)
        root =
            *baseline_folder && files_below(current, baseline_folder) ? baseline_folder : current;
}

const char *sources_path(const char *name)
{
    return *name == '/' ? name : word_format("%s/%s", root, name);
}

const char *sources_name(const char *path)
{
    const char *name = map_get(&names, (uintptr_t)path, 0);

    if (name)
        return name;
    const char *tidy = files_tidy(path);
    const char *real = *tidy == '/' && !files_below(tidy, root) ? files_real_path(path) : NULL;
    const char *relative = files_below(real ? real : tidy, root);
    name = word(relative ? relative : tidy);
    map_put(&names, (uintptr_t)path, 0, (void *)name);
    return name;
}

void sources_name_frame(StackFrame *frame)
{
    frame->file = frame->file ? sources_name(frame->file) : NULL;
    frame->object = frame->object ? sources_name(frame->object) : NULL;
}

// In nanoseconds; zero unless it is a regular file.
static uint64_t modification_time(const char *name)
{
    uint64_t *time = map_get(&modification_times, (uintptr_t)name, 0);
    struct stat status;

    if (time)
        return *time;
    time = words_alloc(sizeof *time);
    if (stat(sources_path(name), &status) == 0 && S_ISREG(status.st_mode))
        *time = 1 + (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    map_put(&modification_times, (uintptr_t)name, 0, time);
    return *time;
}

bool sources_has(const char *name)
{
    return *name != '/' && !text_after(name, "../") && modification_time(name);
}

// Baselines hold marks, so this function never changes. The upper half leaves out numbers. Both
// leave out white space, braces and a closing comment, which formatting moves between lines.
static uint32_t mark_of(const char *line)
{
    uint64_t exact = 1, shape = 1;
    bool in_name = false, in_number = false;

    for (const char *next = line; *next && !text_after(next, "//") && !text_after(next, "/*");
         next++) {
        unsigned char byte = (unsigned char)*next;
        bool is_word_part = isalnum(byte) || byte == '_';
        in_number = is_word_part && (in_number || (!in_name && isdigit(byte)));
        in_name = is_word_part && !in_number;
        if (isspace(byte) || byte == '{' || byte == '}')
            continue;
        exact = hash_pair(exact ^ exact >> 32, byte);
        if (!in_number)
            shape = hash_pair(shape ^ shape >> 32, byte);
    }
    return (uint32_t)(shape >> 48) << 16 | (uint32_t)(exact >> 48) | 1;
}

static const SourceFile *load(const char *name)
{
    SourceFile *file = words_obtain(&files, (uintptr_t)name, 0, sizeof *file);

    if (file->is_loaded)
        return file;
    file->is_loaded = true;

    char *text = modification_time(name) ? files_read(sources_path(name), NULL) : NULL;
    for (char *rest = text, *line; (line = files_next_line(&rest));) {
        uint32_t mark = mark_of(line);
        ARRAY_PUSH(file->marks, mark);
        map_put(&held_marks, (uintptr_t)name, mark, file);
    }
    host_free(text);
    return file;
}

uint32_t sources_mark(const char *name, uint64_t line, const char *object)
{
    uint64_t built = object ? modification_time(object) : 0;

    if (built && modification_time(name) > built)
        return 0;
    const SourceFile *file = load(name);
    return line && line <= file->marks.count ? file->marks.items[line - 1] : 0;
}

bool sources_holds_mark(const char *name, uint32_t mark)
{
    load(name);
    return map_get(&held_marks, (uintptr_t)name, mark) != NULL;
}
