#include "cli/support/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/support/status.h"

bool files_are_same(const char *first, const char *second)
{
    struct stat a, b;

    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

const char *files_below(const char *path, const char *folder)
{
    const char *rest = text_after(path, text_equals(folder, "/") ? "" : folder);

    return rest && *rest == '/' ? rest + 1 : NULL;
}

const char *files_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

const char *files_folder(const char *path)
{
    return word_part(path, (size_t)(files_base_name(path) - path));
}

const char *files_current_folder(void)
{
    char *folder = getcwd(NULL, 0);

    if (!folder)
        fail("cannot find the current folder: %s", strerror(errno));
    return word_adopt(folder);
}

const char *files_tidy(const char *path)
{
    char *result = host_alloc(strlen(path) + 2);
    size_t length = *path == '/', removable = 0;

    result[0] = '/';
    for (const char *part = path; *(part += strspn(part, "/")); part += strcspn(part, "/")) {
        size_t size = strcspn(part, "/");
        bool is_parent = size == 2 && text_after(part, "..");
        if (is_parent && removable) {
            removable--;
            for (length--; length && result[length - 1] != '/';)
                length--;
        } else if (size != 1 || *part != '.') {
            memcpy(result + length, part, size);
            length += size;
            result[length++] = '/';
            removable += !is_parent;
        }
    }
    result[length > 1 ? length - 1 : length] = '\0';
    return word_adopt(result);
}

const char *files_absolute(const char *path)
{
    return files_tidy(*path == '/' ? path : word_format("%s/%s", files_current_folder(), path));
}

const char *files_real_path(const char *path)
{
    char *real = realpath(path, NULL);

    if (!real)
        fail_if_memory_ran_out();
    return word_adopt(real);
}

void files_create_folders(const char *folder)
{
    for (const char *end = folder; *end;) {
        end = strchrnul(end + 1, '/');
        if (mkdir(word_part(folder, (size_t)(end - folder)), 0777) != 0 && errno != EEXIST)
            fail("cannot create the folder %s: %s", folder, strerror(errno));
    }
}

char *files_read(const char *path, size_t *size)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    size_t room = 4096, length = 0;
    ssize_t count;

    if (fd < 0)
        return NULL;
    char *text = host_alloc(room);
    while ((count = read(fd, text + length, room - length - 1)) > 0) {
        if ((length += (size_t)count) == room - 1)
            text = host_resize(text, room *= 2);
    }
    int error = errno;
    close(fd);
    text[length] = '\0';
    if (size)
        *size = length;
    if (count == 0)
        return text;
    host_free(text);
    errno = error;
    return NULL;
}

bool files_read_number(const char *path, long *value)
{
    const char *text = files_start(path, sizeof(NumberText));
    char *end = NULL;

    if (text)
        *value = strtol(text, &end, 10);
    return end != text;
}

const char *files_start(const char *path, size_t length)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return NULL;
    char *start = host_alloc(length + 1);
    ssize_t count UNUSED = read(fd, start, length);
    close(fd);
    return word_adopt(start);
}

TextList files_read_texts(const char *path)
{
    size_t size = 0;
    char *bytes = files_read(path, &size);
    TextList texts = {0};

    for (size_t at = 0; bytes && at < size; at += strlen(bytes + at) + 1)
        ARRAY_PUSH(texts, word(bytes + at));
    host_free(bytes);
    return texts;
}

bool files_create_with_texts(const char *path, TextList texts)
{
    FILE *out = fopen(path, "wxe");

    if (!out && errno == EEXIST)
        return false;
    for (size_t i = 0; out && i < texts.count; i++)
        fprintf(out, "%s%c", texts.items[i], '\0');
    if (!out || ferror(out) | fclose(out))
        fail("cannot write %s: %s", path, strerror(errno));
    return true;
}

TextList files_list(const char *folder, const char *pattern)
{
    struct dirent **members;
    int count = scandir(folder, &members, NULL, alphasort);
    TextList paths = {0};

    if (count < 0)
        fail("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        if (fnmatch(pattern, members[i]->d_name, FNM_PERIOD) == 0)
            ARRAY_PUSH(paths, word_format("%s/%s", folder, members[i]->d_name));
        free(members[i]);
    }
    free(members);
    return paths;
}
